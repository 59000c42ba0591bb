use serde::{Serialize, Serializer};

use super::enemy::{Enemy, Kind};
use super::fight::{Blow, Fight};
use super::owner::Gains;
use super::{Hero, Warriors};
use crate::engine::Direction;

#[derive(Serialize)]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum Event<'a> {
    Start,
    Hero {
        #[serde(flatten)]
        hero: &'a Hero,
    },
    Map {
        #[serde(rename = "rows", serialize_with = "known_rows")]
        game: &'a Warriors,
    },
    Empty {
        visited: bool,
    },
    Sanctuary {
        life: u32,
        mana: u32,
    },
    Portal {
        map: u32,
        experience: u32,
    },
    Enemy {
        #[serde(flatten, serialize_with = "visible")]
        enemy: &'a Enemy,
    },
    /// Its figures are in the status.
    Round {
        #[serde(skip)]
        game: &'a Warriors,
        #[serde(skip)]
        fight: &'a Fight,
    },
    Spells {
        #[serde(rename = "spells", serialize_with = "spells")]
        fight: &'a Fight,
        mana: u32,
    },
    HeroStrikes {
        enemy: Kind,
        #[serde(flatten)]
        blow: Blow,
    },
    EnemyStrikes {
        enemy: Kind,
        #[serde(flatten)]
        blow: Blow,
    },
    Victory {
        enemy: Kind,
        life: u32,
        mana: u32,
        experience: u32,
    },
    LevelUp {
        #[serde(flatten)]
        hero: &'a Hero,
    },
    GameOver(Gains),
    Quit(Gains),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(tag = "reason", rename_all = "snake_case")]
pub enum Refusal {
    NotADirection,
    Blocked { direction: Direction },
    NoEnemy,
    NotAnAction,
    NoEscape,
    NoSpellsLeft,
    NoSuchSpell { count: usize },
    NotEnoughMana { cost: u32, mana: u32 },
}

fn known_rows<S: Serializer>(game: &Warriors, serializer: S) -> Result<S::Ok, S::Error> {
    game.board.known().serialize(serializer)
}

fn visible<S: Serializer>(enemy: &Enemy, serializer: S) -> Result<S::Ok, S::Error> {
    enemy.visible().serialize(serializer)
}

fn spells<S: Serializer>(fight: &Fight, serializer: S) -> Result<S::Ok, S::Error> {
    fight.spells.serialize(serializer)
}
