//! Hands each question to the solver for that kind of world.

use super::plan::{Hero, Plan};
use super::verdict::{Luck, Query, Solution, Survival};
use super::{plain, quest};
use crate::engine::{Deadline, Game, Outcome};
use crate::games::adventure::{Adventure, Motor, Stats};

/// The plain solver needs rooms whose prices never change, and the course's hero and bag.
pub(super) fn is_plain(motor: &Motor) -> bool {
    !motor.prices_can_change() && motor.settings.are_the_usual() && !motor.conventions.can_drop
}

/// Finds the best sure plan from the game's present state. A game that is won has a plan of no answers.
pub fn solve(game: &Adventure, query: Query<'_>) -> Solution {
    if let Some(outcome) = game.outcome() {
        let plan = (outcome == Outcome::Won).then(|| Plan::new(Hero::of(game), game.present_score()));
        return Solution { bound: plan.as_ref().map(|plan| plan.score), plan, ..Solution::NO_SURE_WIN };
    }
    let solution = if is_plain(game.motor()) {
        plain::solve(game, query)
    } else {
        quest::solve(&game.with_secrets_known(), query)
    };
    let bound = solution.bound.map(|bound| query.ceiling.map_or(bound, |ceiling| bound.min(ceiling)));
    Solution { bound: bound.max(query.to_beat), ..solution }
}

/// Finds some hero who gets out alive, loot aside.
pub fn survivor(game: &Adventure, hero: Option<Hero>, luck: Luck, deadline: Deadline) -> Survival<Stats> {
    if is_plain(game.motor()) {
        plain::survivor(game, hero.map(|hero| hero.stats), luck, deadline)
    } else {
        quest::survivor(&game.with_secrets_known(), hero, luck, deadline)
    }
}
