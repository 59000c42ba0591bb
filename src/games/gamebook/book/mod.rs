//! What a book holds, whichever format it came in. Nothing here changes during a game.

pub mod hero;
mod ids;
pub mod reachability;

use std::ops::{Index, RangeInclusive};

use serde::{Deserialize, Serialize};

use self::hero::Hero;
pub use self::ids::{CounterId, CreatureId, FlagId, ItemId, SceneId};
use crate::engine::{Language, Outcome, Phrase, Prose, Text, Translated};

/// No number in a book is further from zero, so no blow can overflow.
pub const LIMIT: i64 = 1_000_000_000;

/// A book as its author wrote it. Each save holds one.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Source {
    pub format: Format,
    pub text: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Format {
    Toml,
    /// The original engine's `.world` and `.save`.
    Original,
}

#[derive(Debug)]
pub struct Book {
    /// Saves copy this, so that they outlive the file.
    pub source: Source,
    pub title: Phrase,
    /// The menu shows this line under the title. It is empty if the book has none.
    pub pitch: Phrase,
    pub author: Text,
    pub opening: Opening,
    pub start: SceneId,
    pub capacity: usize,
    pub wounds: Wounds,
    pub scenes: Vec<Scene>,
    pub items: Vec<Item>,
    pub creatures: Vec<Creature>,
    pub flags: Vec<Text>,
    pub counters: Vec<Counter>,
}

impl Book {
    pub fn scenes(&self) -> impl Iterator<Item = (SceneId, &Scene)> {
        (0..).map(SceneId).zip(&self.scenes)
    }

    /// Lists the endings in the book's order, each with its outcome.
    pub fn endings(&self) -> impl Iterator<Item = (SceneId, &Scene, Outcome)> {
        self.scenes().filter_map(|(id, scene)| match scene.kind {
            SceneKind::Ending(outcome) => Some((id, scene, outcome)),
            _ => None,
        })
    }

    /// Tells whether this is a `.save` of the original engine, whose reader has left places behind.
    pub fn is_under_way(&self) -> bool {
        matches!(self.opening, Opening::Hero(_))
    }
}

#[derive(Debug)]
pub enum Opening {
    /// The points that the player shares out.
    Points(i64),
    /// A game of the original engine, under way.
    Hero(Hero),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Wounds {
    Last,
    /// Health is whole again at every choice.
    Heal,
}

macro_rules! index {
    ($($id:ident => $list:ident: $thing:ty),*) => {$(
        impl Index<$id> for Book {
            type Output = $thing;

            fn index(&self, id: $id) -> &$thing {
                &self.$list[id.0]
            }
        }
    )*};
}
index!(
    SceneId => scenes: Scene,
    ItemId => items: Item,
    CreatureId => creatures: Creature,
    FlagId => flags: Text,
    CounterId => counters: Counter
);

/// A text, what happens on coming to it, and what can be done next.
#[derive(Debug)]
pub struct Scene {
    pub id: Text,
    pub kind: SceneKind,
    /// The line that defines it.
    pub line: u32,
    pub title: Phrase,
    pub text: Prose,
    pub events: Vec<Rule>,
    pub choices: Vec<Choice>,
}

impl Scene {
    /// Lists the events, and then the choices.
    pub fn rules(&self) -> impl Iterator<Item = &Rule> {
        self.events.iter().chain(self.choices.iter().map(|choice| &choice.rule))
    }

    /// Gives the title, or the id of a scene that has none.
    pub fn name(&self, language: Language) -> &Text {
        Some(self.title.get(language)).filter(|title| !title.is_empty()).unwrap_or(&self.id)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SceneKind {
    Location,
    /// The hero stays in the location, and comes back to it afterwards.
    Conversation,
    Ending(Outcome),
}

impl SceneKind {
    pub fn noun(self) -> &'static str {
        match self {
            Self::Location => "location",
            Self::Conversation => "conversation",
            Self::Ending(_) => "ending",
        }
    }
}

#[derive(Debug, Default)]
pub struct Choice {
    pub text: Phrase,
    pub keywords: Translated<Vec<Text>>,
    /// A fight that must be won before anything else comes of the choice.
    pub fight: Option<CreatureId>,
    /// Unlike an item that is gained, it needs room in the bag.
    pub take: Option<ItemId>,
    /// Its conditions are those of the choice.
    pub rule: Rule,
    pub leads_to: Option<SceneId>,
}

impl Choice {
    /// Counts the places in the bag that the choice needs at once.
    pub fn room_needed(&self) -> usize {
        let items = self.rule.needs.iter().filter(|mark| matches!(mark, ItemOrFlag::Item(_)));
        items.count() + usize::from(self.take.is_some())
    }
}

/// The conditions and effects of an event or of a choice.
#[derive(Debug, Default)]
pub struct Rule {
    pub line: u32,
    /// If it can happen only once, this flag says that it has.
    pub once: Option<FlagId>,
    pub needs: Vec<ItemOrFlag>,
    pub unless: Vec<ItemOrFlag>,
    /// Each of these counters must be in its range.
    pub ranges: Vec<(CounterId, RangeInclusive<i64>)>,
    pub text: Prose,
    pub effects: Vec<Effect>,
}

impl Rule {
    /// Makes it rule itself out, through a flag of its own.
    pub fn only_once(&mut self, done: FlagId) {
        self.once = Some(done);
        self.unless.push(ItemOrFlag::Flag(done));
        self.effects.insert(0, Effect::Set(done));
    }
}

/// What `needs` and `unless` name.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum ItemOrFlag {
    Item(ItemId),
    Flag(FlagId),
}

#[derive(Clone, Copy, Debug)]
pub enum Effect {
    Harm(i64),
    Heal(i64),
    Gain(ItemId),
    Lose(ItemId),
    Set(FlagId),
    Clear(FlagId),
    Add(CounterId, i64),
}

/// A number that stays between 0 and `max`. The fields that it shares are those of the JSON events.
#[derive(Debug, Serialize)]
pub struct Counter {
    pub id: Text,
    /// A counter with an empty name is hidden from the reader.
    pub name: Phrase,
    #[serde(skip)]
    pub start: i64,
    #[serde(skip)]
    pub max: i64,
}

impl Counter {
    pub fn is_shown(&self) -> bool {
        !self.name.en.is_empty()
    }
}

/// There is one of each item. Its fields are those of the JSON events.
#[derive(Clone, Debug, Serialize)]
pub struct Item {
    pub id: Text,
    pub name: Phrase,
    pub strength: i64,
    pub luck: i64,
}

/// Its fields are those of the JSON events.
#[derive(Debug, Serialize)]
pub struct Creature {
    pub id: Text,
    pub kind: CreatureKind,
    pub name: Phrase,
    pub health: i64,
    pub strength: i64,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum CreatureKind {
    Monster,
    Wizard,
}
