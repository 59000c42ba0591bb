//! Some of one hero's wins: their bound, and the next step toward settling them.

use super::filter::StagedFilter;
use super::limits::{Decision, Limits};
use super::multipliers::Multipliers;
use super::relaxation::{Relaxation, StateView};
use super::splits::{PseudoCosts, Split, Usage};
use super::stages::{Stages, skills_of, total};
use super::table::StageTable;
use super::tuning::{STEPS, tune};
use crate::games::adventure::solver::quest::{Pass, SearchGoal, Win, beam};

/// Each pass of a branch is this many times wider than its last, so the earlier ones cost little beside it.
const WIDENING: usize = 4;
/// Passes up to this width take little memory, and so can run side by side.
const NARROW: usize = 1024;
/// A path is near another while its attack and defence are within this many stages' worth of it.
const NEAR: i32 = 4;
/// After this many splits in a row that leave its bound as it was, a branch gets a pass.
const MOST_STALLS: usize = 3;
/// A step of tuning takes as long as one change of annealing for each this many stages.
const STAGES_PER_STEP: usize = 8;
/// Multipliers that start from nothing need about this many tunings.
const FIRST_TUNINGS: usize = 8;

#[derive(Clone)]
pub struct Branch<'a> {
    pub stages: &'a Stages<'a>,
    pub limits: Limits,
    /// They are tuned for the first state.
    multipliers: Multipliers,
    pub bound: u64,
    splits: Vec<Split>,
    /// Counts the splits in a row that have left its bound as it was.
    stalls: usize,
    /// The width of its next pass.
    width: usize,
}

#[derive(Default)]
pub struct Progress<'a> {
    /// The branches that take the place of the one that was worked on.
    pub parts: Vec<Branch<'a>>,
    pub win: Option<Win>,
    /// Its bound, if it was given up for lack of memory.
    pub abandoned: Option<u64>,
    /// Each split that was tried, and by how much it lowered the bounds of its two parts.
    pub drops: Vec<(Split, u64)>,
    /// About this many changes of annealing take as long.
    pub work: usize,
}

impl<'a> Branch<'a> {
    pub fn whole(stages: &'a Stages<'a>, bound: u64) -> Self {
        let (low, high) = (skills_of(stages.problem.stats), skills_of(stages.problem.best_stats));
        let (limits, multipliers) = (Limits { low, high, decisions: Vec::new() }, Multipliers::new(stages));
        Self {
            stages,
            splits: Split::of_final_skills(&limits),
            limits,
            multipliers,
            bound,
            stalls: 0,
            width: WIDENING * WIDENING,
        }
    }

    /// Gives the wins that end with the skills of this one or a little more, and whose path is near its own.
    pub fn near(stages: &'a Stages<'a>, win: &Win, goal: SearchGoal) -> Self {
        let (map, mut stats, mut decisions) = (stages.problem.map, stages.problem.stats, Vec::new());
        for &node in map.openings[win.opening].nodes.iter().chain(&win.order) {
            stats = map.contents[node].gain.added_to(stats);
            let (now, total) = (skills_of(stats), total(skills_of(stats)));
            let path = [0, 1].map(|skill| Decision::Path {
                total,
                skill,
                least: i64::from(now[skill]) - i64::from(NEAR) * stages.span,
            });
            if !decisions.ends_with(&path) {
                decisions.extend(path);
            }
        }
        let (low, most) = (skills_of(stats), skills_of(stages.problem.best_stats));
        let high = [0, 1].map(|skill| low[skill].saturating_add(NEAR / 2).min(most[skill]));
        let limits = Limits { low, high, decisions };
        (0..FIRST_TUNINGS).fold(Self::whole(stages, u64::MAX), |branch, _| branch.part(limits.clone(), goal))
    }

    pub fn bytes(&self) -> usize {
        let lists = size_of_val(&self.splits[..]) + size_of_val(&self.limits.decisions[..]);
        2 * size_of::<Self>() + self.multipliers.bytes() + lists
    }

    pub fn is_narrow(&self) -> bool {
        self.width <= NARROW
    }

    /// Searches its states. A pass that is all or nothing gives up as soon as a layer is too wide.
    pub fn pass(&self, goal: SearchGoal, width: usize, is_all_or_nothing: bool) -> Pass {
        let mut filter = StagedFilter::new(self.stages, &self.limits, &self.multipliers, width);
        filter.is_all_or_nothing = is_all_or_nothing;
        beam::search(&self.stages.problem.capped(self.limits.high), goal, &mut filter, self.bound)
    }

    /// Splits it while that lowers its bound, and otherwise searches its states.
    pub fn advance(self, goal: SearchGoal, costs: &PseudoCosts, can_split: bool) -> Progress<'a> {
        if !can_split
            || self.splits.is_empty()
            || (self.limits.low == self.limits.high && self.stalls >= MOST_STALLS)
        {
            let pass = self.pass(goal, self.width, false);
            let (bound, work) =
                (pass.unexplored.unwrap_or(0).min(self.bound), self.width * self.stages.problem.map.len());
            let rest = Self { bound, width: self.width * WIDENING, stalls: 0, ..self };
            let (parts, abandoned) =
                if pass.ran_out_of_memory { (Vec::new(), Some(bound)) } else { (vec![rest], None) };
            return Progress { parts, win: pass.win, abandoned, work, ..Progress::default() };
        }
        let (mut progress, mut most) = (Progress::default(), None);
        for split in costs.worth_trying(&self.splits) {
            let parts = split.decisions.map(|decision| self.part(self.limits.and(decision), goal));
            let drop =
                parts.iter().map(|part| self.bound.saturating_sub(part.bound.max(goal.target - 1))).sum();
            progress.drops.push((split, drop));
            progress.work +=
                2 * STEPS * self.stages.of(total(self.limits.low)).div_ceil(STAGES_PER_STEP).max(1);
            if Some(drop) > most {
                (most, progress.parts) = (Some(drop), parts.into());
            }
            if goal.deadline.has_passed() {
                break;
            }
        }
        progress
    }

    /// Gives the part of this branch that is within narrower limits.
    pub fn part(&self, limits: Limits, goal: SearchGoal) -> Self {
        let (stages, problem) = (self.stages, &self.stages.problem);
        let (mut multipliers, mut bound) = (self.multipliers.clone(), 0);
        let mut splits = Split::of_final_skills(&limits);
        let firsts = problem.map.openings.iter().filter_map(|opening| problem.open(opening));
        for state in firsts.filter(|state| limits.allow(stages, skills_of(state.stats), &state.cleared)) {
            if state.cleared.contains(problem.map.exit) {
                bound = bound.max(state.stats.life as u64);
                continue;
            }
            let (now, reached) = (skills_of(state.stats), stages.reached(&state.cleared));
            let view = StateView { life: state.stats.life, stock: &state.stock, reached: &reached };
            let table = StageTable::new(stages, now, &limits);
            let mut usage = Usage::new(&table);
            let most = tune(&mut Relaxation::new(&table), &mut multipliers, view, goal, 1.0, |choice| {
                usage.add(choice)
            });
            if most > bound && most >= goal.target && limits.low == limits.high {
                splits = usage.splits(now, &limits);
            }
            bound = bound.max(most);
        }
        let stalls = if bound < self.bound { 0 } else { self.stalls + 1 };
        Self { stages, limits, multipliers, bound: bound.min(self.bound), splits, stalls, width: self.width }
    }
}
