//! The wins of one hero that have the same final stats.

use std::sync::Arc;

use super::filter::StagedFilter;
use super::multipliers::Multipliers;
use super::relaxation::{Relaxation, StateView};
use super::stages::{FinalStats, StageTable, Stages, skills_of};
use super::tuning::{Schedule, tune};
use crate::games::adventure::solver::quest::{Pass, SearchGoal, Win, beam};

/// Skills that differ by no more than this are near.
const NEAR: i32 = 4;
const SCHEDULE: Schedule = Schedule { steps: 60, rate: 0.2 };

#[derive(Clone)]
pub struct Branch<'a> {
    stages: Arc<Stages<'a>>,
    final_stats: FinalStats,
    /// They are tuned for the first state.
    multipliers: Multipliers,
}

impl<'a> Branch<'a> {
    pub fn whole(stages: Arc<Stages<'a>>) -> Self {
        Self { final_stats: stages.whole, multipliers: Multipliers::new(&stages), stages }
    }

    /// Gives the wins that end with the skills of this one, or a little more.
    pub fn near(stages: Arc<Stages<'a>>, win: &Win) -> Self {
        let gains = win.order.iter().map(|&node| stages.problem.map.contents[node].gain);
        let last = skills_of(gains.fold(stages.problem.stats, |stats, gain| gain.added_to(stats)));
        let [low, high] = [0, NEAR]
            .map(|more| [0, 1].map(|skill| last[skill].saturating_add(more).min(stages.whole.high[skill])));
        Self { final_stats: FinalStats { low, high }, ..Self::whole(stages) }
    }

    pub fn bytes(&self) -> usize {
        size_of_val(&self.multipliers.values[..])
    }

    pub fn halves(&self) -> Option<[Self; 2]> {
        (self.final_stats.width() > 0)
            .then(|| self.final_stats.halves().map(|final_stats| Self { final_stats, ..self.clone() }))
    }

    /// Tunes the multipliers, and gives the most life that these wins could have.
    pub fn bound(&mut self, goal: SearchGoal) -> u64 {
        let (stages, problem) = (&*self.stages, &self.stages.problem);
        let firsts = problem.map.openings.iter().filter_map(|opening| problem.open(opening));
        let bounds = firsts.filter(|state| self.final_stats.allows(skills_of(state.stats))).map(|state| {
            if state.cleared.contains(problem.map.exit) {
                return state.stats.life as u64;
            }
            let (table, reached) = (
                StageTable::new(stages, skills_of(state.stats), self.final_stats),
                stages.reached(&state.cleared),
            );
            let view = StateView { life: state.stats.life, stock: &state.stock, reached: &reached };
            tune(&mut Relaxation::new(&table), &mut self.multipliers, view, goal, SCHEDULE)
        });
        bounds.fold(0, u64::max)
    }

    /// Tries to settle all these wins in one pass. Gives up as soon as a layer is wider than the width.
    pub fn exhaust(&self, goal: SearchGoal, width: usize) -> Pass {
        let mut filter = StagedFilter::new(&self.stages, self.final_stats, &self.multipliers, width);
        filter.is_all_or_nothing = true;
        beam::search(&self.stages.problem, goal, &mut filter, u64::MAX)
    }

    pub fn search(&self, goal: SearchGoal, width: usize, ceiling: u64) -> Pass {
        let mut filter = StagedFilter::new(&self.stages, self.final_stats, &self.multipliers, width);
        beam::search(&self.stages.problem.capped(self.final_stats.high), goal, &mut filter, ceiling)
    }
}
