use std::rc::Rc;

use super::knapsack::{self, Capacity, Effort};
use super::maze::{Area, EXIT, Maze};
use super::problem::{Loot, Problem};
use super::situation::Situation;
use super::tree::Tree;
use super::walk::Walk;
use crate::engine::Deadline;

/// A sure win, in outline.
pub struct Tour {
    pub maze: Rc<Maze>,
    /// All that it may enter. If the maze has traps, in the order walked.
    pub areas: Vec<Area>,
    pub loot: Vec<Loot>,
}

/// The best tour so far.
pub struct Record<'p> {
    pub problem: &'p Problem<'p>,
    pub deadline: Deadline,
    /// For each bag that is packed.
    pub effort: Effort,
    pub best: Tour,
    pub value: u64,
}

impl<'p> Record<'p> {
    pub fn new(problem: &'p Problem<'p>, first: Tour, deadline: Deadline) -> Self {
        let (maze, areas) = (Rc::clone(&first.maze), first.areas.clone());
        let mut record = Self { problem, deadline, effort: Effort::Quick, best: first, value: 0 };
        record.try_areas(&maze, &areas);
        record
    }

    /// The least score that would be an improvement.
    pub fn to_beat(&self) -> u64 {
        self.value + self.problem.grain
    }

    /// The best bag that a situation has on offer, life aside, if it would be an improvement.
    pub fn best_bag(&self, situation: &Situation<'_>) -> Option<Vec<Loot>> {
        let at_least = self.to_beat().saturating_sub(value_of(&situation.taken));
        let more = self.pack(situation.loot(), situation.capacity(situation.maze.hero), at_least)?;
        Some([&situation.taken[..], &more].concat())
    }

    /// A bound on the bag of a range of heroes; `None` if it is no improvement.
    /// A hard knapsack is not worth solving for it, since its bound falls as it is split.
    pub fn quick_bound(&self, situation: &Situation<'_>) -> Option<u64> {
        let capacity = situation.capacity(situation.maze.hero);
        let packing =
            knapsack::pack(situation.loot(), capacity, self.to_beat(), self.problem.grain, Effort::Quick);
        if packing.gave_up { Some(u64::MAX) } else { packing.bag.as_deref().map(value_of) }
    }

    /// Keeps the best bag from these areas, if it is an improvement. The hero must survive them.
    pub fn try_areas(&mut self, maze: &Rc<Maze>, areas: &[Area]) {
        let mut is_entered = vec![false; maze.len()];
        for &area in areas {
            is_entered[area] = true;
        }
        let loot = self.problem.loot.iter().copied().filter(|loot| is_entered[maze.holding(loot)]);
        if let Some(loot) = self.pack(loot, self.problem.capacity(maze.hero), self.to_beat()) {
            self.value = value_of(&loot);
            self.best = Tour { maze: Rc::clone(maze), areas: areas.to_vec(), loot };
        }
    }

    /// Tries a greedy tour to this loot.
    pub fn try_for(&mut self, maze: &Rc<Maze>, situation: &Situation<'_>, loot: &[Loot]) {
        if !maze.has_traps() {
            let tree = Tree::toward(situation, loot);
            if tree.holds(EXIT) {
                self.try_areas(maze, &tree.spread(situation));
            }
        } else if let Some(Walk(areas)) = Walk::toward(situation, loot) {
            self.try_areas(maze, &areas);
        }
    }

    fn pack(&self, loot: impl Iterator<Item = Loot>, capacity: Capacity, at_least: u64) -> Option<Vec<Loot>> {
        knapsack::pack(loot, capacity, at_least, self.problem.grain, self.effort).bag
    }
}

pub fn value_of(loot: &[Loot]) -> u64 {
    loot.iter().map(|loot| loot.value).sum()
}
