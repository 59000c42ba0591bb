//! A book made ready for searching, and its conditions as sets of states. These mirror `state.rs`.

use std::cell::{OnceCell, RefCell};
use std::ops::RangeInclusive;

use rustc_hash::FxHashMap;

use super::graph::{Graph, NodeId};
use super::health::{Fortune, Health};
use super::layout::{Layout, Variable, width};
use super::sets::{Bit, Result, Set, digits, weights};
use super::space::Space;
pub use super::tour::Drops;
use super::tour::Tour;
use crate::engine::Deadline;
use crate::games::gamebook::book::{
    Book, Choice, CounterId, CreatureId, Effect, Happening, ItemId, Mark, Scene,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Rules {
    pub fortune: Fortune,
    pub drops: Drops,
}

/// Some states at one node.
#[derive(Clone)]
pub struct States {
    pub node: NodeId,
    pub set: Set,
}

pub struct Model<'b> {
    pub book: &'b Book,
    pub graph: Graph,
    pub layout: Layout,
    pub space: Space,
    /// Without harm or fights, no search needs to follow health.
    pub is_harmless: bool,
    tours: [OnceCell<Result<Tour>>; 4],
    pub fights: RefCell<FxHashMap<(CreatureId, Fortune), Set>>,
    pub full_bag: Set,
}

impl<'b> Model<'b> {
    pub fn new(book: &'b Book, deadline: Deadline) -> Result<Self> {
        let graph = Graph::new(book)?;
        let layout = Layout::new(book, &graph)?;
        let space = Space::new(layout.bits, deadline)?;
        let mut effects =
            book.scenes.iter().flat_map(Scene::happenings).flat_map(|happening| &happening.effects);
        let is_harmless =
            book.creatures.is_empty() && !effects.any(|effect| matches!(effect, Effect::Harm(_)));
        // Fullness only matters to an item that is outside the bag, so a bag with room for all is never full.
        let places = book.capacity + usize::from(book.capacity == book.items.len());
        let full_bag =
            space.sum_in(layout.items.iter().map(|item| (item.in_bag, 1)), places as i64..=i64::MAX)?;
        Ok(Self {
            book,
            graph,
            layout,
            space,
            is_harmless,
            tours: Default::default(),
            fights: RefCell::default(),
            full_bag,
        })
    }

    pub fn health(&self) -> Health<'_> {
        Health::new(self.book, &self.layout, &self.space)
    }

    /// Gives the simplest rules that mean the same as these in this book.
    pub fn rules(&self, fortune: Fortune, drops: Drops) -> Rules {
        let drops = match drops {
            _ if self.book.items.is_empty() => Drops::None,
            Drops::Loose if self.layout.items[0].place.is_empty() => Drops::Exact,
            _ => drops,
        };
        Rules { fortune: if self.is_harmless { Fortune::Unhurt } else { fortune }, drops }
    }

    pub fn tour(&self, drops: Drops) -> Result<&Tour> {
        let tour =
            self.tours[drops as usize].get_or_init(|| Tour::new(&self.graph, self.book.items.len(), drops));
        tour.as_ref().map_err(|&limit| limit)
    }

    fn bit(&self, mark: Mark) -> Bit {
        match mark {
            Mark::Item(item) => self.layout.items[item.0].in_bag,
            Mark::Flag(flag) => self.layout.kept[&Variable::Flag(flag)].bits.now[0],
        }
    }

    pub fn holds(&self, mark: Mark) -> Set {
        self.space.with([(self.bit(mark), true)])
    }

    pub fn counter_in(&self, counter: CounterId, range: &RangeInclusive<i64>) -> Result<Set> {
        self.space.sum_in(weights(&self.layout.kept[&Variable::Counter(counter)].bits.now, 1), range.clone())
    }

    /// Gives the states that meet the conditions on counters, and on those marks that `counts` picks.
    fn meeting(&self, happening: &Happening, counts: fn(&Mark) -> bool) -> Result<Set> {
        let marks =
            [(&happening.needs, true), (&happening.unless, false)].into_iter().flat_map(|(marks, value)| {
                marks.iter().copied().filter(counts).map(move |mark| (self.bit(mark), value))
            });
        let within = |set: Set, (counter, range): &(_, _)| set.and(&self.counter_in(*counter, range)?);
        happening.ranges.iter().try_fold(self.space.with(marks), within)
    }

    pub fn allows(&self, happening: &Happening) -> Result<Set> {
        self.meeting(happening, |_| true)
    }

    pub fn can_take(&self, choice: &Choice) -> Result<Set> {
        let allowed = self.allows(&choice.happening)?;
        if choice.take.is_some() { allowed.minus(&self.full_bag) } else { Ok(allowed) }
    }

    pub fn is_within_reach(&self, node: NodeId, choice: &Choice, rules: Rules) -> Result<Set> {
        if choice.room_needed() > self.book.capacity {
            return Ok(self.space.none.clone());
        }
        let mut set = self.meeting(&choice.happening, |mark| matches!(mark, Mark::Flag(_)))?;
        for &mark in &choice.happening.needs {
            let Mark::Item(item) = mark else { continue };
            // Under loose rules an item on the ground may always be elsewhere, and so out of reach.
            let lying = if rules.drops == Drops::Loose {
                self.space.none.clone()
            } else {
                self.lies_at(node, item, rules)
            };
            set = set.and(&self.holds(mark).or(&lying)?)?;
        }
        Ok(set)
    }

    pub fn lies_at(&self, node: NodeId, item: ItemId, rules: Rules) -> Set {
        self.space.with(self.place(node, item, rules).chain([(self.layout.items[item.0].on_ground, true)]))
    }

    /// Gives the values that say that an item on the ground lies in this node's location.
    pub fn place(&self, node: NodeId, item: ItemId, rules: Rules) -> impl Iterator<Item = (Bit, bool)> {
        let region = self.graph.ground_region(node).filter(|_| rules.drops != Drops::Loose);
        let bits = region.map_or(0, |region| width(self.graph.regions[region].places - 1));
        let place = self.graph.place_of.get(&self.graph.nodes[node].location).copied().unwrap_or(0);
        digits(&self.layout.items[item.0].place[..bits], place)
    }
}
