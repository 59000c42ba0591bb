//! The envelope of a save, the same for every game.

use std::path::PathBuf;

use serde::de::IgnoredAny;
use serde::{Deserialize, Serialize};

use super::{Dice, Language, Text};

pub const FORMAT: u64 = 1;

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Save<State> {
    pub format: u64,
    pub game: Text,
    pub language: Language,
    pub scores: Option<Scoring>,
    pub dice: Dice,
    pub state: State,
}

/// Read before the rest, to tell a newer save from a damaged one.
#[derive(Deserialize)]
pub struct Stamp {
    pub format: u64,
    pub game: Option<Text>,
    pub state: Option<IgnoredAny>,
}

/// Where the saved game was going to write its score.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Scoring {
    /// Names the default score file.
    pub world: Text,
    /// The file that the player gave instead.
    pub file: Option<PathBuf>,
}

/// A well-formed save that no game could have led to.
#[derive(Debug, thiserror::Error)]
#[error("{0}")]
pub struct Inconsistent(pub String);

impl Inconsistent {
    pub fn unless(holds: bool, otherwise: &str) -> Result<(), Self> {
        if holds { Ok(()) } else { Err(Self(otherwise.to_owned())) }
    }
}
