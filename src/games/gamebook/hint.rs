//! `/hint`: the next step towards an ending that wins.

use std::time::Duration;

use super::proof;
use super::readers::scripted::{Naming, Plan, answer};
use super::rules::fight::Roll;
use super::rules::state::Gamebook;
use super::rules::turns::Action;
use crate::engine::{Advisor, Clock, Hint, Limit, Page, say};

/// A player waits no longer than this for a hint.
const HINT_TIME: Duration = Duration::from_secs(5);

/// Hints need no state: the search is deterministic, so each one leads nearer to the same ending.
pub struct Hints;

impl Advisor<Gamebook> for Hints {
    fn hint(&mut self, game: &Gamebook, clock: Clock, page: &mut Page) -> Hint {
        let plan = proof::plan_to_win(game, clock.after(HINT_TIME));
        let naming = Naming::Words(page.language);
        let next = |(plan, _): &(Plan, _)| {
            let action = plan.first_action(game)?;
            let typed =
                answer(game, action, naming).or_else(|| answer(game, Action::OpenInventory, naming))?;
            Some((typed, plan.roll == Roll::WORST))
        };
        let ending = plan
            .iter()
            .flatten()
            .map(|&(_, end)| game.book.ending_name(end, page.language).to_string())
            .next();
        let found = plan.map(|plan| plan.as_ref().and_then(next));
        tell(&found, page);
        Hint {
            proven: found.is_ok(),
            answer: found.ok().flatten().map(|(typed, _)| typed),
            ending,
            ..Hint::default()
        }
    }
}

fn tell(found: &Result<Option<(String, bool)>, Limit>, page: &mut Page) {
    match found {
        Ok(Some((answer, true))) => {
            say!(page, Good, "Pista: escribe «{answer}».", "Hint: type \"{answer}\".")
        }
        Ok(Some((answer, false))) => say!(
            page,
            Good,
            "Pista: escribe «{answer}». Para ganar necesitarás suerte con los dados.",
            "Hint: type \"{answer}\". You will need luck with the dice to win."
        ),
        Ok(None) => say!(
            page,
            "Desde aquí ya no se puede ganar. Puedes volver atrás con /deshacer.",
            "No winning ending is left from here. You can go back with /undo."
        ),
        Err(Limit::Memory) => say!(
            page,
            "No he encontrado cómo ganar con la memoria que puedo usar.",
            "No way to win was found within the limit on memory."
        ),
        Err(Limit::Time) => {
            say!(page, "No he encontrado a tiempo cómo ganar.", "No way to win was found in time.")
        }
    }
}
