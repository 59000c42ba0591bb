use serde::Serialize;

use crate::engine::{Game, Language, Outcome};
use crate::files::Report;

/// What surrounds a game and is no part of its rules: a solver, scores, accounts.
pub trait Host<G: Game> {
    /// Whether `/help` offers `/hint`.
    const HAS_HINTS: bool = false;

    /// `None` if the game has no solver.
    fn hint(&mut self, _game: &G, _language: Language) -> Option<Hint> {
        None
    }

    /// Called after each action that leaves the game `at_milestone`.
    fn milestone(&mut self, _game: &mut G) -> Result<(), Report> {
        Ok(())
    }

    /// Called before the ending is printed, and before the save that a terminal makes on leaving.
    fn finish(&mut self, _game: &mut G, _outcome: Outcome) -> Result<(), Report> {
        Ok(())
    }
}

/// For a game that keeps nothing.
impl<G: Game> Host<G> for () {}

#[derive(Clone, Debug, Serialize)]
#[serde(tag = "type", rename = "hint")]
pub struct Hint {
    /// The next answer of the best plan, if there is a sure win.
    pub answer: Option<String>,
    /// What that plan scores.
    pub score: Option<f64>,
    /// Whether no better plan exists.
    pub proven: bool,
}
