//! `--expect`.

use std::fmt;
use std::str::FromStr;

use crate::engine::{Outcome, Text};
use crate::session::Ending;

#[derive(Clone, Debug)]
pub enum Expectation {
    Outcome(Outcome),
    Ending(Text),
}

impl FromStr for Expectation {
    type Err = &'static str;

    fn from_str(word: &str) -> Result<Self, Self::Err> {
        match (word, word.strip_prefix("ending:")) {
            ("won", _) => Ok(Self::Outcome(Outcome::Won)),
            ("lost", _) => Ok(Self::Outcome(Outcome::Lost)),
            (_, Some(id)) if !id.is_empty() => Ok(Self::Ending(id.into())),
            _ => Err("expected won, lost or ending:ID"),
        }
    }
}

impl fmt::Display for Expectation {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Outcome(outcome) => f.write_str(&word(*outcome)),
            Self::Ending(id) => write!(f, "ending:{id}"),
        }
    }
}

fn word(outcome: Outcome) -> String {
    format!("{outcome:?}").to_lowercase()
}

impl Expectation {
    /// Says how the ending falls short, if it does.
    pub fn complaint(&self, Ending { outcome, id, .. }: &Ending) -> Option<String> {
        Some(match (self, id) {
            (Self::Outcome(expected), _) if expected == outcome => return None,
            (Self::Ending(expected), Some(id)) if **expected == **id => return None,
            (Self::Outcome(expected), _) => {
                format!("expected the game to be {}, but it was {}", word(*expected), word(*outcome))
            }
            (Self::Ending(expected), Some(id)) => {
                format!("expected the ending `{expected}`, but it was `{id}`")
            }
            (Self::Ending(expected), None) => {
                format!("expected the ending `{expected}`, but the game was {} at no ending", word(*outcome))
            }
        })
    }
}
