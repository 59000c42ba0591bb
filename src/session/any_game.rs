use super::frame::{Ending, Question};
use super::policy::Policy;
use super::response::Response;
use crate::engine::save::WorldLabel;
use crate::engine::view::{Intent, Spot, View};
use crate::engine::{Deadline, Language, Outcome, Page, Review, Seed};
use crate::files::Report;

/// A `Running` game of any kind.
pub trait AnyGame: Question {
    fn start(&self) -> Start;

    fn policy(&self) -> Policy;

    fn world(&self) -> &WorldLabel;

    /// Gives the accepted answers that stand, one a line.
    fn answers(&self) -> &str;

    fn can_save(&self) -> bool;

    fn has_hints(&self) -> bool;

    fn has_review(&self) -> bool;

    /// Tells whether a hint, a rewind or a review has been used.
    fn is_helped(&self) -> bool;

    /// Says what comes before the first prompt.
    fn begin(&mut self, response: &mut Response);

    fn submit(&mut self, line: &str, response: &mut Response) -> Result<(), Report>;

    /// Gives `None` while the game goes on.
    fn outcome(&self) -> Option<Outcome>;

    /// Stores what is to be kept of a game that ends or is left. The ending holds even if that fails.
    fn finish(&mut self, response: &mut Response) -> (Ending, Result<(), Report>);

    /// Names the seed, if the player can't know it otherwise.
    fn note_seed(&self, response: &mut Response);

    /// Describes a game on the full screen as it was some answers ago, with the map round a spot or else round the player.
    fn view_at(&mut self, answers_ago: usize, spot: Option<Spot>, language: Language) -> Option<View>;

    /// Gives the way to a place on the full screen's map.
    fn route(&self, destination: Spot, language: Language) -> Option<Intent>;

    /// Plays accepted answers, one a line, from this game's start, and describes where they lead. The start and
    /// each answer are told on a copy of the blank page.
    fn retrace(&mut self, answers: &str, blank: &Page, each: &mut dyn FnMut(&Page)) -> Option<View>;

    /// Keeps every answer from now on, so that a review sees the whole game.
    fn keep_all_answers(&mut self);

    /// Reviews the game so far, if it has a review.
    fn review(&self, deadline: Deadline, page: &mut Page) -> Option<Review>;

    /// Has the game saved in the background, if a person is playing it and it has changed. It gives the
    /// first failure to do so.
    fn autosave(&mut self, language: Language) -> Option<Report>;

    /// Undoes this many answers, even from an ending, and tells how many it could.
    fn take_back(&mut self, answers: usize) -> Result<usize, Report>;

    /// Begins a new game after this one has finished. It is not recorded.
    fn start_over(&mut self, response: &mut Response);

    /// Goes back to the last whole turn, after a panic.
    fn recover(&mut self);
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Start {
    /// The player chose the seed, or has no use for it.
    New,
    /// A script plays with a seed that was drawn at random.
    Unseeded(Seed),
    Resumed,
}
