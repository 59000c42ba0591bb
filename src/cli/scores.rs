//! `scores`: any game's score file as a ranked table.

use std::fmt::Write;
use std::path::{Path, PathBuf};

use anyhow::Result;
use serde::Serialize;
use serde_json::{Map, Value, json};
use unicode_width::UnicodeWidthStr;

use super::{Status, print, scorebook};
use crate::engine::{Game, harmless};
use crate::files::{Report, TextFile, home};
use crate::games::adventure::{self, Adventure};
use crate::games::{labyrinth, paranoid};

#[derive(clap::Args)]
pub struct Args {
    /// A score file [default: all those in the data folder]
    file: Option<PathBuf>,
    /// Print a JSON array of the scores
    #[arg(long)]
    json: bool,
}

type Row = Map<String, Value>;

struct Board {
    path: PathBuf,
    game: &'static str,
    /// Best first.
    rows: Vec<Row>,
}

pub fn run(args: &Args) -> Result<Status> {
    let paths = match &args.file {
        Some(file) => vec![file.clone()],
        None => home::files_in(&home::folder(scorebook::FOLDER)?, "txt"),
    };
    let boards =
        paths.iter().filter_map(|path| Board::read(path).transpose()).collect::<Result<Vec<_>, _>>()?;
    if args.json {
        let rows: Vec<Row> = boards.iter().flat_map(Board::json_rows).collect();
        return print(format!("{}\n", json!(rows)));
    }
    if boards.is_empty() {
        return print("No scores yet.\n");
    }
    let titled = |board: &Board| match &args.file {
        Some(_) => board.table(),
        None => format!(
            "{}\n{}",
            harmless(&board.path.file_stem().unwrap_or_default().to_string_lossy()),
            board.table()
        ),
    };
    print(boards.iter().map(titled).collect::<Vec<_>>().join("\n"))
}

impl Board {
    /// `None` if the file holds no game's scores.
    fn read(path: &Path) -> Result<Option<Self>, Report> {
        let file = TextFile::read_any_lines(path)?;
        let readings = [
            (Adventure::NAME, rows(adventure::score::ranked(&file))),
            (labyrinth::Labyrinth::NAME, rows(labyrinth::score::ranked(&file))),
            ("paranoid", rows(paranoid::score::ranked(&file))),
        ];
        let found = readings.into_iter().find(|(_, rows)| !rows.is_empty());
        Ok(found.map(|(game, rows)| Self { path: path.to_owned(), game, rows }))
    }

    fn json_rows(&self) -> impl Iterator<Item = Row> {
        let source = [("game", json!(self.game)), ("file", json!(self.path.to_string_lossy()))];
        self.rows.iter().cloned().map(move |mut row| {
            row.extend(source.clone().map(|(key, value)| (key.to_owned(), value)));
            row
        })
    }

    /// Numbers stand to the right of their column, and text to the left.
    fn table(&self) -> String {
        let Some(first) = self.rows.first() else { return String::new() };
        let cell = |value: &Value| value.as_str().map_or_else(|| value.to_string(), str::to_owned);
        let headings = first.keys().map(|key| key.to_uppercase()).collect::<Vec<_>>();
        let lines: Vec<Vec<String>> = std::iter::once(headings)
            .chain(self.rows.iter().map(|row| row.values().map(cell).collect()))
            .collect();
        let widths: Vec<usize> = (0..first.len())
            .map(|column| lines.iter().map(|line| line[column].width()).max().unwrap_or(0))
            .collect();
        let mut table = String::new();
        for line in &lines {
            let mut text = String::new();
            for ((cell, width), value) in line.iter().zip(&widths).zip(first.values()) {
                let padding = " ".repeat(width - cell.width());
                let _ = if value.is_number() {
                    write!(text, "{padding}{cell}  ")
                } else {
                    write!(text, "{cell}{padding}  ")
                };
            }
            table += text.trim_end();
            table.push('\n');
        }
        table
    }
}

/// Each score's fields, after its rank.
fn rows(ranked: Vec<impl Serialize>) -> Vec<Row> {
    let row = |(rank, score)| {
        let mut row = Row::from_iter([("rank".to_owned(), json!(rank))]);
        if let Value::Object(fields) = json!(score) {
            row.extend(fields);
        }
        row
    };
    (1_usize..).zip(ranked).map(row).collect()
}
