//! The checks on a saved run.

use super::Warriors;
use super::fight::Fight;
use super::spell::{Element, MAX_SPELLS};
use crate::engine::save::Inconsistent;

pub fn check(Warriors { hero, life, mana, map, fight, .. }: &Warriors) -> Result<(), Inconsistent> {
    let is_alive = (1..=hero.max_life()).contains(life);
    Inconsistent::unless(is_alive, "the hero's life must be from 1 to their maximum")?;
    Inconsistent::unless(*mana <= hero.max_mana(), "the hero's mana is over their maximum")?;
    Inconsistent::unless(*map >= 1, "maps are numbered from 1")?;
    fight.as_ref().map_or(Ok(()), check_fight)
}

fn check_fight(Fight { enemy, spells, .. }: &Fight) -> Result<(), Inconsistent> {
    let is_alive = (1..=enemy.max_life).contains(&enemy.life);
    Inconsistent::unless(is_alive, "the enemy's life must be from 1 to its maximum")?;
    Inconsistent::unless(enemy.mana <= enemy.max_mana, "the enemy's mana is over its maximum")?;
    let distinct = Element::ALL.iter().filter(|element| enemy.immunities.contains(element)).count();
    Inconsistent::unless(distinct == enemy.immunities.len(), "the enemy has an immunity twice")?;
    let longest = spells.len().max(enemy.spells.len());
    Inconsistent::unless(longest <= MAX_SPELLS as usize, "a fighter has too many spells")
}
