//! Excel's format.

use std::collections::HashSet;
use std::io::read_to_string;

use anyhow::Result;
use calamine::{DataRef, DataType, Reader, Style, Xlsx};

use super::{Archive, Sheets, shown};
use crate::files::fields::Form;

pub fn read(mut archive: Archive, sheets: &mut Sheets) -> Result<()> {
    // A library that can't calculate stores 0 for each formula, and asks the next program to do it.
    let settings = read_to_string(archive.by_name("xl/workbook.xml")?)?;
    let is_uncalculated = settings.contains(r#"fullCalcOnLoad="1""#);
    let mut workbook = Xlsx::new(archive.into_inner())?;
    for name in workbook.sheet_names() {
        if !sheets.start(&name) {
            continue;
        }
        let (mut styles, mut formatted) = (workbook.worksheet_cells_reader(&name)?, HashSet::new());
        while let Some((cell, style)) = styles.next_cell_with_style_id()? {
            let is_formatted = matches!(cell.get_value(), DataRef::Float(_))
                && styles.styles().get(style).is_some_and(has_number_format);
            formatted.extend(is_formatted.then(|| cell.get_position()));
        }
        drop(styles);
        let mut cells = workbook.worksheet_cells_reader(&name)?;
        while let Some(cell) = cells.next_cell_with_formula()? {
            let has_no_result =
                cell.value.is_empty() || (is_uncalculated && cell.value == DataRef::Float(0.0));
            let (form, text) = match (cell.value, cell.formula) {
                (_, Some(formula)) if has_no_result => (Form::Uncalculated, format!("={formula}")),
                (DataRef::Empty, _) => continue,
                (DataRef::Float(number), _) if formatted.contains(&cell.pos) => {
                    (Form::Formatted, shown(number))
                }
                (DataRef::Float(number), _) => (Form::Number, shown(number)),
                (DataRef::Error(error), _) => (Form::Error, error.to_string()),
                (DataRef::Bool(truth), _) => (Form::Date, truth.to_string()),
                (DataRef::DateTime(_) | DataRef::DateTimeIso(_), _) => (Form::Date, "(date)".to_owned()),
                (text, _) => (Form::Text, text.as_string().unwrap_or_default()),
            };
            sheets.add(cell.pos, form, &text)?;
        }
    }
    Ok(())
}

fn has_number_format(style: &Style) -> bool {
    let is_plain = |code: &str| code == "@" || code.eq_ignore_ascii_case("general");
    style.number_format.as_ref().is_some_and(|format| !is_plain(&format.format_code))
}
