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

/// For `check`: a one-line summary of the book and its warnings, or its errors.
/// `None` if the word is neither a file nor the built-in book's name.
pub fn inspect(
    _book: &std::path::Path,
) -> Option<Result<(String, crate::files::Report), crate::files::Report>> {
    None
}
