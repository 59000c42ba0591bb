//! The envelope of a save, the same for every game.

use std::ffi::OsString;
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

/// This is read before the rest, to tell a newer save from a damaged one.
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
    /// This names the default score file.
    pub world: Text,
    /// The player gave this file instead.
    pub file: Option<StoredPath>,
}

impl Scoring {
    /// A game without scores has an empty label.
    pub fn world_of(scoring: Option<&Self>) -> &str {
        scoring.map_or("", |scoring| &scoring.world)
    }
}

/// A path in JSON. One that is not Unicode is stored as the system holds it.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(untagged)]
pub enum StoredPath {
    Text(String),
    Native(OsString),
}

impl From<PathBuf> for StoredPath {
    fn from(path: PathBuf) -> Self {
        path.into_os_string().into_string().map_or_else(Self::Native, Self::Text)
    }
}

impl From<StoredPath> for PathBuf {
    fn from(stored: StoredPath) -> Self {
        match stored {
            StoredPath::Text(text) => text.into(),
            StoredPath::Native(native) => native.into(),
        }
    }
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
