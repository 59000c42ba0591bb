use serde::{Deserialize, Serialize, Serializer};

use super::{Adventure, Cell, Coins, Direction, Item, Stats, Weight};

/// The lists that end a turn hold the game itself, so they cost nothing unless they are shown.
#[derive(Serialize)]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum Event<'a> {
    Greeting {
        name: &'a str,
        points: i32,
    },
    Hero {
        name: &'a str,
        #[serde(flatten)]
        stats: Stats,
        slots: usize,
    },
    NoHeroYet,
    Room {
        #[serde(flatten)]
        cell: Cell,
        description: &'a str,
    },
    Monsters {
        #[serde(rename = "monsters", serialize_with = "monsters")]
        game: &'a Adventure,
    },
    HeroStrikes(Blow<'a>),
    MonsterStrikes(Blow<'a>),
    AttackTooWeak,
    DefenceHolds,
    LongFight {
        rounds: i32,
    },
    MonsterSlain {
        name: &'a str,
    },
    Stalemate,
    Retreat,
    TrapDodged {
        description: &'a str,
    },
    TrapSprung {
        description: &'a str,
        damage: i32,
    },
    Items {
        #[serde(rename = "items", serialize_with = "items")]
        game: &'a Adventure,
    },
    ItemTaken(&'a Item),
    Bag {
        #[serde(rename = "items", serialize_with = "bag")]
        game: &'a Adventure,
        weight: Weight,
        weight_limit: Weight,
        coins: Coins,
    },
    Exits {
        #[serde(rename = "directions", serialize_with = "exits")]
        game: &'a Adventure,
    },
    Ending {
        cause: Ending,
    },
}

/// A blow, with both fighters as they were before it.
#[derive(Clone, Copy, Serialize)]
pub struct Blow<'a> {
    pub hero: Fighter<'a>,
    pub monster: Fighter<'a>,
    pub damage: i32,
}

#[derive(Clone, Copy, Serialize)]
pub struct Fighter<'a> {
    pub name: &'a str,
    pub life: i32,
    pub attack: i32,
    pub defence: i32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Ending {
    Escaped,
    Died,
    NoWayOn,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(tag = "reason", rename_all = "snake_case")]
pub enum Refusal {
    EmptyName,
    LongName,
    OutOfRange { min: i32, max: i32 },
    NoSuchMonster,
    NoSuchItem,
    BagFull,
    TooHeavy,
    NotADirection,
    Blocked { direction: Direction },
    GameOver,
}

fn monsters<S: Serializer>(game: &Adventure, serializer: S) -> Result<S::Ok, S::Error> {
    serializer.collect_seq(game.monsters_here().map(|(_, monster)| monster))
}

fn items<S: Serializer>(game: &Adventure, serializer: S) -> Result<S::Ok, S::Error> {
    serializer.collect_seq(game.items_here().map(|(_, item)| item))
}

fn bag<S: Serializer>(game: &Adventure, serializer: S) -> Result<S::Ok, S::Error> {
    serializer.collect_seq(game.carried())
}

fn exits<S: Serializer>(game: &Adventure, serializer: S) -> Result<S::Ok, S::Error> {
    serializer.collect_seq(game.doors().map(|(direction, _)| direction))
}
