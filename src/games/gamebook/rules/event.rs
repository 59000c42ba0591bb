use serde::Serialize;

use super::fight::{Blow, Sum};
use crate::engine::{Phrase, Prose};
use crate::games::gamebook::book::hero::Stats;
use crate::games::gamebook::book::{Counter, Creature, Item, SceneId};

#[derive(Serialize)]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum Event<'a> {
    Book {
        title: &'a Phrase,
        author: &'a str,
    },
    Points {
        points: i64,
    },
    Hero(Stats),
    Bag {
        items: Vec<&'a Item>,
        equipped: Option<&'a str>,
        capacity: Option<usize>,
    },
    Counter {
        counter: &'a Counter,
        value: i64,
    },
    CounterChanged {
        counter: &'a Counter,
        change: i64,
        value: i64,
    },
    Location {
        #[serde(skip)]
        scene: SceneId,
        id: &'a str,
        title: &'a Phrase,
    },
    Conversation {
        #[serde(skip)]
        scene: SceneId,
        id: &'a str,
        title: &'a Phrase,
    },
    Ending {
        id: &'a str,
        title: &'a Phrase,
    },
    Story {
        paragraphs: &'a Prose,
    },
    Chosen {
        text: &'a Phrase,
    },
    Menu {
        options: Vec<Offer<'a>>,
    },
    Harmed {
        damage: i64,
        health: i64,
    },
    Healed {
        amount: i64,
        health: i64,
    },
    ItemTaken {
        item: &'a Item,
        equipped: bool,
    },
    NoRoom {
        item: &'a Item,
    },
    ItemLost {
        item: &'a Item,
    },
    ItemDropped {
        item: &'a Item,
    },
    ItemEquipped {
        item: &'a Item,
    },
    Fight {
        enemy: &'a Creature,
        enemy_health: i64,
        health: i64,
        #[serde(skip)]
        has_sums: bool,
    },
    Sum(Sum),
    Answered {
        right: bool,
        result: i64,
    },
    HeroStrikes {
        enemy: &'a Creature,
        #[serde(flatten)]
        blow: Blow,
        enemy_health: i64,
    },
    EnemyStrikes {
        enemy: &'a Creature,
        damage: i64,
        health: i64,
    },
    EnemyDefeated {
        enemy: &'a Creature,
    },
    Won,
    Lost,
    Died,
    NoWayOn,
}

/// A line of a menu.
#[derive(Serialize)]
#[serde(tag = "kind", rename_all = "snake_case")]
pub enum Offer<'a> {
    Choice { text: &'a Phrase },
    Inventory,
    Save,
    PickUp { item: &'a Item },
    Equip { item: &'a Item },
    Drop { item: &'a Item },
    Back,
}

#[derive(Debug, Serialize)]
#[serde(tag = "reason", rename_all = "snake_case")]
pub enum Refusal {
    NotANumber,
    OutOfRange { min: i64, max: i64 },
    NoSuchOption { options: usize },
    BagFull,
    NoFight,
    EndlessFight,
}
