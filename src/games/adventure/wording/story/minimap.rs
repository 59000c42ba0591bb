//! The map that a quest shows before each move: rooms, passages and locked doors, with a legend.

use unicode_width::UnicodeWidthStr;

use super::things;
use crate::engine::{Direction, Look, Medium, Page, Tone, say};
use crate::games::adventure::Key;
use crate::games::adventure::{Adventure, Cell, Id, Sala};

const WINDOW_ROWS: u32 = 7;
const WINDOW_COLUMNS: u32 = 12;

/// A room and the passage to its east take this many characters.
const CELL_WIDTH: usize = 4;
const INDENT: &str = "  ";
const PIPE_WIDTH: usize = 80;

pub type Line = Vec<(Tone, String)>;

pub fn show(game: &Adventure, page: &mut Page) {
    if page.look == Look::Plain {
        let grid = &game.motor().grid;
        let (Cell { row, column }, Cell { row: exit_row, column: exit_column }) =
            (grid[game.room()].cell, grid.size().last_cell());
        return say!(
            page,
            "Estás en la fila {row}, columna {column}. La salida está en la fila {exit_row}, columna {exit_column}.",
            "You are at row {row}, column {column}. The exit is at row {exit_row}, column {exit_column}."
        );
    }
    let mut map = Map { game, remembers: page.medium != Medium::Pipe, keys: Vec::new() };
    let lines =
        map.draw(((columns(page).saturating_sub(INDENT.len()) / CELL_WIDTH) as u32).clamp(1, WINDOW_COLUMNS));
    put_with_legend(lines, map.legend(page), page);
}

fn columns(page: &Page) -> usize {
    if page.medium == Medium::Pipe { PIPE_WIDTH } else { page.medium.columns() }
}

/// The legend goes beside the drawing if it fits, and else under it.
pub fn put_with_legend(mut lines: Vec<Line>, legend: Vec<Line>, page: &mut Page) {
    let margin = lines.iter().map(width_of).max().unwrap_or(0) + CELL_WIDTH;
    if legend.iter().all(|entry| INDENT.len() + margin + width_of(entry) <= columns(page)) {
        lines.resize(lines.len().max(legend.len()), Line::new());
        for (line, entry) in lines.iter_mut().zip(legend) {
            line.push((Tone::Normal, " ".repeat(margin - width_of(line))));
            line.extend(entry);
        }
    } else {
        lines.extend(legend);
    }
    page.end_line();
    for mut line in lines {
        while line.pop_if(|(_, text)| text.trim().is_empty()).is_some() {}
        page.put(if line.is_empty() { "" } else { INDENT });
        for (tone, text) in line {
            page.tint(tone, text);
        }
        page.end_line();
    }
    page.end_line();
}

fn width_of(line: &Line) -> usize {
    line.iter().map(|(_, text)| text.width()).sum()
}

struct Map<'a> {
    game: &'a Adventure,
    /// A room that has been seen keeps its symbol. Piped text is frozen without that.
    remembers: bool,
    /// The keys of the locked doors that have been drawn.
    keys: Vec<Id<Key>>,
}

impl Map<'_> {
    fn draw(&mut self, most_columns: u32) -> Vec<Line> {
        let grid = &self.game.motor().grid;
        let (rows, columns) = grid.size().window(grid[self.game.room()].cell, WINDOW_ROWS, most_columns);
        let mut lines = Vec::new();
        for row in rows {
            let (mut rooms, mut below) = (Line::new(), Line::new());
            for room in columns.clone().map(|column| grid.room_at(Cell { row, column })) {
                rooms.push(room.map_or((Tone::Normal, " ".into()), |room| self.symbol(room)));
                let (tone, east) = self.passage(room, Direction::East, "─");
                let rail = (Tone::Aside, if east == " " { " " } else { "─" }.to_owned());
                rooms.extend([rail.clone(), (tone, east), rail]);
                below.extend([self.passage(room, Direction::South, "│"), (Tone::Normal, "   ".into())]);
            }
            lines.extend([rooms, below]);
        }
        lines.pop_if(|below| below.iter().all(|(_, text)| text.trim().is_empty()));
        lines
    }

    fn symbol(&self, room: Id<Sala>) -> (Tone, String) {
        let game = self.game;
        let (tone, symbol) = match game.has_visited(room) {
            _ if room == game.room() => (Tone::Title, "@"),
            _ if room == game.motor().exit => (Tone::Good, "X"),
            _ if self.remembers && game.has_seen(room) => {
                return game.sighting(room).map_or((Tone::Normal, "■".into()), |seen| {
                    (things::tone(game, &seen.thing), seen.symbol.into())
                });
            }
            true if game.items_in(room).next().is_some() => (Tone::Treasure, "$"),
            true => (Tone::Normal, "■"),
            false => (Tone::Aside, "?"),
        };
        (tone, symbol.into())
    }

    fn passage(&mut self, room: Option<Id<Sala>>, side: Direction, open: &str) -> (Tone, String) {
        let Some(room) = room.filter(|&room| self.game.motor().beyond(room, side).is_some()) else {
            return (Tone::Normal, " ".into());
        };
        let Some((_, key)) = self.game.lock(room, side) else { return (Tone::Aside, open.into()) };
        if !self.keys.contains(&key) {
            self.keys.push(key);
        }
        self.door(key)
    }

    fn door(&self, key: Id<Key>) -> (Tone, String) {
        let is_held = self.game.keys()[key.index()] > 0;
        (if is_held { Tone::Good } else { Tone::Bad }, Key::letter(key).into())
    }

    fn legend(mut self, page: &Page) -> Vec<Line> {
        let (game, language) = (self.game, page.language);
        let entry = |(tone, symbol): (Tone, &str), meaning: &str| {
            vec![(tone, symbol.to_owned()), (Tone::Aside, format!(" {meaning}"))]
        };
        let pair = |first: Line, second: Line| [first, vec![(Tone::Normal, "  ".into())], second].concat();
        let mut legend = vec![
            pair(
                entry((Tone::Title, "@"), language.pick("tú", "you")),
                entry((Tone::Good, "X"), language.pick("salida", "exit")),
            ),
            pair(
                entry((Tone::Normal, "■"), language.pick("visitada", "visited")),
                entry((Tone::Treasure, "$"), language.pick("con botín", "with loot")),
            ),
            entry((Tone::Aside, "?"), language.pick("sin visitar", "not visited")),
        ];
        if self.remembers {
            let danger = pair(
                entry((Tone::Bad, "!"), language.pick("monstruo", "monster")),
                entry((Tone::Bad, "^"), language.pick("trampa", "trap")),
            );
            legend[1] = pair(
                entry((Tone::Normal, "■"), language.pick("vacía", "empty")),
                entry((Tone::Treasure, "$"), language.pick("botín", "loot")),
            );
            legend[2] = pair(
                entry((Tone::Aside, "?"), language.pick("sin ver", "not seen")),
                entry((Tone::Good, "+"), language.pick("mejora", "bonus")),
            );
            legend.push(danger);
        }
        self.keys.sort_by_key(|key| key.index());
        for &key in &self.keys {
            let ((tone, letter), name) = (self.door(key), game.form(game.motor().key_name(key), language));
            legend.push(entry((tone, &letter), &format!("{}: {name}", language.pick("puerta", "door"))));
        }
        legend
    }
}
