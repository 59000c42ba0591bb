use serde::Serialize;

use super::ids::ItemId;

/// Health, strength and luck start at this.
pub const BASE: i64 = 20;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Hero {
    pub stats: Stats,
    /// The items are in the order in which they were taken.
    pub bag: Vec<ItemId>,
    /// One of the bag's items is equipped, unless the bag is empty or the book has no hero.
    pub equipped: Option<ItemId>,
}

/// The equipped item is not counted here. The fields are those of the JSON status.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub struct Stats {
    pub health: i64,
    pub max_health: i64,
    pub strength: i64,
    pub luck: i64,
}

/// What the player is asked to spend points on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Skill {
    Health,
    Strength,
}

impl Hero {
    /// Luck holds the points until they are spent, and keeps those that are not.
    pub fn new(points: i64) -> Self {
        let stats = Stats { health: BASE, max_health: BASE, strength: BASE, luck: BASE + points };
        Self { stats, bag: Vec::new(), equipped: None }
    }

    pub fn points_left(&self) -> i64 {
        self.stats.luck - BASE
    }

    pub fn spend(&mut self, skill: Skill, points: i64) {
        self.stats.luck -= points;
        match skill {
            Skill::Health => {
                self.stats.max_health += points;
                self.stats.health += points;
            }
            Skill::Strength => self.stats.strength += points,
        }
    }

    pub fn hurt(&mut self, damage: i64) {
        self.stats.health = (self.stats.health - damage).max(0);
    }

    /// Gives the health that was regained.
    pub fn heal(&mut self, amount: i64) -> i64 {
        let regained = amount.min(self.stats.max_health - self.stats.health);
        self.stats.health += regained;
        regained
    }

    pub fn is_dead(&self) -> bool {
        self.stats.health == 0
    }

    pub fn has(&self, item: ItemId) -> bool {
        self.bag.contains(&item)
    }

    pub fn remove(&mut self, item: ItemId) {
        self.bag.retain(|&held| held != item);
        if self.equipped == Some(item) {
            self.equipped = self.bag.first().copied();
        }
    }
}
