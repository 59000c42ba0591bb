//! A book made ready for searching, and its conditions as sets of states. These mirror `rules/state.rs`.

pub mod graph;
pub mod health;
mod layout;
pub mod operation;
pub mod origin;
mod step_order;
mod steps;

use std::cell::{OnceCell, RefCell};
use std::ops::RangeInclusive;

use rustc_hash::FxHashMap;

use self::graph::{Graph, NodeId};
use self::health::{Damage, Health};
use self::layout::{BitLayout, Variable, width};
pub use self::step_order::Drops;
use self::step_order::StepOrder;
use super::sets::space::Space;
use super::sets::{Bit, Result, Set, digits, weights};
use crate::engine::Deadline;
use crate::games::gamebook::book::{
    Book, Choice, CounterId, CreatureId, Effect, ItemId, ItemOrFlag, Rule, Scene,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Assumptions {
    pub damage: Damage,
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
    pub layout: BitLayout,
    pub space: Space,
    /// Without harm or fights, no search needs to follow health.
    pub is_harmless: bool,
    step_orders: [OnceCell<Result<StepOrder>>; 4],
    pub fights: RefCell<FxHashMap<(CreatureId, Damage), Set>>,
    pub full_bag: Set,
}

impl<'b> Model<'b> {
    pub fn new(book: &'b Book, deadline: Deadline) -> Result<Self> {
        let graph = Graph::new(book)?;
        let layout = BitLayout::new(book, &graph)?;
        let space = Space::new(layout.bits, deadline)?;
        let mut effects = book.scenes.iter().flat_map(Scene::rules).flat_map(|rule| &rule.effects);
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
            step_orders: Default::default(),
            fights: RefCell::default(),
            full_bag,
        })
    }

    pub fn health(&self) -> Health<'_> {
        Health::new(self.book, &self.layout, &self.space)
    }

    /// Gives the simplest rules that mean the same as these in this book.
    pub fn assuming(&self, damage: Damage, drops: Drops) -> Assumptions {
        let drops = match drops {
            _ if self.book.items.is_empty() => Drops::None,
            Drops::Loose if self.layout.items[0].place.is_empty() => Drops::Exact,
            _ => drops,
        };
        Assumptions { damage: if self.is_harmless { Damage::Ignored } else { damage }, drops }
    }

    pub fn step_order(&self, drops: Drops) -> Result<&StepOrder> {
        let order = self.step_orders[drops as usize]
            .get_or_init(|| StepOrder::new(&self.graph, self.book.items.len(), drops));
        order.as_ref().map_err(|&limit| limit)
    }

    fn bit(&self, held: ItemOrFlag) -> Bit {
        match held {
            ItemOrFlag::Item(item) => self.layout.items[item.0].in_bag,
            ItemOrFlag::Flag(flag) => self.layout.kept[&Variable::Flag(flag)].bits.now[0],
        }
    }

    pub fn holds(&self, held: ItemOrFlag) -> Set {
        self.space.with([(self.bit(held), true)])
    }

    pub fn counter_in(&self, counter: CounterId, range: &RangeInclusive<i64>) -> Result<Set> {
        self.space.sum_in(weights(&self.layout.kept[&Variable::Counter(counter)].bits.now, 1), range.clone())
    }

    /// Gives the states that meet the conditions on counters, and on those names that `counts` picks.
    fn meeting(&self, rule: &Rule, counts: fn(&ItemOrFlag) -> bool) -> Result<Set> {
        let names = [(&rule.needs, true), (&rule.unless, false)].into_iter().flat_map(|(names, value)| {
            names.iter().copied().filter(counts).map(move |held| (self.bit(held), value))
        });
        let within = |set: Set, (counter, range): &(_, _)| set.and(&self.counter_in(*counter, range)?);
        rule.ranges.iter().try_fold(self.space.with(names), within)
    }

    pub fn allows(&self, rule: &Rule) -> Result<Set> {
        self.meeting(rule, |_| true)
    }

    pub fn can_take(&self, choice: &Choice) -> Result<Set> {
        let allowed = self.allows(&choice.rule)?;
        if choice.take.is_some() { allowed.minus(&self.full_bag) } else { Ok(allowed) }
    }

    pub fn is_within_reach(&self, node: NodeId, choice: &Choice, assumed: Assumptions) -> Result<Set> {
        if choice.room_needed() > self.book.capacity {
            return Ok(self.space.none.clone());
        }
        let mut set = self.meeting(&choice.rule, |held| matches!(held, ItemOrFlag::Flag(_)))?;
        for &held in &choice.rule.needs {
            let ItemOrFlag::Item(item) = held else { continue };
            // Under loose rules an item on the ground may always be elsewhere, and so out of reach.
            let lying = if assumed.drops == Drops::Loose {
                self.space.none.clone()
            } else {
                self.lies_at(node, item, assumed)
            };
            set = set.and(&self.holds(held).or(&lying)?)?;
        }
        Ok(set)
    }

    pub fn lies_at(&self, node: NodeId, item: ItemId, assumed: Assumptions) -> Set {
        self.space.with(self.place(node, item, assumed).chain([(self.layout.items[item.0].on_ground, true)]))
    }

    /// Gives the values that say that an item on the ground lies in this node's location.
    pub fn place(
        &self,
        node: NodeId,
        item: ItemId,
        assumed: Assumptions,
    ) -> impl Iterator<Item = (Bit, bool)> {
        let region = self.graph.ground_region(node).filter(|_| assumed.drops != Drops::Loose);
        let bits = region.map_or(0, |region| width(self.graph.regions[region].places - 1));
        let place = self.graph.place_of.get(&self.graph.nodes[node].location).copied().unwrap_or(0);
        digits(&self.layout.items[item.0].place[..bits], place)
    }
}
