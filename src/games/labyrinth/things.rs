//! What lies in a room or travels in the bag.

use std::ops::{Index, IndexMut};

use serde::{Deserialize, Serialize};

use crate::engine::Dice;

/// The bag holds this many keys, axes and potions in all.
pub const BAG_SLOTS: u32 = 5;

/// A diamond is worth this much gold.
pub const DIAMOND_WORTH: u64 = 10;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Item {
    Gold,
    Diamond,
    Potion,
    Key,
    Axe,
}

impl Item {
    pub const ALL: [Self; 5] = [Self::Gold, Self::Diamond, Self::Potion, Self::Key, Self::Axe];

    /// Treasure moves as a whole pile, takes no slot, and is guarded by trolls.
    pub fn is_treasure(self) -> bool {
        matches!(self, Self::Gold | Self::Diamond)
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Things {
    pub gold: u32,
    pub diamonds: u32,
    pub potions: u32,
    pub keys: u32,
    pub axes: u32,
}

impl Things {
    /// No room starts with more than this.
    pub const MAX_PER_ROOM: Self = Self { gold: 999, diamonds: 99, potions: 2, keys: 1, axes: 2 };

    /// Rolls all but the keys, which the map places.
    pub fn roll_contents(&mut self, dice: &mut Dice) {
        self.gold = dice.below(Self::MAX_PER_ROOM.gold + 1);
        self.diamonds = dice.below(Self::MAX_PER_ROOM.diamonds + 1);
        for count in [&mut self.axes, &mut self.potions] {
            *count = match dice.below(20) {
                0..9 => 0,
                9..18 => 1,
                _ => 2,
            };
        }
    }

    /// Lists each item of which there is some.
    pub fn present(self) -> impl Iterator<Item = (Item, u32)> {
        Item::ALL.into_iter().map(move |item| (item, self[item])).filter(|&(_, count)| count > 0)
    }

    pub fn slots_used(self) -> u32 {
        self.potions + self.keys + self.axes
    }

    pub fn is_full(self) -> bool {
        self.slots_used() >= BAG_SLOTS
    }

    pub fn worth(self) -> u64 {
        u64::from(self.gold) + DIAMOND_WORTH * u64::from(self.diamonds)
    }

    /// Moves a whole pile of treasure, or one of anything else, and tells how many moved.
    pub fn transfer(&mut self, item: Item, receiver: &mut Self) -> u32 {
        let count = if item.is_treasure() { self[item] } else { self[item].min(1) };
        self[item] -= count;
        receiver[item] += count;
        count
    }
}

impl Index<Item> for Things {
    type Output = u32;

    fn index(&self, item: Item) -> &u32 {
        [&self.gold, &self.diamonds, &self.potions, &self.keys, &self.axes][item as usize]
    }
}

impl IndexMut<Item> for Things {
    fn index_mut(&mut self, item: Item) -> &mut u32 {
        [&mut self.gold, &mut self.diamonds, &mut self.potions, &mut self.keys, &mut self.axes][item as usize]
    }
}
