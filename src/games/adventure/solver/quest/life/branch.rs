//! The wins of one hero that have one finish.

use std::sync::Arc;

use super::filter::StagedFilter;
use super::multipliers::Multipliers;
use super::relaxation::{Holdings, Relaxation};
use super::stages::{Course, Finish, Stages, skills_of};
use super::tuning::{Pace, tune};
use crate::games::adventure::solver::quest::beam::{self, Pass, Wanted};
use crate::games::adventure::solver::quest::route::Win;

/// Skills that differ by no more than this are near.
const NEAR: i32 = 4;
const PACE: Pace = Pace { steps: 60, rate: 0.2 };

#[derive(Clone)]
pub struct Branch<'a> {
    stages: Arc<Stages<'a>>,
    finish: Finish,
    /// They are tuned for the first state.
    multipliers: Multipliers,
}

impl<'a> Branch<'a> {
    pub fn whole(stages: Arc<Stages<'a>>) -> Self {
        Self { finish: stages.whole, multipliers: Multipliers::new(&stages), stages }
    }

    /// Gives the wins that end with the skills of this one, or a little more.
    pub fn near(stages: Arc<Stages<'a>>, win: &Win) -> Self {
        let gains = win.order.iter().map(|&node| stages.problem.map.contents[node].gain);
        let last = skills_of(gains.fold(stages.problem.stats, |stats, gain| gain.added_to(stats)));
        let [low, high] = [0, NEAR]
            .map(|more| [0, 1].map(|skill| last[skill].saturating_add(more).min(stages.whole.high[skill])));
        Self { finish: Finish { low, high }, ..Self::whole(stages) }
    }

    pub fn bytes(&self) -> usize {
        size_of_val(&self.multipliers.values[..])
    }

    pub fn halves(&self) -> Option<[Self; 2]> {
        (self.finish.width() > 0).then(|| self.finish.halves().map(|finish| Self { finish, ..self.clone() }))
    }

    /// Tunes the multipliers, and gives the most life that these wins could have.
    pub fn bound(&mut self, wanted: Wanted) -> u64 {
        let (stages, problem) = (&*self.stages, &self.stages.problem);
        let firsts = problem.openings.iter().filter_map(|opening| problem.open(opening));
        let bounds = firsts.filter(|state| self.finish.allows(skills_of(state.stats))).map(|state| {
            if state.cleared.contains(problem.map.exit) {
                return state.stats.life as u64;
            }
            let (course, reached) =
                (Course::new(stages, skills_of(state.stats), self.finish), stages.reached(&state.cleared));
            let holdings = Holdings { life: state.stats.life, stock: &state.stock, reached: &reached };
            tune(&mut Relaxation::new(&course), &mut self.multipliers, holdings, wanted, PACE)
        });
        bounds.fold(0, u64::max)
    }

    /// Tries to settle all these wins in one pass. Gives up as soon as a layer is wider than the width.
    pub fn exhaust(&self, wanted: Wanted, width: usize) -> Pass {
        let mut filter = StagedFilter::new(&self.stages, self.finish, &self.multipliers, width);
        filter.is_all_or_nothing = true;
        beam::search(&self.stages.problem, wanted, &mut filter, u64::MAX)
    }

    pub fn search(&self, wanted: Wanted, width: usize, ceiling: u64) -> Pass {
        let mut filter = StagedFilter::new(&self.stages, self.finish, &self.multipliers, width);
        beam::search(&self.stages.problem.capped(self.finish.high), wanted, &mut filter, ceiling)
    }
}
