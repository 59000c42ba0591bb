//! The stored shape of a game: the maze as it stands, the player and the living trolls.

use serde::{Deserialize, Serialize};

use super::command::{Command, Target};
use super::maze::{Beyond, Door, Letter, Maze, Room, RoomNumber};
use super::state::{Labyrinth, Player};
use super::things::{BAG_SLOTS, Item, Things};
use super::troll::Troll;
use crate::engine::save::Inconsistent;

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Saved {
    room: RoomNumber,
    near: Option<Target>,
    bag: Things,
    trolls: Vec<Troll>,
    rooms: Vec<SavedRoom>,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct SavedRoom {
    room: RoomNumber,
    visited: bool,
    doors: Vec<SavedDoor>,
    items: Things,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct SavedDoor {
    door: Letter,
    to: Beyond,
    locked: bool,
}

impl From<&Labyrinth> for Saved {
    fn from(game: &Labyrinth) -> Self {
        let Player { room, bag, near } = game.player;
        let rooms = game.maze.rooms.iter().map(|(number, room)| SavedRoom {
            room: number,
            visited: room.visited,
            doors: room.doors().map(|(door, Door { to, locked })| SavedDoor { door, to, locked }).collect(),
            items: room.floor,
        });
        Self { room, near, bag, trolls: game.trolls.clone(), rooms: rooms.collect() }
    }
}

impl TryFrom<Saved> for Labyrinth {
    type Error = Inconsistent;

    fn try_from(Saved { room, near, bag, trolls, rooms }: Saved) -> Result<Self, Inconsistent> {
        let maze = unpack(rooms)?;
        let is_inside = maze.rooms.get(room).is_some_and(|room| room.visited);
        Inconsistent::unless(is_inside, "the player's room is missing, or not visited")?;

        let in_order = trolls.is_sorted_by(|a, b| a.name < b.name);
        Inconsistent::unless(in_order, "a troll is given twice, or out of order")?;
        for troll in &trolls {
            Inconsistent::unless(maze.rooms.get(troll.room).is_some(), "a troll's room is missing")?;
            Inconsistent::unless(!(troll.armed && troll.room == room), "an armed troll is with the player")?;
        }

        let game = Self { maze, player: Player { room, bag, near }, trolls, ending: None };
        for item in Item::ALL {
            let floors = game.maze.rooms.values().map(|room| room.floor);
            let total: u64 = floors.chain([bag]).map(|things| u64::from(things[item])).sum();
            let most = u64::from(Things::MAX_PER_ROOM[item]) * game.maze.rooms.values().count() as u64;
            Inconsistent::unless(
                total <= most,
                &format!("there is more `{item}` than its rooms can start with"),
            )?;
        }
        Inconsistent::unless(bag.slots_used() <= BAG_SLOTS, "the bag holds more than it can")?;
        let is_there = near.is_none_or(|target| game.check(Command::MoveTo(target)).is_ok());
        Inconsistent::unless(is_there, "the player is near something that is not in the room")?;
        Inconsistent::unless(game.can_get_out(), "the player has no way out")?;
        Ok(game)
    }
}

fn unpack(rooms: Vec<SavedRoom>) -> Result<Maze, Inconsistent> {
    let mut maze = Maze::default();
    for SavedRoom { room: number, visited, doors, items } in rooms {
        let mut room = Room::default();
        (room.floor, room.visited) = (items, visited);
        let are_distinct =
            doors.into_iter().all(|SavedDoor { door, to, locked }| room.add_door(door, Door { to, locked }));
        if !are_distinct || maze.rooms.get(number).is_some() {
            return Err(Inconsistent(format!("room {number}, or one of its doors, is given twice")));
        }
        maze[number] = room;
    }
    if let Some((number, letter, flaw)) = maze.flaws().next() {
        return Err(Inconsistent(format!("door {letter} of room {number} {flaw}")));
    }
    Ok(maze)
}
