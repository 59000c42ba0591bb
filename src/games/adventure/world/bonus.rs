//! What a hero gains, and spends.

use serde::Serialize;

use super::{Cost, Id, Stats};
use crate::engine::Text;

#[derive(Clone, Debug)]
pub struct Key {
    pub name: Text,
}

impl Key {
    /// Maps mark a door with its key's letter. The kinds after `z` share one mark.
    pub fn letter(key: Id<Self>) -> char {
        ('a'..='z').nth(key.index()).unwrap_or('#')
    }
}

/// The loader keeps each effect's total within `number::LIMIT`, so no sum overflows.
#[derive(Clone, Debug, Serialize)]
pub struct Bonus {
    pub description: Text,
    pub effect: Effect,
    pub amount: i32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Effect {
    Life,
    Attack,
    Defence,
    Gold,
    #[serde(serialize_with = "as_key", untagged)]
    Key(Id<Key>),
}

#[expect(clippy::trivially_copy_pass_by_ref, reason = "serde passes a reference")]
fn as_key<S: serde::Serializer>(_: &Id<Key>, serializer: S) -> Result<S::Ok, S::Error> {
    serializer.serialize_str("key")
}

/// What a hero has to spend.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Purse {
    /// The count of each kind of key, in the order of `Motor::keys`.
    pub keys: Vec<i32>,
    pub gold: i32,
}

impl Cost {
    /// A cost in life must leave the hero alive.
    pub fn is_affordable(&self, stats: Stats, purse: &Purse) -> bool {
        self.life < stats.life
            && self.gold <= purse.gold
            && self.keys.iter().all(|&(key, count)| count <= purse.keys[key.index()])
    }

    pub fn take_from(&self, stats: &mut Stats, purse: &mut Purse) {
        stats.life -= self.life;
        purse.gold -= self.gold;
        self.keys.iter().for_each(|&(key, count)| purse.keys[key.index()] -= count);
    }
}

impl Bonus {
    /// Adds itself to the skills or to the purse, and gives the new total.
    pub fn add_to(&self, stats: &mut Stats, purse: &mut Purse) -> i32 {
        let total = match self.effect {
            Effect::Life => &mut stats.life,
            Effect::Attack => &mut stats.attack,
            Effect::Defence => &mut stats.defence,
            Effect::Gold => &mut purse.gold,
            Effect::Key(key) => &mut purse.keys[key.index()],
        };
        *total += self.amount;
        *total
    }
}
