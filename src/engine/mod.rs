//! What every turn-based game stands on. Nothing here reads or prints, and only `Clock` looks at the clock.

mod advisor;
mod deadline;
mod dice;
mod direction;
mod game;
mod history;
mod language;
pub mod names;
mod page;
mod prompt;
pub mod recording;
mod reviewer;
pub mod save;
mod table;
mod text;
pub mod view;

pub use advisor::{Advisor, Hint};
pub use deadline::{Clock, Deadline, Limit};
pub use dice::{Dice, Seed};
pub use direction::Direction;
pub use game::{Command, Game, Outcome, Presenter, Shorthand, Wording};
pub use history::History;
pub(crate) use language::tr;
pub use language::{Language, Phrase, Prose, Translated};
pub(crate) use page::say;
pub use page::{Look, Medium, Page, Tone};
pub use prompt::{Expects, Prompt};
pub use reviewer::{Review, Reviewer};
pub use table::table;
pub use text::{
    Text, capitalized, count, escaped, is_hazard, paragraphs, sanitize, shell_word, shortened, trim, width,
};
