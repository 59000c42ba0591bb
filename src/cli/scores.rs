//! `scores`: any game's score file as a ranked table.

use std::path::{Path, PathBuf};

use anyhow::Result;
use serde::Serialize;
use serde_json::{Map, Value, json};
use unicode_width::UnicodeWidthStr;

use super::{Status, print, scorebook};
use crate::engine::{Game, sanitize};
use crate::files::{TextFile, home};
use crate::games::adventure::{self, Adventure};
use crate::games::labyrinth::{self, Labyrinth};
use crate::games::paranoid;

#[derive(clap::Args)]
pub struct Args {
    /// A score file [default: all those in the data folder]
    file: Option<PathBuf>,
    /// Print a JSON array of the scores
    #[arg(long)]
    json: bool,
}

/// A longer name sticks out, rather than have every row padded to it.
const WIDEST: usize = 80;

type Row = Map<String, Value>;

pub fn run(args: &Args) -> Result<Status> {
    let paths = match &args.file {
        Some(file) => vec![file.clone()],
        None => home::files_in(&home::folder(scorebook::FOLDER)?, "txt"),
    };
    let mut parts = Vec::new();
    for path in &paths {
        let file = TextFile::read_any_lines(path)?;
        let part = (args.show(path, Adventure::NAME, &adventure::score::ranked(&file)))
            .or_else(|| args.show(path, Labyrinth::NAME, &labyrinth::score::ranked(&file)))
            .or_else(|| args.show(path, "paranoid", &paranoid::score::ranked(&file)));
        parts.extend(part);
    }
    print(match (args.json, parts.is_empty()) {
        (true, _) => format!("[{}]\n", parts.join(",")),
        (false, true) => "No scores yet.\n".to_owned(),
        (false, false) => parts.join("\n"),
    })
}

impl Args {
    /// One file's scores, best first; `None` if it holds none of this game's.
    fn show(&self, path: &Path, game: &str, ranked: &[impl Serialize]) -> Option<String> {
        // Made one at a time, since a file may hold millions.
        let rows = (1_usize..).zip(ranked).map(|(rank, score)| {
            let mut row = Row::from_iter([("rank".to_owned(), json!(rank))]);
            if let Value::Object(fields) = json!(score) {
                row.extend(fields);
            }
            row
        });
        let first = rows.clone().next()?;
        if self.json {
            let source =
                [("game".to_owned(), json!(game)), ("file".to_owned(), json!(path.to_string_lossy()))];
            let object =
                |row: Row| Value::Object(row.into_iter().chain(source.clone()).collect()).to_string();
            return Some(rows.map(object).collect::<Vec<_>>().join(","));
        }
        let name = path.file_stem().unwrap_or_default().to_string_lossy();
        let title = if self.file.is_none() { format!("{}\n", sanitize(&name)) } else { String::new() };
        Some(title + &table(&first, rows))
    }
}

/// Numbers stand to the right of their column, and text to the left.
fn table(first: &Row, rows: impl Iterator<Item = Row>) -> String {
    let cell = |value: &Value| value.as_str().map_or_else(|| value.to_string(), str::to_owned);
    let headings = first.keys().map(|key| key.to_uppercase()).collect::<Vec<_>>();
    // No cell holds a tab, since users' text has no control characters.
    let lines: Vec<String> = std::iter::once(headings)
        .chain(rows.map(|row| row.values().map(cell).collect()))
        .map(|cells| cells.join("\t"))
        .collect();
    let mut widths = vec![0_usize; first.len()];
    for (column, cell) in lines.iter().flat_map(|line| (0..first.len()).zip(line.split('\t'))) {
        widths[column] = cell.width().min(WIDEST).max(widths[column]);
    }
    let aligned = |line: &String| {
        let padded = line.split('\t').zip(&widths).zip(first.values()).map(|((cell, width), value)| {
            let padding = " ".repeat(width.saturating_sub(cell.width()));
            if value.is_number() { padding + cell } else { cell.to_owned() + &padding }
        });
        padded.collect::<Vec<_>>().join("  ").trim_end().to_owned() + "\n"
    };
    lines.iter().map(aligned).collect()
}
