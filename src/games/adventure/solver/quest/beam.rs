//! One pass over a hero's states, layer by layer. It is a beam search that becomes exact when no layer is
//! wider than the beam.

use rayon::prelude::*;

use super::layers::{Group, Layers};
use super::moves::Move;
use super::problem::Problem;
use super::route::Win;
use super::state::State;
use crate::engine::Deadline;
use crate::games::adventure::Goal;
use crate::games::adventure::solver::knapsack::{self, Effort};
use crate::games::adventure::solver::loot::{Loot, value_of};

/// A thread takes this many groups at a time, and fewer are not worth starting threads for.
pub const CHUNK: usize = 64;
/// The clock and the memory are checked after each batch of groups, which has this many nodes in all.
const BATCH_NODES: usize = 1 << 17;

#[derive(Clone, Copy)]
pub struct SearchGoal {
    /// Only plans that are worth this much count.
    pub target: u64,
    /// A better plan is better by at least this.
    pub step: u64,
    /// Whether the first such plan is enough.
    pub stops_at_first: bool,
    pub deadline: Deadline,
}

#[derive(Default)]
pub struct Pass {
    pub win: Option<Win>,
    /// The most that a state which was left unexplored might be worth.
    pub unexplored: Option<u64>,
    pub ran_out_of_memory: bool,
}

/// Decides which states a pass goes on from.
pub trait Filter: Sync {
    /// A quick test of whether a new state might reach the target.
    fn admits(&self, _state: &State, _target: u64) -> bool {
        true
    }

    /// Bounds a layer's groups, and drops those that can't reach the target. `is_exact` says that the pass
    /// has dropped no others yet.
    fn narrow(&mut self, groups: &mut Vec<Group>, goal: SearchGoal, is_exact: bool) -> Narrowed;
}

pub enum Narrowed {
    /// The highest bound of the groups that it also dropped, for lack of room.
    Dropped(Option<u64>),
    /// The pass is of use only as a proof, and can no longer be one.
    GaveUp,
}

struct Beam<'a> {
    problem: &'a Problem<'a>,
    goal: SearchGoal,
    layers: Layers,
    pass: Pass,
}

/// No win is worth more than the ceiling.
pub fn search(problem: &Problem<'_>, goal: SearchGoal, filter: &mut dyn Filter, mut ceiling: u64) -> Pass {
    let mut beam = Beam { problem, goal, layers: Layers::default(), pass: Pass::default() };
    for opening in 0..problem.map.openings.len() {
        if let Some((state, _)) = problem.first_state(opening) {
            beam.add(Move::from(opening as u32), state);
        }
    }
    let mut is_only_layer = problem.map.openings.len() == 1;
    while let Some(mut groups) = beam.layers.take_next().filter(|_| beam.goal.target <= ceiling) {
        let is_exact = beam.pass.unexplored.is_none();
        let narrowed = (!beam.must_stop()).then(|| filter.narrow(&mut groups, beam.goal, is_exact));
        let Some(Narrowed::Dropped(dropped)) = narrowed else {
            beam.leave_unexplored(Some(ceiling));
            break;
        };
        beam.leave_unexplored(dropped);
        if std::mem::take(&mut is_only_layer) {
            ceiling = groups.iter().map(|group| group.bound).fold(0, u64::max).min(ceiling);
        }
        beam.expand(&groups, filter, ceiling);
    }
    beam.pass
}

impl Beam<'_> {
    fn must_stop(&self) -> bool {
        self.goal.deadline.has_passed()
            || self.pass.ran_out_of_memory
            || (self.goal.stops_at_first && self.pass.win.is_some())
    }

    fn leave_unexplored(&mut self, bound: Option<u64>) {
        self.pass.unexplored = self.pass.unexplored.max(bound);
    }

    fn expand(&mut self, groups: &[Group], filter: &dyn Filter, ceiling: u64) {
        let problem = self.problem;
        for batch in groups.chunks(BATCH_NODES.div_ceil(problem.map.len())) {
            self.pass.ran_out_of_memory |= self.layers.is_full();
            if self.must_stop() {
                return self.leave_unexplored(Some(ceiling));
            }
            let target = self.goal.target;
            let moves = in_chunks(batch, |chunk, moves| {
                for group in chunk {
                    problem.for_each_move(&group.cleared, &group.sources, &mut |last, next| {
                        if next.cleared.contains(problem.map.exit) || filter.admits(&next, target) {
                            moves.push((last, next));
                        }
                    });
                }
            });
            moves.for_each(|(last, next)| self.add(last, next));
        }
    }

    fn add(&mut self, last: Move, next: State) {
        let (problem, SearchGoal { target, step, deadline, .. }) = (self.problem, self.goal);
        if !next.cleared.contains(problem.map.exit) {
            return self.layers.add(last, next);
        }
        if problem.objective == Goal::Life {
            return self.record(last, Vec::new(), next.stats.life as u64);
        }
        let loot = problem.loot_in(&next.cleared);
        let packing = knapsack::pack(loot.clone(), problem.capacity, target, step, Effort::Until(deadline));
        if packing.gave_up {
            self.leave_unexplored(knapsack::bound(loot, problem.capacity, target));
        }
        if let Some(loot) = packing.bag {
            let value = value_of(&loot);
            self.record(last, loot, value);
        }
    }

    /// Keeps a win, if it is the best so far.
    fn record(&mut self, last: Move, loot: Vec<Loot>, value: u64) {
        if value < self.goal.target {
            return;
        }
        let (opening, order) = self.layers.trail.order(self.problem, last);
        self.goal.target = value + self.goal.step;
        self.pass.win = Some(Win { opening, order, loot, value });
    }
}

/// Gives the results in the order of the groups, however many threads worked on them.
pub fn in_chunks<T: Send, F: Fn(&[Group], &mut Vec<T>) + Sync>(
    groups: &[Group],
    work: F,
) -> std::iter::Flatten<std::vec::IntoIter<Vec<T>>> {
    let results_of = |chunk: &[Group]| {
        let mut results = Vec::new();
        work(chunk, &mut results);
        results
    };
    let results: Vec<Vec<T>> = if groups.len() < 4 * CHUNK {
        groups.chunks(CHUNK).map(results_of).collect()
    } else {
        groups.par_chunks(CHUNK).map(results_of).collect()
    };
    results.into_iter().flatten()
}
