//! The rooms round the hero, and the way back to a visited one.

use std::cmp::Reverse;
use std::collections::{BinaryHeap, HashMap};

use super::Scene;
use crate::engine::view::{Link, Map, Node, Route, Row, Spot};
use crate::engine::{Direction, Tone};
use crate::games::adventure::Key;
use crate::games::adventure::rules::no_item;
use crate::games::adventure::world::Sight;
use crate::games::adventure::{Adventure, Cell, Id, Phase, Sala};

/// No window shows more rows or columns of rooms, so a view of a huge world is as quick as any.
const WINDOW: (u32, u32) = (31, 61);

fn spot(Cell { row, column }: Cell) -> Spot {
    Spot { row: row as i32, column: column as i32 }
}

/// A door's letter is a capital, so that it is not taken for a key to press.
pub fn door_letter(key: Id<Key>) -> char {
    Key::letter(key).to_ascii_uppercase()
}

pub fn draw(scene: Scene<'_>) -> Map {
    let Scene { game, language, .. } = scene;
    let (motor, here) = (game.motor(), game.motor().grid[game.room()].cell);
    let (rows, columns) = motor.grid.size().window(here, WINDOW.0, WINDOW.1);
    let corners = (
        spot(Cell { row: rows.start, column: columns.start }),
        spot(Cell { row: rows.end - 1, column: columns.end - 1 }),
    );
    let rooms = rows
        .flat_map(|row| columns.clone().filter_map(move |column| motor.grid.room_at(Cell { row, column })));
    let (mut nodes, mut links) = (Vec::new(), Vec::new());
    for room in rooms {
        let from = spot(motor.grid[room].cell);
        nodes.push(Node {
            spot: from,
            row: look(scene, room),
            is_destination: room != game.room() && is_clear(game, room),
        });
        for direction in
            [Direction::East, Direction::South].into_iter().filter(|&side| motor.beyond(room, side).is_some())
        {
            let door = game.lock(room, direction).map(|(_, key)| {
                (door_letter(key), if game.keys()[key.index()] > 0 { Tone::Good } else { Tone::Bad })
            });
            links.push(Link { from, direction, door });
        }
    }
    let exit = motor.grid[motor.exit].cell;
    let mut to_exit = language.pick("salida", "exit").to_owned();
    if motor.grid.size().rows() > 5 || motor.grid.size().columns() > 9 {
        // In a small window, the exit may be out of sight.
        to_exit = format!("{to_exit} ↓{} →{}", exit.row - here.row, exit.column - here.column);
    }
    let mut legend =
        vec![Row::new(Tone::Title, "@", language.pick("tú", "you")), Row::new(Tone::Good, "X", to_exit)];
    let others = [
        Row::new(Tone::Normal, "?", language.pick("nueva", "new")),
        Row::new(Tone::Normal, "■", language.pick("visitada", "visited")),
        Row::new(Tone::Treasure, "$", language.pick("botín", "loot")),
        Row::new(Tone::Bad, "^", language.pick("trampa", "trap")),
        Row::new(Tone::Bad, "!", language.pick("monstruo", "monster")),
    ];
    legend.extend(others.into_iter().filter(|entry| nodes.iter().any(|node| node.row.text == entry.text)));
    let mut letters: Vec<_> = links.iter().filter_map(|link| Some(link.door?.0)).collect();
    letters.sort_unstable();
    letters.dedup();
    if !letters.is_empty() {
        legend.push(Row::new(Tone::Bad, &String::from_iter(letters), language.pick("puertas", "doors")));
    }
    Map { nodes, links, player: spot(here), corners, legend }
}

/// An unvisited room keeps its contents, and its name too unless the hero can see it.
fn look(scene: Scene<'_>, room: Id<Sala>) -> Row {
    let game = scene.game;
    let (motor, is_visited) = (game.motor(), game.has_visited(room));
    let (tone, symbol) = match is_visited {
        _ if room == game.room() => (Tone::Title, "@"),
        _ if room == motor.exit => (Tone::Good, "X"),
        false => (Tone::Normal, "?"),
        true if game.monsters_in(room).next().is_some() => (Tone::Bad, "!"),
        true if motor.worst_trap_damage(room, game.hero().stats.dexterity) > 0 => (Tone::Bad, "^"),
        true if game.items_in(room).next().is_some() => (Tone::Treasure, "$"),
        true => (Tone::Normal, "■"),
    };
    let is_known = is_visited
        || (motor.conventions.sight != Sight::Nothing
            && motor.ways(game.room()).any(|(_, next)| next == room));
    Row::new(tone, symbol, if is_known { scene.form(&motor.grid[room].description) } else { "" })
}

/// Tells whether the hero can walk through a room with no surprise but its traps.
fn is_clear(game: &Adventure, room: Id<Sala>) -> bool {
    game.has_visited(room) && game.monsters_in(room).next().is_none() && room != game.motor().exit
}

/// The way goes through visited rooms and open doors, with the least harm from traps and then the fewest steps.
pub fn route(scene: Scene<'_>, destination: Spot) -> Option<Route> {
    let Scene { game, language, .. } = scene;
    let (motor, start) = (game.motor(), game.room());
    let mut came_by = HashMap::new();
    let mut pending = BinaryHeap::from([Reverse((0, 0, start.index(), start.index(), 0))]);
    while let Some(Reverse((harm, steps, index, from, side))) =
        pending.pop().filter(|_| game.phase() != Phase::Fight && start != motor.exit)
    {
        if came_by.contains_key(&index) {
            continue;
        }
        came_by.insert(index, (from, Direction::ALL[side]));
        let room = Id::new(index);
        if spot(motor.grid[room].cell) == destination {
            let back = std::iter::successors(Some(came_by[&index]), |&(from, _)| {
                (from != start.index()).then(|| came_by[&from])
            });
            let answers = back.collect::<Vec<_>>().into_iter().rev().flat_map(|(from, side)| {
                let is_looting = if from == start.index() {
                    game.phase() == Phase::Loot
                } else {
                    game.items_in(Id::new(from)).next().is_some()
                };
                is_looting.then(|| no_item(language)).into_iter().chain([side.letter(language)])
            });
            return Some(Route { answers: answers.map(str::to_owned).collect(), harm });
        }
        for (side, next) in
            motor.ways(room).filter(|&(side, next)| game.lock(room, side).is_none() && is_clear(game, next))
        {
            let harm: i64 = harm + motor.worst_trap_damage(next, game.hero().stats.dexterity);
            pending.push(Reverse((harm, steps + 1, next.index(), index, side as usize)));
        }
    }
    None
}
