//! What one blow does.

use serde::{Deserialize, Serialize};

use super::Hero;
use super::enemy::Enemy;
use super::spell::{self, Spell};
use crate::engine::Dice;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Fight {
    pub enemy: Enemy,
    /// The hero's spells.
    pub spells: Vec<Spell>,
    pub choosing: Choosing,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Choosing {
    Action,
    Spell,
}

#[derive(Clone, Copy, Debug, Serialize)]
pub struct Blow {
    pub spell: Option<Spell>,
    pub doubled: bool,
    pub result: Impact,
    pub damage: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Impact {
    Hit,
    Halved,
    Evaded,
    Immune,
}

impl Fight {
    pub fn new(hero: &Hero, map: u32, dice: &mut Dice) -> Self {
        let enemy = Enemy::random(map, dice);
        Self { enemy, spells: spell::deal(hero.spell_power(), dice), choosing: Choosing::Action }
    }
}

impl Blow {
    pub fn by_hero(hero: &Hero, spell: Option<Spell>, enemy: &Enemy, dice: &mut Dice) -> Self {
        if spell.is_some_and(|spell| enemy.resists(spell)) {
            Self::wasted(spell, Impact::Immune)
        } else if dice.chance(1, 2) {
            Self::wasted(spell, Impact::Evaded)
        } else {
            Self::landed(hero.attack(), spell, dice)
        }
    }

    pub fn by_enemy(enemy: &Enemy, spell: Option<Spell>, hero: &Hero, dice: &mut Dice) -> Self {
        if spell.is_some_and(|spell| spell.element == hero.class.immunity()) {
            return Self::wasted(spell, Impact::Immune);
        }
        let blow = Self::landed(enemy.attack, spell, dice);
        let damage = blow.damage.saturating_sub(hero.guard()).max(1);
        if dice.chance(1, 2) {
            Self { result: Impact::Halved, damage: damage.div_ceil(2), ..blow }
        } else {
            Self { damage, ..blow }
        }
    }

    fn landed(attack: u32, spell: Option<Spell>, dice: &mut Dice) -> Self {
        let doubled = dice.chance(1, 2);
        let force = attack.saturating_add(spell.map_or(0, |spell| spell.damage));
        Self { spell, doubled, result: Impact::Hit, damage: force.saturating_mul(1 + u32::from(doubled)) }
    }

    fn wasted(spell: Option<Spell>, result: Impact) -> Self {
        Self { spell, doubled: false, result, damage: 0 }
    }
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeMap;

    use super::super::spell::Element;
    use super::super::{Class, Name};
    use super::*;
    use crate::engine::Seed;

    /// Lists each damage that 4,000 blows did, with its share in quarters, which must be within 3 points.
    fn quarters(mut blow: impl FnMut(&mut Dice) -> Blow) -> Vec<(u32, u32)> {
        let (mut dice, mut counts) = (Dice::new(Seed(1)), BTreeMap::<u32, u32>::new());
        (0..4000).for_each(|_| *counts.entry(blow(&mut dice).damage).or_default() += 1);
        assert!(counts.values().all(|count| (count + 120) % 1000 < 240), "{counts:?}");
        counts.into_iter().map(|(damage, count)| (damage, (count + 500) / 1000)).collect()
    }

    fn fighters(class: Class) -> (Hero, Enemy) {
        let enemy = Enemy::random(1, &mut Dice::new(Seed(1)));
        (Hero::new(Name::usual(class), class), Enemy { attack: 11, immunities: vec![Element::Ice], ..enemy })
    }

    fn spell(element: Element) -> Spell {
        Spell { element, damage: 10, cost: 1 }
    }

    #[test]
    fn an_enemy_evades_half_of_the_blows_and_half_of_the_rest_are_doubled() {
        let (hero, enemy) = fighters(Class::Warrior);
        let shares = |spell| quarters(|dice| Blow::by_hero(&hero, spell, &enemy, dice));
        assert_eq!(shares(None), [(0, 2), (14, 1), (28, 1)]);
        assert_eq!(shares(Some(spell(Element::Fire))), [(0, 2), (24, 1), (48, 1)]);
        assert_eq!(shares(Some(spell(Element::Ice))), [(0, 4)]);
    }

    #[test]
    fn an_enemys_blow_is_doubled_half_of_the_time_then_guarded_then_halved_half_of_the_time() {
        let (hero, enemy) = fighters(Class::Warrior);
        // 11 or 22, less a guard of 2.
        let shares = quarters(|dice| Blow::by_enemy(&enemy, None, &hero, dice));
        assert_eq!(shares, [(5, 1), (9, 1), (10, 1), (20, 1)]);
    }

    #[test]
    fn each_class_is_immune_to_its_own_element_only() {
        let immune =
            [(Class::Warrior, Element::Fire), (Class::Mage, Element::Ice), (Class::Rogue, Element::Earth)];
        for (class, own) in immune {
            let (hero, enemy) = fighters(class);
            for element in Element::ALL {
                let blow = Blow::by_enemy(&enemy, Some(spell(element)), &hero, &mut Dice::new(Seed(1)));
                assert_eq!(blow.damage == 0, element == own);
            }
        }
    }
}
