//! The stored shape of a run, which a fixture pins.

use serde::{Deserialize, Serialize};

use super::fight::Fight;
use super::owner::Owner;
use super::spell::{Element, MOST_SPELLS};
use super::state::{Moment, Warriors};
use super::{Board, Hero};
use crate::engine::save::Inconsistent;

/// It has no `Moment`, so that a run that was quit goes on when it is resumed.
#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Saved {
    hero: Hero,
    life: u32,
    mana: u32,
    map: u32,
    earned: u32,
    board: Board,
    fight: Option<Fight>,
    owner: Option<Owner>,
}

impl From<&Warriors> for Saved {
    fn from(game: &Warriors) -> Self {
        let Warriors { hero, life, mana, map, earned, board, fight, owner, moment: _ } = game.clone();
        Self { hero, life, mana, map, earned, board, fight, owner }
    }
}

impl TryFrom<Saved> for Warriors {
    type Error = Inconsistent;

    fn try_from(saved: Saved) -> Result<Self, Inconsistent> {
        let Saved { hero, life, mana, map, earned, board, fight, owner } = saved;
        let is_alive = (1..=hero.max_life()).contains(&life);
        Inconsistent::unless(is_alive, "the hero's life must be from 1 to their maximum")?;
        Inconsistent::unless(mana <= hero.max_mana(), "the hero's mana is over their maximum")?;
        Inconsistent::unless(map >= 1, "maps are numbered from 1")?;
        fight.as_ref().map_or(Ok(()), check_fight)?;
        Ok(Self { hero, life, mana, map, earned, board, fight, owner, moment: Moment::Ordinary })
    }
}

fn check_fight(Fight { enemy, spells, .. }: &Fight) -> Result<(), Inconsistent> {
    let is_alive = (1..=enemy.max_life).contains(&enemy.life);
    Inconsistent::unless(is_alive, "the enemy's life must be from 1 to its maximum")?;
    Inconsistent::unless(enemy.mana <= enemy.max_mana, "the enemy's mana is over its maximum")?;
    let distinct = Element::ALL.iter().filter(|element| enemy.immunities.contains(element)).count();
    Inconsistent::unless(distinct == enemy.immunities.len(), "the enemy has an immunity twice")?;
    let longest = spells.len().max(enemy.spells.len());
    Inconsistent::unless(longest <= MOST_SPELLS as usize, "a fighter has too many spells")
}
