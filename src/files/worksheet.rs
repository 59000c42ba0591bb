//! A sheet of a workbook, whose cells keep their types.

use std::ops::Range;

use super::fields::{Field, Form};
use crate::engine::{sanitize, trim};

/// Empty cells to the right of this column are closed up, so that a far cell costs no time.
const WIDEST: usize = 256;

/// Rows and columns count from 0.
#[derive(Debug)]
struct Cell {
    row: u32,
    column: u32,
    form: Form,
    /// The cell's text is this part of its row's line.
    text: Range<u32>,
}

#[derive(Debug, Default)]
pub struct Worksheet {
    pub name: String,
    /// The cells that are not empty, in reading order.
    cells: Vec<Cell>,
    /// Each row is a line, which a diagnostic can quote. A `TextFile` takes them as its text.
    pub(super) lines: String,
}

impl Worksheet {
    pub fn new(name: &str) -> Self {
        Self { name: sanitize(name).into_owned(), ..Self::default() }
    }

    /// Gives the row and the column of the last cell.
    pub fn end(&self) -> Option<(u32, u32)> {
        self.cells.last().map(|cell| (cell.row, cell.column))
    }

    /// Gives the bytes that one more cell would take.
    pub fn growth(&self, row: u32, text: &str) -> usize {
        size_of::<Cell>() + text.len() + (row - self.end().unwrap_or_default().0) as usize
    }

    /// Adds a cell after the last one.
    pub fn push(&mut self, (row, column): (u32, u32), form: Form, text: &str) {
        let start = self.cells.last().filter(|last| last.row == row).map_or(0, |last| last.text.end + 1);
        let rows = row - self.end().unwrap_or_default().0;
        self.lines += &if start > 0 { ";".to_owned() } else { "\n".repeat(rows as usize) };
        let text = trim(text).replace("\r\n", " ").replace(['\n', '\r'], " ");
        self.lines += &text;
        self.cells.push(Cell { row, column, form, text: start..start + text.len() as u32 });
    }

    fn row(&self, row: u32) -> impl Iterator<Item = &Cell> {
        let first = self.cells.partition_point(|cell| cell.row < row);
        self.cells[first..].iter().take_while(move |cell| cell.row == row)
    }

    /// Adds a field for each column of a row, whose line starts `text`.
    pub(super) fn read_row<'a>(&self, row: u32, text: &'a str, fields: &mut Vec<Field<'a>>) {
        for cell in self.row(row) {
            let (start, end) = (cell.text.start as usize, cell.text.end as usize);
            let empty = Field { start, ..Field::default() };
            fields.resize(WIDEST.min(cell.column as usize).max(fields.len()), empty);
            fields.push(Field { written: &text[start..end], start, form: cell.form });
        }
    }

    /// Gives the column of a row's field.
    pub(super) fn column_of(&self, row: u32, field: usize) -> usize {
        let far =
            |nth| self.row(row).map(|cell| cell.column as usize).filter(|&column| column >= WIDEST).nth(nth);
        field.checked_sub(WIDEST).and_then(far).unwrap_or(field)
    }
}

/// Names a column as a spreadsheet does: A to Z, then AA.
pub(super) fn column_name(index: usize) -> String {
    let before = if index < 26 { String::new() } else { column_name(index / 26 - 1) };
    format!("{before}{}", char::from(b'A' + (index % 26) as u8))
}
