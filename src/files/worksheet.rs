//! A sheet of a workbook, whose cells keep their types.

use std::ops::Range;

use super::fields::{Field, Form};
use crate::engine::trim;

/// Empty cells to the right of this column are closed up, so that a far cell costs no time.
const WIDEST: usize = 256;

/// A cell as a workbook gives it. Rows and columns count from 0.
#[derive(Debug)]
pub struct SheetCell<Text = String> {
    pub row: u32,
    pub column: u32,
    pub form: Form,
    pub text: Text,
}

/// The cells that are not empty, in reading order. Their text is in the `TextFile` that holds the sheet,
/// where each row is a line that a diagnostic can quote.
#[derive(Debug)]
pub(super) struct Worksheet {
    pub name: String,
    cells: Vec<SheetCell<Range<u32>>>,
}

impl Worksheet {
    /// Gives the sheet and its lines.
    pub fn new(name: String, mut given: Vec<SheetCell>) -> (Self, String) {
        given.sort_by_key(|cell| (cell.row, cell.column));
        let (mut cells, mut lines, mut last_row, mut line_start) = (Vec::new(), String::new(), 0, 0);
        for SheetCell { row, column, form, text } in given {
            if row > last_row {
                lines += &"\n".repeat((row - last_row) as usize);
                (last_row, line_start) = (row, lines.len());
            } else if !lines.is_empty() {
                lines.push(';');
            }
            let start = (lines.len() - line_start) as u32;
            lines += trim(&text.replace("\r\n", " ").replace(['\n', '\r'], " "));
            cells.push(SheetCell { row, column, form, text: start..(lines.len() - line_start) as u32 });
        }
        (Self { name, cells }, lines)
    }

    /// Adds a field for each column of a row, whose line starts `text`.
    pub fn read_row<'a>(&self, row: u32, text: &'a str, fields: &mut Vec<Field<'a>>) {
        let first = self.cells.partition_point(|cell| cell.row < row);
        for cell in self.cells[first..].iter().take_while(|cell| cell.row == row) {
            let (start, end) = (cell.text.start as usize, cell.text.end as usize);
            let empty = Field { start, ..Field::default() };
            fields.resize(WIDEST.min(cell.column as usize).max(fields.len()), empty);
            fields.push(Field { written: &text[start..end], start, form: cell.form });
        }
    }
}

/// Names a column as a spreadsheet does: A to Z, then AA.
pub(super) fn column_name(index: usize) -> String {
    let before = if index < 26 { String::new() } else { column_name(index / 26 - 1) };
    format!("{before}{}", char::from(b'A' + (index % 26) as u8))
}
