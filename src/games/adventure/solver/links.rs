use petgraph::algo::dominators::simple_fast;
use petgraph::graph::{DiGraph, NodeIndex};

/// The edges of a graph whose nodes are numbered from 0, in compressed rows.
#[derive(Default)]
pub struct Links {
    targets: Vec<u32>,
    /// Where each node's part of `targets` starts, and then where the last ends.
    starts: Vec<u32>,
}

impl Links {
    pub fn new(nodes: usize, edges: impl Iterator<Item = (usize, usize)>) -> Self {
        let mut edges: Vec<u64> = edges.map(|(from, to)| (from as u64) << 32 | to as u64).collect();
        edges.sort_unstable();
        edges.dedup();
        let mut starts = vec![0; nodes + 1];
        for edge in &edges {
            starts[(edge >> 32) as usize + 1] += 1;
        }
        for node in 0..nodes {
            starts[node + 1] += starts[node];
        }
        Self { targets: edges.into_iter().map(|edge| edge as u32).collect(), starts }
    }

    pub fn node_count(&self) -> usize {
        self.starts.len() - 1
    }

    #[inline]
    pub fn of(&self, node: usize) -> impl Iterator<Item = usize> {
        let range = self.starts[node] as usize..self.starts[node + 1] as usize;
        self.targets[range].iter().map(|&next| next as usize)
    }
}

/// Gives, for each node that the root leads to, the last node that every way to it passes.
pub fn immediate_dominators(
    nodes: usize,
    edges: impl Iterator<Item = (usize, usize)>,
    root: usize,
) -> Vec<Option<usize>> {
    let mut graph = DiGraph::<(), ()>::new();
    for _ in 0..nodes {
        graph.add_node(());
    }
    graph.extend_with_edges(edges.map(|(from, to)| (from as u32, to as u32)));
    let found = simple_fast(&graph, NodeIndex::new(root));
    (0..nodes).map(|node| found.immediate_dominator(NodeIndex::new(node)).map(NodeIndex::index)).collect()
}
