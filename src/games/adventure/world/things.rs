//! What a room can hold.

use serde::{Deserialize, Serialize};

use super::{Coins, Weight};
use crate::engine::Text;

#[derive(Clone, Debug, Serialize)]
pub struct Item {
    pub description: Text,
    pub weight: Weight,
    pub value: Coins,
}

#[derive(Clone, Debug, Serialize)]
pub struct Monstruo {
    pub name: Text,
    pub life: i32,
    pub attack: i32,
    pub defence: i32,
    #[serde(flatten)]
    pub powers: Powers,
}

/// What only a tower's monster can have.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize)]
pub struct Powers {
    #[serde(skip_serializing_if = "is_default")]
    pub gold: i32,
    #[serde(skip_serializing_if = "is_default")]
    pub first_strike: bool,
    /// Its blows ignore defence.
    #[serde(skip_serializing_if = "is_default")]
    pub magic: bool,
    #[serde(skip_serializing_if = "is_default")]
    pub strikes: Strikes,
}

/// How many blows a monster deals in its turn.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize)]
pub struct Strikes(pub u16);

impl Default for Strikes {
    fn default() -> Self {
        Self(1)
    }
}

pub fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}

impl Monstruo {
    pub fn new(name: Text, life: i32, attack: i32, defence: i32) -> Self {
        Self { name, life, attack, defence, powers: Powers::default() }
    }
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Trampa {
    pub description: Text,
    pub damage: i32,
}
