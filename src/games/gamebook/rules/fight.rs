//! The arithmetic of a fight.

use std::ops::RangeInclusive;

use serde::Serialize;

use crate::engine::Dice;
use crate::games::gamebook::book::hero::Stats;
use crate::games::gamebook::book::{Creature, CreatureId, CreatureKind, Item};

pub const TERMS: RangeInclusive<i32> = 10..=30;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Fight {
    /// The index of the scene's choice that began it.
    pub choice: usize,
    pub enemy: CreatureId,
    pub enemy_health: i64,
    pub turn: Turn,
    pub sum: Sum,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Turn {
    Attack,
    Defend,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub struct Sum {
    pub a: i32,
    pub b: i32,
}

impl Sum {
    pub fn roll(dice: &mut Dice) -> Self {
        Self { a: dice.roll(TERMS), b: dice.roll(TERMS) }
    }

    pub fn result(self) -> i64 {
        (self.a + self.b).into()
    }
}

#[derive(Clone, Copy, Debug, Serialize)]
pub struct Blow {
    pub critical: bool,
    /// The damage before the enemy's defence.
    pub force: i64,
    pub damage: i64,
}

/// The dice of one blow.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Roll {
    /// The blow is critical if this is no more than the hero's luck.
    pub percent: i64,
    /// A monster takes this much of the blow.
    pub tenths: i64,
}

impl Roll {
    pub const WORST: Self = Self { percent: 100, tenths: 5 };
    pub const BEST: Self = Self { percent: 1, tenths: 10 };

    pub fn is_critical(self, luck: i64, item: Option<&Item>) -> bool {
        self.percent <= luck + item.map_or(0, |item| item.luck)
    }

    pub fn against(enemy: &Creature, dice: &mut Dice) -> Self {
        let percent = dice.roll(1..=100).into();
        let tenths = if enemy.kind == CreatureKind::Monster { dice.roll(5..=10).into() } else { 10 };
        Self { percent, tenths }
    }
}

pub fn hero_blow(hero: Stats, item: Option<&Item>, is_right: bool, enemy: &Creature, roll: Roll) -> Blow {
    let (item_strength, critical) = (item.map_or(0, |item| item.strength), roll.is_critical(hero.luck, item));
    let doubled_if = |holds| if holds { 2 } else { 1 };
    let force = (hero.strength * doubled_if(is_right) * doubled_if(critical) + item_strength).max(0);
    let damage = match enemy.kind {
        CreatureKind::Monster => force * roll.tenths / 10,
        CreatureKind::Wizard => force,
    };
    Blow { critical, force, damage }
}

/// Counts the blows that a fighter with this health survives. `None` means that they do no damage.
pub fn blows_survived(health: i64, damage: i64) -> Option<i64> {
    (health - 1).checked_div(damage)
}

/// A right sum parries a monster's blow, but nothing parries a wizard's.
pub fn enemy_blow(enemy: &Creature, is_right: bool) -> i64 {
    if is_right && enemy.kind == CreatureKind::Monster { enemy.strength / 2 } else { enemy.strength }
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use super::*;
    use crate::engine::{Seed, Text};

    fn blows(luck: i64, is_right: bool, kind: CreatureKind) -> Vec<Blow> {
        let name = Text::default();
        let hero = Stats { health: 20, max_health: 20, strength: 21, luck };
        let item = Item { id: name.clone(), name: name.clone().into(), strength: 3, luck: 5, line: 1 };
        let enemy = Creature { id: name.clone(), name: name.into(), kind, health: 1, strength: 1, line: 1 };
        let mut dice = Dice::new(Seed(1));
        (0..10_000)
            .map(|_| hero_blow(hero, Some(&item), is_right, &enemy, Roll::against(&enemy, &mut dice)))
            .collect()
    }

    fn damages(blows: &[Blow]) -> Vec<i64> {
        blows.iter().map(|blow| blow.damage).collect::<BTreeSet<_>>().into_iter().collect()
    }

    #[test]
    fn the_items_strength_is_added_after_both_doublings() {
        assert_eq!(damages(&blows(-5, false, CreatureKind::Wizard)), [24]);
        assert_eq!(damages(&blows(-5, true, CreatureKind::Wizard)), [45]);
        assert_eq!(damages(&blows(95, false, CreatureKind::Wizard)), [45]);
        assert_eq!(damages(&blows(95, true, CreatureKind::Wizard)), [87]);
    }

    #[test]
    fn a_monster_takes_five_to_ten_tenths_rounded_down() {
        assert_eq!(damages(&blows(-5, true, CreatureKind::Monster)), [22, 27, 31, 36, 40, 45]);
    }

    #[test]
    fn a_hit_is_critical_as_often_as_luck_and_the_items_luck_say() {
        let criticals = blows(25, true, CreatureKind::Wizard).iter().filter(|blow| blow.critical).count();
        assert!((2850..3150).contains(&criticals), "{criticals}");
    }

    #[test]
    fn both_terms_of_a_sum_run_from_10_to_30() {
        let mut dice = Dice::new(Seed(2));
        let (a, b): (BTreeSet<_>, BTreeSet<_>) =
            (0..1000).map(|_| Sum::roll(&mut dice)).map(|sum| (sum.a, sum.b)).unzip();
        assert_eq!((a, b), ((10..=30).collect(), (10..=30).collect()));
    }
}
