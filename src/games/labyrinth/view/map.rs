//! The rooms that the player knows of, and the ways between them.

use std::collections::{BTreeMap, VecDeque};

use super::room_spots::RoomSpots;
use crate::engine::view::{Link, Map, Node, Row, Spot};
use crate::engine::{Direction, Language, Tone, tr};
use crate::games::labyrinth::Labyrinth;
use crate::games::labyrinth::maze::{Door, Letter, RoomNumber};

/// No window shows more rooms than this, so only the nearest are looked at.
const MAX_ROOMS: usize = 1500;

/// Maps each room to the door by which it is first reached from the player's.
pub type Known = BTreeMap<RoomNumber, Option<(RoomNumber, Letter)>>;

/// Finds the known rooms, breadth first from the player's, through the doors that `passes` accepts.
pub fn known(game: &Labyrinth, passes: impl Fn(Door) -> bool) -> Known {
    let (mut known, mut pending) =
        (Known::from([(game.player.room, None)]), VecDeque::from([game.player.room]));
    while let Some(room) = pending.pop_front().filter(|_| known.len() < MAX_ROOMS) {
        for (letter, door) in game.maze[room].doors().filter(|&(_, door)| passes(door)) {
            if let Some(next) = door.room().filter(|next| !known.contains_key(next)) {
                known.insert(next, Some((room, letter)));
                pending.extend(game.maze[next].visited.then_some(next));
            }
        }
    }
    known
}

/// Gives the side on which a door is drawn, unless the room behind it had to be put further off.
pub fn side(layout: &RoomSpots, room: RoomNumber, door: Door) -> Option<Direction> {
    let here = layout.spot(room)?;
    let Some(next) = door.room() else { return layout.free_side(here) };
    Direction::ALL.into_iter().find(|&side| Some(here.toward(side)) == layout.spot(next))
}

pub fn draw(game: &Labyrinth, layout: &RoomSpots, language: Language) -> Map {
    let (mut nodes, mut links) = (Vec::new(), Vec::new());
    for (number, spot) in
        known(game, |_| true).into_keys().filter_map(|number| Some((number, layout.spot(number)?)))
    {
        let room = &game.maze[number];
        let name = tr!(language, "Sala {number}", "Room {number}");
        let row = match room.visited {
            _ if number == game.player.room => Row::new(Tone::Title, "@", name),
            true if room.floor.keys > 0 => Row::new(Tone::Good, "k", name),
            true if room.floor.worth() > 0 => Row::new(Tone::Treasure, "$", name),
            true => Row::new(Tone::Normal, "■", name),
            false => Row::new(Tone::Normal, "?", ""),
        };
        nodes.push(Node::new(spot, row, true));
        for (_, door) in room.doors().filter(|_| room.visited) {
            let Some(direction) = side(layout, number, door) else { continue };
            links.push(Link { from: spot, direction, door: door.locked.then_some(('#', Tone::Bad)) });
            if door.room().is_none() {
                nodes.push(Node::new(spot.toward(direction), Row::new(Tone::Good, "X", ""), false));
            }
        }
    }
    let player = layout.spot(game.player.room).unwrap_or(Spot { row: 0, column: 0 });
    let spots = || nodes.iter().map(|node| node.spot);
    let first = spots().fold(player, |first, spot| Spot {
        row: first.row.min(spot.row),
        column: first.column.min(spot.column),
    });
    // The scale holds still while the first few rooms are found.
    let smallest = Spot { row: first.row + 3, column: first.column + 4 };
    let last = spots().fold(smallest, |last, spot| Spot {
        row: last.row.max(spot.row),
        column: last.column.max(spot.column),
    });
    let legend = [
        (Tone::Title, "@", language.pick("tú", "you")),
        (Tone::Normal, "■", language.pick("visitada", "visited")),
        (Tone::Treasure, "$", language.pick("tesoro", "treasure")),
        (Tone::Normal, "?", language.pick("sin explorar", "unexplored")),
        (Tone::Good, "k", language.pick("llave", "key")),
        (Tone::Bad, "#", language.pick("cerrada", "locked")),
        (Tone::Good, "X", language.pick("salida", "exit")),
    ];
    let has_lock = links.iter().any(|link| link.door.is_some());
    let is_drawn =
        |symbol: &str| nodes.iter().any(|node| node.row.text == symbol) || (symbol == "#" && has_lock);
    let legend = legend
        .into_iter()
        .filter(|(_, symbol, _)| is_drawn(symbol))
        .map(|(tone, symbol, meaning)| Row::new(tone, symbol, meaning))
        .collect();
    Map { nodes, links, player, corners: (first, last), legend, ..Map::default() }
}
