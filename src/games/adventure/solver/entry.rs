//! Hands each question to the solver for that kind of world.

use super::verdict::{Luck, Solution, Survival};
use super::{plain, quest};
use crate::engine::Deadline;
use crate::games::adventure::{Adventure, Stats};

/// Finds the best sure plan from the game's present state. A given hero stands for a new one of any choice.
pub fn solve(game: &Adventure, hero: Option<Stats>, deadline: Deadline) -> Solution {
    let solve = if game.motor().is_plain() { plain::solve } else { quest::solve };
    solve(game, hero, deadline)
}

/// Finds some hero who gets out alive, loot aside.
pub fn survivor(game: &Adventure, hero: Option<Stats>, luck: Luck, deadline: Deadline) -> Survival<Stats> {
    let survivor = if game.motor().is_plain() { plain::survivor } else { quest::survivor };
    survivor(game, hero, luck, deadline)
}
