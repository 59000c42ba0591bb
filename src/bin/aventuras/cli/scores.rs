//! `scores`: any game's score file as a ranked table.

use std::path::{Path, PathBuf};

use anyhow::Result;
use serde_json::{Map, Value, json};

use super::games;
use super::status::{Status, print};
use crate::disk::{self, ScoreLog, home};
use crate::engine::{self, Game, Seed, sanitize};
use crate::games::adventure::{Adventure, WorldArgs, is_world_file};
use crate::games::paranoid;
use crate::storage::scorebook;

#[derive(clap::Args)]
pub struct Args {
    /// A score file, or a world or a game whose default scores to show [default: all those in the data folder]
    #[arg(value_name = "WHAT")]
    file: Option<PathBuf>,
    /// Print a JSON array of the scores
    #[arg(long)]
    json: bool,
}

type Fields = Map<String, Value>;

pub fn run(args: &Args) -> Result<Status> {
    let start = args.file.as_deref().map_or(Some(String::new()), start_of_default_files);
    let paths = match &start {
        Some(start) => {
            let mut paths = home::files_in(&home::folder(scorebook::FOLDER)?, "txt");
            paths.retain(|path| {
                path.file_name().is_some_and(|name| name.to_string_lossy().starts_with(start))
            });
            paths
        }
        None => Vec::from_iter(args.file.clone()),
    };
    let mut parts = Vec::new();
    for path in &paths {
        let file = if path.is_file() { ScoreLog::read(path) } else { disk::read_any_lines(path) }?;
        let Some((game, scores)) = games::scores_in(&file) else { continue };
        let rows = (1_usize..).zip(scores).map(|(rank, score)| {
            let mut row = Fields::from_iter([("rank".to_owned(), json!(rank))]);
            if let Value::Object(fields) = score {
                row.extend(fields);
            }
            row
        });
        parts.push(match (args.json, &start) {
            (true, _) => objects(rows, game, path),
            (false, None) => table(rows),
            (false, Some(_)) => format!(
                "{}\n{}",
                sanitize(&path.file_stem().unwrap_or_default().to_string_lossy()),
                table(rows)
            ),
        });
    }
    print(match (args.json, parts.is_empty()) {
        (true, _) => format!("[{}]\n", parts.join(",")),
        (false, true) => "No scores yet.\n".to_owned(),
        (false, false) => parts.join("\n"),
    })
}

/// Tells how the names of a game's or a world's default score files start. Any other word is a score file.
fn start_of_default_files(word: &Path) -> Option<String> {
    if word.exists() && !word.is_dir() && !is_world_file(word) {
        return None;
    }
    let name = word.to_string_lossy();
    if name == paranoid::COMMAND || games::named(&name).is_some() {
        return Some(name.into());
    }
    let mut arguments = WorldArgs::default();
    arguments.words = vec![word.into()];
    let label = arguments.find(Path::to_owned, Some(Seed(0))).ok()?.label();
    // A generated tower has a file for each date or difficulty.
    let generated = label.split_once('-').filter(|_| !word.exists());
    Some(match generated {
        Some((kind, _)) => format!("{}-{kind}-", Adventure::NAME),
        None => scorebook::file_name(Adventure::NAME, &label),
    })
}

fn objects(rows: impl Iterator<Item = Fields>, game: &str, path: &Path) -> String {
    let source = [("game".to_owned(), json!(game)), ("file".to_owned(), json!(path.to_string_lossy()))];
    let object = |row: Fields| Value::Object(row.into_iter().chain(source.clone()).collect()).to_string();
    rows.map(object).collect::<Vec<_>>().join(",")
}

fn table(rows: impl Iterator<Item = Fields>) -> String {
    let mut rows = rows.peekable();
    let first = rows.peek().cloned().unwrap_or_default();
    let text = |value: &Value| value.as_str().map_or_else(|| value.to_string(), str::to_owned);
    let heading = first.keys().map(|key| key.to_uppercase()).collect();
    let lines = std::iter::once(heading).chain(rows.map(|row| row.values().map(text).collect()));
    engine::table(lines, |column| first.values().nth(column).is_some_and(Value::is_number))
}
