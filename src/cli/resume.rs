use std::path::PathBuf;

use anyhow::{Context, Result};

use super::options::{GameOptions, ScoreOptions};
use super::session::Session;
use super::{gamebook, labyrinth, play, usage_error, warriors};
use crate::console::saves::{self, SaveFile};
use crate::engine::{Game, Outcome};
use crate::files::Diagnostic;
use crate::games::adventure::Adventure;
use crate::games::gamebook::Gamebook;
use crate::games::labyrinth::Labyrinth;
use crate::games::warriors::Warriors;

#[derive(clap::Args)]
#[command(mut_arg("seed", |seed| seed.hide(true)))]
pub struct Args {
    /// The save [default: the latest in the data folder]
    save: Option<PathBuf>,
    #[command(flatten)]
    scores: ScoreOptions,
    #[command(flatten)]
    pub game: GameOptions,
}

pub fn play(args: &Args, session: &mut Session<'_>) -> Result<Outcome> {
    if args.game.seed.is_some() {
        return Err(usage_error("--seed does not apply to `resume`: a save holds its own dice"));
    }
    let path = match &args.save {
        Some(path) => session.locate(path),
        None => saves::latest_first()?
            .into_iter()
            .next()
            .context("there is no saved game in the data folder; name the save")?,
    };
    let file = SaveFile::read(&path)?;
    match &**file.game() {
        Adventure::NAME => play::resume(&file, &args.scores, session),
        Warriors::NAME => warriors::resume(&file, session),
        Labyrinth::NAME => labyrinth::resume(&file, &args.scores, session),
        Gamebook::NAME => gamebook::resume(&file, session),
        other => {
            Err(Diagnostic::error("unknown_game", format!("this save is of an unknown game, `{other}`"))
                .about(&path)
                .into())
        }
    }
}
