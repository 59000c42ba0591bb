use serde::Serialize;

use super::{Clock, Page};

/// An advisor answers `/hint`. One lasts for a whole game, so it can remember the plan that it gave.
pub trait Advisor<G> {
    /// Says the hint on the page, and gives it for JSON. Its searches take their deadlines from the clock.
    fn hint(&mut self, game: &G, clock: Clock, page: &mut Page) -> Hint;

    /// Says how a game that has just been won or lost compares with the best play. It is never asked for a
    /// pipe, whose text must not depend on the machine's speed.
    fn conclude(&mut self, _game: &G, _clock: Clock, _page: &mut Page) {}
}

#[derive(Clone, Debug, Default, Serialize)]
#[serde(tag = "type", rename = "hint")]
pub struct Hint {
    /// The next answer of the best plan, if there is a sure win.
    pub answer: Option<String>,
    /// The score of that plan.
    pub score: Option<f64>,
    /// Whether it is proven that no better plan exists.
    pub proven: bool,
    /// The title of the ending that the plan leads to, in a game that has several.
    #[serde(skip)]
    pub ending: Option<String>,
    /// All of the plan's answers, in a game whose presenter offers to play some.
    #[serde(skip)]
    pub plan: Vec<String>,
}
