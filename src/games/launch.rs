//! How the command line starts a turn-based game.

use anyhow::Result;
use serde::Serialize;
use serde_json::{Value, json};

use crate::engine::{Game, Wording};
use crate::files::TextFile;
use crate::session::{Opening, Response};
use crate::storage::{Launcher, SaveFile, ScoreOptions};

/// A game's own arguments, and all that the rest of the program needs to know of that game.
pub trait Launch: clap::Args {
    type Game: Wording;

    /// The subcommand that plays the game.
    const COMMAND: &'static str = Self::Game::NAME;

    /// Loads and starts the game. What is said in the response comes before its first prompt.
    fn start(&self, launcher: Launcher, response: &mut Response) -> Result<Opening>;

    /// Goes on with a save. A game that keeps scores or accounts overrides this.
    fn resume(
        file: &SaveFile,
        _: &ScoreOptions,
        mut launcher: Launcher,
        response: &mut Response,
    ) -> Result<Opening> {
        let save = launcher.restore::<Self::Game>(file, &mut response.page)?;
        Ok(Opening::Game(launcher.resume(file, save, (), &response.page)?))
    }

    /// Reads this game's scores in a file, best first.
    fn scores(_: &TextFile) -> Scores<'_> {
        Box::new(std::iter::empty())
    }
}

/// Each score is an object, whose fields are the columns of a table. A file may hold millions.
pub type Scores<'a> = Box<dyn Iterator<Item = Value> + 'a>;

pub fn scores_of<'a>(ranked: Vec<impl Serialize + 'a>) -> Scores<'a> {
    Box::new(ranked.into_iter().map(|score| json!(score)))
}
