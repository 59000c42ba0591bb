//! The best sure score of the hero in play, which an ending compares the player's with.

use std::sync::Arc;
use std::time::Duration;

use super::solver::{self, Solution};
use super::{Adventure, Coins, ExitRule, Stats};
use crate::engine::Deadline;

/// A player does not notice a wait this short.
const AT_ONCE: Duration = Duration::from_millis(300);

/// Gives the author's figure, which is for the usual exit rule.
pub fn stated(game: &Adventure) -> Option<Coins> {
    let quest = game.motor().quest.as_ref().filter(|_| game.motor().exit_rule == ExitRule::Played)?;
    game.listed_hero().map_or(quest.best, |hero| hero.best)
}

/// A plain world gives none, since its save leaves out what the hero has slain and taken.
pub fn proven_at_once(game: &Adventure) -> Option<Coins> {
    game.motor().quest.as_ref()?;
    let start = Adventure::new(Arc::clone(&game.motor));
    proven_within(AT_ONCE, &start, game.listed_hero().map(|hero| hero.stats))
}

/// Without a hero, this is the best of all heroes.
pub fn proven_within(limit: Duration, start: &Adventure, hero: Option<Stats>) -> Option<Coins> {
    match solver::solve(start, hero, Deadline::after(limit)) {
        Solution::Found { plan, bound } if plan.coins == bound => Some(bound),
        _ => None,
    }
}
