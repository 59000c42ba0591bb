//! The one kind of node: what must be gone first, what is paid, and what is given.

use std::hash::Hash;

use smallvec::SmallVec;

use crate::games::adventure::{Bonus, Cost, Effect, Monstruo, Stats, fight};

/// An area of joined rooms that cost nothing, any other room, a door between two rooms, or a purchase.
pub type Node = usize;

/// The gold, and then the count of each kind of key.
pub type Stock = SmallVec<[i32; 4]>;
pub const GOLD: usize = 0;

/// No hero has this much life, and sums of a few such costs still fit.
pub const DEADLY: i64 = 1 << 40;

#[derive(Clone, Default)]
pub struct Contents<'a> {
    /// The position among the map's lists of the nodes that must be cleared first.
    pub guard_list: usize,
    /// The gold and keys that it takes.
    pub fee: Supplies,
    /// The life that it takes from any hero, beside what its monsters take.
    pub life_cost: i64,
    pub monsters: Vec<&'a Monstruo>,
    /// What its traps take if they all hit.
    pub traps: i64,
    pub gain: Gain,
    pub supplies: Supplies,
    /// Whether another node waits for this one.
    pub is_guard: bool,
    pub sale: Option<Sale>,
}

/// A purchase of a shop's offer that has been bought `repeat` times before.
#[derive(Clone, Copy)]
pub struct Sale {
    pub shop: usize,
    pub offer: usize,
    pub repeat: usize,
}

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub struct Gain {
    pub life: i32,
    pub attack: i32,
    pub defence: i32,
}

/// Amounts of gold and keys, each with its position in a `Stock`.
#[derive(Clone, Default, PartialEq, Eq)]
pub struct Supplies(pub SmallVec<[(usize, i32); 1]>);

impl Contents<'_> {
    pub fn add(&mut self, &Bonus { effect, amount, .. }: &Bonus) {
        match effect {
            Effect::Life => self.gain.life += amount,
            Effect::Attack => self.gain.attack += amount,
            Effect::Defence => self.gain.defence += amount,
            Effect::Gold => self.supplies.add(GOLD, amount),
            Effect::Key(key) => self.supplies.add(1 + key.index(), amount),
        }
    }

    pub fn charge(&mut self, Cost { life, gold, keys }: &Cost) {
        self.life_cost += i64::from(*life);
        self.fee.add(GOLD, *gold);
        for &(key, count) in keys {
            self.fee.add(1 + key.index(), count);
        }
    }

    /// Gives the life that the first entry takes from this hero, traps aside.
    #[inline]
    pub fn toll(&self, hero: Stats) -> i64 {
        let toll = |monster| fight::toll(hero, monster).map_or(DEADLY, |toll| toll.min(DEADLY));
        self.monsters.iter().fold(self.life_cost, |sum, monster| DEADLY.min(sum + toll(monster)))
    }

    /// Nodes with equal keys have equal tolls. The pattern names every field, so a new one can't be left out.
    pub fn toll_key(&self) -> impl Hash + Eq + use<> {
        let figures = |&&Monstruo { name: _, life, attack, defence, powers }| (life, attack, defence, powers);
        (self.life_cost, self.monsters.iter().map(figures).collect::<Vec<_>>())
    }

    /// Tells whether clearing it can make another node free, or open it.
    #[inline]
    pub fn frees_others(&self) -> bool {
        self.gain.attack > 0 || self.gain.defence > 0 || self.is_guard
    }

    pub fn is_barred(&self) -> bool {
        self.guard_list > 0 || !self.fee.is_empty()
    }

    /// Tells whether any hero can walk in for nothing, traps aside.
    pub fn is_open(&self) -> bool {
        !self.is_barred() && self.life_cost == 0 && self.monsters.is_empty()
    }

    pub fn takes_keys(&self) -> bool {
        self.fee.iter().any(|&(kind, _)| kind != GOLD)
    }
}

impl Gain {
    #[inline]
    pub fn added_to(self, stats: Stats) -> Stats {
        Stats {
            life: stats.life.saturating_add(self.life),
            attack: stats.attack.saturating_add(self.attack),
            defence: stats.defence.saturating_add(self.defence),
            ..stats
        }
    }
}

impl std::ops::Deref for Supplies {
    type Target = [(usize, i32)];

    #[inline]
    fn deref(&self) -> &Self::Target {
        &self.0
    }
}

impl Supplies {
    /// Only the latest few entries are searched for the same kind, since an area may hold thousands.
    pub fn add(&mut self, kind: usize, amount: i32) {
        match self.0.iter_mut().rev().take(8).find(|(known, _)| *known == kind) {
            Some((_, total)) => *total += amount,
            None if amount > 0 => self.0.push((kind, amount)),
            None => {}
        }
    }

    pub fn of(&self, kind: usize) -> i32 {
        self.iter().filter(|supply| supply.0 == kind).map(|supply| supply.1).sum()
    }

    /// No kind may come twice, as none does in a fee.
    #[inline]
    pub fn is_within(&self, stock: &[i32]) -> bool {
        self.iter().all(|&(kind, amount)| amount <= stock[kind])
    }

    #[inline]
    pub fn add_to(&self, stock: &mut [i32]) {
        self.iter().for_each(|&(kind, amount)| stock[kind] = stock[kind].saturating_add(amount));
    }

    #[inline]
    pub fn take_from(&self, stock: &mut [i32]) {
        self.iter().for_each(|&(kind, amount)| stock[kind] = stock[kind].saturating_sub(amount));
    }
}
