//! Which nodes every way to another must pass.

use petgraph::algo::dominators::simple_fast;
use petgraph::graph::{DiGraph, NodeIndex};

use crate::games::adventure::solver::quest::{DEADLY, Node, NodeSet, Problem};

/// A node's parent is the last node that every way to it passes. The root stands for the hero, and its
/// number follows those of the map's nodes.
pub struct Dominators {
    pub parent: Vec<Node>,
    /// The nodes that can be reached, each after its parent. A shop has only the chain of its first offer.
    pub order: Vec<Node>,
    /// Whether every win clears a node.
    pub is_needed: Vec<bool>,
    /// Whether a node has a link with its parent. Any other is reached by one of several ways.
    pub is_beside_parent: Vec<bool>,
    pub is_first: Vec<bool>,
}

impl Dominators {
    pub fn new(problem: &Problem<'_>) -> Self {
        let (map, root) = (problem.map, problem.map.len());
        let is_kept = |&node: &Node| {
            problem.least_toll[node] < DEADLY && map.contents[node].sale.is_none_or(|sale| sale.offer == 0)
        };
        let mut is_first = vec![false; root];
        problem
            .map
            .openings
            .iter()
            .flat_map(|opening| &opening.nodes)
            .for_each(|&node| is_first[node] = true);
        let mut graph = DiGraph::<(), ()>::from_edges([(root as u32, root as u32)]);
        for node in (0..root).filter(is_kept) {
            let before = map.links.of(node).filter(|&before| before != map.exit).filter(is_kept);
            graph.extend_with_edges(
                before.chain(is_first[node].then_some(root)).map(|before| (before as u32, node as u32)),
            );
        }
        let found = simple_fast(&graph, NodeIndex::new(root));
        let found: Vec<_> = (0..root)
            .map(|node| found.immediate_dominator(NodeIndex::new(node)).map(NodeIndex::index))
            .collect();
        let mut children = vec![Vec::new(); root + 1];
        for (node, parent) in found.iter().enumerate().filter_map(|(node, &parent)| Some((node, parent?))) {
            children[parent].push(node);
        }
        let (mut order, mut pending) = (Vec::new(), children[root].clone());
        while let Some(node) = pending.pop() {
            order.push(node);
            pending.extend(&children[node]);
        }
        let parent: Vec<Node> = (0..root).map(|node| found[node].unwrap_or(root)).collect();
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
            .map(|node| is_first[node] || map.links.of(node).any(|next| next == parent[node]))
            .collect();
        Self { parent, order, is_needed, is_beside_parent, is_first }
    }
}
