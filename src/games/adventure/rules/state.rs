//! A game in progress, and what can be asked of it.

use std::sync::Arc;

use serde::Serialize;

use super::progress::Progress;
use crate::engine::Language;
use crate::games::adventure::world::Shop;
use crate::games::adventure::{
    Bonus, ExitRule, Fixture, Id, Item, ListedHero, Monstruo, Motor, Personaje, Purse, Sala, Score, Skill,
};

/// A hero's progress through a world.
#[derive(Clone, Debug)]
pub struct Adventure {
    pub motor: Arc<Motor>,
    pub hero: Personaje,
    pub phase: Phase,
    pub room: Id<Sala>,
    /// Where a stalemate sends the hero.
    pub previous: Id<Sala>,
    pub progress: Progress,
}

/// What the game waits for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Phase {
    Name,
    /// One of the listed heroes.
    Hero,
    Points(Skill),
    Fight,
    Loot,
    Move,
    Over(Ending),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Ending {
    Escaped,
    Died,
    NoWayOn,
}

impl Phase {
    /// Names the prompt in JSON and in saves.
    pub fn id(self) -> &'static str {
        match self {
            Self::Name => "name",
            Self::Hero => "hero",
            Self::Points(Skill::Life) => "life",
            Self::Points(Skill::Attack) => "attack",
            Self::Points(Skill::Defence) => "defence",
            Self::Points(Skill::Dexterity) => "dexterity",
            Self::Fight => "monster",
            Self::Loot => "item",
            Self::Move => "move",
            Self::Over(_) => "over",
        }
    }

    pub fn has_hero(self) -> bool {
        !matches!(self, Self::Name | Self::Hero | Self::Points(_))
    }
}

impl Adventure {
    pub fn new(motor: Arc<Motor>) -> Self {
        Self {
            hero: Personaje::blank(motor.points()),
            phase: Phase::Name,
            room: motor.start,
            previous: motor.start,
            progress: Progress {
                purse: Purse { keys: vec![0; motor.keys.len()], gold: 0 },
                ..Progress::default()
            },
            motor,
        }
    }

    pub fn motor(&self) -> &Motor {
        &self.motor
    }

    /// Gives a name of this world in a language.
    pub fn translate<'a>(&'a self, name: &'a str, language: Language) -> &'a str {
        self.motor.glossary().translate(name, language)
    }

    pub fn hero(&self) -> &Personaje {
        &self.hero
    }

    pub fn listed_hero(&self) -> Option<&ListedHero> {
        self.motor.heroes().get(self.progress.listed_hero?)
    }

    /// Gives the author's figure for this hero's best sure score, which is for the usual exit rule.
    pub fn stated_best(&self) -> Option<Score> {
        let best = self.listed_hero().map_or(self.motor.settings.best, |hero| hero.best);
        best.filter(|_| self.motor.exit_rule == ExitRule::Played)
    }

    /// Gives what the hero would score by leaving now.
    pub fn present_score(&self) -> Score {
        self.motor.settings.goal.score_of(&self.hero)
    }

    pub fn gold(&self) -> i32 {
        self.progress.purse.gold
    }

    pub fn phase(&self) -> Phase {
        self.phase
    }

    pub fn room(&self) -> Id<Sala> {
        self.room
    }

    pub fn previous_room(&self) -> Id<Sala> {
        self.previous
    }

    pub fn has_visited(&self, room: Id<Sala>) -> bool {
        self.progress.visited.contains(room)
    }

    pub fn monsters_in(&self, room: Id<Sala>) -> impl Iterator<Item = (Id<Monstruo>, &Monstruo)> + Clone {
        let monsters = &self.motor.monsters;
        monsters
            .ids(room)
            .iter()
            .filter(|&&id| !self.progress.slain.contains(id))
            .map(|&id| (id, &monsters[id]))
    }

    /// Gives the room's own items, and then those dropped there.
    pub fn items_in(&self, room: Id<Sala>) -> impl Iterator<Item = (Id<Item>, &Item)> + Clone {
        let (items, dropped) = (&self.motor.items, &self.progress.dropped);
        let is_unmoved =
            |id: &&Id<Item>| !self.hero.bag.contains(id) && dropped.iter().all(|(moved, _)| moved != *id);
        let left_here = dropped.iter().filter(move |(_, place)| *place == room).map(|(id, _)| id);
        items.ids(room).iter().filter(is_unmoved).chain(left_here).map(|&id| (id, &items[id]))
    }

    /// Gives the bonuses that are still to be taken there.
    pub fn bonuses_in(&self, room: Id<Sala>) -> impl Iterator<Item = &Bonus> + Clone {
        self.motor.bonuses(room).filter(move |_| !self.progress.cleared.contains(room))
    }

    /// Tells whether entering a room would take a bonus or pull a lever.
    pub fn has_pickup(&self, room: Id<Sala>) -> bool {
        (!self.motor.bonuses.ids(room).is_empty() || self.motor.floors.fixture(room) == Some(Fixture::Lever))
            && !self.progress.cleared.contains(room)
    }

    pub fn monsters_here(&self) -> impl Iterator<Item = (Id<Monstruo>, &Monstruo)> + Clone {
        self.monsters_in(self.room)
    }

    pub fn items_here(&self) -> impl Iterator<Item = (Id<Item>, &Item)> + Clone {
        self.items_in(self.room)
    }

    pub fn carried(&self) -> impl Iterator<Item = &Item> + Clone {
        self.hero.bag.iter().map(|&id| &self.motor.items[id])
    }

    /// Counts the hero's keys of each kind, in the order of `Motor::keys`.
    pub fn keys(&self) -> &[i32] {
        &self.progress.purse.keys
    }

    /// Gives the name and the count of each kind of key that the hero holds.
    pub fn key_ring(&self) -> impl Iterator<Item = (&str, i32)> {
        let names = self.motor.keys.iter().map(|key| &*key.name);
        names.zip(self.keys().iter().copied()).filter(|&(_, count)| count > 0)
    }

    /// Gives the shop in a room and the price of the next purchase there, unless it is sold out.
    pub fn open_shop(&self, room: Id<Sala>) -> Option<(&Shop, i32)> {
        Some((self.motor.floors.shop(room)?, *self.prices_left(room).first()?))
    }

    /// Works as `open_shop` does, if the hero can pay that price.
    pub fn affordable_shop(&self, room: Id<Sala>) -> Option<(&Shop, i32)> {
        self.open_shop(room).filter(|&(_, price)| price <= self.gold())
    }

    /// Gives the prices of the purchases that can still be made in a room.
    pub fn prices_left(&self, room: Id<Sala>) -> &[i32] {
        let made = self.progress.purchases.iter().filter(|(place, _)| *place == room).count();
        self.motor.floors.shop(room).and_then(|shop| shop.prices.get(made..)).unwrap_or_default()
    }
}
