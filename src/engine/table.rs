//! Rows of text in columns.

use comfy_table::{CellAlignment, ColumnConstraint, Table, Width, presets};

/// A longer cell is wrapped, rather than have every row padded to it.
const WIDEST: u16 = 80;

/// The first row is the heading. Numbers stand to the right of their column, and text to the left.
pub fn table(rows: impl IntoIterator<Item = Vec<String>>, is_numeric: impl Fn(usize) -> bool) -> String {
    let mut table = Table::new();
    table.load_style(presets::NOTHING).add_rows(rows);
    for (position, column) in table.column_iter_mut().enumerate() {
        column.set_padding((0, 2)).set_constraint(ColumnConstraint::UpperBoundary(Width::Fixed(WIDEST)));
        column.set_cell_alignment(if is_numeric(position) {
            CellAlignment::Right
        } else {
            CellAlignment::Left
        });
    }
    table.trim_fmt() + "\n"
}
