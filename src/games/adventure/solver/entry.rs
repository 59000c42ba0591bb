//! Hands each question to the solver for that kind of world.

use super::plan::{Hero, Plan};
use super::verdict::{Luck, Query, Solution, Survival};
use super::{plain, quest};
use crate::engine::{Deadline, Game};
use crate::games::adventure::{Adventure, Motor, Stats};

/// The plain solver needs rooms whose prices never change, and the course's hero and bag.
pub(super) fn is_plain(motor: &Motor) -> bool {
    !motor.prices_can_change() && motor.settings.are_the_usual() && !motor.conventions.can_drop
}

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
        if is_plain(game.motor()) { plain::solve(game, query) } else { quest::solve(game, query, to_beat) };
    solution.bound = solution.bound.map(|bound| query.ceiling.map_or(bound, |ceiling| bound.min(ceiling)));
    if to_beat >= solution.score() {
        (solution.plan, solution.bound) = (known, solution.bound.max(to_beat));
    }
    solution
}

/// Finds some hero who gets out alive, loot aside.
pub fn survivor(game: &Adventure, hero: Option<Hero>, luck: Luck, deadline: Deadline) -> Survival<Stats> {
    if is_plain(game.motor()) {
        plain::survivor(game, hero.map(|hero| hero.stats), luck, deadline)
    } else {
        quest::survivor(game, hero, luck, deadline)
    }
}
