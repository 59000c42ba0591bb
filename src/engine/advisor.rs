use serde::Serialize;

use super::{Clock, Medium, Page};

/// An advisor answers `/hint`. One lasts for a whole game, so it can remember the plan that it gave.
pub trait Advisor<G> {
    /// Says the hint on the page, and gives it for JSON. Its searches take their deadlines from the clock.
    fn hint(&mut self, game: &G, clock: Clock, page: &mut Page) -> Hint;

    /// Tells whether `/help` lists `/hint`. Piped help is frozen, so a game that gained hints later lists it
    /// only at a terminal.
    fn is_listed(&self, _medium: Medium) -> bool {
        true
    }
}

#[derive(Clone, Debug, Serialize)]
#[serde(tag = "type", rename = "hint")]
pub struct Hint {
    /// This is the next answer of the best plan, if there is a sure win.
    pub answer: Option<String>,
    /// That plan scores this much.
    pub score: Option<f64>,
    /// It is proven that no better plan exists.
    pub proven: bool,
}
