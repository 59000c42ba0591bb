//! The full screen asks for the hero's name only once.

use super::Running;
use crate::engine::{Page, Wording};
use crate::session::response::{Response, Verdict};

impl<G: Wording> Running<G> {
    /// Answers a new game's first question as the player did last time. An undo goes back to it.
    pub(super) fn give_known_name(&mut self, page: &Page) {
        let (game, language) = (self.history.game(), page.language);
        let Some(presenter) = self.presenter.as_mut().filter(|_| game.prompt(language).id == "name") else {
            return;
        };
        let follow_up = presenter.view(game, language).follow_up;
        self.progress.naming_answers = 1 + follow_up.len();
        let Some(name) = self.host.known_name() else { return };
        let mut unseen = Response::new(page.clone());
        for answer in std::iter::once(name).chain(follow_up) {
            // A recording that can't be written fails again at the player's own first answer.
            if self.take(&answer, &mut unseen).is_err() || unseen.verdict != Some(Verdict::Accepted) {
                break;
            }
        }
    }
}
