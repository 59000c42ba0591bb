use std::cell::{Cell, RefCell};
use std::collections::HashMap;
use std::rc::Rc;

use super::graph::{Area, EXIT, Graph, Tour};
use super::problem::Problem;
use super::subproblem::Subproblem;
use super::tree::Tree;
use super::walk::Walk;
use crate::engine::Deadline;
use crate::games::adventure::Stats;
use crate::games::adventure::solver::knapsack::{self, Effort};
use crate::games::adventure::solver::loot::{Capacity, Loot, value_of};

/// The best tour so far.
pub struct Incumbent<'p> {
    pub problem: &'p Problem<'p>,
    pub deadline: Deadline,
    pub effort: Effort,
    pub best: Tour,
    pub value: u64,
    /// Some bag was too hard to pack in the time or the memory, so nothing more can be proven.
    gave_up: Cell<bool>,
    /// For each size of bag that was hard to pack, a value that it can't pass with all the loot.
    ceilings: RefCell<HashMap<Capacity, u64>>,
}

impl<'p> Incumbent<'p> {
    pub fn new(problem: &'p Problem<'p>, best: Tour, deadline: Deadline) -> Self {
        Self {
            problem,
            deadline,
            effort: Effort::Quick,
            best,
            value: 0,
            gave_up: Cell::new(false),
            ceilings: RefCell::default(),
        }
    }

    pub fn must_stop(&self) -> bool {
        self.gave_up.get() || self.deadline.has_passed()
    }

    /// The least score that would be an improvement.
    pub fn to_beat(&self) -> u64 {
        self.value + self.problem.gcd
    }

    /// The best bag that a subproblem has on offer, life aside, if it would be an improvement.
    pub fn best_bag(&self, sub: &Subproblem<'_>) -> Option<Vec<Loot>> {
        let at_least = self.to_beat().saturating_sub(value_of(&sub.taken));
        let more = self.pack(sub.graph.hero, &|| sub.loot(), sub.capacity(sub.graph.hero), at_least)?;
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
        let loot = || self.problem.loot.iter().copied().filter(|loot| is_entered[graph.holding(loot)]);
        if let Some(loot) = self.pack(graph.hero, &loot, self.problem.capacity(graph.hero), self.to_beat()) {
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

    /// Many branches share a size of bag. Where it is hard to pack, one answer for all the loot may
    /// settle them all.
    fn pack<L: Iterator<Item = Loot>>(
        &self,
        hero: Stats,
        loot: &impl Fn() -> L,
        capacity: Capacity,
        at_least: u64,
    ) -> Option<Vec<Loot>> {
        let (problem, whole) = (self.problem, self.problem.capacity(hero));
        let is_settled =
            || self.ceilings.borrow().get(&whole).is_some_and(|&ceiling| ceiling < self.to_beat());
        if is_settled() {
            return None;
        }
        let quick = knapsack::pack(loot(), capacity, at_least, problem.gcd, Effort::Quick);
        if !quick.gave_up || matches!(self.effort, Effort::Quick) {
            return quick.bag;
        }
        self.ceilings.borrow_mut().entry(whole).or_insert_with(|| {
            let all =
                knapsack::pack(problem.loot.iter().copied(), whole, self.to_beat(), problem.gcd, self.effort);
            if all.gave_up { u64::MAX } else { all.bag.map_or(0, |bag| value_of(&bag)) }
        });
        if is_settled() {
            return None;
        }
        let packing = knapsack::pack(loot(), capacity, at_least, problem.gcd, self.effort);
        self.gave_up.set(self.gave_up.get() || packing.gave_up);
        packing.bag
    }
}
