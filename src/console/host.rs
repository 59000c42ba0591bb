use crate::engine::{Game, Outcome};
use crate::files::Report;

/// What surrounds a game and is no part of its rules: a solver, scores, accounts.
pub trait Host<G: Game> {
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
