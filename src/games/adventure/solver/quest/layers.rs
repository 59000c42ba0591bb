//! The states that wait to be expanded, by how many nodes they have cleared.

use std::collections::BTreeMap;
use std::collections::hash_map::Entry;

use rustc_hash::FxHashMap;
use smallvec::{SmallVec, smallvec};

use super::moves::{Move, Source};
use super::node::Stock;
use super::node_set::NodeSet;
use super::state::State;
use super::trail::Trail;

/// The tables may briefly need half as much again while one grows, and the whole stays under 512 MiB.
const MOST_BYTES: usize = 180 << 20;

type Layer = FxHashMap<(NodeSet, u32), Arrival>;

struct Arrival {
    stock: Stock,
    life: i32,
    skills: [i32; 2],
    last: Move,
}

/// The states that have cleared the same nodes.
pub struct Group {
    pub cleared: NodeSet,
    /// The attack, the defence and the stock that those nodes lead to.
    pub skills: [i32; 2],
    pub stock: Stock,
    pub sources: SmallVec<[Source; 1]>,
    /// None of them scores more.
    pub bound: u64,
}

#[derive(Default)]
pub struct Layers {
    waiting: BTreeMap<u32, Layer>,
    pub trail: Trail,
    bytes: usize,
}

impl Layers {
    pub fn is_full(&self) -> bool {
        self.bytes + self.trail.bytes() > MOST_BYTES
    }

    /// Of the states with the same nodes and place, only the one with the most life is kept.
    pub fn add(&mut self, last: Move, state: State) {
        let arrival = Arrival {
            stock: state.stock,
            life: state.stats.life,
            skills: [state.stats.attack, state.stats.defence],
            last,
        };
        let bytes = Self::bytes_for(&state.cleared, &arrival.stock);
        match self.waiting.entry(state.cleared.len()).or_default().entry((state.cleared, state.at as u32)) {
            Entry::Occupied(mut known) if known.get().life < arrival.life => *known.get_mut() = arrival,
            Entry::Occupied(_) => {}
            Entry::Vacant(place) => {
                place.insert(arrival);
                self.bytes += bytes;
            }
        }
    }

    /// Takes out the states that have cleared the fewest nodes. No later move can lead to them.
    pub fn take_next(&mut self) -> Option<Vec<Group>> {
        let mut layer: Vec<_> = self.waiting.pop_first()?.1.into_iter().collect();
        layer.sort_unstable_by(|a, b| a.0.cmp(&b.0));
        let mut groups: Vec<Group> = Vec::new();
        for ((cleared, at), Arrival { stock, life, skills, last }) in layer {
            self.bytes -= Self::bytes_for(&cleared, &stock);
            let state = Source { at, life, id: self.trail.add(last) };
            match groups.last_mut() {
                Some(group) if group.cleared == cleared => group.sources.push(state),
                _ => {
                    groups.push(Group { cleared, skills, stock, sources: smallvec![state], bound: u64::MAX })
                }
            }
        }
        Some(groups)
    }

    /// A hash table may be half empty.
    fn bytes_for(cleared: &NodeSet, stock: &Stock) -> usize {
        2 * size_of::<((NodeSet, u32), Arrival)>() + cleared.heap_bytes() + size_of_val(&stock[..])
    }
}
