//! What the solver tells a player during a game, and at its end.

use std::sync::Arc;
use std::time::Duration;

use super::solver::{self, Advice, Hero, Hints, Luck, Query, Survival};
use super::wording::{ending, hint};
use super::{Adventure, Score};
use crate::engine::{Advisor, Clock, Deadline, Game, Hint, Outcome, Page};

/// This leaves room to answer within a second.
const HINT_TIME: Duration = Duration::from_millis(700);
/// With no sure win left, asking whether luck could still win takes up to this much more.
const LUCK_TIME: Duration = Duration::from_millis(200);
/// A player does not notice a wait this short.
const AT_ONCE: Duration = Duration::from_millis(300);

#[derive(Default)]
pub struct AdventureAdvisor {
    hints: Hints,
}

impl Advisor<Adventure> for AdventureAdvisor {
    fn hint(&mut self, game: &Adventure, clock: Clock, page: &mut Page) -> Hint {
        let advice = self.hints.advise(game, page.language, clock.after(HINT_TIME));
        let is_hopeless = matches!(advice, Advice::NoSureWin)
            && matches!(
                solver::survivor(game, None, Luck::Best, clock.after(LUCK_TIME)),
                Survival::Impossible
            );
        hint::tell(&advice, is_hopeless, game, page);
        match advice {
            Advice::Step { answer, score, is_proven } => {
                Hint { answer: Some(answer), score: Some(score.to_f64()), proven: is_proven, ending: None }
            }
            none => {
                Hint { answer: None, score: None, proven: matches!(none, Advice::NoSureWin), ending: None }
            }
        }
    }

    /// Only a world that a save holds as written is known as it was at the start.
    fn conclude(&mut self, game: &Adventure, clock: Clock, page: &mut Page) {
        if game.outcome() != Some(Outcome::Won)
            || game.stated_best().is_some()
            || game.motor().source_files.is_none()
        {
            return;
        }
        let (start, hero) = (
            Adventure::new(Arc::clone(&game.motor)),
            Some(Hero::of(game)).filter(|hero| hero.listed.is_some()),
        );
        if let Some(best) = proven_best(&start, hero, clock.after(AT_ONCE)) {
            ending::compare(game, best, page);
        }
    }
}

/// Without a hero, this is the best of all heroes.
pub fn proven_best(start: &Adventure, hero: Option<Hero>, deadline: Deadline) -> Option<Score> {
    let solution = solver::solve(start, Query { hero, ..Query::best(deadline) });
    solution.score().filter(|_| solution.is_proven())
}
