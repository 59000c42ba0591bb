//! Hands each question to the solver for that kind of world.

use super::plan::{Hero, Plan};
use super::verdict::{Luck, Query, Solution, Survival};
use super::{plain, quest};
use crate::engine::{Deadline, Game};
use crate::games::adventure::{Adventure, Stats};

/// Finds the best sure plan from the game's present state. A game that is won has a plan of no answers.
pub fn solve(game: &Adventure, query: Query<'_>) -> Solution {
    let known = Plan::from_answers(game, query.known);
    if game.outcome().is_some() {
        return Solution {
            bound: known.as_ref().map(|plan| plan.score),
            plan: known,
            ..Solution::NO_SURE_WIN
        };
    }
    let to_beat = known.as_ref().map(|plan| plan.score);
    let mut solution =
        if game.motor().is_plain() { plain::solve(game, query) } else { quest::solve(game, query, to_beat) };
    solution.bound = solution.bound.map(|bound| query.ceiling.map_or(bound, |ceiling| bound.min(ceiling)));
    if to_beat >= solution.score() {
        (solution.plan, solution.bound) = (known, solution.bound.max(to_beat));
    }
    solution
}

/// Finds some hero who gets out alive, loot aside.
pub fn survivor(game: &Adventure, hero: Option<Hero>, luck: Luck, deadline: Deadline) -> Survival<Stats> {
    if game.motor().is_plain() {
        plain::survivor(game, hero.map(|hero| hero.stats), luck, deadline)
    } else {
        quest::survivor(game, hero, luck, deadline)
    }
}
