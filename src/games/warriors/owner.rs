//! The account that a run belongs to, and what the run earns it.

use std::fmt;

use serde::{Deserialize, Serialize};

use crate::engine::Text;

/// An email is any line, in lower case: it need not have an `@`.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(from = "String")]
pub struct Email(Text);

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Gains {
    pub experience: u32,
    pub maps: u32,
}

/// A run's gains go to its owner.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Owner {
    pub email: Email,
    /// A position among the account's heroes.
    pub hero: usize,
    pub run: RunId,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct RunId(pub u64);

impl From<String> for Email {
    fn from(raw: String) -> Self {
        Self(raw.to_lowercase().into())
    }
}

impl Email {
    pub fn as_str(&self) -> &str {
        &self.0
    }
}

impl fmt::Display for Email {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}
