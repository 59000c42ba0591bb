use std::rc::Rc;

use super::graph::{Area, EXIT, Graph, Tour};
use super::problem::Problem;
use super::subproblem::Subproblem;
use super::tree::Tree;
use super::walk::Walk;
use crate::engine::Deadline;
use crate::games::adventure::solver::knapsack::{self, Effort};
use crate::games::adventure::solver::loot::{Capacity, Loot, value_of};

/// The best tour so far.
pub struct Incumbent<'p> {
    pub problem: &'p Problem<'p>,
    pub deadline: Deadline,
    pub effort: Effort,
    pub best: Tour,
    pub value: u64,
}

impl<'p> Incumbent<'p> {
    pub fn new(problem: &'p Problem<'p>, first: Tour, deadline: Deadline) -> Self {
        let (graph, areas) = (Rc::clone(&first.graph), first.areas.clone());
        let mut incumbent = Self { problem, deadline, effort: Effort::Quick, best: first, value: 0 };
        incumbent.try_areas(&graph, &areas);
        incumbent
    }

    /// The least score that would be an improvement.
    pub fn to_beat(&self) -> u64 {
        self.value + self.problem.gcd
    }

    /// The best bag that a subproblem has on offer, life aside, if it would be an improvement.
    pub fn best_bag(&self, sub: &Subproblem<'_>) -> Option<Vec<Loot>> {
        let at_least = self.to_beat().saturating_sub(value_of(&sub.taken));
        let more = self.pack(sub.loot(), sub.capacity(sub.graph.hero), at_least)?;
        Some([&sub.taken[..], &more].concat())
    }

    /// A bound on the bag of a range of heroes; `None` if it is no improvement.
    /// A hard knapsack is not worth solving for it, since its bound falls as it is split.
    pub fn quick_bound(&self, sub: &Subproblem<'_>) -> Option<u64> {
        let capacity = sub.capacity(sub.graph.hero);
        let packing = knapsack::pack(sub.loot(), capacity, self.to_beat(), self.problem.gcd, Effort::Quick);
        if packing.gave_up { Some(u64::MAX) } else { packing.bag.as_deref().map(value_of) }
    }

    /// Keeps the best bag from these areas, if it is an improvement. The hero must survive them.
    pub fn try_areas(&mut self, graph: &Rc<Graph>, areas: &[Area]) {
        let mut is_entered = vec![false; graph.len()];
        for &area in areas {
            is_entered[area] = true;
        }
        let loot = self.problem.loot.iter().copied().filter(|loot| is_entered[graph.holding(loot)]);
        if let Some(loot) = self.pack(loot, self.problem.capacity(graph.hero), self.to_beat()) {
            self.value = value_of(&loot);
            self.best = Tour { graph: Rc::clone(graph), areas: areas.to_vec(), loot };
        }
    }

    /// Tries a greedy tour to this loot.
    pub fn try_for(&mut self, graph: &Rc<Graph>, sub: &Subproblem<'_>, loot: &[Loot]) {
        if !graph.has_traps() {
            let tree = Tree::toward(sub, loot);
            if tree.holds(EXIT) {
                self.try_areas(graph, &tree.spread(sub));
            }
        } else if let Some(Walk(areas)) = Walk::toward(sub, loot) {
            self.try_areas(graph, &areas);
        }
    }

    fn pack(&self, loot: impl Iterator<Item = Loot>, capacity: Capacity, at_least: u64) -> Option<Vec<Loot>> {
        knapsack::pack(loot, capacity, at_least, self.problem.gcd, self.effort).bag
    }
}
