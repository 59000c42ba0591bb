//! Where a reader is in a book, and what is open to them there.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use super::event::Event;
use super::fight::{self, Blow, Fight, Roll};
use crate::engine::Outcome;
use crate::games::gamebook::book::condition::{Condition, Operand, Test, Variable};
use crate::games::gamebook::book::hero::{Hero, Skill};
use crate::games::gamebook::book::{
    Book, Choice, Counter, Creature, FlagId, ItemId, ItemOrFlag, Scene, SceneId, SceneKind,
};

#[derive(Clone, Debug)]
pub struct Gamebook {
    pub book: Arc<Book>,
    pub hero: Hero,
    /// An ending that was reached counts as the location.
    pub location: SceneId,
    pub conversation: Option<SceneId>,
    pub flags: BTreeSet<FlagId>,
    /// There is a value for each of the book's counters.
    pub counters: Vec<i64>,
    /// The items that were dropped or didn't fit, and where they lie.
    pub ground: BTreeMap<ItemId, SceneId>,
    pub phase: Phase,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Phase {
    Points(Skill),
    Choosing,
    Inventory,
    Fight(Fight),
    Over(Outcome),
}

impl Gamebook {
    /// Gives the scene whose choices are on offer.
    pub fn scene_id(&self) -> SceneId {
        self.conversation.unwrap_or(self.location)
    }

    pub fn scene(&self) -> &Scene {
        &self.book[self.scene_id()]
    }

    pub fn heading(&self) -> Event<'_> {
        let Scene { id, title, kind, .. } = self.scene();
        match kind {
            SceneKind::Location => Event::Location { scene: self.location, id, title },
            SceneKind::Conversation => Event::Conversation { scene: self.scene_id(), id, title },
            SceneKind::Ending(_) => Event::Ending { id, title },
        }
    }

    pub fn fight_event(&self, fight: Fight) -> Event<'_> {
        let Fight { enemy, enemy_health, .. } = fight;
        Event::Fight {
            enemy: &self.book[enemy],
            enemy_health,
            health: self.hero.stats.health,
            has_sums: self.book.has_sums,
        }
    }

    pub fn is_bag_full(&self) -> bool {
        self.book.capacity.is_some_and(|capacity| self.hero.bag.len() >= capacity)
    }

    pub fn lying_here(&self) -> impl Iterator<Item = ItemId> {
        self.ground.iter().filter(|(_, place)| **place == self.location).map(|(item, _)| *item)
    }

    fn passes(&self, test: Test) -> bool {
        let value = |operand| match operand {
            Operand::Counter(counter) => self.counters[counter.0],
            Operand::Number(number) => number,
        };
        match test {
            Test::Holds(ItemOrFlag::Item(item)) => self.hero.has(item),
            Test::Holds(ItemOrFlag::Flag(flag)) => self.flags.contains(&flag),
            Test::Compare(left, comparison, right) => {
                comparison.orderings.contains(&value(left).cmp(&value(right)))
            }
        }
    }

    pub fn holds(&self, condition: &Condition) -> bool {
        condition.value(&|&test| Some(self.passes(test))) == Some(true)
    }

    fn is_at_hand(&self, item: ItemId) -> bool {
        self.hero.has(item) || self.ground.get(&item) == Some(&self.location)
    }

    /// Tells whether the choice is open, or dropping and picking things up here could open it.
    pub fn is_within_reach(&self, choice: &Choice) -> bool {
        let decided = choice.rule.literals().filter_map(|(held, is_held)| match held {
            ItemOrFlag::Item(item) => Some((item, is_held && self.is_at_hand(item))),
            ItemOrFlag::Flag(_) => None,
        });
        let mut carried: BTreeMap<_, _> = decided.collect();
        let needed = carried.values().filter(|&&is_carried| is_carried).count();
        let room = self.book.free_slots_after(choice).and_then(|room| room.checked_sub(needed));
        room.is_some_and(|room| self.could_hold(&choice.rule.condition, &mut carried, room))
    }

    /// Tells whether the condition holds with some bag. `carried` has the items that are decided, and there
    /// is room for `room` more of those at hand.
    fn could_hold(&self, condition: &Condition, carried: &mut BTreeMap<ItemId, bool>, room: usize) -> bool {
        let is_carried =
            |item| carried.get(&item).copied().or((room == 0 || !self.is_at_hand(item)).then_some(false));
        let value = condition.value(&|&test| match test {
            Test::Holds(ItemOrFlag::Item(item)) => is_carried(item),
            _ => Some(self.passes(test)),
        });
        let open =
            || condition.variables().filter_map(Variable::item).find(|&item| is_carried(item).is_none());
        let Some(item) = value.is_none().then(open).flatten() else { return value == Some(true) };
        let holds = [false, true].into_iter().any(|is_carried| {
            carried.insert(item, is_carried);
            self.could_hold(condition, carried, room - usize::from(is_carried))
        });
        carried.remove(&item);
        holds
    }

    pub fn has_way_on(&self) -> bool {
        self.scene().choices.iter().any(|choice| self.is_within_reach(choice))
    }

    /// Lists the counters that the reader may see, with their values.
    pub fn shown_counters(&self) -> impl Iterator<Item = (&Counter, i64)> {
        self.book.counters.iter().zip(self.counters.iter().copied()).filter(|(counter, _)| counter.is_shown())
    }

    /// Works out the hero's blow with this item in hand.
    pub fn blow(&self, item: Option<ItemId>, is_right: bool, enemy: &Creature, roll: Roll) -> Blow {
        fight::hero_blow(self.hero.stats, item.map(|item| &self.book[item]), is_right, enemy, roll)
    }

    /// Tells whether, with right sums and this item in hand, neither side could ever hurt the other.
    pub fn is_stalemate(&self, item: Option<ItemId>, enemy: &Creature) -> bool {
        fight::enemy_blow(enemy, true) == 0 && self.blow(item, true, enemy, Roll::BEST).damage == 0
    }

    /// Gives the ending that the reader has come through alive.
    pub fn ending_reached(&self) -> Option<SceneId> {
        let is_ending = matches!(self.scene().kind, SceneKind::Ending(_));
        (is_ending && matches!(self.phase, Phase::Over(_)) && !self.hero.is_dead()).then_some(self.location)
    }
}
