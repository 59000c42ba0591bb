//! The hero, walk and loot that leave with the most coins whatever the dice do.
//!
//! `docs/solver.md` explains the method. From the outside in: `search` branches over `heroes`, then
//! over a `tree` of rooms or a `walk`; `prices` bounds each branch with `moats`; `knapsack` fills the bag.

mod climb;
mod decisions;
mod heroes;
mod hint;
mod knapsack;
mod maze;
mod moats;
mod prices;
mod problem;
mod route;
mod search;
mod situation;
mod survival;
#[cfg(test)]
mod tests;
mod tour;
mod tree;
mod walk;

use std::time::Instant;

pub use route::Plan;
pub use survival::{Luck, Survival};

use self::heroes::Candidates;
pub use self::hint::Hints;
use self::problem::Problem;
use self::tour::Record;
use crate::engine::Deadline;
use crate::games::adventure::{Adventure, Coins, Stats};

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
    // Stopping a step and writing out the plan take some passes over the world, as reading it did.
    let margin = began.elapsed() * 7;
    let candidates = Candidates::new(&problem);
    let first = match survival::find(&problem, &candidates, Luck::Worst, deadline) {
        Survival::Possible(tour) => tour,
        Survival::Impossible => return Solution::NoSureWin,
        Survival::Unknown => return Solution::OutOfTime,
    };
    let deadline = deadline.sooner_by(margin);
    let mut record = Record::new(&problem, first, deadline);
    climb::improve(&mut record, &candidates, deadline.share(0.6));
    let bound = search::prove(&mut record, &candidates);
    Solution::Found { plan: Plan::of(&problem, &record.best), bound: game.hero().coins + Coins(bound) }
}

/// Some hero who gets out alive, loot aside.
pub fn survivor(game: &Adventure, luck: Luck, deadline: Deadline) -> Survival<Stats> {
    let problem = Problem::without_loot(game, None);
    match survival::find(&problem, &Candidates::new(&problem), luck, deadline) {
        Survival::Possible(tour) => Survival::Possible(tour.maze.hero),
        Survival::Impossible => Survival::Impossible,
        Survival::Unknown => Survival::Unknown,
    }
}
