use serde::Serialize;

use super::{Medium, Page};

/// What answers `/hint`. One advisor lasts for a whole game, so it can remember the plan that it gave.
pub trait Advisor<G> {
    /// Says the hint on the page, and gives it for JSON.
    fn hint(&mut self, game: &G, page: &mut Page) -> Hint;

    /// Whether `/help` lists `/hint`. Piped help is frozen, so a game that gained hints later lists it
    /// only at a terminal.
    fn is_listed(&self, _medium: Medium) -> bool {
        true
    }
}

#[derive(Clone, Debug, Serialize)]
#[serde(tag = "type", rename = "hint")]
pub struct Hint {
    /// The next answer of the best plan, if there is a sure win.
    pub answer: Option<String>,
    /// What that plan scores.
    pub score: Option<f64>,
    /// Whether no better plan exists.
    pub proven: bool,
}
