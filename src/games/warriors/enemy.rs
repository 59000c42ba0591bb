use serde::{Deserialize, Serialize};

use super::spell::{self, Element, Spell};
use super::{roll, scaled};
use crate::engine::Dice;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Enemy {
    pub kind: Kind,
    pub life: u32,
    pub max_life: u32,
    pub mana: u32,
    pub max_mana: u32,
    pub attack: u32,
    pub immunities: Vec<Element>,
    pub spells: Vec<Spell>,
}

/// A kind is only a name: all fight alike.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Kind {
    Goblin,
    Skeleton,
    Orc,
    Wraith,
    Ogre,
    Basilisk,
}

/// What the player may see of an enemy: all but its spells.
#[derive(Serialize)]
pub struct VisibleEnemy<'a> {
    kind: Kind,
    life: u32,
    max_life: u32,
    mana: u32,
    max_mana: u32,
    attack: u32,
    immunities: &'a [Element],
}

/// Gives the strength of a map's enemies, in percent. It grows as a square, and a hero only in line with
/// the maps, so every run ends.
fn power(map: u32) -> u32 {
    let cleared = map - 1;
    cleared.saturating_add(14).saturating_mul(cleared).saturating_mul(2).saturating_add(100)
}

impl Enemy {
    pub fn random(map: u32, dice: &mut Dice) -> Self {
        const KINDS: [Kind; 6] =
            [Kind::Goblin, Kind::Skeleton, Kind::Orc, Kind::Wraith, Kind::Ogre, Kind::Basilisk];
        let power = power(map);
        let kind = KINDS[dice.index(KINDS.len())];
        let (life, mana) = (scaled(roll(dice, 30..=50), power), roll(dice, 20..=50));
        Self {
            kind,
            life,
            max_life: life,
            mana,
            max_mana: mana,
            attack: scaled(roll(dice, 7..=11), power),
            immunities: Element::ALL.into_iter().filter(|_| dice.chance(1, 3)).collect(),
            spells: spell::deal(power / 2, dice),
        }
    }

    pub fn resists(&self, spell: Spell) -> bool {
        self.immunities.contains(&spell.element)
    }

    /// Half of the time, picks any spell that it can pay for.
    pub fn choose_spell(&mut self, dice: &mut Dice) -> Option<Spell> {
        if dice.chance(1, 2) {
            return None;
        }
        let index = *dice.pick(&spell::affordable(&self.spells, self.mana))?;
        Some(spell::spend(&mut self.spells, index, &mut self.mana))
    }

    pub fn visible(&self) -> VisibleEnemy<'_> {
        let Self { kind, life, max_life, mana, max_mana, attack, ref immunities, .. } = *self;
        VisibleEnemy { kind, life, max_life, mana, max_mana, attack, immunities }
    }
}
