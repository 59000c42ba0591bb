//! What differs between worlds, beyond their rooms. All of it is set once, when the world loads.

use std::sync::Arc;

use serde::Serialize;

use super::{Bonus, Goal, Points, Score, Stats, Story, TRAP_DIE};
use crate::engine::{Phrase, Prose};

/// What an author may choose.
#[derive(Clone, Debug)]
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
    /// A floor is unseen until the hero enters it.
    pub fog: bool,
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
            fog: false,
        }
    }
}

impl Settings {
    /// Tells whether the hero, the traps and the score follow the course's rules.
    pub fn are_the_usual(&self) -> bool {
        self.heroes.is_empty()
            && (self.goal, self.trap_die, self.points) == (Goal::Coins, TRAP_DIE, Points::USUAL)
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
#[derive(Clone, Debug, Default)]
pub struct Conventions {
    pub can_drop: bool,
    /// JSON's status lists the hero's keys, even in a quest that has none.
    pub has_keys: bool,
    pub sight: Sight,
    pub dead_end: DeadEnd,
    pub story: Option<Arc<Story>>,
}

impl Conventions {
    pub fn of_quest(story: Story, sight: Sight) -> Self {
        Self { can_drop: true, has_keys: true, sight, dead_end: DeadEnd::Warns, story: Some(Arc::new(story)) }
    }
}

/// What the hero sees beyond their own room.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Sight {
    #[default]
    Nothing,
    Neighbours,
    /// A floor is seen whole.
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
