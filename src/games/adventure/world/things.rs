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

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Monstruo {
    pub name: Text,
    pub life: i32,
    pub attack: i32,
    pub defence: i32,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Trampa {
    pub description: Text,
    pub damage: i32,
}
