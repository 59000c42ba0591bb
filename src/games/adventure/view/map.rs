//! The rooms round the hero, with what has been seen in each.

use super::{Scene, sight};
use crate::engine::view::{Link, Map, MapStyle, Node, Row, Spot};
use crate::engine::{Direction, Tone};
use crate::games::adventure::rules::Thing;
use crate::games::adventure::wording::things;
use crate::games::adventure::{Cell, Id, Key, Sala};

/// No window shows more rows or columns of rooms, so a view of a huge world is as quick as any.
const WINDOW: (u32, u32) = (31, 61);

pub fn spot(Cell { row, column }: Cell) -> Spot {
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
        nodes.push(node(scene, room));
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
        Row::new(Tone::Normal, "■", language.pick("vacía", "empty")),
        Row::new(Tone::Good, "+", language.pick("mejora", "bonus")),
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
    Map { style: MapStyle::Places, nodes, links, player: spot(here), corners, legend }
}

/// A room that has not been seen keeps its name and its contents to itself.
fn node(scene: Scene<'_>, room: Id<Sala>) -> Node {
    let (game, motor) = (scene.game, scene.game.motor());
    let (is_seen, sala) = (game.has_seen(room), &motor.grid[room]);
    let (tone, symbol) = match game.sighting(room) {
        _ if room == game.room() => (Tone::Title, '@'),
        _ if room == motor.exit => (Tone::Good, 'X'),
        _ if !is_seen => (Tone::Normal, '?'),
        Some(seen)
            if matches!(seen.thing, Thing::Trap(_))
                && motor.worst_trap_damage(room, game.hero().stats.dexterity) == 0 =>
        {
            (Tone::Aside, seen.symbol)
        }
        Some(seen) => (things::tone(game, &seen.thing), seen.symbol),
        None => (Tone::Normal, '■'),
    };
    Node {
        details: if is_seen { sight::contents(scene, room) } else { Vec::new() },
        ..Node::new(
            spot(sala.cell),
            Row::new(tone, &symbol.to_string(), if is_seen { scene.form(&sala.description) } else { "" }),
            is_seen && room != game.room(),
        )
    }
}
