//! Where a reader is in a book, and what is open to them there.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use super::event::Event;
use super::fight::{self, Blow, Fight, Roll};
use crate::engine::Outcome;
use crate::games::gamebook::book::hero::{Hero, Skill};
use crate::games::gamebook::book::{
    Book, Choice, Counter, Creature, FlagId, ItemId, ItemOrFlag, Rule, Scene, SceneId, SceneKind,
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
        Event::Fight { enemy: &self.book[enemy], enemy_health, health: self.hero.stats.health }
    }

    pub fn is_bag_full(&self) -> bool {
        self.hero.bag.len() >= self.book.capacity
    }

    pub fn lying_here(&self) -> impl Iterator<Item = ItemId> {
        self.ground.iter().filter(|(_, place)| **place == self.location).map(|(item, _)| *item)
    }

    fn holds(&self, held: ItemOrFlag) -> bool {
        match held {
            ItemOrFlag::Item(item) => self.hero.has(item),
            ItemOrFlag::Flag(flag) => self.flags.contains(&flag),
        }
    }

    pub fn allows(&self, rule: &Rule) -> bool {
        rule.needs.iter().all(|&held| self.holds(held))
            && !rule.unless.iter().any(|&held| self.holds(held))
            && self.counters_allow(rule)
    }

    fn counters_allow(&self, rule: &Rule) -> bool {
        rule.ranges.iter().all(|(counter, range)| range.contains(&self.counters[counter.0]))
    }

    /// Tells whether the choice is open, or dropping and picking things up here could open it.
    pub fn is_within_reach(&self, choice: &Choice) -> bool {
        let Rule { needs, unless, .. } = &choice.rule;
        let is_at_hand = |held: &ItemOrFlag| match held {
            ItemOrFlag::Item(item) if self.ground.get(item) == Some(&self.location) => true,
            _ => self.holds(*held),
        };
        needs.iter().all(is_at_hand)
            && unless.iter().all(|held| matches!(held, ItemOrFlag::Item(_)) || !self.holds(*held))
            && self.counters_allow(&choice.rule)
            && choice.room_needed() <= self.book.capacity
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
