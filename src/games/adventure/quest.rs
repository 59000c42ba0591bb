//! What a quest adds to a world: listed heroes, doors, bonuses and a story.

use std::sync::Arc;

use serde::Serialize;

use super::by_room::ByRoom;
use super::story::Story;
use super::{Coins, Direction, Id, ItemColumns, Points, Sala, Stats};
use crate::engine::{Phrase, Prose, Text};
use crate::files::TextFile;

#[derive(Debug)]
pub struct Quest {
    pub story: Arc<Story>,
    pub trap_die: i32,
    /// These are shared out only if no heroes are listed.
    pub points: Points,
    pub heroes: Vec<ListedHero>,
    /// The author's figure for the best sure score, which `check` verifies.
    pub best: Option<Coins>,
    pub doors: Doors,
    pub bonuses: ByRoom<Bonus>,
    /// Each kind of key that a bonus gives or a door takes. An `Id<Key>` is a position here.
    pub keys: Vec<Key>,
    /// A save holds the quest's files, in the order of `load::Kind`.
    pub files: Vec<TextFile>,
    pub item_columns: Option<ItemColumns>,
}

#[derive(Clone, Debug, Serialize)]
pub struct ListedHero {
    pub name: Phrase,
    pub text: Prose,
    #[serde(flatten)]
    pub stats: Stats,
    /// The author's figure for this hero's best sure score, which `check` verifies.
    #[serde(skip)]
    pub best: Option<Coins>,
}

#[derive(Clone, Debug)]
pub struct Key {
    pub name: Text,
}

impl Key {
    /// Maps mark a door with its key's letter. The kinds after `z` share one mark.
    pub fn letter(key: Id<Self>) -> char {
        ('a'..='z').nth(key.index()).unwrap_or('#')
    }
}

/// The loader keeps each effect's total within `number::LIMIT`, so no sum overflows.
#[derive(Clone, Debug, Serialize)]
pub struct Bonus {
    pub description: Text,
    pub effect: Effect,
    pub amount: i32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Effect {
    Life,
    Attack,
    Defence,
    #[serde(serialize_with = "as_key", untagged)]
    Key(Id<Key>),
}

#[expect(clippy::trivially_copy_pass_by_ref, reason = "serde passes a reference")]
fn as_key<S: serde::Serializer>(_: &Id<Key>, serializer: S) -> Result<S::Ok, S::Error> {
    serializer.serialize_str("key")
}

impl Bonus {
    /// Adds itself to the skills, or to the counts of each kind of key, and gives the new total.
    pub fn add_to(&self, stats: &mut Stats, keys: &mut [i32]) -> i32 {
        let total = match self.effect {
            Effect::Life => &mut stats.life,
            Effect::Attack => &mut stats.attack,
            Effect::Defence => &mut stats.defence,
            Effect::Key(key) => &mut keys[key.index()],
        };
        *total += self.amount;
        *total
    }
}

/// A door or a wall between two rooms, which holds both ways.
#[derive(Clone, Copy, Debug)]
pub struct Door {
    /// A wall has no key.
    pub key: Option<Id<Key>>,
}

#[derive(Debug)]
pub struct Doors {
    all: Vec<Door>,
    /// Each room's sides are in the order of `Direction`.
    by_side: Vec<[Option<Id<Door>>; 4]>,
}

impl Doors {
    pub fn new(room_count: usize) -> Self {
        Self { all: Vec::new(), by_side: vec![[None; 4]; room_count] }
    }

    /// Puts a door between a room and its neighbour on that side.
    pub fn add(&mut self, room: Id<Sala>, side: Direction, beyond: Id<Sala>, door: Door) {
        let id = Some(Id::new(self.all.len()));
        self.all.push(door);
        self.by_side[room.index()][side as usize] = id;
        self.by_side[beyond.index()][(side as usize + 2) % 4] = id;
    }

    pub fn at(&self, room: Id<Sala>, side: Direction) -> Option<(Id<Door>, Door)> {
        self.by_side[room.index()][side as usize].map(|id| (id, self.all[id.index()]))
    }

    /// An `Id<Door>` is a position here.
    pub fn all(&self) -> &[Door] {
        &self.all
    }
}

impl Quest {
    pub fn key_name(&self, key: Id<Key>) -> &str {
        &self.keys[key.index()].name
    }
}
