//! What the authoring commands of worlds and of books have in common.

use std::path::PathBuf;

use serde_json::Value;

use crate::engine::{Deadline, Language, Look, Medium, Page, Reach, Seed};
use crate::files::Report;

/// What every authoring command is given.
#[derive(Clone, Copy)]
pub struct Request {
    pub deadline: Deadline,
    pub look: Look,
    pub medium: Medium,
    pub json: bool,
    /// The value of `--seed`.
    pub seed: Option<Seed>,
}

#[derive(clap::Args)]
pub struct MapOptions {
    /// Write the map as a picture instead
    #[arg(long, value_name = "FILE")]
    pub svg: Option<PathBuf>,
}

#[derive(clap::Args)]
pub struct SimulateOptions {
    /// How many games to play
    #[arg(long, value_name = "N", default_value_t = 10_000, value_parser = clap::value_parser!(u64).range(1..))]
    pub games: u64,
    /// Play these answers under each seed instead of bots, to see if they are flaky
    #[arg(long, value_name = "FILE")]
    pub script: Option<PathBuf>,
}

/// What a command has to say. The command line prints it.
pub struct Output {
    /// The text for stdout.
    pub page: Page,
    /// The problems for stderr, before the notes.
    pub warnings: Report,
    /// Each is a line on stderr.
    pub notes: Vec<String>,
    /// The command ends with this error, and exit status 1.
    pub failure: Option<String>,
}

impl Output {
    pub fn new(look: Look, warnings: Report) -> Self {
        Self { page: Page::new(Language::En, look), warnings, notes: Vec::new(), failure: None }
    }
}

/// What `check` found in a world or a book that loaded.
#[derive(Default)]
pub struct Findings {
    /// The lines for people, each with its ending.
    pub text: String,
    pub winnable: Option<Reach>,
    /// An object with more fields for `--json`.
    pub fields: Value,
    pub report: Report,
}
