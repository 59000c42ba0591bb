//! Plays one floor in every order, by the generator's own simple rules. No tuning of the solver can change it.

use std::collections::BTreeMap;

use super::floor::{Floor, Obstacle};
use super::monsters::Species;
use super::things::{Amounts, NOTHING, OFFERS, PRICES, life};
use crate::games::adventure::{Stats, fight};

/// What has been done on the floor. All that a hero has, life aside, follows from it.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
struct Done {
    /// A bit for each passage that has been cleared.
    passages: u32,
    bought: [usize; OFFERS.len()],
}

/// A way through a floor.
#[derive(Clone, Copy)]
pub struct Crossing {
    /// The hero afterwards, if it is done in the best order.
    pub hero: Amounts,
    /// The life that is left by the worst order, which may be none.
    pub least_life: i32,
    pub obstacles_cleared: usize,
    /// A bit for each room that has been reached.
    rooms: u32,
}

pub fn stats(Amounts { life, attack, defence, .. }: Amounts) -> Stats {
    Stats { life, attack, defence, dexterity: 0 }
}

/// Gives the way to the exit that leaves the hero who is worth most.
pub fn best_crossing(
    floor: &Floor,
    species: &[Species],
    hero: Amounts,
    worth: impl Fn(Amounts) -> i32,
) -> Option<Crossing> {
    let start = Crossing { hero, least_life: hero.life, obstacles_cleared: 0, rooms: 0 };
    let (mut layer, mut best) = (BTreeMap::from([(Done::default(), start.enter(floor, floor.entry))]), None);
    while !layer.is_empty() {
        let through = layer.values().copied().filter(|crossing| crossing.has_reached(floor.exit));
        best = through.chain(best).max_by_key(|crossing| worth(crossing.hero));
        let mut next = BTreeMap::<Done, Crossing>::new();
        for (done, crossing) in layer.into_iter().flat_map(|(done, from)| from.steps(done, floor, species)) {
            let known = next.entry(done).or_insert(crossing);
            known.hero.life = known.hero.life.max(crossing.hero.life);
            known.least_life = known.least_life.min(crossing.least_life);
        }
        layer = next;
    }
    best
}

impl Crossing {
    fn has_reached(&self, room: usize) -> bool {
        self.rooms >> room & 1 == 1
    }

    /// Gives `None` if the hero lacks the life, the gold or the key.
    fn with(self, change: Amounts) -> Option<Self> {
        let hero = self.hero + change;
        let can_pay = hero.life > 0 && hero.gold >= 0 && hero.keys >= 0 && hero.vault_keys >= 0;
        can_pay.then_some(Self { hero, least_life: self.least_life + change.life, ..self })
    }

    /// Takes all that lies in a room, and in those that are open to it.
    fn enter(mut self, floor: &Floor, room: usize) -> Self {
        if self.has_reached(room) {
            return self;
        }
        self.rooms |= 1 << room;
        let looted = floor.loot[room]
            .iter()
            .fold(self, |crossing, gain| crossing.with(gain.amounts).unwrap_or(crossing));
        let open = floor.passages.iter().filter(|passage| passage.obstacle.is_none());
        let beside = open.map(|passage| passage.doorway.rooms).filter(|rooms| rooms.contains(&room));
        beside.flatten().fold(looted, |crossing, next| crossing.enter(floor, next))
    }

    fn steps(self, done: Done, floor: &Floor, species: &[Species]) -> Vec<(Done, Self)> {
        let standing = || {
            let left = floor.passages.iter().enumerate().filter(|(at, _)| done.passages >> at & 1 == 0);
            left.filter_map(|(at, passage)| Some((at, passage.doorway.rooms, passage.obstacle?)))
        };
        let clear = |(at, rooms, obstacle): (usize, [usize; 2], _)| {
            let change = match obstacle {
                Obstacle::Monster(place) => {
                    let monster = &species[place].figures;
                    let toll = i32::try_from(fight::toll(stats(self.hero), monster)?).ok()?;
                    Amounts { gold: monster.powers.gold, ..life(-toll) }
                }
                Obstacle::Door => Amounts { keys: -1, ..NOTHING },
                Obstacle::VaultDoor => Amounts { vault_keys: -1, ..NOTHING },
                Obstacle::Gate if standing().any(|(.., other)| other.is_guard(species)) => return None,
                Obstacle::Gate => NOTHING,
            };
            let cleared = Self { obstacles_cleared: self.obstacles_cleared + 1, ..self.with(change)? };
            let mut done = done;
            done.passages |= 1 << at;
            Some((done, rooms.into_iter().fold(cleared, |crossing, room| crossing.enter(floor, room))))
        };
        let buy = |offer: usize| {
            floor.shop.filter(|&room| self.has_reached(room))?;
            let (price, mut done) = (PRICES.get(done.bought.iter().sum::<usize>())?, done);
            done.bought[offer] += 1;
            Some((done, self.with(Amounts { gold: -price, ..OFFERS[offer] })?))
        };
        let in_reach = standing().filter(|(_, rooms, _)| rooms.iter().any(|&room| self.has_reached(room)));
        in_reach.filter_map(clear).chain((0..OFFERS.len()).filter_map(buy)).collect()
    }
}
