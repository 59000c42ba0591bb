use serde::{Deserialize, Serialize};

use super::{roll, scaled};
use crate::engine::Dice;

pub const MAX_SPELLS: u32 = 6;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Element {
    Fire,
    Ice,
    Earth,
}

impl Element {
    pub const ALL: [Self; 3] = [Self::Fire, Self::Ice, Self::Earth];
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Spell {
    pub element: Element,
    /// What it adds to the caster's attack.
    pub damage: u32,
    pub cost: u32,
}

/// Deals a fighter's spells for one fight: one of each element, and up to three more. `power` is in percent.
pub fn deal(power: u32, dice: &mut Dice) -> Vec<Spell> {
    let mut elements = Element::ALL.to_vec();
    for _ in 3..roll(dice, 3..=MAX_SPELLS) {
        elements.extend(dice.pick(&Element::ALL));
    }
    let spell = |element| {
        let size = roll(dice, 10..=20);
        Spell { element, damage: scaled(size, power), cost: roll(dice, size - 3..=size + 3) }
    };
    elements.into_iter().map(spell).collect()
}

/// Gives the positions of the spells that this much mana pays for.
pub fn affordable(spells: &[Spell], mana: u32) -> Vec<usize> {
    (0..spells.len()).filter(|&index| spells[index].cost <= mana).collect()
}

/// Takes an affordable spell off the list, and pays for it.
pub fn spend(spells: &mut Vec<Spell>, index: usize, mana: &mut u32) -> Spell {
    let spell = spells.remove(index);
    *mana -= spell.cost;
    spell
}
