//! One pass over a hero's states, layer by layer. It is a beam search that becomes exact when no layer is
//! wider than the beam.

use rayon::prelude::*;

use super::door_bound::DoorBound;
use super::layers::{Group, Layers};
use super::life_bound::LifeBound;
use super::moves::{Move, Steps};
use super::problem::Problem;
use super::route::Win;
use crate::engine::Deadline;
use crate::games::adventure::Goal;
use crate::games::adventure::solver::knapsack::{self, Effort};
use crate::games::adventure::solver::loot::{Loot, value_of};

/// A thread takes this many groups at a time, and fewer are not worth starting threads for.
const CHUNK: usize = 64;
/// The clock and the memory are checked after each batch of groups, which has this many nodes in all.
const BATCH_NODES: usize = 1 << 17;
/// While a pass is still exact, a layer may be this many times the width, since that may end in a proof.
const EXACT_WIDTHS: usize = 16;
/// The prices are tuned on this many groups of each layer.
const SAMPLES: usize = 8;
const FIRST_TRIALS: usize = 48;
/// A layer spends about one part in this many of its work on tuning.
const TUNING_SHARE: usize = 4;
const MOST_TRIALS: usize = 96;
/// This many choices of doors are worked out for each unit of width.
const CHOICES_PER_WIDTH: usize = 256;

#[derive(Clone, Copy)]
pub struct Wanted {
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

struct Beam<'a> {
    problem: &'a Problem<'a>,
    goal: Wanted,
    layers: Layers,
    pass: Pass,
}

pub fn search(problem: &Problem<'_>, goal: Wanted, width: usize) -> Pass {
    let mut doors =
        DoorBound::new(problem, goal.target, CHOICES_PER_WIDTH.saturating_mul(width), goal.deadline);
    let Some(mut ceiling) = doors.of(&problem.empty) else { return Pass::default() };
    let mut life = LifeBound::new(problem, goal.deadline);
    let mut beam = Beam { problem, goal, layers: Layers::default(), pass: Pass::default() };
    for opening in 0..problem.openings.len() {
        if let Some((state, _)) = problem.set_out(opening) {
            beam.add(Move { source: opening as u32, steps: Steps::default(), state });
        }
    }
    let mut least_trials = FIRST_TRIALS;
    while let Some(mut groups) = beam.layers.take_next() {
        if beam.goal.target > ceiling {
            break;
        }
        if beam.must_stop() {
            beam.leave_unexplored(ceiling);
            break;
        }
        groups.retain_mut(|group| {
            doors.of(&group.cleared).inspect(|&bound| group.bound = bound) >= Some(beam.goal.target)
        });
        if groups.is_empty() {
            continue;
        }
        let samples: Vec<_> = groups
            .iter()
            .step_by(groups.len().div_ceil(SAMPLES))
            .map(|group| (&group.cleared, &group.sources[..]))
            .collect();
        let trials = (groups.len() / samples.len() / TUNING_SHARE).max(std::mem::take(&mut least_trials));
        if trials > 0 {
            life.tune(&samples, beam.aim(ceiling), trials.min(MOST_TRIALS));
        }
        if beam.pass.unexplored.is_some() {
            // Most of these will be dropped anyway, so only the better ones are worth bounding.
            beam.keep_best(&mut groups, &life, width.saturating_add(width / 2 + 1));
            beam.prune(&mut groups, &life);
            beam.keep_first(&mut groups, width);
        } else {
            beam.prune(&mut groups, &life);
            if groups.len() > width.saturating_mul(EXACT_WIDTHS) {
                beam.keep_best(&mut groups, &life, width);
            }
        }
        if beam.layers.is_empty() {
            ceiling = groups.iter().map(|group| group.bound).fold(0, u64::max).min(ceiling);
        }
        beam.expand(&groups, ceiling);
    }
    beam.pass
}

impl Beam<'_> {
    fn must_stop(&self) -> bool {
        self.goal.deadline.has_passed()
            || self.pass.ran_out_of_memory
            || (self.goal.stops_at_first && self.pass.win.is_some())
    }

    /// A pass that can no longer prove anything is priced to find much more than the best so far.
    fn aim(&self, ceiling: u64) -> u64 {
        let target = self.goal.target;
        let is_hunting = self.pass.unexplored.is_some() && target > 0 && !self.goal.stops_at_first;
        if is_hunting { target + ceiling.saturating_sub(target) / 4 } else { target }
    }

    fn leave_unexplored(&mut self, bound: u64) {
        self.pass.unexplored = self.pass.unexplored.max(Some(bound));
    }

    /// Drops the groups that lack the life to reach the target.
    fn prune(&self, groups: &mut Vec<Group>, life: &LifeBound<'_>) {
        let Wanted { target, deadline, .. } = self.goal;
        let mut bounds = in_chunks(groups, |chunk, bounds| {
            let (mut buffers, is_late) = (life.buffers(), deadline.has_passed());
            let bound = |group: &Group| {
                if is_late {
                    Some(group.bound)
                } else {
                    life.of(&group.cleared, &group.sources, target, &mut buffers)
                }
            };
            bounds.extend(chunk.iter().map(bound));
        });
        groups.retain_mut(|group| {
            bounds.next().flatten().inspect(|&bound| group.bound = group.bound.min(bound)).is_some()
        });
    }

    fn keep_first(&mut self, groups: &mut Vec<Group>, width: usize) {
        groups.drain(width.min(groups.len())..).for_each(|group| self.leave_unexplored(group.bound));
    }

    /// Keeps the most promising groups, with the best first.
    fn keep_best(&mut self, groups: &mut Vec<Group>, life: &LifeBound<'_>, width: usize) {
        if groups.len() <= 1 {
            return;
        }
        let deadline = self.goal.deadline;
        let estimates = in_chunks(groups, |chunk, estimates| {
            let (mut buffers, is_late) = (life.buffers(), deadline.has_passed());
            let estimate = |group: &Group| {
                if is_late { 0.0 } else { life.estimate(&group.cleared, &group.sources, &mut buffers) }
            };
            estimates.extend(chunk.iter().map(estimate));
        });
        let mut ranked: Vec<(f64, Group)> = estimates.zip(groups.drain(..)).collect();
        ranked.sort_by(|a, b| b.0.total_cmp(&a.0));
        groups.extend(ranked.into_iter().map(|(_, group)| group));
        self.keep_first(groups, width);
    }

    fn expand(&mut self, groups: &[Group], ceiling: u64) {
        let problem = self.problem;
        for batch in groups.chunks(BATCH_NODES.div_ceil(problem.map.len())) {
            self.pass.ran_out_of_memory |= self.layers.is_full();
            if self.must_stop() {
                return self.leave_unexplored(ceiling);
            }
            let moves = in_chunks(batch, |chunk, moves| {
                for group in chunk {
                    problem.add_moves(&group.cleared, &group.sources, moves);
                }
            });
            moves.for_each(|next| self.add(next));
        }
    }

    fn add(&mut self, next: Move) {
        let (problem, goal) = (self.problem, self.goal);
        if !next.state.cleared.contains(problem.map.exit) {
            return self.layers.add(next);
        }
        if problem.goal == Goal::Life {
            return self.record(&next, Vec::new(), next.state.stats.life as u64);
        }
        let loot = problem.loot_in(&next.state.cleared);
        let packing = knapsack::pack(
            loot.clone(),
            problem.capacity,
            goal.target,
            goal.step,
            Effort::Until(goal.deadline),
        );
        if packing.gave_up
            && let Some(bound) = knapsack::bound(loot, problem.capacity, goal.target)
        {
            self.leave_unexplored(bound);
        }
        if let Some(loot) = packing.bag {
            let value = value_of(&loot);
            self.record(&next, loot, value);
        }
    }

    /// Keeps a win, if it is the best so far.
    fn record(&mut self, last: &Move, loot: Vec<Loot>, value: u64) {
        if value < self.goal.target {
            return;
        }
        let (problem, (opening, moves)) = (self.problem, self.layers.history(last));
        let (first, order) = problem.set_out(opening).unzip();
        let mut order = order.unwrap_or_default();
        let end = moves
            .into_iter()
            .fold(first, |state, steps| problem.replay(state?, steps, |node| order.push(node)));
        debug_assert!(end.is_some_and(|end| end.cleared == last.state.cleared));
        self.goal.target = value + self.goal.step;
        self.pass.win = Some(Win { opening, order, loot, value });
    }
}

/// Gives the results in the order of the groups, however many threads worked on them.
fn in_chunks<T: Send, F: Fn(&[Group], &mut Vec<T>) + Sync>(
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
