//! What the hero knows of the world, as the `Map` that both the full screen and the line game draw.

use std::ops::Range;

use super::things;
use crate::engine::view::{Link, Map, MapStyle, Mark, MarkKind, Node, Row, Spot};
use crate::engine::{Direction, Language, Tone};
use crate::games::adventure::rules::Thing;
use crate::games::adventure::world::Floor;
use crate::games::adventure::{Adventure, Cell, Id, Key, Motor, Sala};

/// The most rows and columns that a map holds, so that one of a huge world is as quick as any.
pub type Window = (u32, u32);

pub fn spot(Cell { row, column }: Cell) -> Spot {
    Spot { row: row as i32, column: column as i32 }
}

pub fn mark(motor: &Motor, room: Id<Sala>, kind: MarkKind) -> Mark {
    Mark { spot: spot(motor.grid[room].cell), kind }
}

pub fn room_at(motor: &Motor, Spot { row, column }: Spot) -> Option<Id<Sala>> {
    motor.grid.room_at(Cell { row: row.try_into().ok()?, column: column.try_into().ok()? })
}

/// A door's letter is a capital, so that it is not taken for a key to press.
pub fn door_letter(key: Id<Key>) -> char {
    Key::letter(key).to_ascii_uppercase()
}

/// Draws a floor's tiles. Their nodes have only a symbol.
pub fn of_floor(game: &Adventure, floor: &Floor, centre: Cell, (rows, columns): Window) -> Map {
    let (rows, columns) = floor.size.window(centre, rows, columns);
    let symbol = |room| match game.sighting(room) {
        _ if room == game.room() => (Tone::Title, "@"),
        Some(seen) => (things::tone(game, &seen.thing), seen.symbol),
        None => (Tone::Aside, "·"),
    };
    draw(game, MapStyle::Tiles, floor.top + rows.start..floor.top + rows.end, columns, symbol)
}

/// Draws the rooms round the hero, the ways between them, and a legend. Their nodes have only a symbol.
pub fn of_rooms(game: &Adventure, (rows, columns): Window, language: Language) -> Map {
    let motor = game.motor();
    let (rows, columns) = motor.grid.size().window(motor.grid[game.room()].cell, rows, columns);
    let mut map = draw(game, MapStyle::Places, rows, columns, |room| room_symbol(game, room));
    for (from, room) in map.nodes.iter().filter_map(|node| Some((node.spot, room_at(motor, node.spot)?))) {
        let sides = [Direction::East, Direction::South].into_iter();
        for direction in sides.filter(|&side| motor.beyond(room, side).is_some()) {
            let door = game.locked_door(room, direction).map(|key| (door_letter(key), door_tone(game, key)));
            map.links.push(Link { from, direction, door });
        }
    }
    let legend = [
        Row::new(Tone::Title, "@", language.pick("tú", "you")),
        Row::new(Tone::Good, "X", way_to_exit(game, language)),
        Row::new(Tone::Normal, "?", language.pick("nueva", "new")),
        Row::new(Tone::Normal, "■", language.pick("vacía", "empty")),
        Row::new(Tone::Good, "+", language.pick("mejora", "bonus")),
        Row::new(Tone::Treasure, "$", language.pick("botín", "loot")),
        Row::new(Tone::Bad, "^", language.pick("trampa", "trap")),
        Row::new(Tone::Bad, "!", language.pick("monstruo", "monster")),
    ];
    let is_needed = |row: &Row| row.text == "X" || map.nodes.iter().any(|node| node.row.text == row.text);
    Map { legend: legend.into_iter().filter(is_needed).collect(), ..map }
}

pub fn door_tone(game: &Adventure, key: Id<Key>) -> Tone {
    if game.keys()[key.index()] > 0 { Tone::Good } else { Tone::Bad }
}

fn draw<'a>(
    game: &Adventure,
    style: MapStyle,
    rows: Range<u32>,
    columns: Range<u32>,
    symbol: impl Fn(Id<Sala>) -> (Tone, &'a str),
) -> Map {
    let grid = &game.motor().grid;
    let corner = |row, column| spot(Cell { row, column });
    let corners = (corner(rows.start, columns.start), corner(rows.end - 1, columns.end - 1));
    let node = |&room: &Id<Sala>| {
        let (tone, symbol) = symbol(room);
        Node::new(spot(grid[room].cell), Row::new(tone, symbol, ""), true)
    };
    let nodes = rows
        .flat_map(|row| grid.row(row, columns.clone()))
        .flatten()
        .filter(|&&room| !game.is_concealed(room))
        .map(node)
        .collect();
    Map { style, nodes, player: spot(grid[game.room()].cell), corners, ..Map::default() }
}

fn room_symbol(game: &Adventure, room: Id<Sala>) -> (Tone, &str) {
    let is_harmless = || game.motor().worst_trap_damage(room, game.hero().stats.dexterity) == 0;
    match game.sighting(room) {
        _ if room == game.room() => (Tone::Title, "@"),
        _ if room == game.motor().exit => (Tone::Good, "X"),
        _ if !game.has_seen(room) => (Tone::Normal, "?"),
        Some(seen) if matches!(seen.thing, Thing::Trap(_)) && is_harmless() => (Tone::Aside, seen.symbol),
        Some(seen) => (things::tone(game, &seen.thing), seen.symbol),
        None => (Tone::Normal, "■"),
    }
}

fn way_to_exit(game: &Adventure, language: Language) -> String {
    let (grid, word) = (&game.motor().grid, language.pick("salida", "exit"));
    let (here, exit) = (grid[game.room()].cell, grid[game.motor().exit].cell);
    // A small window may not reach the exit of a world that is larger than this.
    if grid.size().rows() > 5 || grid.size().columns() > 9 {
        format!("{word} ↓{} →{}", exit.row - here.row, exit.column - here.column)
    } else {
        word.to_owned()
    }
}
