use anyhow::{Result, bail};

use super::options::{GameOptions, ScoreOptions};
use super::session::Session;
use crate::console::saves::SaveFile;
use crate::engine::Outcome;

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    pub game: GameOptions,
}

pub fn play(_args: &Args, _session: &mut Session<'_>) -> Result<Outcome> {
    bail!("this game is not built yet")
}

pub fn resume(_file: &SaveFile, _session: &mut Session<'_>) -> Result<Outcome> {
    bail!("this game is not built yet")
}
