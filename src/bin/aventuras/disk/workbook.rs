//! Reads the sheets of an `.xlsx` or `.ods` file.

use std::fs::File;
use std::io::BufReader;
use std::path::{Path, PathBuf};

use calamine::{Data, Reader, Sheets};

use crate::files::fields::Form;
use crate::files::{Diagnostic, Report, SheetCell, TextFile};

pub struct Workbook {
    path: PathBuf,
    sheets: Sheets<BufReader<File>>,
}

impl Workbook {
    /// Excel keeps a lock file whose name starts with `~$` beside an open workbook.
    pub fn is_named(path: &Path) -> bool {
        path.extension().is_some_and(|extension| {
            ["xlsx", "ods"].iter().any(|known| extension.eq_ignore_ascii_case(known))
        }) && !path.file_name().is_some_and(|name| name.as_encoded_bytes().starts_with(b"~$"))
    }

    pub fn open(path: &Path) -> Result<Self, Report> {
        let sheets = calamine::open_workbook_auto(path).map_err(|error| unreadable(path, &error))?;
        Ok(Self { path: path.to_owned(), sheets })
    }

    pub fn sheet_names(&self) -> Vec<String> {
        self.sheets.sheet_names()
    }

    pub fn sheet(&mut self, name: &str) -> Result<TextFile, Report> {
        let cells = self.sheets.worksheet_range(name).map_err(|error| unreadable(&self.path, &error))?;
        let (top, left) = cells.start().unwrap_or_default();
        let cells = cells.used_cells().map(|(row, column, value)| {
            let (form, text) = typed(value);
            SheetCell { row: top + row as u32, column: left + column as u32, form, text }
        });
        Ok(TextFile::of_sheet(&self.path, name, cells.collect()))
    }
}

fn unreadable(path: &Path, error: &calamine::Error) -> Report {
    let problem = Diagnostic::error("bad_workbook", format!("cannot read this workbook: {error}"));
    problem.help("save it again as .xlsx or .ods, without a password").about(path)
}

fn typed(cell: &Data) -> (Form, String) {
    match cell {
        // A spreadsheet shows 15 digits, which hides what binary fractions add to a formula.
        Data::Float(number) => {
            (Form::Number, format!("{number:.14e}").parse().unwrap_or(*number).to_string())
        }
        Data::DateTime(date) => {
            let (year, month, day, ..) = date.to_ymd_hms_milli();
            (Form::Text, format!("{year}-{month:02}-{day:02}"))
        }
        Data::Error(error) => (Form::Error, error.to_string()),
        other => (Form::Text, other.to_string()),
    }
}
