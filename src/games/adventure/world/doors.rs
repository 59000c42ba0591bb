use super::{Id, Key, Sala};
use crate::engine::Direction;

/// A door or a wall between two rooms, which holds both ways.
#[derive(Clone, Copy, Debug)]
pub struct Door {
    /// A wall has no key.
    pub key: Option<Id<Key>>,
}

#[derive(Debug, Default)]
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

    /// Makes a door that fills a room. It stands on each side that leads in, and on none that leads out.
    pub fn add_before(
        &mut self,
        entrances: impl Iterator<Item = (Id<Sala>, Direction)>,
        door: Door,
    ) -> Id<Door> {
        let id = Id::new(self.all.len());
        self.all.push(door);
        entrances.for_each(|(room, side)| self.by_side[room.index()][side as usize] = Some(id));
        id
    }

    pub fn at(&self, room: Id<Sala>, side: Direction) -> Option<(Id<Door>, Door)> {
        self.by_side.get(room.index())?[side as usize].map(|id| (id, self.all[id.index()]))
    }

    /// An `Id<Door>` is a position here.
    pub fn all(&self) -> &[Door] {
        &self.all
    }
}
