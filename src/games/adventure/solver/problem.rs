//! What is left to decide in a game, whoever the hero turns out to be.

use crate::games::adventure::fight::Fight;
use crate::games::adventure::{Adventure, Id, Item, Monstruo, Phase, Sala, Skill, Stats};

/// More life than any hero has. Every cost is cut down to it, so sums stay small.
pub const DEADLY: u32 = 1000;

pub struct Problem<'a> {
    pub game: &'a Adventure,
    /// The skills that are already chosen are those before `first_open`.
    pub hero: Stats,
    pub first_open: Option<Skill>,
    /// The rooms that can be entered next.
    pub entrances: Vec<Id<Sala>>,
    pub monsters: Vec<(Id<Sala>, &'a Monstruo)>,
    /// What each room's traps take, if they all hit.
    pub traps: Vec<u32>,
    /// The lightest comes first.
    pub loot: Vec<Loot>,
    /// Every value is a multiple of this, so a better score is better by at least this.
    pub gcd: u64,
}

#[derive(Clone, Copy, Debug)]
pub struct Loot {
    pub weight: u64,
    pub value: u64,
    pub room: Id<Sala>,
    pub item: Id<Item>,
}

#[derive(Clone, Copy, Debug)]
pub struct Capacity {
    pub slots: usize,
    pub weight: u64,
}

pub fn value_of(loot: &[Loot]) -> u64 {
    loot.iter().map(|loot| loot.value).sum()
}

impl<'a> Problem<'a> {
    pub fn new(game: &'a Adventure, hero: Option<Stats>) -> Self {
        let mut problem = Self::without_loot(game, hero);
        let heaviest = Stats::most_of(Skill::Attack).weight_limit();
        for room in game.motor().grid.rooms().filter(|&room| game.motor().is_played(room)) {
            for (item, Item { weight, value, .. }) in game.items_in(room) {
                if value.0 > 0 && *weight <= heaviest {
                    problem.loot.push(Loot { weight: weight.0, value: value.0, room, item });
                }
            }
        }
        problem.loot.sort_unstable_by_key(|loot| (loot.weight, u64::MAX - loot.value, loot.item.index()));
        problem.gcd = problem.loot.iter().fold(0, |so_far, loot| gcd(loot.value, so_far)).max(1);
        problem
    }

    pub fn without_loot(game: &'a Adventure, hero: Option<Stats>) -> Self {
        let motor = game.motor();
        let played = || motor.grid.rooms().filter(|&room| motor.is_played(room));
        let mut traps = vec![0; motor.grid.room_count()];
        for room in played() {
            traps[room.index()] =
                motor.traps.of(room).fold(0, |sum, trap| DEADLY.min(sum + trap.damage as u32));
        }
        let first_open = match game.phase() {
            Phase::Name if hero.is_none() => Some(Skill::Life),
            Phase::Points(skill) if hero.is_none() => Some(skill),
            _ => None,
        };
        Self {
            game,
            hero: hero.unwrap_or(game.hero().stats),
            first_open,
            entrances: entrances(game),
            monsters: played()
                .flat_map(|room| game.monsters_in(room).map(move |(_, monster)| (room, monster)))
                .collect(),
            traps,
            loot: Vec::new(),
            gcd: 1,
        }
    }

    /// What still fits in this hero's bag.
    pub fn capacity(&self, hero: Stats) -> Capacity {
        let carrying = self.game.hero();
        Capacity {
            slots: hero.slots() - carrying.bag.len(),
            weight: hero.weight_limit().0 - carrying.weight.0,
        }
    }

    /// A hero who is looting is modelled as entering that room, with its traps already passed.
    pub fn is_past_first_traps(&self) -> bool {
        self.game.phase() == Phase::Loot
    }
}

fn entrances(game: &Adventure) -> Vec<Id<Sala>> {
    match game.phase() {
        Phase::Fight if stalemate_in(game, game.room()).is_some() => vec![game.previous_room()],
        // Falling back from a stalemate next door enters this room anew.
        Phase::Move => game
            .doors()
            .map(|(_, next)| if stalemate_in(game, next).is_some() { game.room() } else { next })
            .collect(),
        _ => vec![game.room()],
    }
}

/// A monster there that neither hurts the hero nor can be hurt.
pub fn stalemate_in(game: &Adventure, room: Id<Sala>) -> Option<Id<Monstruo>> {
    let mut monsters = game.monsters_in(room).filter(|_| game.motor().is_played(room));
    monsters.find(|(_, monster)| Fight::between(game.hero().stats, monster).is_none()).map(|(id, _)| id)
}

fn gcd(a: u64, b: u64) -> u64 {
    if b == 0 { a } else { gcd(b, a % b) }
}
