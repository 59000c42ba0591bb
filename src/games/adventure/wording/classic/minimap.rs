//! The map that is shown before each move.

use crate::engine::{Look, Medium, Page, Tone, say};
use crate::games::adventure::{Adventure, Cell};

const WINDOW_ROWS: u32 = 40;
const WINDOW_COLUMNS: u32 = 78;
const BORDER: &str = "══════════════════════════════════════════════════════════════════════════════";
const _: () =
    assert!(BORDER.len() == WINDOW_COLUMNS as usize * "═".len(), "each border is cut from this one");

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
    let most_columns = match page.medium {
        Medium::Pipe => WINDOW_COLUMNS,
        Medium::Terminal { columns } => {
            (columns.saturating_sub("║║".chars().count()) as u32).clamp(1, WINDOW_COLUMNS)
        }
    };
    let (rows, columns) = grid.size().window(hero, WINDOW_ROWS, most_columns);
    let border = &BORDER[..columns.len() * "═".len()];
    page.put("╔");
    page.put(border);
    page.put("╗\n");
    for row in rows {
        page.put("║");
        for &room in grid.row(row, columns.clone()) {
            match room {
                Some(room) if room == game.room() => page.span(Tone::Treasure, "@"),
                Some(_) => page.put("░"),
                None => page.put(" "),
            }
        }
        page.put("║\n");
    }
    page.put("╚");
    page.put(border);
    page.put("╝\n");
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
        game.exits().map(|(direction, _)| direction.word(page.language)).collect::<Vec<_>>().join(", ");
    if ways.is_empty() {
        say!(page, "No hay salidas.", "There are no exits.");
    } else {
        say!(page, "Salidas: {ways}.", "Exits: {ways}.");
    }
}
