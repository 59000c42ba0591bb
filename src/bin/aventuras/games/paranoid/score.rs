//! The best five, as `name,score` lines.

use std::cmp::Reverse;
use std::fmt;

use serde::Serialize;

use crate::engine::{Text, names, trim};
use crate::files::fields::{self, Field};
use crate::files::{Diagnostic, Line, Report, TextFile, number};

pub const PLACES: usize = 5;

/// A spreadsheet may save the file with the first two.
const SEPARATORS: [char; 3] = ['\t', ';', ','];

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Score {
    pub name: Text,
    pub score: u64,
}

/// The best score comes first. `aventuras scores` makes a column of each serialised field.
pub fn ranked(file: &TextFile) -> Vec<Score> {
    let mut scores: Vec<Score> = file.lines().filter_map(|line| parse(line.text)).collect();
    scores.sort_by_key(|entry| Reverse(entry.score));
    scores
}

/// The highest score comes first. The list displays as the text of its file.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct BestFive(Vec<Score>);

impl BestFive {
    /// A line that is not a score is an error, since writing the file again would lose it.
    pub fn read(file: &TextFile) -> Result<Self, Report> {
        let mut report = Report::default();
        for line in file.lines().filter(|line| parse(line.text).is_none() && !holds_nothing(*line)) {
            let problem = Diagnostic::error("score", "expected `name,score`, such as `Ana,220`");
            report.add(
                file,
                problem.help("mend or remove this line, or name another file").on_line(line.number),
            );
        }
        report.or_fail(Self(ranked(file).into_iter().take(PLACES).collect())).map(|(best, _)| best)
    }

    pub fn scores(&self) -> &[Score] {
        &self.0
    }

    /// The index that a score would take, below any that it ties with.
    pub fn place_of(&self, score: u64) -> Option<usize> {
        Some(self.0.partition_point(|entry| entry.score >= score))
            .filter(|&place| place < PLACES && score > 0)
    }

    pub fn enter(&mut self, entry: Score) -> Option<usize> {
        let place = self.place_of(entry.score)?;
        self.0.insert(place, entry);
        self.0.truncate(PLACES);
        Some(place)
    }
}

impl fmt::Display for BestFive {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.iter().try_for_each(|entry| writeln!(f, "{entry}"))
    }
}

impl fmt::Display for Score {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { name, score } = self;
        let guard = if is_like_formula(name) { "'" } else { "" };
        if name.contains(SEPARATORS) || name.contains('"') {
            write!(f, "\"{guard}{}\",{score}", name.replace('"', "\"\""))
        } else {
            write!(f, "{guard}{name},{score}")
        }
    }
}

/// Tells whether a spreadsheet would run a name. Leading apostrophes are skipped, so that the guard is reversible.
fn is_like_formula(name: &str) -> bool {
    name.trim_start_matches('\'').starts_with(['=', '+', '-', '@'])
}

/// Reads from the right, since the original leaves a name's commas unquoted.
fn parse(line: &str) -> Option<Score> {
    let line = without_padding(line);
    SEPARATORS.into_iter().find_map(|separator| {
        let fields: Vec<_> = fields::split(line, |c| c == separator).collect();
        // A world's files start with a row and a column, and may end in a number too.
        if fields.len() > 2 && fields[..2].iter().all(|field| field.inner().parse::<i64>().is_ok()) {
            return None;
        }
        let (score, name) = fields.split_last().filter(|(_, name)| separator == ',' || name.len() == 1)?;
        let (name, score) =
            (Field::join(name, line)?.unquoted(), number::parse_unbounded(score.inner()).ok()?);
        let name = name.strip_prefix('\'').filter(|rest| is_like_formula(rest)).unwrap_or(&name);
        Some(Score { name: name.into(), score: score.whole()? })
    })
}

fn without_padding(line: &str) -> &str {
    trim(line).trim_end_matches(|c: char| SEPARATORS.contains(&c) || c.is_whitespace())
}

/// An empty row, a header and Excel's `sep=` line hold no score.
fn holds_nothing(line: Line<'_>) -> bool {
    let first = fields::split(line.text, |c| SEPARATORS.contains(&c)).next().map_or("", Field::inner);
    without_padding(line.text).is_empty()
        || line.announced_separator().is_some()
        || names::is_any(first, &["name", "nombre", "nome"])
            && !line.text.contains(|c: char| c.is_ascii_digit())
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::{Dice, Seed};

    fn read(text: &str) -> BestFive {
        BestFive::read(&TextFile::new("", text.to_owned())).unwrap()
    }

    #[test]
    fn only_the_best_five_enter_and_a_tie_goes_below() {
        let mut best = read("A,50\nB,40\nC,30\nD,20\nE,10\n");
        assert_eq!([60, 50, 11, 10].map(|score| best.place_of(score)), [Some(0), Some(1), Some(4), None]);
        best.enter(Score { name: "F".into(), score: 40 });
        assert_eq!(best.to_string(), "A,50\nB,40\nF,40\nC,30\nD,20\n");
        assert_eq!(BestFive::default().place_of(0), None);
    }

    #[test]
    fn any_name_comes_back_as_typed_and_is_never_a_formula() {
        let mut dice = Dice::new(Seed(1));
        let letters: Vec<char> = "a5ñ ,;\"'=+-@#".chars().collect();
        for _ in 0..5000 {
            let name: String = (0..dice.below(7)).map(|_| *dice.pick(&letters).unwrap()).collect();
            let entry = Score { name: name.into(), score: dice.below(2000).into() };
            let line = entry.to_string();
            assert!(!line.strip_prefix('"').unwrap_or(&line).starts_with(['=', '+', '-', '@']), "{line}");
            assert_eq!(read(&line).scores(), [entry], "{line}");
        }
    }

    #[test]
    fn a_spreadsheets_spellings_are_read() {
        let best = read("sep=;\r\nNombre;Puntos\r\n\"Ana\";\"220\";;\r\n;;\r\nEva\t300\r\nGil, hijo,7\r\n");
        assert_eq!(best.to_string(), "Eva,300\nAna,220\n\"Gil, hijo\",7\n");
    }
}
