//! What `/hint` says.

use super::deeds::Words;
use super::{amounts, review};
use crate::engine::{Page, capitalized, say, tr};
use crate::games::adventure::explain::{Target, Use};
use crate::games::adventure::solver::Advice;
use crate::games::adventure::{Adventure, Goal};

/// `is_hopeless` tells whether even luck can no longer win.
pub fn tell(advice: &Advice, is_hopeless: bool, game: &Adventure, page: &mut Page) {
    match advice {
        Advice::Step { answer, score, is_proven } => {
            let score = match score.goal {
                Goal::Life => amounts::score(*score, page.language),
                Goal::Coins if game.motor().story().is_some() => {
                    score.figure().with_mark(page.language.pick(',', '.')).to_string()
                }
                Goal::Coins => format!("{:?}", score.to_f64()),
            };
            if *is_proven {
                say!(
                    page,
                    Good,
                    "Pista: escribe «{answer}». La mejor puntuación segura es {score}.",
                    "Hint: type \"{answer}\". The best sure score is {score}."
                );
            } else {
                say!(
                    page,
                    Good,
                    "Pista: escribe «{answer}». Tienes asegurada una puntuación de {score}, y quizá haya algo mejor.",
                    "Hint: type \"{answer}\". A score of {score} is sure, and there may be better."
                );
            }
        }
        Advice::NoSureWin if is_hopeless => say!(
            page,
            Bad,
            "Desde aquí ya no se puede ganar, ni siquiera con suerte. Puedes usar /rebobinar.",
            "No win is left from here, not even with luck. You can /rewind."
        ),
        Advice::NoSureWin => say!(
            page,
            "Desde aquí no hay ninguna victoria segura. Puedes probar suerte, o usar /rebobinar.",
            "There is no sure win from here. You can try your luck, or /rewind."
        ),
        Advice::OutOfTime => {
            say!(page, "No he encontrado a tiempo una victoria segura.", "No sure win was found in time.");
        }
    }
}

/// Gives the deed that a hint leads to, with its place and what follows it, and then the reason for it.
pub fn target(target: &Target, words: Words<'_>) -> (String, String) {
    let Target { step, after, reason, next, .. } = target;
    let (place, gains) = (words.at(step.room), words.then_take(after));
    let next = next.as_ref().map(|next| words.to_do(&next.deed));
    let next = next.map(|deed| tr!(words.language, "Después podrás {deed}.", "Then you can {deed}."));
    let reason = match *reason {
        Some(Use { ref fight, attack, defence, saves }) => {
            let (language, name) = (words.language, words.name(&fight.deed));
            let gain = review::skills(attack, defence, language);
            Some(match saves {
                Some(life) => tr!(
                    language,
                    "Con {gain}, {name} cuesta {life} menos.",
                    "With {gain}, {name} costs {life} less."
                ),
                None => {
                    tr!(language, "Con {gain}, ya puedes herir a {name}.", "With {gain}, {name} can be hurt.")
                }
            })
        }
        None => next,
    };
    (format!("{}{place}{gains}.", capitalized(&words.to_do(&step.deed))), reason.unwrap_or_default().into())
}
