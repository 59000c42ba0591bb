//! What the solver tells a player during a game, and at its end.

use std::sync::Arc;
use std::time::Duration;

use super::explain::Target;
use super::solver::{self, Advice, Hero, Hints, Luck, Query, Survival};
use super::wording::deeds::Words;
use super::wording::{ending, hint};
use super::{Adventure, Score};
use crate::engine::{Advisor, Clock, Deadline, Game, Hint, Outcome, Page, Tone};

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
        let game = &game.with_secrets_known();
        let advice = self.hints.advise(game, page.language, clock.after(HINT_TIME));
        let is_hopeless = matches!(advice, Advice::NoSureWin)
            && matches!(
                solver::survivor(game, None, Luck::Best, clock.after(LUCK_TIME)),
                Survival::Impossible
            );
        hint::tell(&advice, is_hopeless, game, page);
        match advice {
            Advice::Step { answer, score, is_proven } => {
                let plan =
                    if game.phase().has_hero() { self.hints.plan(game, page.language) } else { Vec::new() };
                tell_target(game, &plan, page);
                Hint {
                    answer: Some(answer),
                    score: Some(score.to_f64()),
                    proven: is_proven,
                    ending: None,
                    plan,
                }
            }
            none => Hint { proven: matches!(none, Advice::NoSureWin), ..Hint::default() },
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

/// On a floor most steps decide nothing, so a hint also says where they lead.
fn tell_target(game: &Adventure, plan: &[String], page: &mut Page) {
    let (motor, language) = (game.motor(), page.language);
    if let Some(target) = motor.floors.of(game.room()).and_then(|_| Target::of(game, plan)) {
        let (deed, reason) =
            hint::target(&target, Words { motor, story: motor.story(), language, shown: None });
        page.line(
            Tone::Normal,
            format!("{} {deed} {reason}", language.pick("Objetivo:", "Next target:")).trim_end(),
        );
    }
}

/// Without a hero, this is the best of all heroes.
pub fn proven_best(start: &Adventure, hero: Option<Hero>, deadline: Deadline) -> Option<Score> {
    let solution = solver::solve(start, Query { hero, ..Query::best(deadline) });
    solution.score().filter(|_| solution.is_proven())
}
