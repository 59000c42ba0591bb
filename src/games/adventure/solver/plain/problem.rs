//! What is left to decide in a game, whoever the hero turns out to be.

use crate::games::adventure::solver::heroes::{self, Candidates};
use crate::games::adventure::solver::loot::{self, Capacity, Loot};
use crate::games::adventure::solver::plan::stalemate_in;
use crate::games::adventure::{Adventure, Id, Monstruo, Phase, Sala, Skill, Stats, fight};

/// The cost of an area that can't be entered. No plain world's hero has this much life, and sums of such
/// costs fit in 32 bits.
pub const CLOSED: u32 = 1000;

pub struct Problem<'a> {
    pub game: &'a Adventure,
    /// The rooms that can be entered next.
    pub entrances: Vec<Id<Sala>>,
    pub monsters: Vec<(Id<Sala>, &'a Monstruo)>,
    /// What each room's traps take, if they all hit.
    pub traps: Vec<u32>,
    /// The lightest comes first.
    pub loot: Vec<Loot>,
    pub gcd: u64,
}

impl<'a> Problem<'a> {
    pub fn new(game: &'a Adventure) -> Self {
        let mut problem = Self::without_loot(game);
        problem.loot = loot::left_in(game, Stats::most_of(Skill::Attack).weight_limit());
        problem.gcd = loot::gcd(&problem.loot);
        problem
    }

    pub fn without_loot(game: &'a Adventure) -> Self {
        let motor = game.motor();
        let played = || motor.grid.rooms().filter(|&room| motor.is_played(room));
        let mut traps = vec![0; motor.grid.room_count()];
        for room in played() {
            traps[room.index()] =
                motor.traps.of(room).fold(0, |sum, trap| CLOSED.min(sum + trap.damage as u32));
        }
        Self {
            game,
            entrances: entrances(game),
            monsters: played()
                .flat_map(|room| game.monsters_in(room).map(move |(_, monster)| (room, monster)))
                .collect(),
            traps,
            loot: Vec::new(),
            gcd: 1,
        }
    }

    /// Attack is worth trying only where it lifts more or kills some monster in fewer blows.
    pub fn candidates(&self, hero: Option<Stats>) -> Candidates {
        let monsters = || self.monsters.iter().map(|&(_, monster)| monster);
        let blows =
            |attack, foe: &Monstruo| fight::blows_to_kill(foe.life, fight::damage(attack, foe.defence));
        let is_quicker =
            |attack| monsters().any(|monster| blows(attack - 1, monster) != blows(attack, monster));
        Candidates::new(self.game, hero, &self.loot, heroes::fiercest(monsters()), is_quicker)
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
            .exits()
            .map(|(_, next)| if stalemate_in(game, next).is_some() { game.room() } else { next })
            .collect(),
        _ => vec![game.room()],
    }
}
