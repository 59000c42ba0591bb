//! A game in progress, and what can be asked of it.

use std::sync::Arc;

use serde::Serialize;

use super::progress::Progress;
use crate::engine::Language;
use crate::games::adventure::world::{Gate, Shop};
use crate::games::adventure::{
    Bonus, Door, ExitRule, Id, Item, Key, ListedHero, Monstruo, Motor, Personaje, Purse, Sala, Score, Skill,
    Way,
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
    pub fn form<'a>(&'a self, name: &'a str, language: Language) -> &'a str {
        self.motor.story().map_or(name, |story| story.glossary.form(name, language))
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

    /// Gives the door in that way out of a room and the key that it takes, if it is still locked.
    pub fn lock(&self, room: Id<Sala>, way: impl Into<Way>) -> Option<(Id<Door>, Id<Key>)> {
        let (id, door) = self.motor.door(room, way)?;
        door.key.filter(|_| !self.progress.opened.contains(id)).map(|key| (id, key))
    }

    /// Gives the key that the hero lacks to go that way from a room.
    pub fn missing_key(&self, room: Id<Sala>, way: impl Into<Way>) -> Option<Id<Key>> {
        self.lock(room, way).map(|(_, key)| key).filter(|key| self.keys()[key.index()] == 0)
    }

    /// Gives the gate that fills a room, if it is still shut.
    pub fn shut_gate(&self, room: Id<Sala>) -> Option<&Gate> {
        self.motor.floors.gate(room).filter(|gate| self.guards(gate).next().is_some())
    }

    /// Gives the monsters that keep a gate shut.
    pub fn guards(&self, gate: &Gate) -> impl Iterator<Item = &Monstruo> {
        gate.guards.iter().flat_map(|&room| self.monsters_in(room)).map(|(_, monster)| monster)
    }

    /// Gives the shop in a room and the price of the next purchase there, unless it is sold out.
    pub fn open_shop(&self, room: Id<Sala>) -> Option<(&Shop, i32)> {
        Some((self.motor.floors.shop(room)?, *self.prices_left(room).first()?))
    }

    /// Gives the prices of the purchases that can still be made in a room.
    pub fn prices_left(&self, room: Id<Sala>) -> &[i32] {
        let made = self.progress.purchases.iter().filter(|(place, _)| *place == room).count();
        self.motor.floors.shop(room).and_then(|shop| shop.prices.get(made..)).unwrap_or_default()
    }

    /// Gives the ways out of a room that no gate bars, and no door for which the hero lacks the key.
    pub fn open_ways(&self, room: Id<Sala>) -> impl Iterator<Item = (Way, Id<Sala>)> + Clone {
        // Most worlds have neither, and `simulate` is quicker for not looking.
        let has_bars = !(self.motor.keys.is_empty() && self.motor.floors.gates.is_empty());
        let is_open = move |&(way, next): &(Way, _)| {
            !has_bars || (self.missing_key(room, way).is_none() && self.shut_gate(next).is_none())
        };
        self.motor.ways(room).filter(is_open)
    }

    /// Gives the moves that can be made now.
    pub fn exits(&self) -> impl Iterator<Item = (Way, Id<Sala>)> + Clone {
        self.open_ways(self.room)
    }
}
