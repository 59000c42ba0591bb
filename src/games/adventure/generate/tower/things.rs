//! What a generated tower holds besides its monsters.

use crate::engine::{Dice, Translated};

pub const DOOR: char = '+';
pub const VAULT_DOOR: char = '&';
pub const GATE: char = '=';
pub const SHOP: char = '$';

pub const PRICES: [i32; 2] = [15, 20];
pub const OFFERS: [Amounts; 3] = [life(45), attack(1), defence(1)];

/// A hero's figures, or what something adds to them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Amounts {
    pub life: i32,
    pub attack: i32,
    pub defence: i32,
    pub gold: i32,
    pub keys: i32,
    pub vault_keys: i32,
}

pub const NOTHING: Amounts = Amounts { life: 0, attack: 0, defence: 0, gold: 0, keys: 0, vault_keys: 0 };

pub const fn life(life: i32) -> Amounts {
    Amounts { life, ..NOTHING }
}

const fn attack(attack: i32) -> Amounts {
    Amounts { attack, ..NOTHING }
}

const fn defence(defence: i32) -> Amounts {
    Amounts { defence, ..NOTHING }
}

impl std::ops::Add for Amounts {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self {
            life: self.life + other.life,
            attack: self.attack + other.attack,
            defence: self.defence + other.defence,
            gold: self.gold + other.gold,
            keys: self.keys + other.keys,
            vault_keys: self.vault_keys + other.vault_keys,
        }
    }
}

pub struct Gain {
    pub symbol: char,
    pub name: Translated<&'static str>,
    pub amounts: Amounts,
}

const fn gain(symbol: char, es: &'static str, en: &'static str, amounts: Amounts) -> Gain {
    Gain { symbol, name: Translated { es, en }, amounts }
}

pub const KEY: Gain = gain('-', "Llave", "Key", Amounts { keys: 1, ..NOTHING });
pub const VAULT_KEY: Gain = gain('~', "Llave de oro", "Gold key", Amounts { vault_keys: 1, ..NOTHING });
const BREAD: Gain = gain('%', "Pan", "Bread", life(25));
const BROTH: Gain = gain('!', "Caldo", "Broth", life(60));
const WHETSTONE: Gain = gain('/', "Piedra de afilar", "Whetstone", attack(1));
const PATCH: Gain = gain('[', "Remiendo", "Patch", defence(1));
const SABRE: Gain = gain('(', "Sable", "Sabre", attack(3));
const SHIELD: Gain = gain(']', "Escudo", "Shield", defence(2));

pub const BONUSES: [&Gain; 6] = [&BREAD, &BROTH, &WHETSTONE, &PATCH, &SABRE, &SHIELD];

/// Gives the loot of one room. A whetstone or a patch is worth 1.
pub fn hoard(mut worth: usize, dice: &mut Dice) -> Vec<&'static Gain> {
    const WORTHS: [(&Gain, usize); 9] = [
        (&BREAD, 1),
        (&BREAD, 1),
        (&BREAD, 1),
        (&WHETSTONE, 1),
        (&PATCH, 1),
        (&BROTH, 2),
        (&BROTH, 2),
        (&SABRE, 3),
        (&SHIELD, 3),
    ];
    let mut hoard = Vec::new();
    while let Some(&(gain, cost)) = dice.pick(&WORTHS[..WORTHS.partition_point(|&(_, cost)| cost <= worth)]) {
        hoard.push(gain);
        worth -= cost;
    }
    hoard
}
