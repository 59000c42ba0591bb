//! The original game's format: four lines of numbers.

use super::{Draft, Kind, MAX_COLUMNS, MAX_ROWS, fields, too_large, whole_number};
use crate::files::fields::Field;
use crate::files::{Diagnostic, Line, number};

pub fn read<'a>(lines: &[Line<'a>]) -> Result<Draft<'a>, Vec<Diagnostic>> {
    let &[powers_line, bricks_line, spacings_line, size_line] = lines else {
        let place = lines.get(4).or(lines.last()).map_or(1, |line| line.number);
        return Err(vec![
            Diagnostic::error("lines", format!("expected 4 lines, but there are {}", lines.len()))
                .help("they hold the number of powers, the brick types, two spacings, and `rows,columns`")
                .on_line(place),
        ]);
    };
    match (powers(powers_line), bricks(bricks_line), spacings(spacings_line), size(size_line)) {
        (Ok(powers), Ok(bricks), Ok(()), Ok((rows, columns))) if bricks.len() == rows * columns => {
            let rows = bricks.chunks(columns).map(|row| (row.to_vec(), bricks_line)).collect();
            Ok(Draft { powers: (powers, powers_line), has_speed: false, rows })
        }
        (Ok(_), Ok(bricks), Ok(()), Ok((rows, columns))) => Err(vec![
            Diagnostic::error(
                "count",
                format!("expected {} bricks, but there are {}", rows * columns, bricks.len()),
            )
            .help(format!("line {} gives {rows} rows of {columns}", size_line.number))
            .on_line(bricks_line.number),
        ]),
        (powers, bricks, spacings, size) => {
            Err([powers.err(), bricks.err(), spacings.err(), size.err()].into_iter().flatten().collect())
        }
    }
}

fn powers(line: Line<'_>) -> Result<usize, Diagnostic> {
    let [count] = exactly(line, "the number of powers alone")?;
    whole_number(line, count.span(), "the number of powers")
}

fn bricks(line: Line<'_>) -> Result<Vec<Option<Kind>>, Diagnostic> {
    let brick = |field: Field<'_>| match whole_number(line, field.span(), "a brick type") {
        Ok(0) => Ok(None),
        Ok(1) => Ok(Some(Kind::Blue)),
        Ok(2) => Ok(Some(Kind::Purple)),
        Ok(3) => Ok(Some(Kind::Green)),
        _ => Err(Diagnostic::error("brick", "expected 1 (blue), 2 (purple), 3 (green) or 0 (no brick)")
            .at_span(line, field.span())),
    };
    fields(line.text).map(brick).collect()
}

/// They are pixels of a window, which a terminal has no use for.
fn spacings(line: Line<'_>) -> Result<(), Diagnostic> {
    match exactly::<2>(line, "two spacings")?.into_iter().find(|field| !number::is_numeric(field.written)) {
        Some(field) => {
            Err(Diagnostic::error("number", "expected a spacing, as a number").at_span(line, field.span()))
        }
        None => Ok(()),
    }
}

fn size(line: Line<'_>) -> Result<(usize, usize), Diagnostic> {
    let [rows, columns] = exactly(line, "`rows,columns`")?;
    let (rows, columns) =
        (whole_number(line, rows.span(), "the rows")?, whole_number(line, columns.span(), "the columns")?);
    if (1..=MAX_ROWS).contains(&rows) && (1..=MAX_COLUMNS).contains(&columns) {
        Ok((rows, columns))
    } else {
        Err(too_large().on_line(line.number))
    }
}

fn exactly<'a, const N: usize>(line: Line<'a>, what: &str) -> Result<[Field<'a>; N], Diagnostic> {
    let found: Vec<_> = fields(line.text).collect();
    found.try_into().map_err(|_| Diagnostic::error("fields", format!("expected {what}")).on_line(line.number))
}
