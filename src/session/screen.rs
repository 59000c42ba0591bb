//! What only the full screen asks of a session.

use super::{AnyGame, Frame, Session, State};
use crate::engine::view::View;

impl Session {
    /// Gives the game under way. On the full screen, that may be at an ending which is not settled yet.
    pub fn game(&mut self) -> Option<&mut dyn AnyGame> {
        if let State::Playing(game) = &mut self.state { Some(&mut **game) } else { None }
    }

    /// Gives `None` once the session has ended.
    pub fn view(&mut self) -> Option<View> {
        let language = self.response.page.language;
        match &mut self.state {
            State::Playing(game) => game.view_at(0, None, language),
            State::InLobby(lobby) => Some(lobby.view(language)),
            State::Ended(_) | State::Stopped => None,
        }
    }

    pub fn has_failed(&self) -> bool {
        self.failure.is_some()
    }

    pub fn is_in_lobby(&self) -> bool {
        matches!(self.state, State::InLobby(_))
    }

    /// Undoes the answers of one key, and tells how many it could.
    pub fn take_back(&mut self, answers: usize) -> usize {
        let State::Playing(game) = &mut self.state else { return 0 };
        game.take_back(answers).map_err(|report| self.fail(report)).unwrap_or(0)
    }

    /// Settles an ending, and goes on to the lobby, or else to a new game of the same kind.
    pub fn again(&mut self) -> Frame<'_> {
        self.response.clear();
        if let (Some(mut game), None) = (self.finish(), &self.failure) {
            if let Some(lobby) = self.lobby.take() {
                self.open(lobby);
            } else {
                game.start_over(&mut self.response);
                self.state = State::Playing(game);
            }
        }
        self.frame()
    }
}
