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

/// The order of the two numbers of an item.
#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum ItemColumns {
    #[value(name = "weight,value", alias = "peso,valor")]
    WeightFirst,
    #[value(name = "value,weight", alias = "valor,peso")]
    ValueFirst,
}
