use std::time::Instant;

use super::graph::Luck;
use super::heroes::Candidates;
use super::incumbent::Incumbent;
use super::plan::Plan;
use super::problem::Problem;
use super::survival::{self, Survival};
use super::{branch_and_bound, local_search};
use crate::engine::Deadline;
use crate::games::adventure::{Adventure, Coins, Stats};

/// Stopping a step and writing out the plan take about this many passes over the world.
const CLOSING_PASSES: u32 = 7;
/// A world too large to search gets its plan from the local search, so that has most of the time.
const LOCAL_SEARCH_SHARE: f64 = 0.6;

pub enum Solution {
    /// No plan scores more than the bound: it is proven best if it scores that.
    Found {
        plan: Plan,
        bound: Coins,
    },
    NoSureWin,
    OutOfTime,
}

/// The best sure plan from the game's present state. A given hero stands for a new one of any choice.
pub fn solve(game: &Adventure, hero: Option<Stats>, deadline: Deadline) -> Solution {
    let began = Instant::now();
    let problem = Problem::new(game, hero);
    let margin = began.elapsed() * CLOSING_PASSES;
    let candidates = Candidates::new(&problem);
    let first = match survival::find(&problem, &candidates, Luck::Worst, deadline) {
        Survival::Possible(tour) => tour,
        Survival::Impossible => return Solution::NoSureWin,
        Survival::Unknown => return Solution::OutOfTime,
    };
    let deadline = deadline.sooner_by(margin);
    let mut incumbent = Incumbent::new(&problem, first, deadline);
    local_search::improve(&mut incumbent, &candidates, deadline.share(LOCAL_SEARCH_SHARE));
    let bound = branch_and_bound::prove(&mut incumbent, &candidates);
    Solution::Found { plan: Plan::of(&problem, &incumbent.best), bound: game.hero().coins + Coins(bound) }
}
