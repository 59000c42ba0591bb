//! What the solver tells a player during a game, and at its end.

use std::sync::Arc;
use std::time::Duration;

use super::solver::{self, Hints, Solution};
use super::wording::ending;
use super::{Adventure, Score, Stats};
use crate::engine::{Advisor, Clock, Deadline, Game, Hint, Outcome, Page};

/// A player does not notice a wait this short.
const AT_ONCE: Duration = Duration::from_millis(300);

#[derive(Default)]
pub struct AdventureAdvisor {
    hints: Hints,
}

impl Advisor<Adventure> for AdventureAdvisor {
    fn hint(&mut self, game: &Adventure, clock: Clock, page: &mut Page) -> Hint {
        self.hints.hint(game, clock, page)
    }

    /// Only a world that a save holds as written is known as it was at the start.
    fn conclude(&mut self, game: &Adventure, clock: Clock, page: &mut Page) {
        if game.outcome() != Some(Outcome::Won)
            || game.stated_best().is_some()
            || game.motor().written.is_none()
        {
            return;
        }
        let (start, hero) =
            (Adventure::new(Arc::clone(&game.motor)), game.listed_hero().map(|hero| hero.stats));
        if let Some(best) = proven_best(&start, hero, clock.after(AT_ONCE)) {
            ending::compare(game, best, page);
        }
    }
}

/// Without a hero, this is the best of all heroes.
pub fn proven_best(start: &Adventure, hero: Option<Stats>, deadline: Deadline) -> Option<Score> {
    match solver::solve(start, hero, deadline) {
        Solution::Found { plan, bound } if plan.coins == bound => Some(bound.into()),
        _ => None,
    }
}
