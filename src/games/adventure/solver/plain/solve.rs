use std::time::Instant;

use super::incumbent::Incumbent;
use super::problem::Problem;
use super::{branch_and_bound, local_search, route, survival};
use crate::engine::Deadline;
use crate::games::adventure::solver::verdict::{Luck, Solution, Survival};
use crate::games::adventure::{Adventure, Coins, Stats};

/// Stopping a step and writing out the plan take about this many passes over the world.
const CLOSING_PASSES: u32 = 7;
/// A world too large to search gets its plan from the local search, so that has most of the time.
const LOCAL_SEARCH_SHARE: f64 = 0.6;

pub fn solve(game: &Adventure, hero: Option<Stats>, deadline: Deadline) -> Solution {
    let began = Instant::now();
    let problem = Problem::new(game);
    let margin = began.elapsed() * CLOSING_PASSES;
    let candidates = problem.candidates(hero);
    let first = match survival::find(&problem, &candidates, Luck::Worst, deadline) {
        Survival::Possible(tour) => tour,
        Survival::Impossible => return Solution::NoSureWin,
        Survival::Unknown => return Solution::OutOfTime,
    };
    let deadline = deadline.sooner_by(margin);
    let mut incumbent = Incumbent::new(&problem, first, deadline);
    local_search::improve(&mut incumbent, &candidates, deadline.share(LOCAL_SEARCH_SHARE));
    let bound = branch_and_bound::prove(&mut incumbent, &candidates);
    Solution::Found { plan: route::plan(&problem, &incumbent.best), bound: game.hero().coins + Coins(bound) }
}
