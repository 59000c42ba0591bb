use std::path::PathBuf;

use anyhow::{Context, Result};

use super::games;
use super::options::{GameOptions, LanguageOption};
use crate::games::usage_error;
use crate::session::{Opening, Response};
use crate::storage::{Launcher, SaveFile, ScoreOptions, saves};

#[derive(Default, clap::Args)]
#[command(mut_arg("seed", |seed| seed.hide(true)), mut_arg("games", |games| games.hide(true)))]
#[command(mut_arg(
    "lang",
    LanguageOption::defaulting_to("$AVENTURAS_LANG, else the save's; on the full screen, the menu's")
))]
pub struct Args {
    /// The save [default: the latest in the data folder]
    pub save: Option<PathBuf>,
    #[command(flatten)]
    pub scores: ScoreOptions,
    #[command(flatten)]
    pub options: GameOptions,
}

impl Args {
    pub fn read(&self, launcher: &Launcher) -> Result<SaveFile> {
        let path = match &self.save {
            Some(path) => launcher.locate(path),
            None => (saves::latest_first()?.into_iter().next())
                .context("there is no saved game in the data folder; name the save")?,
        };
        Ok(saves::read(&path)?)
    }

    pub fn start(&self, launcher: Launcher, response: &mut Response) -> Result<Opening> {
        if self.options.seed.is_some() || self.options.games.is_some() {
            let option = if self.options.seed.is_some() { "--seed" } else { "--games" };
            return Err(usage_error(format_args!(
                "{option} does not apply to `resume`: a save holds its own dice"
            )));
        }
        let file = self.read(&launcher)?;
        (games::of_save(&file)?.resume)(&file, Launcher { scores: self.scores.clone(), ..launcher }, response)
    }
}
