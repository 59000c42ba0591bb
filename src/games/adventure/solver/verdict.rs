//! What the solver is asked, and what it answers.

use super::plan::{Hero, Plan};
use crate::engine::{Deadline, Limit};
use crate::games::adventure::Score;

/// Asks for the best sure game from some state.
#[derive(Clone, Copy)]
pub struct Query<'a> {
    /// Fixes the hero, if the game has none yet. Otherwise the best of all heroes is sought.
    pub hero: Option<Hero>,
    /// The caller has a plan with this score. Only a better one is sought, and the bound is no lower.
    pub to_beat: Option<Score>,
    /// Plans for earlier states of this game. Each is followed as far as it still makes sense.
    pub earlier: &'a [&'a Plan],
    /// The caller knows that no sure win scores more.
    pub ceiling: Option<Score>,
    pub deadline: Deadline,
}

impl Query<'_> {
    pub fn best(deadline: Deadline) -> Self {
        Self { hero: None, to_beat: None, earlier: &[], ceiling: None, deadline }
    }
}

pub struct Solution {
    /// The best sure win that was found.
    pub plan: Option<Plan>,
    /// No sure win scores more. It is `None` if there is proven to be none.
    pub bound: Option<Score>,
    /// What ended the search, if that is not proven.
    pub limit: Limit,
}

impl Solution {
    pub const NO_SURE_WIN: Self = Self { plan: None, bound: None, limit: Limit::Time };

    pub fn score(&self) -> Option<Score> {
        self.plan.as_ref().map(|plan| plan.score)
    }

    /// Tells whether the plan is the best, or else that no plan exists.
    pub fn is_proven(&self) -> bool {
        self.score() == self.bound
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Luck {
    /// Every trap hits that can.
    Worst,
    /// Every trap is dodged.
    Best,
}

#[derive(Debug)]
pub enum Survival<T> {
    Possible(T),
    Impossible,
    Unknown(Limit),
}
