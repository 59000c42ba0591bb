//! A session does no I/O of its own. It says when to store something, and these traits do it.

use std::path::{Path, PathBuf};

use super::response::Response;
use crate::engine::{Game, History, Language, Outcome};
use crate::files::Report;

/// Stores what outlives a game and is no part of its rules, such as a score or an account.
pub trait Host<G: Game> {
    /// The session calls this before a game's first prompt, whether it is new or resumed.
    fn begin(&mut self, _game: &G) {}

    /// The session calls this after each action that leaves the game `at_milestone`.
    fn milestone(&mut self, _game: &G) -> Result<(), Report> {
        Ok(())
    }

    /// The session calls this as soon as an answer wins or loses, though the player may still undo it.
    fn reach_ending(&mut self, _history: &History<G>, _response: &mut Response) {}

    /// The session calls this when the player goes back from an ending.
    fn undo_ending(&mut self) {}

    /// The session calls this when a game has its first hint, rewind or review.
    fn note_help(&mut self, _response: &mut Response) {}

    /// Gives the name that the player last gave on the full screen, which is then not asked for.
    fn known_name(&self) -> Option<String> {
        None
    }

    fn remember_name(&mut self, _name: &str) {}

    /// The session calls this once, before the ending is printed.
    fn finish(&mut self, _game: &G, _outcome: Outcome, _response: &mut Response) -> Result<(), Report> {
        Ok(())
    }
}

/// A game that keeps nothing has this host.
impl<G: Game> Host<G> for () {}

/// Stores one game's saves.
pub trait Saver<G: Game> {
    /// Saves to this path, or else to the game's own place in the data folder, and gives the path.
    fn save(&mut self, game: &History<G>, language: Language, path: Option<&Path>)
    -> Result<PathBuf, Report>;

    /// Saves to the game's own place without waiting for the disk, in case the program is killed.
    fn autosave(&mut self, game: &History<G>, language: Language);

    /// Gives the first failure of an autosave, once.
    fn take_failure(&mut self) -> Option<Report> {
        None
    }

    /// Puts the game's own place back as it was before the autosaves, since the game has ended in good order.
    fn discard_autosave(&mut self);

    /// Keeps a finished game for `aventuras review`, in place of the one before.
    fn keep_as_last(&mut self, game: &History<G>, language: Language) -> Result<(), Report>;

    /// Leaves the last game's place alone from now on, since a new game has begun.
    fn start_over(&mut self);
}

/// Stores one game's recording.
pub trait Recorder {
    fn answer(&mut self, answer: &str) -> Result<(), Report>;

    /// The last answer was refused.
    fn note_refusal(&mut self) -> Result<(), Report>;

    /// Takes out this many of the last answers.
    fn remove(&mut self, answers: usize) -> Result<(), Report>;

    fn quit(&mut self) -> Result<(), Report>;
}
