//! What stands in the hero's way. Doors, gates and tolls are all one thing: guards that must be gone first,
//! and a cost that is paid once.

use std::sync::Arc;

use super::{Id, Key, Sala};
use crate::engine::Direction;

/// What a barrier or a purchase takes from the hero.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Cost {
    pub life: i32,
    pub gold: i32,
    /// No kind of key is listed twice.
    pub keys: Vec<(Id<Key>, i32)>,
}

impl Cost {
    pub fn gold(gold: i32) -> Self {
        Self { gold, ..Self::default() }
    }

    pub fn key(key: Id<Key>) -> Self {
        Self { keys: vec![(key, 1)], ..Self::default() }
    }

    pub fn is_free(&self) -> bool {
        self.life == 0 && self.gold == 0 && self.keys.is_empty()
    }
}

/// The tiles of one symbol share their guards and their cost.
#[derive(Clone, Debug)]
pub struct Barrier {
    pub id: Id<Barrier>,
    /// It is shut until all of these rooms have been cleared. They are in order.
    pub guards: Arc<[Id<Sala>]>,
    pub cost: Arc<Cost>,
    /// A door is shown and named by its key, which is also its cost.
    pub key: Option<Id<Key>>,
}

#[derive(Clone, Debug, Default)]
pub struct Barriers {
    /// A wall is `None`. A save names a barrier by its position here.
    all: Vec<Option<Barrier>>,
    /// Each room's sides are in the order of `Direction`.
    by_side: Vec<[Option<Id<Barrier>>; 4]>,
}

impl Barriers {
    pub fn new(room_count: usize) -> Self {
        Self { all: Vec::new(), by_side: vec![[None; 4]; room_count] }
    }

    /// Puts a door between two neighbours, or a wall if it has no key.
    pub fn add_between(&mut self, room: Id<Sala>, side: Direction, beyond: Id<Sala>, key: Option<Id<Key>>) {
        let door = |id| Some(Barrier { id, guards: Arc::default(), cost: Arc::new(Cost::key(key?)), key });
        self.add([(room, side), (beyond, side.opposite())], door);
    }

    /// Puts a barrier on these ways out of rooms. One that fills a tile stands on each way into it.
    pub fn add(
        &mut self,
        ways: impl IntoIterator<Item = (Id<Sala>, Direction)>,
        barrier: impl FnOnce(Id<Barrier>) -> Option<Barrier>,
    ) -> Id<Barrier> {
        let id = Id::new(self.all.len());
        self.all.push(barrier(id));
        ways.into_iter().for_each(|(room, side)| self.by_side[room.index()][side as usize] = Some(id));
        id
    }

    /// Names the barrier or the wall on that side.
    #[inline]
    pub fn id_at(&self, room: Id<Sala>, side: Direction) -> Option<Id<Barrier>> {
        self.by_side.get(room.index())?[side as usize]
    }

    pub fn get(&self, id: Id<Barrier>) -> Option<&Barrier> {
        self.all.get(id.index())?.as_ref()
    }

    #[inline]
    pub fn is_wall(&self, room: Id<Sala>, side: Direction) -> bool {
        self.id_at(room, side).is_some_and(|id| self.get(id).is_none())
    }

    pub fn all(&self) -> impl Iterator<Item = &Barrier> + Clone {
        self.all.iter().flatten()
    }

    /// Counts the walls too, so every id is below it.
    pub fn count(&self) -> usize {
        self.all.len()
    }
}
