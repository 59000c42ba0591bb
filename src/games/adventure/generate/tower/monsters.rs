//! A tower's monsters, each made to the measure of the hero who first meets it.

use super::words::{CREATURES, Creature};
use crate::engine::{Dice, Text};
use crate::games::adventure::world::{Powers, Strikes};
use crate::games::adventure::{Monstruo, Stats};

/// What makes a monster cheaper, which is what a player orders the fights by.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Build {
    Plain,
    /// A little more attack saves it many blows. These guard the gates.
    Armoured,
    /// A little more defence saves much.
    Swarm,
    /// It has few blows, and heavy ones.
    Brute,
    Magic,
    Quick,
}

#[derive(Clone)]
pub struct Species {
    pub creature: &'static Creature,
    /// Once every creature has been met, each comes back larger.
    pub is_giant: bool,
    pub figures: Monstruo,
}

impl Species {
    /// Makes the species that comes after these in a tower.
    pub fn new(earlier: &[Self], hero: Stats, needs_power: bool, dice: &mut Dice) -> Self {
        let is_giant = earlier.len() >= CREATURES.len();
        let is_met = |creature: &Creature| {
            earlier
                .iter()
                .any(|species| (species.creature.name.en, species.is_giant) == (creature.name.en, is_giant))
        };
        let fits = |build| !needs_power || matches!(build, Build::Swarm | Build::Magic | Build::Quick);
        let unmet: Vec<_> =
            CREATURES.iter().filter(|creature| !is_met(creature) && fits(creature.build)).collect();
        let creature = unmet[dice.index(unmet.len())];
        let (damage, blows, harm) = match creature.build {
            Build::Plain => (7..=10, 3..=5, 5..=8),
            Build::Armoured => (2..=4, 5..=7, 6..=8),
            Build::Swarm => (9..=11, 3..=4, 3..=5),
            Build::Brute => (8..=11, 3..=3, 16..=24),
            Build::Magic => (6..=9, 3..=4, 10..=15),
            Build::Quick => (8..=11, 2..=3, 8..=12),
        };
        let [damage, blows, harm] = [damage, blows, harm].map(|range| dice.roll(range));
        // The last blow is barely needed, so that from one to three more attack saves it.
        let life = (damage + dice.roll(1..=3).min(damage - 1)) * (blows - 1);
        let powers = Powers {
            first_strike: creature.build == Build::Quick,
            magic: creature.build == Build::Magic,
            strikes: Strikes(if creature.build == Build::Swarm { 3 } else { 1 }),
            gold: dice.roll(2..=5),
        };
        let attack = if powers.magic { harm } else { hero.defence + harm };
        let figures =
            Monstruo { powers, ..Monstruo::new(Text::default(), life, attack, hero.attack - damage) };
        Self { creature, is_giant, figures }
    }

    pub fn symbol(&self) -> char {
        let initial = self.creature.name.en.chars().next().unwrap_or_default();
        if self.is_giant { initial } else { initial.to_ascii_lowercase() }
    }
}
