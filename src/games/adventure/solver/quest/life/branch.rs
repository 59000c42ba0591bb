//! Some of one hero's wins: their bound, and the next step toward settling them.

use super::filter::StagedFilter;
use super::limits::Limits;
use super::linear_bound::StateView;
use super::multipliers::Multipliers;
use super::relaxation::Relaxation;
use super::splits::{PseudoCosts, Split, Usage};
use super::stages::{Stages, skills_of, total};
use super::table::StageTable;
use super::tuning::tune;
use crate::games::adventure::solver::quest::{Pass, SearchGoal, Win, beam};

/// The first pass has this width, over the square of the nodes. It settles most small towers, and wastes
/// little on a large one. In a test it would settle them all, and hide the splits.
const FIRST_PASS: usize = if cfg!(test) { 1 } else { 1 << 24 };
/// Each pass of a branch is this many times wider than its last, so the earlier ones cost little beside it.
const WIDENING: usize = 4;
/// Passes with no more nodes than this in a layer take little memory, and so can run side by side.
const NARROW: usize = 1 << 18;
/// On a map of this many nodes, passes settle a pair of final skills sooner than further splits do.
const FEW_NODES: usize = if cfg!(test) { 10 } else { 100 };
/// After this many splits in a row that leave its bound as it was, a branch gets a pass.
const MOST_STALLS: usize = 6;
/// A split takes as long as a unit of work for each this many pairs of a node and a stage.
const CELLS_PER_WORK: usize = 24;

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
            // It starts with a pass.
            stalls: MOST_STALLS,
            width: first_width(stages),
        }
    }

    pub fn bytes(&self) -> usize {
        let lists = size_of_val(&self.splits[..]) + size_of_val(&self.limits.decisions[..]);
        2 * size_of::<Self>() + self.multipliers.bytes() + lists
    }

    pub fn is_narrow(&self) -> bool {
        self.width <= NARROW / self.stages.problem.map.len()
    }

    /// Searches its states, unless a layer is too wide. If that leaves it unsettled, it is its own one part.
    pub fn pass(self, goal: SearchGoal, width: usize) -> Progress<'a> {
        let problem = self.stages.problem.capped(self.limits.high);
        let mut filter = StagedFilter::new(self.stages, &self.limits, &self.multipliers, width);
        let Pass { win, unexplored, ran_out_of_memory } =
            beam::search(&problem, goal, &mut filter, self.bound);
        // A state of a pass takes about twice as long as one of a guided beam.
        let mut progress =
            Progress { win, work: problem.map.len() + 2 * filter.states, ..Progress::default() };
        if ran_out_of_memory {
            progress.abandoned = Some(self.bound);
        } else if unexplored.is_some() {
            progress.parts.push(Self { width: width.saturating_mul(WIDENING), stalls: 0, ..self });
        }
        progress
    }

    /// Splits it while that lowers its bound, and otherwise searches its states.
    pub fn advance(self, goal: SearchGoal, costs: &PseudoCosts, can_split: bool) -> Progress<'a> {
        let (nodes, width) = (self.stages.problem.map.len(), self.width);
        let is_small = self.limits.low == self.limits.high && nodes <= FEW_NODES;
        if is_small || !can_split || self.splits.is_empty() || self.stalls >= MOST_STALLS {
            return self.pass(goal, width);
        }
        let (mut progress, mut most) = (Progress::default(), None);
        for split in costs.worth_trying(&self.splits) {
            let parts = split.decisions.map(|decision| self.part(self.limits.and(decision), goal));
            let drop =
                parts.iter().map(|part| self.bound.saturating_sub(part.bound.max(goal.target - 1))).sum();
            progress.drops.push((split, drop));
            progress.work += nodes * (1 + self.stages.of(total(self.limits.low))) / CELLS_PER_WORK;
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
            let (view, table) = (StateView::of(&state, &reached), StageTable::new(stages, now, &limits));
            let mut usage = Usage::new(&table);
            let most = tune(&mut Relaxation::new(&table), &mut multipliers, view, goal, None, |choice| {
                usage.add(choice)
            });
            if most > bound && most >= goal.target && limits.low == limits.high {
                splits = usage.splits(now, &limits);
            }
            bound = bound.max(most);
        }
        // There are many pairs of final skills, so each starts with a narrower pass than the whole did.
        let (stalls, width) = if self.limits.low == self.limits.high {
            (if bound < self.bound { 0 } else { self.stalls + 1 }, self.width)
        } else {
            (0, first_width(stages).div_ceil(WIDENING))
        };
        Self { stages, limits, multipliers, bound: bound.min(self.bound), splits, stalls, width }
    }
}

fn first_width(stages: &Stages<'_>) -> usize {
    FIRST_PASS.div_ceil(stages.problem.map.len().pow(2))
}
