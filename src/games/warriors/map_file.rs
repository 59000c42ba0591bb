//! A map as people write it, in an editor or a spreadsheet.

use super::Board;
use super::board::Cell;
use crate::engine::{names, trim};
use crate::files::{Diagnostic, Report, TextFile};

const LETTERS: &str =
    "P is the player, N an empty cell, V a visited one, S a sanctuary, E an enemy and F a portal";

/// Gives the map and its warnings.
pub fn parse(file: &TextFile) -> Result<(Board, Report), Report> {
    if trim(file.text()).starts_with(['{', '[']) {
        // An accounts file given by mistake must not have its lines quoted.
        let problem = Diagnostic::error("bad_map", "expected a map, but this is JSON");
        return Err(file.report(problem.help("--accounts reads an accounts file")));
    }
    let (numbers, rows): (Vec<u32>, Vec<String>) = (file.lines())
        .filter(|line| line.announced_separator().is_none())
        .map(|line| (line.number, letters(line.text)))
        .filter(|(_, row)| !row.is_empty() && !row.starts_with('#'))
        .unzip();
    let board = Board::from_letters(&rows).map_err(|bad| {
        let problem = Diagnostic::error("bad_map", bad.to_string()).help(LETTERS);
        file.report(match bad.row {
            Some(row) => problem.on_line(numbers[row]),
            None => problem,
        })
    })?;
    let warnings = (board.count(Cell::Portal) == 0).then(|| {
        file.report(Diagnostic::warning("no_portal", "the map has no F, so no other map follows it"))
    });
    Ok((board, warnings.unwrap_or_default()))
}

/// Gives the letters in capitals, without whatever separates or quotes them.
fn letters(line: &str) -> String {
    names::fold(trim(line)).replace([',', ';', '|', '"'], "").to_uppercase()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::{Dice, Seed};
    use crate::files::mutation;

    #[test]
    fn a_mutated_map_can_be_walked_or_is_refused_by_name() {
        let sample = TextFile::new("map.txt", include_str!("../../../data/warriors/scenario.txt"));
        let (mut dice, mut loaded) = (Dice::new(Seed(1)), 0);
        for _ in 0..2000 {
            match parse(&mutation::of(&sample, &mut dice)) {
                Ok((board, _)) => {
                    assert!(board.exits().next().is_some());
                    assert_eq!(Board::from_letters(&Vec::from(board.clone())).unwrap(), board);
                    loaded += 1;
                }
                Err(report) => assert!(report.to_string().contains("--> map.txt"), "{report}"),
            }
        }
        assert!((100..1900).contains(&loaded), "{loaded}");
    }
}
