//! Items and the bag, as numbers.

use crate::games::adventure::{Adventure, Id, Item, Sala, Stats, Weight};

#[derive(Clone, Copy, Debug)]
pub struct Loot {
    pub weight: u64,
    pub value: u64,
    pub room: Id<Sala>,
    pub item: Id<Item>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Capacity {
    pub slots: usize,
    pub weight: u64,
}

pub fn value_of(loot: &[Loot]) -> u64 {
    loot.iter().map(|loot| loot.value).sum()
}

impl Loot {
    pub fn new((item, Item { weight, value, .. }): (Id<Item>, &Item), room: Id<Sala>) -> Self {
        Self { weight: weight.0, value: value.0, room, item }
    }
}

impl Capacity {
    /// The empty bag of a hero who was made with these skills.
    pub fn of(hero: Stats) -> Self {
        Self { slots: hero.slots(), weight: hero.weight_limit().0 }
    }

    pub fn holds(self, loot: &[Loot]) -> bool {
        loot.len() <= self.slots && loot.iter().map(|loot| loot.weight).sum::<u64>() <= self.weight
    }
}

/// Gives the items that could still add to the score, lightest first. In a quest those in the bag are
/// among them, since they can be dropped. They count as lying at the exit, which every plan reaches.
pub fn left_in(game: &Adventure, heaviest: Weight) -> Vec<Loot> {
    let rooms = game.motor().grid.rooms().filter(|&room| game.motor().is_played(room));
    let lying = rooms.flat_map(|room| game.items_in(room).map(move |item| Loot::new(item, room)));
    let mut loot: Vec<Loot> = (lying.chain(carried(game).filter(|_| game.motor().conventions.can_drop)))
        .filter(|loot| loot.value > 0 && loot.weight <= heaviest.0)
        .collect();
    loot.sort_unstable_by_key(|loot| (loot.weight, u64::MAX - loot.value, loot.item.index()));
    loot
}

pub fn carried(game: &Adventure) -> impl Iterator<Item = Loot> {
    game.hero().bag.iter().map(|&id| Loot::new((id, &game.motor().items[id]), game.motor().exit))
}

/// Every score is a multiple of this, so a better one is better by at least this.
pub fn gcd(loot: &[Loot]) -> u64 {
    loot.iter().map(|loot| loot.value).fold(0, gcd_of).max(1)
}

pub fn gcd_of(a: u64, b: u64) -> u64 {
    if b == 0 { a } else { gcd_of(b, a % b) }
}
