//! The trolls.

use std::fmt;

use serde::{Deserialize, Serialize};

use super::maze::RoomNumber;

/// Trolls act in this order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum TrollName {
    Michaelangelo,
    Donatelo,
    Leonardo,
    Raphael,
}

impl TrollName {
    pub const ALL: [Self; 4] = [Self::Michaelangelo, Self::Donatelo, Self::Leonardo, Self::Raphael];
}

impl fmt::Display for TrollName {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Debug::fmt(self, f)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Troll {
    pub name: TrollName,
    pub room: RoomNumber,
    /// No troll is armed in the player's room, where it throws its axe at once.
    pub armed: bool,
}
