use std::fmt;
use std::ops::{Index, IndexMut, RangeInclusive};

use serde::{Deserialize, Serialize};

use super::{Coins, Id, Item, Weight};
use crate::engine::Text;

/// Sides of the die that is rolled against dexterity for each trap, unless a quest names another.
pub const TRAP_DIE: i32 = 50;

pub const LONGEST_NAME: usize = 80;

#[derive(Clone, Debug)]
pub struct Personaje {
    pub name: Text,
    pub stats: Stats,
    /// The skills that the hero was made with, which fix the bag's limits.
    pub initial: Stats,
    /// The items are in the order taken.
    pub bag: Vec<Id<Item>>,
    pub weight: Weight,
    pub coins: Coins,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Stats {
    pub life: i32,
    pub attack: i32,
    pub defence: i32,
    pub dexterity: i32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Skill {
    Life,
    Attack,
    Defence,
    Dexterity,
}

impl Skill {
    /// The game asks for them in this order.
    pub const ALL: [Self; 4] = [Self::Life, Self::Attack, Self::Defence, Self::Dexterity];

    pub fn next(self) -> Option<Self> {
        Self::ALL.get(self as usize + 1).copied()
    }
}

/// What a new hero's four skills may add up to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Points(pub i32);

impl Points {
    /// A plain world gives this many.
    pub const USUAL: Self = Self(250);

    /// Gives the least of each skill. Life is at least a fifth of the points.
    pub const fn least(self) -> Stats {
        Stats { life: (self.0 + 4) / 5, attack: 1, defence: 1, dexterity: 1 }
    }

    /// Counts the points that are left after the least of each skill.
    pub fn spare(self) -> i32 {
        self.0 - self.least().total()
    }

    /// Tells what one skill may be, with the others as they are.
    pub fn range(self, stats: Stats, skill: Skill) -> RangeInclusive<i32> {
        self.least()[skill]..=self.0 - (stats.total() - stats[skill])
    }

    /// Gives the hero who puts every spare point in one skill.
    pub fn most_of(self, skill: Skill) -> Stats {
        self.least().with(skill, self.least()[skill] + self.spare())
    }

    /// Gives each skill a quarter, and life what is left over.
    pub fn even_split(self) -> Stats {
        let quarter = self.0 / 4;
        Stats { life: self.0 - 3 * quarter, attack: quarter, defence: quarter, dexterity: quarter }
    }

    /// Tells whether a new hero can have these skills.
    pub fn allow(self, stats: Stats) -> bool {
        Skill::ALL.iter().all(|&skill| (self.least()[skill]..=self.0).contains(&stats[skill]))
            && stats.total() <= self.0
    }
}

impl Stats {
    /// These and `most_of` are the limits of a plain world. `Motor::points` has any world's.
    pub const POINTS: i32 = Points::USUAL.0;
    pub const LEAST: Self = Points::USUAL.least();

    pub fn most_of(skill: Skill) -> Self {
        Points::USUAL.most_of(skill)
    }

    #[cfg(test)]
    pub fn is_legal(self) -> bool {
        Points::USUAL.allow(self)
    }

    pub fn with(mut self, skill: Skill, points: i32) -> Self {
        self[skill] = points;
        self
    }

    /// Writes it out in English, as the authoring commands do.
    pub fn in_words(self) -> String {
        let Self { life, attack, defence, dexterity } = self;
        format!("life {life}, attack {attack}, defence {defence}, dexterity {dexterity}")
    }

    pub fn total(self) -> i32 {
        self.life + self.attack + self.defence + self.dexterity
    }

    pub fn slots(self) -> usize {
        (self.dexterity / 4).max(1) as usize
    }

    pub fn weight_limit(self) -> Weight {
        Weight((self.attack / 2).max(1) as u64 * 1000)
    }

    pub fn dodges(self, roll: i32) -> bool {
        roll <= self.dexterity
    }

    pub fn dodges_every_trap(self) -> bool {
        self.dodges(TRAP_DIE)
    }
}

impl Index<Skill> for Stats {
    type Output = i32;

    fn index(&self, skill: Skill) -> &i32 {
        [&self.life, &self.attack, &self.defence, &self.dexterity][skill as usize]
    }
}

impl IndexMut<Skill> for Stats {
    fn index_mut(&mut self, skill: Skill) -> &mut i32 {
        match skill {
            Skill::Life => &mut self.life,
            Skill::Attack => &mut self.attack,
            Skill::Defence => &mut self.defence,
            Skill::Dexterity => &mut self.dexterity,
        }
    }
}

/// Writes them as a score line does.
impl fmt::Display for Stats {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "(V: {}, A: {}, D: {}, X: {})", self.life, self.attack, self.defence, self.dexterity)
    }
}

/// Why an item can't be taken.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Overload {
    NoSlot,
    TooHeavy,
}

impl Personaje {
    /// Makes a hero with no name and the least of each skill.
    pub fn blank(points: Points) -> Self {
        Self {
            name: Text::default(),
            stats: points.least(),
            initial: points.least(),
            bag: Vec::new(),
            weight: Weight(0),
            coins: Coins(0),
        }
    }

    pub fn can_take(&self, item: &Item) -> Result<(), Overload> {
        if self.bag.len() >= self.initial.slots() {
            Err(Overload::NoSlot)
        } else if self.weight + item.weight > self.initial.weight_limit() {
            Err(Overload::TooHeavy)
        } else {
            Ok(())
        }
    }

    pub fn take(&mut self, id: Id<Item>, item: &Item) {
        self.bag.push(id);
        self.weight += item.weight;
        self.coins += item.value;
    }

    pub fn drop(&mut self, id: Id<Item>, item: &Item) {
        self.bag.retain(|&carried| carried != id);
        self.weight.0 -= item.weight.0;
        self.coins.0 -= item.value.0;
    }
}
