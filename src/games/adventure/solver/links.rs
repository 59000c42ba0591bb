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
