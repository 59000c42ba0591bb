//! Hands each question to the solver for that kind of world.

use super::verdict::{Luck, Solution, Survival};
use super::{plain, quest};
use crate::engine::Deadline;
use crate::games::adventure::{Adventure, Stats};

/// Finds the best sure plan from the game's present state. A given hero stands for a new one of any choice.
pub fn solve(game: &Adventure, hero: Option<Stats>, deadline: Deadline) -> Solution {
    if game.is_quest() { quest::solve(game, hero, deadline) } else { plain::solve(game, hero, deadline) }
}

/// Finds some hero who gets out alive, loot aside.
pub fn survivor(game: &Adventure, hero: Option<Stats>, luck: Luck, deadline: Deadline) -> Survival<Stats> {
    if game.is_quest() {
        quest::survivor(game, hero, luck, deadline)
    } else {
        plain::survivor(game, hero, luck, deadline)
    }
}
