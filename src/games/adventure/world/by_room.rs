use std::ops::Index;

use super::{Id, Sala};

/// Things of one kind, each with the room that it is meant for.
pub struct Unsorted<T> {
    pub things: Vec<T>,
    pub rooms: Vec<Option<Id<Sala>>>,
}

impl<T> Default for Unsorted<T> {
    fn default() -> Self {
        Self { things: Vec::new(), rooms: Vec::new() }
    }
}

impl<T> Unsorted<T> {
    pub fn push(&mut self, thing: T, room: Option<Id<Sala>>) -> Id<T> {
        self.things.push(thing);
        self.rooms.push(room);
        Id::new(self.things.len() - 1)
    }
}

/// All the things of one kind in a world, by room, in three allocations however many there are.
#[derive(Clone, Debug)]
pub struct ByRoom<T> {
    things: Vec<T>,
    sorted: Vec<Id<T>>,
    /// Where each room's part of `sorted` starts, and then where the last ends.
    starts: Vec<u32>,
}

/// A thing that was left out because its room was full.
pub struct Surplus {
    pub index: usize,
    /// This many were meant for that room.
    pub wanted: u32,
}

impl<T> Default for ByRoom<T> {
    fn default() -> Self {
        Self { things: Vec::new(), sorted: Vec::new(), starts: Vec::new() }
    }
}

impl<T> ByRoom<T> {
    /// Each room keeps its first `cap` things.
    pub fn new(unsorted: Unsorted<T>, room_count: usize, cap: Option<u32>) -> (Self, Vec<Surplus>) {
        let cap = cap.unwrap_or(u32::MAX);
        let mut wanted = vec![0_u32; room_count];
        for room in unsorted.rooms.iter().flatten() {
            wanted[room.index()] += 1;
        }
        // Each room's start is kept one place late, and becomes the next one's as the room fills.
        let mut starts = Vec::with_capacity(room_count + 1);
        starts.push(0);
        let mut total = 0;
        starts.extend(wanted.iter().map(|count| {
            let start = total;
            total += cap.min(*count);
            start
        }));
        let mut sorted = vec![Id::new(0); total as usize];
        let mut seen = vec![0_u32; if wanted.iter().any(|&count| count > cap) { room_count } else { 0 }];
        let mut surplus = Vec::new();
        for (index, room) in unsorted.rooms.iter().enumerate() {
            let Some(room) = room.map(Id::index) else { continue };
            if let Some(seen) = seen.get_mut(room) {
                *seen += 1;
                if *seen > cap {
                    surplus.push(Surplus { index, wanted: wanted[room] });
                    continue;
                }
            }
            sorted[starts[room + 1] as usize] = Id::new(index);
            starts[room + 1] += 1;
        }
        (Self { things: unsorted.things, sorted, starts }, surplus)
    }

    pub fn ids(&self, room: Id<Sala>) -> &[Id<T>] {
        match self.starts.get(room.index()..room.index() + 2) {
            Some(&[start, end]) => &self.sorted[start as usize..end as usize],
            _ => &[],
        }
    }

    pub fn of(&self, room: Id<Sala>) -> impl Iterator<Item = &T> + Clone {
        self.ids(room).iter().map(|&id| &self[id])
    }

    /// Gives the things that are in rooms.
    pub fn all(&self) -> impl Iterator<Item = (Id<T>, &T)> {
        self.sorted.iter().map(|&id| (id, &self[id]))
    }

    /// Counts the things that are in rooms.
    pub fn count(&self) -> usize {
        self.sorted.len()
    }
}

impl<T> Index<Id<T>> for ByRoom<T> {
    type Output = T;

    fn index(&self, id: Id<T>) -> &T {
        &self.things[id.index()]
    }
}
