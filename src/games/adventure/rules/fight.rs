//! A fight has no dice, so its end is computed rather than looped: a monster may have a billion life.

use crate::games::adventure::{Monstruo, Stats};

pub fn damage(attack: i32, defence: i32) -> i32 {
    (attack - defence).max(0)
}

/// Blows that it takes to end a life; `None` if they do no harm.
pub fn blows_to_kill(life: i32, damage: i32) -> Option<i32> {
    (damage > 0).then(|| (life - 1) / damage + 1)
}

/// The life that the hero loses in killing this monster, however much that is; `None` if it can't be hurt.
pub fn toll(hero: Stats, monster: &Monstruo) -> Option<i64> {
    let rounds = blows_to_kill(monster.life, damage(hero.attack, monster.defence))?;
    Some(i64::from(rounds - 1) * i64::from(damage(monster.attack, hero.defence)))
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Fight {
    /// The hero strikes first in each.
    pub rounds: i32,
    pub hero_wins: bool,
    pub life_left: i32,
}

impl Fight {
    /// Gives `None` if neither can hurt the other.
    pub fn between(hero: Stats, monster: &Monstruo) -> Option<Self> {
        let taken = damage(monster.attack, hero.defence);
        let to_win = blows_to_kill(monster.life, damage(hero.attack, monster.defence));
        let to_die = blows_to_kill(hero.life, taken);
        let (rounds, hero_wins) = match (to_win, to_die) {
            (Some(to_win), _) if to_die.is_none_or(|to_die| to_win <= to_die) => (to_win, true),
            _ => (to_die?, false),
        };
        Some(Self { rounds, hero_wins, life_left: hero.life - (rounds - i32::from(hero_wins)) * taken })
    }
}
