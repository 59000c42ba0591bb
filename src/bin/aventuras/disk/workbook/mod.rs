//! Reads the sheets of an `.xlsx` or `.ods` file.

mod ods;
mod xlsx;

use std::fs::File;
use std::io::BufReader;
use std::path::Path;

use anyhow::{Result, ensure};
use zip::ZipArchive;

use crate::files::fields::Form;
use crate::files::{Diagnostic, Report, Worksheet};

/// A workbook may unpack to this many bytes, and its cells may take a quarter of that.
const SIZE_LIMIT: usize = 512 << 20;
const TOO_LARGE: &str = "it is too large: the limits are 128 MiB of cells, and 512 MiB unpacked";

type Archive = ZipArchive<BufReader<File>>;

/// Excel keeps a lock file whose name starts with `~$` beside an open workbook, and macOS a hidden twin.
pub fn is_named(path: &Path) -> bool {
    let name = path.file_name().unwrap_or_default().to_string_lossy().to_lowercase();
    [".xlsx", ".ods"].iter().any(|extension| name.ends_with(extension))
        && !["~$", "._"].iter().any(|start| name.starts_with(start))
}

/// Gives every sheet. Those whose names are not wanted are left empty.
pub fn read(path: &Path, is_wanted: fn(&str) -> bool) -> Result<Vec<Worksheet>, Report> {
    let file =
        File::open(path).map_err(|error| Diagnostic::io("cannot read this file", &error).about(path))?;
    let mut sheets = Sheets { all: Vec::new(), is_wanted, size: 0 };
    sheets.read(file).map(|()| sheets.all).map_err(|error| {
        let problem = Diagnostic::error("bad_workbook", format!("cannot read this workbook: {error}"));
        let is_too_large = error.to_string() == TOO_LARGE;
        let help = if is_too_large {
            "save its sheets as CSV"
        } else {
            "save it again as .xlsx or .ods, without a password"
        };
        problem.help(help).about(path)
    })
}

struct Sheets {
    all: Vec<Worksheet>,
    is_wanted: fn(&str) -> bool,
    size: usize,
}

impl Sheets {
    fn read(&mut self, file: File) -> Result<()> {
        let mut archive = ZipArchive::new(BufReader::new(file))?;
        let sizes = (0..archive.len()).filter_map(|index| Some(archive.by_index_raw(index).ok()?.size()));
        ensure!(sizes.fold(0, u64::saturating_add) <= SIZE_LIMIT as u64, TOO_LARGE);
        if archive.index_for_name(ods::CONTENT).is_some() {
            ods::read(archive, self)
        } else {
            xlsx::read(archive, self)
        }
    }

    /// Starts a sheet, and tells whether its cells are wanted.
    fn start(&mut self, name: &str) -> bool {
        self.all.push(Worksheet::new(name));
        (self.is_wanted)(name)
    }

    /// Adds a cell to the last sheet. Cells come in reading order.
    fn add(&mut self, (row, column): (u32, u32), form: Form, text: &str) -> Result<()> {
        let Some(sheet) = self.all.last_mut() else { return Ok(()) };
        ensure!(sheet.end() < Some((row, column)), "its cells are out of order");
        self.size += sheet.growth(row, text);
        ensure!(self.size <= SIZE_LIMIT / 4, TOO_LARGE);
        sheet.push((row, column), form, text);
        Ok(())
    }
}

/// A spreadsheet shows 15 digits, which hides what binary fractions add to a formula.
fn shown(number: f64) -> String {
    format!("{number:.14e}").parse().unwrap_or(number).to_string()
}
