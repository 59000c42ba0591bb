//! A book made ready for searching, and its conditions as sets of states. These mirror `rules/state.rs`.

pub mod graph;
pub mod health;
mod layout;
pub mod operation;
pub mod origin;
mod step_order;
mod steps;
mod variable_order;

use std::cell::{OnceCell, RefCell};
use std::cmp::Ordering;
use std::collections::BTreeSet;
use std::sync::Arc;

use rustc_hash::FxHashMap;

use self::graph::{Graph, NodeId};
use self::health::{Damage, Health};
use self::layout::{BitLayout, width};
pub use self::step_order::Drops;
use self::step_order::StepOrder;
use super::sets::space::Space;
use super::sets::{Bit, Result, Set, digits, weights};
use crate::engine::Deadline;
use crate::games::gamebook::book::condition::{Condition, Formula, Operand, Test, Variable};
use crate::games::gamebook::book::{Book, Choice, CounterId, CreatureId, Effect, ItemId, ItemOrFlag, Scene};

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
    pub book: &'b Arc<Book>,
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
    pub fn new(book: &'b Arc<Book>, deadline: Deadline) -> Result<Self> {
        let graph = Graph::new(book)?;
        let layout = BitLayout::new(book, &graph)?;
        let space = Space::new(layout.bits, deadline)?;
        let mut effects = book.scenes.iter().flat_map(Scene::rules).flat_map(|rule| &rule.effects);
        let is_harmless =
            book.creatures.is_empty() && !effects.any(|effect| matches!(effect, Effect::Harm(_)));
        // Fullness only matters to an item that is outside the bag, so a bag with room for all is never full.
        let places =
            book.capacity.filter(|&places| places < book.items.len()).unwrap_or(book.items.len() + 1);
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

    /// Gives the simplest assumptions that mean the same as these in this book.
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

    fn counter_bits(&self, counter: CounterId) -> &[Bit] {
        &self.layout.kept[&Variable::Counter(counter)].bits.now
    }

    pub fn meeting(&self, condition: &Condition) -> Result<Set> {
        let none = self.space.none.clone();
        match condition {
            Formula::Not(part) => Ok(self.meeting(part)?.not()),
            Formula::And(parts) => {
                // The literals make one diagram at once, which is far quicker than an `and` for each.
                let literals = parts.iter().filter_map(Condition::as_literal);
                let set = self.space.with(literals.map(|(held, value)| (self.bit(held), value)));
                let mut others = parts.iter().filter(|part| part.as_literal().is_none());
                others.try_fold(set, |set, part| set.and(&self.meeting(part)?))
            }
            Formula::Or(parts) => parts.iter().try_fold(none, |set, part| set.or(&self.meeting(part)?)),
            Formula::Test(Test::Holds(held)) => Ok(self.holds(*held)),
            Formula::Test(Test::Compare(left, comparison, right)) => (comparison.orderings.iter())
                .try_fold(none, |set, &ordering| set.or(&self.ordered(*left, ordering, *right)?)),
        }
    }

    fn ordered(&self, left: Operand, ordering: Ordering, right: Operand) -> Result<Set> {
        let (mut terms, mut bound) = (Vec::new(), 0);
        for (operand, sign) in [(left, 1), (right, -1)] {
            match operand {
                Operand::Counter(counter) => terms.extend(weights(self.counter_bits(counter), sign)),
                Operand::Number(number) => bound -= sign * number,
            }
        }
        let range = match ordering {
            Ordering::Less => i64::MIN..=bound - 1,
            Ordering::Equal => bound..=bound,
            Ordering::Greater => bound + 1..=i64::MAX,
        };
        self.space.sum_in(terms, range)
    }

    pub fn can_take(&self, choice: &Choice) -> Result<Set> {
        let allowed = self.meeting(&choice.rule.condition)?;
        if choice.take.is_some() { allowed.minus(&self.full_bag) } else { Ok(allowed) }
    }

    /// Gives the states in which some of the items at hand make a bag that opens the choice.
    pub fn is_within_reach(&self, node: NodeId, choice: &Choice, assumed: Assumptions) -> Result<Set> {
        let Some(room) = self.book.free_slots_after(choice) else { return Ok(self.space.none.clone()) };
        let items: BTreeSet<_> = choice.rule.condition.variables().filter_map(Variable::item).collect();
        let mut set = self.meeting(&choice.rule.condition)?;
        if items.len() > room {
            let carried = items.iter().map(|item| (self.layout.items[item.0].in_bag, 1));
            set = set.and(&self.space.sum_in(carried, 0..=room as i64)?)?;
        }
        for item in items {
            let (held, bit) = (self.holds(ItemOrFlag::Item(item)), [self.layout.items[item.0].in_bag]);
            // With loose drops an item on the ground may always be elsewhere, and so out of reach.
            let at_hand = if assumed.drops == Drops::Loose {
                held.clone()
            } else {
                held.or(&self.lies_at(node, item, assumed))?
            };
            set = set.and_forget(&held, &bit)?.and(&at_hand)?.or(&set.and_forget(&held.not(), &bit)?)?;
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
