//! The lines of a score file.

use std::cmp::Reverse;

use serde::Serialize;

use super::things::Things;
use super::words::treasure;
use crate::engine::{Page, say, trim};
use crate::files::number::{self, Caveat, Number};
use crate::files::{TextFile, fields};

/// A game opens with this many scores.
const SHOWN: usize = 5;

#[derive(Debug, Serialize)]
pub struct Score<'a> {
    pub date: &'a str,
    pub gold: u32,
    pub diamonds: u32,
    #[serde(rename = "score")]
    pub points: u64,
}

pub fn line(date: &str, bag: Things) -> String {
    format!("{date}\t{}\t{}", bag.gold, bag.diamonds)
}

/// Puts the best first, and a tie in file order. `aventuras scores` makes a column of each serialised field.
pub fn ranked(file: &TextFile) -> Vec<Score<'_>> {
    let mut scores: Vec<_> = file.lines().filter_map(|line| parse(trim(line.text))).collect();
    scores.sort_by_key(|score| Reverse(score.points));
    scores
}

pub fn show_best(file: &TextFile, page: &mut Page) {
    let scores = ranked(file);
    let Some(best) = scores.first() else { return };
    let width = best.points.to_string().len();
    say!(page, Title, "Mejores puntuaciones:", "Best scores:");
    for &Score { date, gold, diamonds, points } in scores.iter().take(SHOWN) {
        let treasure = treasure(gold, diamonds, page.language);
        page.put(&format!("  {points:>width$}  {date}  {treasure}\n"));
    }
    page.end_line();
}

/// A spreadsheet may have saved the line again, with its own separator, quotes and date.
fn parse(line: &str) -> Option<Score<'_>> {
    let separator = ['\t', ';', ',', ' '].into_iter().find(|&separator| line.contains(separator))?;
    let fields = fields::split(line, |c| c == separator).map(|field| trim(field.written.trim_matches('"')));
    let [date, gold, diamonds] = fields.filter(|field| !field.is_empty()).collect::<Vec<_>>()[..] else {
        return None;
    };
    let (gold, diamonds) = (count(gold)?, count(diamonds)?);
    let points = Things { gold, diamonds, ..Things::default() }.worth();
    is_date(date).then_some(Score { date, gold, diamonds, points })
}

/// A date has three parts in any order, of which the month may be a word.
fn is_date(text: &str) -> bool {
    let parts = || text.split(['-', '/', '.', ',', ' ']).filter(|part| !part.is_empty());
    let is_short_word =
        |part: &str| part.len() <= 10 && part.bytes().all(|byte| byte.is_ascii_alphanumeric());
    parts().map(is_short_word).eq([true; 3]) && parts().filter(|part| number::is_numeric(part)).count() >= 2
}

fn count(text: &str) -> Option<u32> {
    let whole = match number::parse(&text.replace(char::is_whitespace, "")).ok()? {
        // Nothing here has decimals, so `1.500` is fifteen hundred.
        Number { thousandths, caveat: Some(Caveat::MaybeThousands) } => thousandths,
        number => number.whole()?,
    };
    whole.try_into().ok()
}
