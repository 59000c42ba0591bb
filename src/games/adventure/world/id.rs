use std::cmp::Ordering;
use std::hash::{Hash, Hasher};
use std::marker::PhantomData;
use std::num::NonZeroU32;

/// Names one room, item, monster or other part of a world: its position in its file.
#[derive(Debug)]
pub struct Id<T>(NonZeroU32, PhantomData<fn() -> T>);

impl<T> Id<T> {
    pub fn new(index: usize) -> Self {
        Self(NonZeroU32::MIN.saturating_add(index as u32), PhantomData)
    }

    pub fn index(self) -> usize {
        self.0.get() as usize - 1
    }
}

// A derive would require the same traits of `T`.
impl<T> Clone for Id<T> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<T> Copy for Id<T> {}

impl<T> PartialEq for Id<T> {
    fn eq(&self, other: &Self) -> bool {
        self.0 == other.0
    }
}

impl<T> Eq for Id<T> {}

impl<T> PartialOrd for Id<T> {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl<T> Ord for Id<T> {
    fn cmp(&self, other: &Self) -> Ordering {
        self.0.cmp(&other.0)
    }
}

impl<T> Hash for Id<T> {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.0.hash(state);
    }
}

/// A sparse set of bits, so that a checkpoint's size does not depend on the world's.
#[derive(Clone, Debug)]
pub struct IdSet<T> {
    /// The first word is kept apart, so that a small world needs no allocation.
    first: u64,
    /// The other words that have a bit, each with its number, in order.
    rest: Vec<(usize, u64)>,
    of: PhantomData<fn() -> T>,
}

impl<T> Default for IdSet<T> {
    fn default() -> Self {
        Self { first: 0, rest: Vec::new(), of: PhantomData }
    }
}

impl<T> IdSet<T> {
    fn locate(id: Id<T>) -> (usize, u64) {
        (id.index() / 64, 1 << (id.index() % 64))
    }

    fn position(&self, word: usize) -> Result<usize, usize> {
        self.rest.binary_search_by_key(&word, |&(word, _)| word)
    }

    /// Tells whether it is new.
    #[inline]
    pub fn insert(&mut self, id: Id<T>) -> bool {
        let (word, bit) = Self::locate(id);
        let bits = if word == 0 { &mut self.first } else { self.later_word(word) };
        std::mem::replace(bits, *bits | bit) & bit == 0
    }

    fn later_word(&mut self, word: usize) -> &mut u64 {
        let position = self.position(word).unwrap_or_else(|position| {
            self.rest.insert(position, (word, 0));
            position
        });
        &mut self.rest[position].1
    }

    pub fn contains(&self, id: Id<T>) -> bool {
        match Self::locate(id) {
            (0, bit) => self.first & bit != 0,
            (word, bit) => self.position(word).is_ok_and(|position| self.rest[position].1 & bit != 0),
        }
    }

    pub fn iter(&self) -> impl Iterator<Item = Id<T>> {
        std::iter::once((0, self.first)).chain(self.rest.iter().copied()).flat_map(|(word, bits)| {
            (0..64).filter(move |bit| bits >> bit & 1 == 1).map(move |bit| Id::new(word * 64 + bit))
        })
    }
}

impl<T> FromIterator<Id<T>> for IdSet<T> {
    fn from_iter<I: IntoIterator<Item = Id<T>>>(ids: I) -> Self {
        let mut set = Self::default();
        for id in ids {
            set.insert(id);
        }
        set
    }
}
