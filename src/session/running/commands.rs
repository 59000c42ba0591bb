//! The slash commands of a game under way.

use serde_json::json;

use super::{Running, narrator};
use crate::engine::{Wording, say};
use crate::files::Report;
use crate::session::response::Response;
use crate::session::slash::{self, Slash};

impl<G: Wording> Running<G> {
    pub(super) fn obey(&mut self, command: Slash, response: &mut Response) -> Result<(), Report> {
        match command {
            Slash::OfTheGame(name) => self.answer(name, response)?,
            Slash::Quit => self.quit(response),
            Slash::Menu if slash::offers_menu(&response.page) => {
                self.quit(response);
                response.wants_menu = self.left.is_some();
            }
            Slash::Look => self.game().look(&mut narrator(self.presenter.as_deref(), response)),
            Slash::Bag => self.game().inventory(&mut narrator(self.presenter.as_deref(), response)),
            Slash::Help => self.help(response),
            Slash::Undo => self.undo(response),
            Slash::Save(path) => self.save(path.as_deref(), response),
            Slash::Hint => self.hint(response),
            Slash::Rewind => self.rewind(response)?,
            Slash::Review => self.review_in_play(response),
            Slash::Unknown | Slash::Menu => slash::explain_unknown(response.refuse("unknown_command")),
        }
        Ok(())
    }

    fn undo(&mut self, response: &mut Response) {
        if !self.history.undo() {
            let page = response.refuse("nothing_to_undo");
            return say!(page, Refusal, "No hay nada que deshacer.", "There is nothing to undo.");
        }
        response.accept();
        self.progress.go_back();
        self.history.undos += 1;
        response.event(&json!({ "type": "undone" }));
        say!(
            &mut response.page,
            Aside,
            "Has retirado tu última respuesta.",
            "Your last answer is taken back."
        );
        self.game().look(&mut narrator(self.presenter.as_deref(), response));
    }

    fn help(&self, response: &mut Response) {
        let page = &mut response.page;
        self.game().help(page);
        let has_menu = slash::offers_menu(page);
        let is_listed = |slash: &Slash| match slash {
            Slash::Hint => self.advisor.is_some(),
            Slash::Rewind | Slash::Review => self.reviewer.is_some(),
            Slash::Menu => has_menu,
            _ => true,
        };
        slash::list(page, is_listed, G::COMMANDS);
    }

    /// Marks the game as helped, in its save and beside its score.
    pub(super) fn note_help(&mut self, response: &mut Response) {
        if !std::mem::replace(&mut self.history.is_helped, true) {
            self.progress.touch();
            self.host.note_help(response);
        }
    }

    fn hint(&mut self, response: &mut Response) {
        let Some(advisor) = &mut self.advisor else {
            let page = response.refuse("no_hints");
            return say!(page, Refusal, "Este juego no tiene pistas.", "This game has no hints.");
        };
        let (game, page) = (self.history.game(), &mut response.page);
        let hint = advisor.hint(game, self.clock, page);
        if let Some(presenter) = &self.presenter {
            presenter.advise(game, &hint, page);
            response.choices = presenter.offer(game, &hint, page.language);
        }
        response.event(&hint);
        self.note_help(response);
    }
}
