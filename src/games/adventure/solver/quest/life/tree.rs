//! A parent for each node, which the relaxation clears before it.

use std::collections::VecDeque;

use petgraph::algo::dominators::simple_fast;
use petgraph::graph::{DiGraph, NodeIndex};

use crate::games::adventure::solver::quest::{DEADLY, Node, NodeSet, Problem};

/// The root stands for the hero, and its number follows those of the map's nodes.
pub struct Tree {
    pub parent: Vec<Node>,
    /// The nodes that can be reached, each after its parent. A shop has only the chain of its first offer.
    pub order: Vec<Node>,
    /// Whether every win clears a node.
    pub is_needed: Vec<bool>,
    /// Whether a node has a link with its parent. Any other is reached by one of several ways.
    pub is_beside_parent: Vec<bool>,
    pub firsts: NodeSet,
}

impl Tree {
    /// A node's parent is the last node that every way to it passes, so the tree is true of every win.
    pub fn of_dominators(problem: &Problem<'_>) -> Self {
        let (map, root) = (problem.map, problem.map.len());
        let firsts = NodeSet::from_nodes(root, map.openings.iter().flat_map(|opening| opening.nodes.clone()));
        let mut graph = DiGraph::<(), ()>::from_edges([(root as u32, root as u32)]);
        for node in (0..root).filter(|&node| is_kept(problem, node)) {
            let before = map.links.of(node).filter(|&before| before != map.exit && is_kept(problem, before));
            let before = before.chain(firsts.contains(node).then_some(root));
            graph.extend_with_edges(before.map(|before| (before as u32, node as u32)));
        }
        let found = simple_fast(&graph, NodeIndex::new(root));
        let parent = |node| found.immediate_dominator(NodeIndex::new(node)).map(NodeIndex::index);
        Self::new(problem, &(0..root).map(parent).collect::<Vec<_>>(), firsts)
    }

    /// A node's parent is the first of its neighbours that a walk clears, or else the nearest to the walk.
    pub fn along(problem: &Problem<'_>, firsts: &NodeSet, order: &[Node]) -> Self {
        let (map, root) = (problem.map, problem.map.len());
        let mut parents: Vec<_> = (0..root).map(|node| firsts.contains(node).then_some(root)).collect();
        let mut pending: VecDeque<_> = firsts.iter().chain(order.iter().copied()).collect();
        while let Some(node) = pending.pop_front() {
            for next in map.links.of(node).filter(|_| node != map.exit && is_kept(problem, node)) {
                if parents[next].is_none() && is_kept(problem, next) {
                    parents[next] = Some(node);
                    pending.push_back(next);
                }
            }
        }
        Self::new(problem, &parents, firsts.clone())
    }

    fn new(problem: &Problem<'_>, parents: &[Option<Node>], firsts: NodeSet) -> Self {
        let (map, root) = (problem.map, problem.map.len());
        let mut children = vec![Vec::new(); root + 1];
        for (node, parent) in parents.iter().enumerate().filter_map(|(node, &parent)| Some((node, parent?))) {
            children[parent].push(node);
        }
        let (mut order, mut pending) = (Vec::new(), children[root].clone());
        while let Some(node) = pending.pop() {
            order.push(node);
            pending.extend(&children[node]);
        }
        let parent: Vec<Node> = parents.iter().map(|parent| parent.unwrap_or(root)).collect();
        let (mut is_needed, mut pending) = (vec![false; root], vec![map.exit]);
        let mut lists = NodeSet::empty(map.guard_lists.len());
        while let Some(node) = pending.pop() {
            if node != root && !std::mem::replace(&mut is_needed[node], true) {
                pending.push(parent[node]);
                if lists.insert(map.contents[node].guard_list) {
                    pending.extend(map.guards(node));
                }
            }
        }
        let is_beside_parent = (0..root)
            .map(|node| firsts.contains(node) || map.links.of(node).any(|next| next == parent[node]))
            .collect();
        Self { parent, order, is_needed, is_beside_parent, firsts }
    }
}

fn is_kept(problem: &Problem<'_>, node: Node) -> bool {
    problem.least_toll[node] < DEADLY && problem.map.contents[node].sale.is_none_or(|sale| sale.offer == 0)
}
