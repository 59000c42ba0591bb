use super::any_game::AnyGame;
use super::frame::Question;
use super::response::Response;
use crate::engine::Language;
use crate::engine::view::View;
use crate::files::Report;

/// What comes before and between games, such as a login or a menu. It is never recorded, saved or undone.
pub trait Lobby: Question {
    /// Says what precedes the first question, at the start and again after each game.
    fn open(&mut self, response: &mut Response) -> Result<(), Report>;

    /// Describes the lobby for the full screen.
    fn view(&self, language: Language) -> View;

    /// Takes an answer, which is trimmed unless it is a secret.
    fn answer(&mut self, answer: &str, response: &mut Response) -> Result<Decision, Report>;
}

pub enum Decision {
    Stay,
    Play(Box<dyn AnyGame>),
    Leave,
}
