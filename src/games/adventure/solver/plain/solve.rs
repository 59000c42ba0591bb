use std::rc::Rc;

use super::incumbent::Incumbent;
use super::problem::Problem;
use super::{branch_and_bound, local_search, route, survival};
use crate::engine::Limit;
use crate::games::adventure::solver::loot::value_of;
use crate::games::adventure::solver::verdict::{Luck, Query, Solution, Survival};
use crate::games::adventure::{Adventure, Coins};

/// Stopping a step and writing out the plan take about this many passes over the world.
const CLOSING_PASSES: u32 = 7;
/// A world too large to search gets its plan from the local search, so that has most of the time.
const LOCAL_SEARCH_SHARE: f64 = 0.6;

pub fn solve(game: &Adventure, Query { hero, deadline, .. }: Query<'_>) -> Solution {
    let time_left = deadline.time_left();
    let problem = Problem::new(game);
    let margin = time_left.saturating_sub(deadline.time_left()) * CLOSING_PASSES;
    let candidates = problem.candidates(hero.map(|hero| hero.stats));
    let with_bag = |coins| Some((game.hero().coins + Coins(coins)).into());
    let unsearched = Solution { plan: None, bound: with_bag(value_of(&problem.loot)), limit: Limit::Time };
    let first = match survival::find(&problem, &candidates, Luck::Worst, deadline) {
        Survival::Possible(tour) => tour,
        Survival::Impossible => return Solution::NO_SURE_WIN,
        Survival::Unknown(_) => return unsearched,
    };
    let deadline = deadline.sooner_by(margin);
    let (graph, areas) = (Rc::clone(&first.graph), first.areas.clone());
    let mut incumbent = Incumbent::new(&problem, first, deadline);
    incumbent.try_areas(&graph, &areas);
    local_search::improve(&mut incumbent, &candidates, deadline.share(LOCAL_SEARCH_SHARE));
    let bound = branch_and_bound::prove(&mut incumbent, &candidates);
    let limit = if deadline.has_passed() { Limit::Time } else { Limit::Memory };
    Solution { plan: Some(route::plan(&problem, &incumbent.best)), bound: with_bag(bound), limit }
}
