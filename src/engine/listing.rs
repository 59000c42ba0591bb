//! What a menu shows of a game.

use super::view::Row;

/// An entry of the menu.
pub struct Listing {
    pub title: String,
    pub pitch: String,
    /// The words after the game's command that start it.
    pub arguments: Vec<String>,
    pub group: Group,
    /// The player's medal and what earned it, which takes the pitch's place in the list.
    pub medal: Option<String>,
    /// What the description adds about the player's progress.
    pub remarks: Vec<String>,
}

/// The sections of the menu that start a game, in their order.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Group {
    Campaign,
    /// The daily tower, and the fresh ones.
    Today,
    Stories,
    Classics,
    /// Whatever was found in the current folder.
    Local,
}

impl Listing {
    pub fn new(title: &str, pitch: &str, arguments: &[&str]) -> Self {
        Self {
            title: title.into(),
            pitch: pitch.into(),
            arguments: arguments.iter().map(ToString::to_string).collect(),
            group: Group::Classics,
            medal: None,
            remarks: Vec::new(),
        }
    }
}

/// A player's scores in a world, or the endings that they have found in a book.
pub struct Record {
    pub summary: String,
    pub rows: Vec<Row>,
}

/// The menu shows this many of a world's scores.
pub const SCORES_SHOWN: usize = 10;
