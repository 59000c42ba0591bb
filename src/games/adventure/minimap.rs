//! The map that is shown before each move.

use std::ops::Range;

use super::{Adventure, Cell};
use crate::engine::{Look, Page, Tone, say};

const WINDOW_ROWS: u32 = 40;
const WINDOW_COLUMNS: u32 = 78;

pub fn show(game: &Adventure, page: &mut Page) {
    if page.look == Look::Plain {
        describe(game, page)
    } else {
        draw(game, page)
    }
    page.end_line();
}

fn draw(game: &Adventure, page: &mut Page) {
    let grid = &game.motor().grid;
    let hero = grid[game.room()].cell;
    let columns = window(hero.column, grid.size().columns(), WINDOW_COLUMNS);
    let border = |page: &mut Page, left, right| {
        page.put(left);
        columns.clone().for_each(|_| page.put("═"));
        page.put(right);
    };
    border(page, "╔", "╗\n");
    for row in window(hero.row, grid.size().rows(), WINDOW_ROWS) {
        page.put("║");
        for cell in columns.clone().map(|column| Cell { row, column }) {
            match grid.room_at(cell) {
                Some(_) if cell == hero => page.tint(Tone::Treasure, "@"),
                Some(_) => page.put("░"),
                None => page.put(" "),
            }
        }
        page.put("║\n");
    }
    border(page, "╚", "╝\n");
}

/// At most `span` of `0..length`, centred on `at` as far as the edges allow.
fn window(at: u32, length: u32, span: u32) -> Range<u32> {
    let start = at.saturating_sub(span / 2).min(length.saturating_sub(span));
    start..length.min(start + span)
}

fn describe(game: &Adventure, page: &mut Page) {
    let grid = &game.motor().grid;
    let Cell { row, column } = grid[game.room()].cell;
    let Cell { row: last_row, column: last_column } = grid.size().last_cell();
    say!(
        page,
        "Estás en la fila {row}, columna {column}. El laberinto acaba en la fila {last_row}, columna {last_column}.",
        "You are at row {row}, column {column}. The maze ends at row {last_row}, column {last_column}."
    );
    let ways =
        game.doors().map(|(direction, _)| direction.word(page.language)).collect::<Vec<_>>().join(", ");
    if ways.is_empty() {
        say!(page, "No hay salidas.", "There are no exits.");
    } else {
        say!(page, "Salidas: {ways}.", "Exits: {ways}.");
    }
}
