//! Rooms, the doors between them, and where those doors can take a player.

use std::collections::VecDeque;
use std::fmt;
use std::ops::{Index, IndexMut};

use rustc_hash::FxHashSet;
use serde::{Deserialize, Serialize};

use super::paged_map::PagedMap;
use super::things::Things;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(try_from = "u32")]
pub struct RoomNumber(u32);

#[derive(Debug, thiserror::Error)]
#[error("a room's number is a whole number from 1 to {}", RoomNumber::MAX)]
pub struct BadRoomNumber;

impl RoomNumber {
    /// Counts from 0.
    pub fn index(self) -> i32 {
        self.0 as i32 - 1
    }

    pub const START: Self = Self(1);

    /// The limit keeps all of a maze's gold within a `u32`.
    const MAX: u32 = 100_000;
}

impl TryFrom<u32> for RoomNumber {
    type Error = BadRoomNumber;

    fn try_from(number: u32) -> Result<Self, BadRoomNumber> {
        (1..=Self::MAX).contains(&number).then_some(Self(number)).ok_or(BadRoomNumber)
    }
}

impl From<RoomNumber> for u32 {
    fn from(number: RoomNumber) -> Self {
        number.0
    }
}

impl fmt::Display for RoomNumber {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

/// A letter names a door within its room.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Letter {
    A,
    B,
    C,
}

impl Letter {
    pub const ALL: [Self; 3] = [Self::A, Self::B, Self::C];

    pub fn word(self) -> &'static str {
        ["a", "b", "c"][self as usize]
    }

    pub fn named(word: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|letter| letter.word().eq_ignore_ascii_case(word))
    }
}

impl fmt::Display for Letter {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.word())
    }
}

/// In JSON, this is `"exit"` or a room's number.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Beyond {
    Exit,
    #[serde(untagged)]
    Room(RoomNumber),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Door {
    pub to: Beyond,
    pub locked: bool,
}

impl Door {
    /// Gives `None` for the exit.
    pub fn room(self) -> Option<RoomNumber> {
        match self.to {
            Beyond::Room(number) => Some(number),
            Beyond::Exit => None,
        }
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Room {
    doors: [Option<Door>; 3],
    pub floor: Things,
    pub visited: bool,
}

impl Room {
    pub fn door(&self, letter: Letter) -> Option<Door> {
        self.doors[letter as usize]
    }

    pub fn doors(&self) -> impl Iterator<Item = (Letter, Door)> {
        Letter::ALL.into_iter().filter_map(|letter| Some((letter, self.door(letter)?)))
    }

    /// Gives false if the letter is taken.
    pub fn add_door(&mut self, letter: Letter, door: Door) -> bool {
        let is_free = self.door(letter).is_none();
        self.doors[letter as usize].get_or_insert(door);
        is_free
    }

    fn door_to(&self, number: RoomNumber) -> Option<(Letter, Door)> {
        self.doors().find(|(_, door)| door.room() == Some(number))
    }
}

/// Whether a locked door stops the player.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Locks {
    Hold,
    Yield,
}

/// A flaw says why a door does not match its other side.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Flaw {
    #[error("leads to room {0}, which is missing")]
    MissingRoom(RoomNumber),
    #[error("leads to its own room")]
    Loop,
    #[error("is a second door to room {0}")]
    Doubled(RoomNumber),
    #[error("is one-sided: room {0} has no door back")]
    OneSided(RoomNumber),
    #[error("is locked, but its other side in room {0} is not")]
    HalfLocked(RoomNumber),
}

/// A maze can be walked only once it has no `flaws`.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Maze {
    pub rooms: PagedMap<RoomNumber, Room>,
}

impl Maze {
    /// Lists every door, once for each of its sides.
    pub fn doors(&self) -> impl Iterator<Item = (RoomNumber, Letter, Door)> {
        (self.rooms.iter())
            .flat_map(|(from, room)| room.doors().map(move |(letter, door)| (from, letter, door)))
    }

    pub fn flaws(&self) -> impl Iterator<Item = (RoomNumber, Letter, Flaw)> {
        self.doors().filter_map(|(from, letter, door)| {
            let to = door.room()?;
            let flaw = match self.rooms.get(to).map(|room| room.door_to(from)) {
                None => Flaw::MissingRoom(to),
                _ if to == from => Flaw::Loop,
                _ if self[from].door_to(to) != Some((letter, door)) => Flaw::Doubled(to),
                Some(None) => Flaw::OneSided(to),
                Some(Some((_, back))) if door.locked && !back.locked => Flaw::HalfLocked(to),
                Some(Some(_)) => return None,
            };
            Some((from, letter, flaw))
        })
    }

    /// Locks or unlocks a door on both of its sides.
    pub fn set_lock(&mut self, from: RoomNumber, letter: Letter, locked: bool) {
        let to = self[from].door(letter).and_then(Door::room);
        let other_side = to.and_then(|to| Some((to, self[to].door_to(from)?.0)));
        for (number, letter) in std::iter::once((from, letter)).chain(other_side) {
            if let Some(door) = &mut self[number].doors[letter as usize] {
                door.locked = locked;
            }
        }
    }

    /// Lists the rooms within reach, the nearest first.
    pub fn reachable(&self, from: RoomNumber, locks: Locks) -> impl Iterator<Item = RoomNumber> {
        let (mut reached, mut pending) = (FxHashSet::from_iter([from]), VecDeque::from([from]));
        std::iter::from_fn(move || {
            let number = pending.pop_front()?;
            pending
                .extend(self.passable(number, locks).filter_map(Door::room).filter(|&to| reached.insert(to)));
            Some(number)
        })
    }

    pub fn passable(&self, from: RoomNumber, locks: Locks) -> impl Iterator<Item = Door> {
        self[from].doors().map(|(_, door)| door).filter(move |door| locks == Locks::Yield || !door.locked)
    }

    /// One key opens every lock and is kept, no troll guards or takes it, and the bag can always be
    /// emptied. So a key within reach is as good as no locks at all.
    pub fn has_way_out(&self, from: RoomNumber, locks: Locks) -> bool {
        let is_by_an_exit = |number| self.passable(number, locks).any(|door| door.to == Beyond::Exit);
        let has_key = |number| locks == Locks::Hold && self[number].floor.keys > 0;
        let found = self.reachable(from, locks).find(|&number| is_by_an_exit(number) || has_key(number));
        found.is_some_and(|number| is_by_an_exit(number) || self.has_way_out(from, Locks::Yield))
    }
}

impl Index<RoomNumber> for Maze {
    type Output = Room;

    fn index(&self, number: RoomNumber) -> &Room {
        self.rooms.get(number).expect("a maze with no flaws has every room that it names")
    }
}

impl IndexMut<RoomNumber> for Maze {
    fn index_mut(&mut self, number: RoomNumber) -> &mut Room {
        self.rooms.get_or_default(number)
    }
}
