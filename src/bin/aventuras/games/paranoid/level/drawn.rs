//! Our format: `powers: N`, perhaps `speed: yes`, and then the bricks as letters.

use super::{Draft, Kind, MAX_COLUMNS, MAX_ROWS, too_large, whole_number};
use crate::engine::{names, trim};
use crate::files::{Diagnostic, Line};

pub fn read<'a>(first: Line<'a>, lines: &[Line<'a>]) -> Result<Draft<'a>, Vec<Diagnostic>> {
    let powers = powers(first).map_err(|problem| vec![problem])?;
    let speed = lines.first().and_then(|&line| speed(line)).transpose().map_err(|problem| vec![problem])?;
    let (has_speed, lines) = (speed.unwrap_or(false), &lines[usize::from(speed.is_some())..]);
    let (mut rows, mut problems) = (Vec::new(), Vec::new());
    for &line in lines.iter().take(MAX_ROWS) {
        match row(line) {
            Ok(row) => rows.push((row, line)),
            Err(problem) => problems.push(problem),
        }
    }
    problems.extend(lines.get(MAX_ROWS).map(|line| too_large().on_line(line.number)));
    if problems.is_empty() { Ok(Draft { powers: (powers, first), has_speed, rows }) } else { Err(problems) }
}

fn powers(line: Line<'_>) -> Result<usize, Diagnostic> {
    match line.text.split_once([':', '=']) {
        Some((key, _)) if names::is_any(trim(key), &["powers", "poderes"]) => {
            whole_number(line, key.len() + 1..line.text.len(), "the number of powers")
        }
        _ => Err(Diagnostic::error("no_powers", "expected the number of powers first")
            .help("a level opens with a line such as `powers: 3`")
            .on_line(line.number)),
    }
}

/// Gives `None` unless the line says whether powers may change the ball's speed.
fn speed(line: Line<'_>) -> Option<Result<bool, Diagnostic>> {
    let (key, value) = line.text.split_once([':', '='])?;
    let is_yes = names::is_any(value, &["yes", "sí", "true"]);
    if names::is_any(key, &["speed", "velocidad"]) && (is_yes || names::is_any(value, &["no", "false"])) {
        return Some(Ok(is_yes));
    }
    Some(Err(Diagnostic::error("speed", "expected `speed: yes` or `speed: no`").on_line(line.number)))
}

fn row(line: Line<'_>) -> Result<Vec<Option<Kind>>, Diagnostic> {
    let place = |(column, (at, letter)): (usize, (usize, char))| match letter.to_ascii_uppercase() {
        _ if column == MAX_COLUMNS => Err(too_large().at_span(line, at..line.text.len())),
        'B' => Ok(Some(Kind::Blue)),
        'P' => Ok(Some(Kind::Purple)),
        'G' => Ok(Some(Kind::Green)),
        '.' | ' ' | '\u{a0}' => Ok(None),
        _ => Err(Diagnostic::error("brick", "expected B (blue), P (purple), G (green) or a dot (no brick)")
            .at_span(line, at..at + letter.len_utf8())),
    };
    line.text.trim_end().char_indices().enumerate().map(place).collect()
}
