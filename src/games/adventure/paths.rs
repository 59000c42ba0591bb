use std::cmp::Reverse;
use std::collections::BinaryHeap;

const NOWHERE: u32 = u32::MAX;

/// The bookkeeping of Dijkstra's algorithm, over places numbered from 0. The caller knows the graph.
pub struct Paths {
    cost: Vec<u64>,
    previous: Vec<u32>,
    queue: BinaryHeap<Reverse<(u64, u32)>>,
    reached: Vec<u32>,
}

impl Paths {
    pub fn new(places: usize) -> Self {
        let queue = BinaryHeap::with_capacity(places.min(64));
        Self { cost: vec![u64::MAX; places], previous: vec![NOWHERE; places], queue, reached: Vec::new() }
    }

    /// Forgets every path, in a time that does not depend on the places that none reached.
    pub fn clear(&mut self) {
        self.reached.drain(..).for_each(|place| self.cost[place as usize] = u64::MAX);
        self.queue.clear();
    }

    /// Lets paths begin here. It may be called at any time.
    pub fn start(&mut self, place: usize, cost: u64) {
        self.offer(NOWHERE as usize, place, cost);
    }

    #[inline]
    pub fn offer(&mut self, from: usize, to: usize, cost: u64) {
        if cost < self.cost[to] {
            if self.cost[to] == u64::MAX {
                self.reached.push(to as u32);
            }
            (self.cost[to], self.previous[to]) = (cost, from as u32);
            self.queue.push(Reverse((cost, to as u32)));
        }
    }

    /// The nearest place that is still to be looked beyond.
    #[inline]
    pub fn pop(&mut self) -> Option<(usize, u64)> {
        loop {
            let Reverse((cost, place)) = self.queue.pop()?;
            if cost == self.cost[place as usize] {
                return Some((place as usize, cost));
            }
        }
    }

    pub fn cost(&self, place: usize) -> Option<u64> {
        Some(self.cost[place]).filter(|&cost| cost < u64::MAX)
    }

    /// Walks from this place back to where its path begins, both included.
    pub fn back_from(&self, place: usize) -> impl Iterator<Item = usize> {
        std::iter::successors(Some(place), |&at| {
            (self.previous[at] != NOWHERE).then(|| self.previous[at] as usize)
        })
    }

    /// Lists the places from where the path begins to this one.
    pub fn to(&self, place: usize) -> Vec<usize> {
        let mut path: Vec<usize> = self.back_from(place).collect();
        path.reverse();
        path
    }
}
