//! How the command line starts a turn-based game.

use anyhow::Result;
use serde::Serialize;
use serde_json::json;

pub use crate::engine::listing::{Group, Listing, Record, SCORES_SHOWN};
use crate::engine::{Game, Language, Wording};
use crate::files::TextFile;
use crate::session::{Opening, Response};
pub use crate::storage::scorebook::Scores;
use crate::storage::{Launcher, SaveFile};

/// A game's own arguments, and all that the rest of the program needs to know of that game.
pub trait Launch: clap::Args {
    type Game: Wording;

    /// The subcommand that plays the game.
    const COMMAND: &'static str = Self::Game::NAME;

    /// Loads and starts the game. What is said in the response comes before its first prompt.
    fn start(&self, launcher: Launcher, response: &mut Response) -> Result<Opening>;

    /// Goes on with a save. A game that keeps scores or accounts overrides this.
    fn resume(file: &SaveFile, mut launcher: Launcher, response: &mut Response) -> Result<Opening> {
        let save = launcher.restore::<Self::Game>(file, &mut response.page)?;
        Ok(Opening::Game(launcher.resume(file, save, (), &response.page)?))
    }

    /// Lists what the menu offers of this game: what is built in, and what lies in the current folder.
    fn listings(_: Language) -> Vec<Listing> {
        vec![Listing::new(Self::COMMAND, "", &[])]
    }

    /// Tells the menu how the player has done in one of the `listings`, if they have finished it.
    fn record(_: &Listing, _: Language) -> Option<Record> {
        None
    }

    /// Reads this game's scores in a file, best first.
    fn scores(_: &TextFile) -> Scores<'_> {
        Box::new(std::iter::empty())
    }
}

pub fn scores_of<'a>(ranked: Vec<impl Serialize + 'a>) -> Scores<'a> {
    Box::new(ranked.into_iter().map(|score| json!(score)))
}
