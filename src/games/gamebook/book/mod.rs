//! What a book holds, whichever format it came in. Nothing here changes during a game.

pub mod condition;
pub mod hero;
mod ids;
pub mod passage;
pub mod reachability;
mod scene;

use std::ops::Index;

use serde::{Deserialize, Serialize};

pub use self::condition::ItemOrFlag;
use self::hero::Hero;
pub use self::ids::{CounterId, CreatureId, FlagId, ItemId, SceneId};
pub use self::scene::{Choice, Effect, Rule, Scene, SceneKind, Visits};
use crate::engine::{Language, Outcome, Phrase, Text};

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
    /// The language of the prompts, unless the player asks for one.
    pub language: Option<Language>,
    pub opening: Opening,
    pub start: SceneId,
    /// A bag may have no limit.
    pub capacity: Option<usize>,
    /// Without sums, each fight settles itself.
    pub has_sums: bool,
    pub wounds: Wounds,
    pub scenes: Vec<Scene>,
    pub items: Vec<Item>,
    pub creatures: Vec<Creature>,
    pub flags: Vec<Flag>,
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

    /// Names an ending for a reader. The number that stands for one in a `.world` would mean nothing to them.
    pub fn ending_name(&self, ending: SceneId, language: Language) -> &str {
        if self.source.format == Format::Original && self[ending].title.en.is_empty() {
            return language.pick("El final", "The end");
        }
        self[ending].name(language)
    }

    pub fn has_hero(&self) -> bool {
        !matches!(self.opening, Opening::NoHero)
    }

    /// Tells whether the reader is offered an inventory.
    pub fn has_bag(&self) -> bool {
        self.has_hero() || !self.items.is_empty()
    }

    /// Gives the capacity less the slot that this choice's `take` needs, or `None` if there is no such slot.
    pub fn free_slots_after(&self, choice: &Choice) -> Option<usize> {
        self.capacity.unwrap_or(usize::MAX).checked_sub(choice.take.is_some().into())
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
    /// There are no points, health or fights. The hero of such a game is only a bag.
    NoHero,
}

impl Opening {
    /// Gives the hero before any points are spent.
    pub fn hero(&self) -> Hero {
        match self {
            Self::Hero(hero) => hero.clone(),
            _ => Hero::new(self.points()),
        }
    }

    pub fn points(&self) -> i64 {
        if let Self::Points(points) = self { *points } else { 0 }
    }
}

#[derive(Debug)]
pub struct Flag {
    /// The name that saves know it by.
    pub name: Text,
    pub kind: FlagKind,
}

/// Who made a flag: the author, or the loader for one of these purposes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FlagKind {
    Authors,
    /// The flag is set when a `once` event or choice has happened.
    Done,
    /// A fight has revealed a hidden option of a `.world`.
    Revealed,
    Seen(SceneId),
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
    FlagId => flags: Flag,
    CounterId => counters: Counter
);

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
    #[serde(skip)]
    pub line: u32,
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
    #[serde(skip)]
    pub line: u32,
}

/// Its fields are those of the JSON events.
#[derive(Debug, Serialize)]
pub struct Creature {
    pub id: Text,
    pub kind: CreatureKind,
    pub name: Phrase,
    pub health: i64,
    pub strength: i64,
    #[serde(skip)]
    pub line: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum CreatureKind {
    Monster,
    Wizard,
}
