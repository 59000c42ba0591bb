//! The file beside the score files, with what a score's line has no place for.
//!
//! Each ending appends one line of JSON in one write. So two programs can't overwrite each other, and damage
//! costs only the lines that it touches.

use std::fs::{self, File};
use std::io::Write;
use std::path::PathBuf;

use serde::{Deserialize, Serialize};

use super::medal::Win;
use crate::disk::home;
use crate::engine::save::WorldLabel;
use crate::engine::{Outcome, Text};
use crate::files::{Diagnostic, Report, TextFile};
use crate::games::adventure::Goal;
use crate::storage::scorebook::FOLDER;

const FILE: &str = "results.jsonl";
pub const FORMAT: u64 = 1;

#[derive(Serialize, Deserialize)]
pub struct GameResult {
    pub format: u64,
    pub world: WorldLabel,
    /// The Spanish name of a listed hero.
    pub hero: Option<Text>,
    pub outcome: Outcome,
    pub goal: Goal,
    /// In thousandths, as `best` is.
    pub score: u64,
    pub best: Option<u64>,
    pub helped: bool,
    /// A daily tower was played on its own day.
    pub on_time: bool,
    /// The game's line in its score file, after the date.
    pub line: String,
}

impl GameResult {
    pub fn win(&self) -> Option<Win> {
        let [score, best] = [self.score, self.best?].map(|amount| self.goal.thousandths(amount));
        (self.outcome == Outcome::Won).then_some(Win { score, best, is_helped: self.helped })
    }

    pub fn append(&self) -> Result<(), Report> {
        let path = home::create_folder(FOLDER)?.join(FILE);
        let is_torn = read_bytes().last().is_some_and(|&last| last != b'\n');
        let line = format!("{}{}\n", if is_torn { "\n" } else { "" }, serde_json::json!(self));
        (File::options().create(true).append(true).open(&path))
            .and_then(|mut file| file.write_all(line.as_bytes()).and_then(|()| file.sync_data()))
            .map_err(|error| Diagnostic::io("cannot keep this game's medal", &error).about(&path))
    }
}

/// Gives every result that can be read, the oldest first.
pub fn all() -> Vec<GameResult> {
    lines(&read_bytes()).filter_map(|(_, result)| result).collect()
}

/// Tells what a score file's world is played for, which its lines don't say.
pub fn goal_of(scores: &TextFile) -> Goal {
    let is_in_file =
        |result: &GameResult| scores.lines().take(1).any(|line| line.text.ends_with(&result.line));
    all().into_iter().find(is_in_file).map_or(Goal::Coins, |result| result.goal)
}

/// Names the first line that can't be read, if there is one.
pub fn damage() -> Option<Report> {
    let (number, _) = lines(&read_bytes()).find(|(_, result)| result.is_none())?;
    let message = format!("line {number} is damaged or from a newer aventuras, and is passed over");
    Some(Diagnostic::warning("damaged", message).about(&path()?))
}

fn path() -> Option<PathBuf> {
    Some(home::folder(FOLDER).ok()?.join(FILE))
}

fn read_bytes() -> Vec<u8> {
    path().filter(|path| path.is_file()).and_then(|path| fs::read(path).ok()).unwrap_or_default()
}

fn lines(bytes: &[u8]) -> impl Iterator<Item = (usize, Option<GameResult>)> {
    let lines = bytes.strip_prefix("\u{feff}".as_bytes()).unwrap_or(bytes).split(|&byte| byte == b'\n');
    let parse = |line| serde_json::from_slice(line).ok().filter(|read: &GameResult| read.format == FORMAT);
    (1..)
        .zip(lines)
        .filter(|(_, line)| !line.trim_ascii().is_empty())
        .map(move |(at, line)| (at, parse(line)))
}
