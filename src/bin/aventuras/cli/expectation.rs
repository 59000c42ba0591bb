//! `--expect`.

use std::fmt;
use std::str::FromStr;

use anyhow::Result;

use crate::engine::{Game, Outcome, Text};
use crate::games::gamebook::Gamebook;
use crate::games::usage_error;
use crate::games::warriors::Warriors;
use crate::session::Ending;

#[derive(Clone, Debug)]
pub enum Expectation {
    Outcome(Outcome),
    Ending(Text),
    /// A win with this score.
    Score(f64),
}

impl FromStr for Expectation {
    type Err = &'static str;

    fn from_str(word: &str) -> Result<Self, Self::Err> {
        match word.split_once(':') {
            None if word == "won" => Ok(Self::Outcome(Outcome::Won)),
            None if word == "lost" => Ok(Self::Outcome(Outcome::Lost)),
            Some(("ending", id)) if !id.is_empty() => Ok(Self::Ending(id.into())),
            Some(("score", figure)) => {
                let score = figure.parse().ok().filter(|score: &f64| score.is_finite());
                score
                    .map(Self::Score)
                    .ok_or("expected a number after `score:`, such as score:700 or score:12.5")
            }
            _ => Err("expected won, lost, score:N or ending:ID"),
        }
    }
}

impl fmt::Display for Expectation {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Outcome(outcome) => f.write_str(&word(*outcome)),
            Self::Ending(id) => write!(f, "ending:{id}"),
            Self::Score(score) => write!(f, "score:{score}"),
        }
    }
}

fn word(outcome: Outcome) -> String {
    format!("{outcome:?}").to_lowercase()
}

impl Expectation {
    /// Refuses what no game of this kind could meet.
    pub fn check(&self, game: &str) -> Result<()> {
        let lack = match self {
            Self::Ending(_) if game != Gamebook::NAME => "has no named endings, as a book has",
            Self::Score(_) if [Gamebook::NAME, Warriors::NAME].contains(&game) => "is never won with a score",
            _ => return Ok(()),
        };
        Err(usage_error(format_args!("--expect {self} can never be met: the game `{game}` {lack}")))
    }

    /// Says how the ending falls short, if it does.
    pub fn complaint(&self, Ending { outcome, id, score, .. }: &Ending) -> Option<String> {
        Some(match (self, id) {
            (Self::Outcome(expected), _) if expected == outcome => return None,
            (Self::Ending(expected), Some(id)) if **expected == **id => return None,
            (Self::Outcome(expected), _) => {
                format!("expected the game to be {}, but it was {}", word(*expected), word(*outcome))
            }
            (Self::Score(expected), _) => match score.as_ref().and_then(serde_json::Value::as_f64) {
                Some(score) if *outcome == Outcome::Won && score.total_cmp(expected).is_eq() => return None,
                Some(score) if *outcome == Outcome::Won => {
                    format!("expected a win with the score {expected}, but the score was {score}")
                }
                _ => format!("expected a win with the score {expected}, but the game was {}", word(*outcome)),
            },
            (Self::Ending(expected), Some(id)) => {
                format!("expected the ending `{expected}`, but it was `{id}`")
            }
            (Self::Ending(expected), None) => {
                format!("expected the ending `{expected}`, but the game was {} at no ending", word(*outcome))
            }
        })
    }
}
