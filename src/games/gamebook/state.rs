//! Where a reader is in a book, and what is open to them there.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use super::book::{
    Book, Choice, Counter, Creature, FlagId, Happening, ItemId, Mark, Scene, SceneId, SceneKind,
};
use super::event::Event;
use super::fight::{self, Blow, Fight, Roll};
use super::hero::{Hero, Skill};
use crate::engine::Outcome;

#[derive(Clone, Debug)]
pub struct Gamebook {
    pub(super) book: Arc<Book>,
    pub(super) hero: Hero,
    /// An ending that was reached counts as the location.
    pub(super) location: SceneId,
    pub(super) conversation: Option<SceneId>,
    pub(super) flags: BTreeSet<FlagId>,
    /// There is a value for each of the book's counters.
    pub(super) counters: Vec<i64>,
    /// The items that were dropped or didn't fit, and where they lie.
    pub(super) ground: BTreeMap<ItemId, SceneId>,
    pub(super) phase: Phase,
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
    pub(super) fn scene_id(&self) -> SceneId {
        self.conversation.unwrap_or(self.location)
    }

    pub(super) fn scene(&self) -> &Scene {
        &self.book[self.scene_id()]
    }

    pub(super) fn heading(&self) -> Event<'_> {
        let Scene { id, title, kind, .. } = self.scene();
        match kind {
            SceneKind::Location => Event::Location { scene: self.location, id, title },
            SceneKind::Conversation => Event::Conversation { scene: self.scene_id(), id, title },
            SceneKind::Ending(_) => Event::Ending { id, title },
        }
    }

    pub(super) fn fight_event(&self, fight: Fight) -> Event<'_> {
        let Fight { enemy, enemy_health, .. } = fight;
        Event::Fight { enemy: &self.book[enemy], enemy_health, health: self.hero.stats.health }
    }

    pub(super) fn is_bag_full(&self) -> bool {
        self.hero.bag.len() >= self.book.capacity
    }

    pub(super) fn lying_here(&self) -> impl Iterator<Item = ItemId> {
        self.ground.iter().filter(|(_, place)| **place == self.location).map(|(item, _)| *item)
    }

    fn holds(&self, mark: Mark) -> bool {
        match mark {
            Mark::Item(item) => self.hero.has(item),
            Mark::Flag(flag) => self.flags.contains(&flag),
        }
    }

    pub(super) fn allows(&self, happening: &Happening) -> bool {
        happening.needs.iter().all(|&mark| self.holds(mark))
            && !happening.unless.iter().any(|&mark| self.holds(mark))
            && self.counters_allow(happening)
    }

    fn counters_allow(&self, happening: &Happening) -> bool {
        happening.ranges.iter().all(|(counter, range)| range.contains(&self.counters[counter.0]))
    }

    /// Tells whether the choice is open, or dropping and picking things up here could open it.
    pub(super) fn is_within_reach(&self, choice: &Choice) -> bool {
        let Happening { needs, unless, .. } = &choice.happening;
        let is_at_hand = |mark: &Mark| match mark {
            Mark::Item(item) if self.ground.get(item) == Some(&self.location) => true,
            _ => self.holds(*mark),
        };
        needs.iter().all(is_at_hand)
            && unless.iter().all(|mark| matches!(mark, Mark::Item(_)) || !self.holds(*mark))
            && self.counters_allow(&choice.happening)
            && choice.room_needed() <= self.book.capacity
    }

    pub(super) fn has_way_on(&self) -> bool {
        self.scene().choices.iter().any(|choice| self.is_within_reach(choice))
    }

    /// Lists the counters that the reader may see, with their values.
    pub(super) fn shown_counters(&self) -> impl Iterator<Item = (&Counter, i64)> {
        self.book.counters.iter().zip(self.counters.iter().copied()).filter(|(counter, _)| counter.is_shown())
    }

    /// Works out the hero's blow with this item in hand.
    pub(super) fn blow(&self, item: Option<ItemId>, is_right: bool, enemy: &Creature, roll: Roll) -> Blow {
        fight::hero_blow(self.hero.stats, item.map(|item| &self.book[item]), is_right, enemy, roll)
    }

    /// Tells whether, with right sums and this item in hand, neither side could ever hurt the other.
    pub(super) fn is_stalemate(&self, item: Option<ItemId>, enemy: &Creature) -> bool {
        fight::enemy_blow(enemy, true) == 0 && self.blow(item, true, enemy, Roll::BEST).damage == 0
    }

    /// Gives the ending that the reader has come through alive.
    pub(super) fn ending_reached(&self) -> Option<SceneId> {
        let is_ending = matches!(self.scene().kind, SceneKind::Ending(_));
        (is_ending && matches!(self.phase, Phase::Over(_)) && !self.hero.is_dead()).then_some(self.location)
    }
}
