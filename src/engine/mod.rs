//! What every turn-based game stands on.

mod advisor;
mod date;
mod deadline;
mod dice;
mod direction;
mod game;
mod history;
mod language;
pub mod listing;
pub mod names;
mod page;
mod prompt;
mod reach;
pub mod recording;
mod reviewer;
pub mod save;
mod table;
mod text;
pub mod view;

pub use crate::{say, tr};
pub use advisor::{Advisor, Hint};
pub use date::Date;
pub use deadline::{Clock, Deadline, Limit};
pub use dice::{Dice, Seed};
pub use direction::Direction;
pub use game::{Command, Game, Outcome, Presenter, Shorthand, Wording};
pub use history::History;
pub use language::{Language, Phrase, Prose, Translated};
pub use page::{KeyColour, Look, Medium, Page, Threat, Tone};
pub use prompt::{Expects, Prompt};
pub use reach::Reach;
pub use reviewer::{Review, Reviewer};
pub use table::table;
pub use text::{
    Text, capitalized, count, escaped, is_hazard, join_lines, paragraphs, sanitize, shell_word, shortened,
    trim, width, words,
};
