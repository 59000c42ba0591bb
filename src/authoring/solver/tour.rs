use std::rc::Rc;

use super::knapsack;
use super::maze::{Area, Maze};
use super::problem::{Loot, Problem};
use crate::authoring::Deadline;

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
    pub best: Tour,
    pub value: u64,
}

impl<'p> Record<'p> {
    pub fn new(problem: &'p Problem<'p>, first: Tour, deadline: Deadline) -> Self {
        let (maze, areas) = (Rc::clone(&first.maze), first.areas.clone());
        let mut record = Self { problem, deadline, best: first, value: 0 };
        record.try_areas(&maze, &areas);
        record
    }

    /// The least score that would be an improvement.
    pub fn to_beat(&self) -> u64 {
        self.value + self.problem.grain
    }

    /// The best bag from some areas, if it is worth at least this much.
    pub fn pack(&self, maze: &Maze, offers: impl Fn(Area) -> bool, at_least: u64) -> Option<Vec<Loot>> {
        let loot = self.problem.loot.iter().copied().filter(|loot| offers(maze.holding(loot)));
        knapsack::pack(loot, self.problem.capacity(maze.hero), at_least, self.problem.grain, self.deadline)
    }

    /// Keeps the best bag from these areas, if it is an improvement. The hero must survive them.
    pub fn try_areas(&mut self, maze: &Rc<Maze>, areas: &[Area]) {
        let mut is_entered = vec![false; maze.len()];
        for &area in areas {
            is_entered[area] = true;
        }
        if let Some(loot) = self.pack(maze, |area| is_entered[area], self.to_beat()) {
            self.offer(Tour { maze: Rc::clone(maze), areas: areas.to_vec(), loot });
        }
    }

    pub fn offer(&mut self, tour: Tour) {
        if value_of(&tour.loot) > self.value {
            (self.value, self.best) = (value_of(&tour.loot), tour);
        }
    }
}

pub fn value_of(loot: &[Loot]) -> u64 {
    loot.iter().map(|loot| loot.value).sum()
}
