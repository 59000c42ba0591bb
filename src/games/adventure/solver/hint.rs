//! `/hint`: the next answer of the best sure plan.

use std::time::Duration;

use super::entry::solve;
use super::verdict::Solution;
use crate::engine::{Advisor, Deadline, Hint, Page, say};
use crate::games::adventure::Adventure;

/// This leaves room to answer within a second.
const HINT_TIME: Duration = Duration::from_millis(700);

#[derive(Default)]
pub struct Hints;

impl Advisor<Adventure> for Hints {
    fn hint(&mut self, game: &Adventure, page: &mut Page) -> Hint {
        let hint = match solve(game, None, Deadline::after(HINT_TIME)) {
            Solution::Found { plan, bound } => Hint {
                answer: plan.answers(game, page.language).next(),
                score: Some(plan.coins.to_f64()),
                proven: plan.coins == bound,
            },
            none => Hint { answer: None, score: None, proven: matches!(none, Solution::NoSureWin) },
        };
        tell(page, &hint);
        hint
    }
}

fn tell(page: &mut Page, hint: &Hint) {
    match (hint.answer.as_ref().zip(hint.score), hint.proven) {
        (Some((answer, score)), true) => say!(
            page,
            Good,
            "Pista: escribe «{answer}». La mejor puntuación segura es {score:?}.",
            "Hint: type \"{answer}\". The best sure score is {score:?}."
        ),
        (Some((answer, score)), false) => say!(
            page,
            Good,
            "Pista: escribe «{answer}». Tienes asegurada una puntuación de {score:?}, y quizá haya algo mejor.",
            "Hint: type \"{answer}\". A score of {score:?} is sure, and there may be better."
        ),
        (None, true) => say!(
            page,
            "Desde aquí no hay ninguna victoria segura. Puedes probar suerte, o usar /deshacer.",
            "There is no sure win from here. You can try your luck, or /undo."
        ),
        (None, false) => {
            say!(page, "No he encontrado a tiempo una victoria segura.", "No sure win was found in time.");
        }
    }
}
