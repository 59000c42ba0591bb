//! `/rewind` and `/review`, and the game that is kept for a review.

use std::time::Duration;

use serde_json::json;

use super::{Running, narrator};
use crate::engine::{Wording, say};
use crate::files::Report;
use crate::session::response::Response;
use crate::session::{AnyGame, Policy};

const REWIND_TIME: Duration = Duration::from_secs(2);
const REVIEW_TIME: Duration = Duration::from_secs(5);

/// An ending waits this long to learn whether a review would have anything to say.
const GLANCE_TIME: Duration = Duration::from_millis(300);

impl<G: Wording> Running<G> {
    pub(super) fn rewind(&mut self, response: &mut Response) -> Result<(), Report> {
        let (past, deadline) = (self.history.past(), self.clock.after(REWIND_TIME));
        let kept = self.reviewer.as_ref().and_then(|reviewer| reviewer.last_sure_win(past, deadline));
        let surplus = kept.map(|kept| past.answers.lines().count() - kept);
        self.note_help(response);
        match surplus {
            None => say!(
                response.refuse("no_sure_win"),
                Refusal,
                "No conozco ninguna victoria segura desde ningún paso de esta partida.",
                "No sure win is known from any step of this game."
            ),
            Some(0) => say!(
                &mut response.page,
                Good,
                "No hace falta rebobinar: aún tienes una victoria segura.",
                "There is no need to rewind: you still have a sure win."
            ),
            Some(surplus) => {
                let answers = self.take_back(surplus)?;
                response.accept();
                response.event(&json!({ "type": "rewound", "answers": answers }));
                say!(
                    &mut response.page,
                    Aside,
                    "Vuelves al último paso con victoria segura. Respuestas retiradas: {answers}.",
                    "You are back at the last step with a sure win. Answers taken back: {answers}."
                );
                if self.policy != Policy::Screen {
                    self.game().look(&mut narrator::<G>(None, response));
                }
            }
        }
        Ok(())
    }

    pub(super) fn review_in_play(&mut self, response: &mut Response) {
        let Some(review) = self.review(self.clock.after(REVIEW_TIME), &mut response.page) else { return };
        response.event(&json!({ "type": "review", "review": review.json }));
        response.choices = review.choices;
        self.note_help(response);
    }

    /// A line game ends with its last answer, so it can only be reviewed from a file.
    pub(super) fn keep_for_review(&mut self, response: &mut Response) {
        let is_wanted = self.reviewer.is_some() && self.policy.keeps_progress();
        let Some(saver) = self.saver.as_mut().filter(|_| is_wanted) else { return };
        if saver.keep_as_last(&self.history, response.page.language).is_ok()
            && self.policy == Policy::Terminal
            && (self.review(self.clock.after(GLANCE_TIME), &mut response.page.clone()))
                .is_some_and(|review| review.may_find_mistakes())
        {
            say!(
                &mut response.page,
                Aside,
                "Para saber qué jugadas te costaron más: aventuras review",
                "To see which moves cost you the most: aventuras review"
            );
        }
    }
}
