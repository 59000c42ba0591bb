//! What only the full screen asks of a session.

use super::{Frame, Session, State};
use crate::engine::view::{Spot, View};

impl Session {
    /// Gives `None` once the session has ended.
    pub fn view(&mut self) -> Option<View> {
        let language = self.response.page.language;
        match &mut self.state {
            State::Playing(game) => game.view(language),
            State::InLobby(lobby) => Some(lobby.view(language)),
            State::Ended(_) | State::Stopped => None,
        }
    }

    /// Tells whether a game or a lobby is still under way.
    pub fn is_open(&self) -> bool {
        matches!(self.state, State::Playing(_) | State::InLobby(_))
    }

    pub fn has_failed(&self) -> bool {
        self.failure.is_some()
    }

    pub fn is_in_lobby(&self) -> bool {
        matches!(self.state, State::InLobby(_))
    }

    /// Tells whether the game has reached an ending, which is not settled yet.
    pub fn is_at_ending(&self) -> bool {
        matches!(&self.state, State::Playing(game) if game.outcome().is_some())
    }

    pub fn has_hints(&self) -> bool {
        matches!(&self.state, State::Playing(game) if game.has_hints())
    }

    /// Gives the answers that walk to a place on the map.
    pub fn route(&self, destination: Spot) -> Vec<String> {
        match &self.state {
            State::Playing(game) => game.route(destination, self.response.page.language),
            _ => Vec::new(),
        }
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

    /// Makes the game whole after a panic, so that it can be saved.
    pub fn recover(&mut self) {
        if let State::Playing(game) = &mut self.state {
            game.recover();
        }
    }
}
