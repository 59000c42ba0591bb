//! Where each symbol of the legend is drawn. A tile's room is its position among the marks of all the floors.

use std::ops::Range;
use std::sync::Arc;

use rustc_hash::FxHashMap;

use super::drawing::{Drawing, Mark};
use super::legend::{Definition, Legend};
use super::symbols::Symbol;
use crate::games::adventure::world::Gate;
use crate::games::adventure::{Id, Sala};

pub struct Layout<'a> {
    pub marks: Vec<&'a Mark>,
    /// The position in the legend of each mark's symbol.
    pub entries: Vec<Option<usize>>,
    /// The indices of each floor's rooms.
    pub floors: Vec<Range<usize>>,
    /// The rooms of each line of the legend, in order.
    pub rooms: Vec<Vec<Id<Sala>>>,
    positions: FxHashMap<&'a Symbol, usize>,
}

/// The tiles of one symbol that share their guards, and the rooms of each of its guards' symbols.
pub struct Guarded<'a> {
    pub tiles: &'a [Id<Sala>],
    pub guards: Vec<&'a [Id<Sala>]>,
}

impl<'a> Layout<'a> {
    pub fn new(drawings: &'a [Drawing], legend: &'a Legend) -> Self {
        let positions: FxHashMap<_, _> = legend.definitions.iter().map(|own| &own.symbol).zip(0..).collect();
        let (mut marks, mut floors) = (Vec::new(), Vec::new());
        for drawing in drawings {
            floors.push(marks.len()..marks.len() + drawing.marks.len());
            marks.extend(&drawing.marks);
        }
        let entries: Vec<Option<usize>> =
            marks.iter().map(|mark| positions.get(&mark.symbol).copied()).collect();
        let mut rooms = vec![Vec::new(); legend.definitions.len()];
        for (room, &entry) in entries.iter().enumerate() {
            if let Some(entry) = entry {
                rooms[entry].push(Id::new(room));
            }
        }
        Self { marks, entries, floors, rooms, positions }
    }

    pub fn position(&self, symbol: &Symbol) -> Option<usize> {
        self.positions.get(symbol).copied()
    }

    /// Counts from 1.
    pub fn floor_number(&self, room: Id<Sala>) -> usize {
        self.floors.partition_point(|floor| floor.end <= room.index()) + 1
    }

    /// Groups the tiles of an entry that has guards: by floor, or all together if its guards are `anywhere`.
    pub fn guarded(&self, position: usize, Definition { rules, .. }: &Definition) -> Vec<Guarded<'_>> {
        let Some(symbols) = &rules.guards else { return Vec::new() };
        let mut entries: Vec<_> = symbols.iter().filter_map(|(symbol, _)| self.position(symbol)).collect();
        entries.sort_unstable();
        entries.dedup();
        let scope = |room| {
            if rules.anywhere {
                0..self.marks.len()
            } else {
                self.floors[self.floor_number(room) - 1].clone()
            }
        };
        let within = |entry: usize, scope: &Range<usize>| {
            let first = |index| self.rooms[entry].partition_point(|room| room.index() < index);
            &self.rooms[entry][first(scope.start)..first(scope.end)]
        };
        let groups = self.rooms[position].chunk_by(|&a, &b| scope(a).contains(&b.index()));
        groups
            .map(|tiles| Guarded {
                tiles,
                guards: entries.iter().map(|&entry| within(entry, &scope(tiles[0]))).collect(),
            })
            .collect()
    }
}

impl Guarded<'_> {
    pub fn guard_count(&self) -> usize {
        self.guards.iter().map(|rooms| rooms.len()).sum()
    }

    pub fn into_gate(self) -> Gate {
        let mut guards = self.guards.concat();
        guards.sort_unstable();
        Gate { tiles: self.tiles.to_vec(), guards: Arc::from(guards) }
    }
}
