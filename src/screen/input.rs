//! Keys, and clicks by their meaning.

use serde::{Deserialize, Serialize};

use crate::engine::Direction;
use crate::engine::view::Spot;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Input {
    /// A capital comes as its small letter.
    Letter(char),
    Arrow(Direction),
    Enter,
    Escape,
    /// Tab moves forward through a list, and Shift-Tab back.
    Tab(isize),
    /// Text is scrolled by this many rows, downward if it is positive.
    Scroll(isize),
    Delete,
    /// The entry at this position of a list was clicked.
    Pick(usize),
    /// The entry at this position is selected, but not picked.
    Select(usize),
    /// The menu's tab, the skill or the floor at this position was clicked.
    Section(usize),
    /// The skill at this position is given this many points.
    Points(usize, i32),
    /// A click on the map.
    Place(Spot),
    /// Only a text field takes a paste.
    Paste,
    /// Only a text field has a use for this key.
    Other,
}

impl Input {
    /// Gives the position in a list that a digit or a click picks. The tenth has the digit 0.
    pub fn position(self) -> Option<usize> {
        match self {
            Self::Pick(position) => Some(position),
            Self::Letter(letter) => letter.to_digit(10).map(|digit| (digit as usize + 9) % 10),
            _ => None,
        }
    }

    /// Gives the step through a list that Tab or a vertical arrow makes.
    pub fn step(self) -> Option<isize> {
        match self {
            Self::Tab(step) => Some(step),
            Self::Arrow(Direction::North) => Some(-1),
            Self::Arrow(Direction::South) => Some(1),
            _ => None,
        }
    }
}

/// Moves through a list, and wraps round at its ends.
pub fn stepped(position: usize, step: isize, length: usize) -> usize {
    (position as isize + step).rem_euclid(length.max(1) as isize) as usize
}

/// Gives the digit that picks this position, or a space if none does.
pub fn digit(position: usize) -> char {
    "1234567890".chars().nth(position).unwrap_or(' ')
}
