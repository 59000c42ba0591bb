//! A world that is drawn. Its floors lie one under another in the grid, with an empty row between them.

use std::fmt;
use std::ops::Range;
use std::sync::Arc;

use serde::Serialize;

use super::{Barrier, Bonus, Cell, Description, Id, IdSet, Sala, Size, Way};
use crate::engine::Text;

/// All of it is empty in a world of tables.
#[derive(Clone, Debug, Default)]
pub struct Floors {
    pub all: Vec<Floor>,
    /// One for each room.
    pub tiles: Vec<Tile>,
    pub legend: Vec<LegendEntry>,
    pub gates: Vec<Gate>,
    pub shops: Vec<Shop>,
    /// The tiles that are `hidden`.
    pub secrets: IdSet<Sala>,
    /// These look like wall at the start: the secrets, and whatever is reached only through them.
    pub concealed: IdSet<Sala>,
}

#[derive(Clone, Debug)]
pub struct Floor {
    /// It counts from 1.
    pub number: usize,
    pub name: Text,
    pub description: Id<Description>,
    /// The row of the grid that its first line is on.
    pub top: u32,
    pub size: Size,
    /// The indices of its rooms, which are in reading order.
    pub room_indices: Range<usize>,
    /// The start, the stairs and the passages.
    pub entrances: Vec<Id<Sala>>,
}

/// What a room of a floor is, beyond its monster, trap, bonuses or item.
#[derive(Clone, Copy, Debug, Default)]
pub struct Tile {
    pub entry: Option<Id<LegendEntry>>,
    pub fixture: Option<Fixture>,
    pub barrier: Option<Id<Barrier>>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fixture {
    Shop(Id<Shop>),
    Sign,
    Lever,
    /// They lead to that room. A passage is the stairs whose way is `Through`.
    Stairs(Way, Id<Sala>),
}

#[derive(Clone, Debug)]
pub struct LegendEntry {
    /// It is one grapheme.
    pub symbol: Text,
    pub name: Text,
    pub description: Id<Description>,
    /// The text for when the hero first stands beside it.
    pub before: Option<Id<Description>>,
    /// The text for when it is first gone.
    pub after: Option<Id<Description>>,
}

/// The tiles of one symbol that wait for the same guards. The game announces them together.
#[derive(Clone, Debug)]
pub struct Gate {
    pub tiles: Vec<Id<Sala>>,
    pub guards: Arc<[Id<Sala>]>,
}

/// Each tile that shows a shop counts its own purchases.
#[derive(Clone, Debug, Serialize)]
pub struct Shop {
    pub name: Text,
    /// The k-th purchase costs the k-th price, whichever offer is chosen.
    #[serde(skip)]
    pub prices: Vec<i32>,
    pub offers: Vec<Vec<Bonus>>,
}

/// Where a room is, as its author would say.
#[derive(Clone, Copy, Debug, Serialize)]
pub struct Place {
    #[serde(skip_serializing_if = "Option::is_none")]
    pub floor: Option<usize>,
    #[serde(flatten)]
    pub cell: Cell,
}

impl fmt::Display for Place {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.floor {
            Some(floor) => write!(f, "{} of floor {floor}", self.cell),
            None => self.cell.fmt(f),
        }
    }
}

impl Floor {
    pub fn rooms(&self) -> impl Iterator<Item = Id<Sala>> + Clone + use<> {
        self.room_indices.clone().map(Id::new)
    }
}

impl Floors {
    pub fn of(&self, room: Id<Sala>) -> Option<&Floor> {
        self.all.get(self.all.partition_point(|floor| floor.room_indices.end <= room.index()))
    }

    pub fn fixture(&self, room: Id<Sala>) -> Option<Fixture> {
        self.tiles.get(room.index())?.fixture
    }

    pub fn entry(&self, room: Id<Sala>) -> Option<&LegendEntry> {
        Some(&self.legend[self.tiles.get(room.index())?.entry?.index()])
    }

    pub fn stairs(&self, room: Id<Sala>) -> Option<(Way, Id<Sala>)> {
        if let Fixture::Stairs(way, to) = self.fixture(room)? { Some((way, to)) } else { None }
    }

    pub fn shop(&self, room: Id<Sala>) -> Option<&Shop> {
        if let Fixture::Shop(shop) = self.fixture(room)? { Some(&self.shops[shop.index()]) } else { None }
    }
}
