//! The sheets of a spreadsheet, each as the CSV file that it would be saved as.

use std::fs::File;
use std::io::BufReader;
use std::path::{Path, PathBuf};

use calamine::{Data, Reader, Sheets};

use crate::files::{Diagnostic, Report, TextFile};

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

    /// Each row keeps its number as a line, and each column its place as a field.
    pub fn sheet(&mut self, name: &str) -> Result<TextFile, Report> {
        let cells = self.sheets.worksheet_range(name).map_err(|error| unreadable(&self.path, &error))?;
        let (top, left) = cells.start().unwrap_or_default();
        let mut text = "\n".repeat(top as usize);
        for row in cells.rows() {
            let line = ";".repeat(left as usize) + &row.iter().map(field).collect::<Vec<_>>().join(";");
            text.extend([line.trim_end_matches(';'), "\n"]);
        }
        Ok(TextFile::of_sheet(&self.path, name, text))
    }
}

fn unreadable(path: &Path, error: &calamine::Error) -> Report {
    let problem = Diagnostic::error("bad_workbook", format!("cannot read this workbook: {error}"));
    problem.help("save it again as .xlsx or .ods, without a password").about(path)
}

fn field(cell: &Data) -> String {
    match cell {
        Data::Float(number) => {
            // A spreadsheet shows 15 digits, which hides what binary fractions add to a formula.
            let shown = format!("{number:.14e}").parse().unwrap_or(*number).to_string();
            // A fourth decimal says that the point is no thousands mark.
            if shown.split_once('.').is_some_and(|(_, decimals)| decimals.len() == 3) {
                shown + "0"
            } else {
                shown
            }
        }
        Data::DateTime(date) => {
            let (year, month, day, ..) = date.to_ymd_hms_milli();
            format!("{year}-{month:02}-{day:02}")
        }
        Data::String(text) if text.contains([';', ',', '"', '\t', '\n', '\r']) => {
            format!("\"{}\"", text.replace('"', "\"\"").replace("\r\n", " ").replace(['\n', '\r'], " "))
        }
        other => other.to_string(),
    }
}
