//! Levels, and the checks that both of their file formats share.

mod drawn;
mod original;

use std::collections::BTreeSet;
use std::ops::{Range, RangeInclusive};
use std::path::PathBuf;
use std::rc::Rc;

use super::power::Power;
use crate::disk;
use crate::engine::trim;
use crate::files::fields::{self, Field};
use crate::files::{Diagnostic, Line, Report, TextFile, number};

const MAX_ROWS: usize = 12;
const MAX_COLUMNS: usize = 26;
const USUAL_POWERS: RangeInclusive<usize> = 3..=5;

const BUILT_IN: [&str; 6] = [
    include_str!("../../../../../../data/paranoid/1-sunset.txt"),
    include_str!("../../../../../../data/paranoid/2-ocean.txt"),
    include_str!("../../../../../../data/paranoid/3-forest.txt"),
    include_str!("../../../../../../data/paranoid/4-city.txt"),
    include_str!("../../../../../../data/paranoid/5-volcano.txt"),
    include_str!("../../../../../../data/paranoid/6-cosmos.txt"),
];

/// This word stands for the second set of built-in levels, unless a file has that name.
pub const FAST: &str = "fast";

const FAST_LEVELS: [&str; 3] = [
    include_str!("../../../../../../data/paranoid/fast-1-arrow.txt"),
    include_str!("../../../../../../data/paranoid/fast-2-chicane.txt"),
    include_str!("../../../../../../data/paranoid/fast-3-hourglass.txt"),
];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    Blue,
    Purple,
    Green,
}

impl Kind {
    pub fn breaks(self) -> bool {
        self != Self::Green
    }
}

/// A level always fits the field, and can be cleared.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Level {
    powers: usize,
    has_speed: bool,
    rows: Vec<Vec<Option<Kind>>>,
}

/// A level as it was read, with the lines that its parts came from.
struct Draft<'a> {
    powers: (usize, Line<'a>),
    has_speed: bool,
    rows: Vec<(Vec<Option<Kind>>, Line<'a>)>,
}

impl Level {
    /// The original's format is the one that opens with a number.
    pub fn parse(file: &TextFile) -> Result<(Self, Report), Report> {
        let lines: Vec<Line<'_>> = file.lines().filter(|line| holds_data(*line)).collect();
        let draft = match lines.split_first() {
            None => Err(vec![Diagnostic::error("empty", "this file holds no level").on_line(1)]),
            Some((first, _))
                if fields(first.text).next().is_some_and(|first| number::is_numeric(first.written)) =>
            {
                original::read(&lines)
            }
            Some((first, rows)) => drawn::read(*first, rows),
        };
        let mut report = Report::default();
        let (level, problems) = match draft {
            Ok(draft) => draft.check(),
            Err(problems) => (Self { powers: 0, has_speed: false, rows: Vec::new() }, problems),
        };
        for problem in problems {
            report.add(file, problem);
        }
        report.or_fail(level)
    }

    pub fn powers(&self) -> usize {
        self.powers
    }

    pub fn power_kinds(&self) -> &'static [Power] {
        Power::kinds(self.has_speed)
    }

    pub fn columns(&self) -> usize {
        self.rows.iter().map(Vec::len).max().unwrap_or(0)
    }

    /// Gives each brick with its row and column, row by row.
    pub fn bricks(&self) -> impl Iterator<Item = (usize, usize, Kind)> {
        self.rows.iter().enumerate().flat_map(|(row, places)| {
            places.iter().enumerate().filter_map(move |(column, kind)| Some((row, column, (*kind)?)))
        })
    }

    /// The first breakable brick that green ones and the field's sides shut in.
    fn walled_in(&self) -> Option<(usize, usize)> {
        let (rows, columns) = (self.rows.len() as isize, self.columns() as isize);
        let margin = isize::from(self.columns() != MAX_COLUMNS && self.columns() != MAX_COLUMNS / 2);
        let green: BTreeSet<_> = (self.bricks().filter(|(.., kind)| !kind.breaks()))
            .map(|(row, column, _)| (row as isize, column as isize))
            .collect();
        let (mut reached, mut pending) = (BTreeSet::new(), vec![(rows, 0)]);
        while let Some(place @ (row, column)) = pending.pop() {
            let is_inside = (-1..=rows).contains(&row) && (-margin..columns + margin).contains(&column);
            if is_inside && !green.contains(&place) && reached.insert(place) {
                pending.extend([(row - 1, column), (row + 1, column), (row, column - 1), (row, column + 1)]);
            }
        }
        self.bricks()
            .find(|&(row, column, kind)| kind.breaks() && !reached.contains(&(row as isize, column as isize)))
            .map(|(row, column, _)| (row, column))
    }
}

impl Draft<'_> {
    fn check(self) -> (Level, Vec<Diagnostic>) {
        let (powers, powers_line) = self.powers;
        let (rows, lines): (_, Vec<Line<'_>>) = self.rows.into_iter().unzip();
        let level = Level { powers, has_speed: self.has_speed, rows };
        let breakable = level.bricks().filter(|(.., kind)| kind.breaks()).count();
        let problem = if breakable == 0 {
            let line = lines.first().unwrap_or(&powers_line);
            Some(
                Diagnostic::error("no_bricks", "this level has no blue or purple brick").on_line(line.number),
            )
        } else if powers > breakable {
            let message = format!("more powers ({powers}) than breakable bricks ({breakable})");
            Some(Diagnostic::error("too_many_powers", message).on_line(powers_line.number))
        } else if let Some((row, column)) = level.walled_in() {
            let message = format!("green bricks shut in the brick at row {}, column {}", row + 1, column + 1);
            let help = "leave the ball a way in, or the level can never be cleared";
            Some(Diagnostic::error("walled_in", message).help(help).on_line(lines[row].number))
        } else {
            let message = format!("a level should have 3 to 5 powers, and this one has {powers}");
            (!USUAL_POWERS.contains(&powers))
                .then(|| Diagnostic::warning("powers", message).on_line(powers_line.number))
        };
        (level, problem.into_iter().collect())
    }
}

/// A blank line, a comment and Excel's `sep=` line do not count.
fn holds_data(line: Line<'_>) -> bool {
    line.announced_separator().is_none()
        && fields(line.text).next().is_some_and(|first| !first.written.starts_with('#'))
}

/// Quotes count as separators, since a spreadsheet may take a whole line for one cell and quote it.
fn fields(line: &str) -> impl Iterator<Item = Field<'_>> {
    fields::split(line, |c| ",;\t\"".contains(c)).filter(|field| !field.written.is_empty())
}

fn whole_number(line: Line<'_>, span: Range<usize>, what: &str) -> Result<usize, Diagnostic> {
    match number::parse(trim(&line.text[span.clone()])).map(number::Number::whole) {
        Ok(Some(whole)) => Ok(whole as usize),
        _ => {
            Err(Diagnostic::error("number", format!("expected {what}, as a whole number"))
                .at_span(line, span))
        }
    }
}

fn too_large() -> Diagnostic {
    Diagnostic::error("too_large", format!("a level has 1 to {MAX_ROWS} rows and 1 to {MAX_COLUMNS} columns"))
}

/// One level or more, played in a circle.
#[derive(Clone, Debug)]
pub struct Levels(Rc<[Level]>);

impl Levels {
    /// With no paths, the built-in levels are loaded.
    pub fn load(paths: &[PathBuf]) -> Result<(Self, Report), Report> {
        let built_in = |texts: &[&'static str]| {
            texts.iter().map(|text| Ok(TextFile::new("built-in level", *text))).collect()
        };
        let read = |path: &PathBuf| {
            if path == FAST && !path.is_file() { built_in(&FAST_LEVELS) } else { vec![disk::read(path)] }
        };
        let files: Vec<_> =
            if paths.is_empty() { built_in(&BUILT_IN) } else { paths.iter().flat_map(read).collect() };
        let (mut levels, mut report) = (Vec::new(), Report::default());
        for file in files {
            match file.and_then(|file| Level::parse(&file)) {
                Ok((level, warnings)) => {
                    levels.push(level);
                    report.append(warnings);
                }
                Err(errors) => report.append(errors),
            }
        }
        report.or_fail(Self(levels.into()))
    }

    /// Which level is played after clearing this many.
    pub fn index_after(&self, cleared: u64) -> usize {
        (cleared % self.0.len() as u64) as usize
    }

    pub fn after(&self, cleared: u64) -> &Level {
        &self.0[self.index_after(cleared)]
    }
}

#[cfg(test)]
impl From<Level> for Levels {
    fn from(level: Level) -> Self {
        Self([level].into())
    }
}
