//! What differs between worlds, beyond their rooms. All of it is set once, when the world loads.

use std::sync::Arc;

use serde::Serialize;

use super::{Bonus, Goal, Points, Score, Stats, Story, TRAP_DIE};
use crate::engine::{Phrase, Prose};

/// What an author may choose.
#[derive(Debug)]
pub struct Settings {
    pub goal: Goal,
    pub trap_die: i32,
    /// These are shared out only if no heroes are listed.
    pub points: Points,
    pub heroes: Vec<ListedHero>,
    /// The author's figure for the best sure score, which `check` verifies.
    pub best: Option<Score>,
    /// If not, each `best` is only the best that the author knows.
    pub best_is_proven: bool,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            goal: Goal::Coins,
            trap_die: TRAP_DIE,
            points: Points::USUAL,
            heroes: Vec::new(),
            best: None,
            best_is_proven: true,
        }
    }
}

#[derive(Clone, Debug, Serialize)]
pub struct ListedHero {
    pub name: Phrase,
    pub text: Prose,
    #[serde(flatten)]
    pub stats: Stats,
    /// The gold and the keys that the hero starts with.
    #[serde(skip)]
    pub belongings: Vec<Bonus>,
    /// The author's figure for this hero's best sure score, which `check` verifies.
    #[serde(skip)]
    pub best: Option<Score>,
}

/// What follows from the form that a world is written in. The default is the ten-argument game's.
#[derive(Debug, Default)]
pub struct Conventions {
    pub can_drop: bool,
    pub sight: Sight,
    pub dead_end: DeadEnd,
    pub style: Style,
}

impl Conventions {
    pub fn of_quest(story: Story, sight: Sight) -> Self {
        let style = Style::Story(Arc::new(story));
        Self { can_drop: true, sight, dead_end: DeadEnd::Warns, style }
    }
}

/// What the hero sees beyond their own room.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Sight {
    #[default]
    Nothing,
    Neighbours,
    /// A floor is seen whole once it is entered.
    Floor,
}

/// What happens once no win is left.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum DeadEnd {
    /// The game is lost at the next stalemate.
    #[default]
    Ends,
    /// The game says so, and goes on, so that the player can undo.
    Warns,
}

/// How the line game is worded.
#[derive(Clone, Debug, Default)]
pub enum Style {
    /// The statement's text, with each blow of a fight.
    #[default]
    Classic,
    Story(Arc<Story>),
}

impl Style {
    pub fn story(&self) -> Option<&Story> {
        if let Self::Story(story) = self { Some(story) } else { None }
    }
}
