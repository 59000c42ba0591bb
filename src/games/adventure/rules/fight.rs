//! A fight has no dice, so its end is computed rather than looped: a monster may have a billion life.

use crate::files::number::LIMIT;
use crate::games::adventure::{Monstruo, Stats};

pub fn damage(attack: i32, defence: i32) -> i32 {
    (attack - defence).max(0)
}

/// Blows that it takes to end a life; `None` if they do no harm.
pub fn blows_to_kill(life: i32, damage: i32) -> Option<i32> {
    (damage > 0).then(|| (life - 1) / damage + 1)
}

/// The life that a monster takes in each of its turns.
pub fn harm_per_turn(defence: i32, monster: &Monstruo) -> i64 {
    let blow = if monster.powers.magic { monster.attack } else { damage(monster.attack, defence) };
    i64::from(blow) * i64::from(monster.powers.strikes.0)
}

/// The life that the hero loses in killing this monster, however much that is; `None` if it can't be hurt.
pub fn toll(hero: Stats, monster: &Monstruo) -> Option<i64> {
    let blows = blows_to_kill(monster.life, damage(hero.attack, monster.defence))?;
    let turns = blows - i32::from(!monster.powers.first_strike);
    Some(i64::from(turns).saturating_mul(harm_per_turn(hero.defence, monster)))
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Fight {
    /// The winner's turns.
    pub rounds: i32,
    pub hero_wins: bool,
    pub life_left: i32,
}

impl Fight {
    /// Gives `None` if neither can hurt the other.
    pub fn between(hero: Stats, monster: &Monstruo) -> Option<Self> {
        if let Some(toll) = toll(hero, monster).filter(|&toll| toll < hero.life.into()) {
            let rounds = blows_to_kill(monster.life, damage(hero.attack, monster.defence))?;
            return Some(Self { rounds, hero_wins: true, life_left: hero.life - toll as i32 });
        }
        let (life, harm) = (i64::from(hero.life), harm_per_turn(hero.defence, monster));
        let rounds = (life - 1).checked_div(harm)? + 1;
        let life_left = (life - rounds * harm).max(-(LIMIT as i64)) as i32;
        Some(Self { rounds: rounds as i32, hero_wins: false, life_left })
    }
}
