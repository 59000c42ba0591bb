use serde_json::Value;

use super::save::Past;
use super::view::Choices;
use super::{Deadline, Page};

/// Looks back over a game, for `/review` and `/rewind`.
pub trait Reviewer<G> {
    /// Says on the page where the game was lost or made worse.
    fn review(&self, past: &Past<G>, deadline: Deadline, page: &mut Page) -> Review;

    /// Counts the answers that came before the last point from which a sure win is known.
    fn last_sure_win(&self, past: &Past<G>, deadline: Deadline) -> Option<usize>;
}

/// A review, beyond its text.
pub struct Review {
    pub json: Value,
    /// What the full screen offers in place of the text, if there is anything to choose.
    pub choices: Option<Choices>,
}

impl Review {
    /// Tells whether it found a mistake, or ran out of time in a game that fell short of the best.
    pub fn may_find_mistakes(&self) -> bool {
        let json = &self.json;
        !json["mistakes"][0].is_null() || (json["proven"] == false && json["score"] != json["best"])
    }
}
