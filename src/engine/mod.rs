//! What every turn-based game stands on. Nothing here reads or prints, and only `Deadline` looks at the clock.

mod advisor;
mod deadline;
mod dice;
mod direction;
mod game;
mod language;
pub mod names;
mod page;
mod playthrough;
pub mod recording;
pub mod save;
mod text;

pub use advisor::{Advisor, Hint};
pub use deadline::Deadline;
pub use dice::{Dice, Seed};
pub use direction::Direction;
pub use game::{Command, Expects, Game, Outcome, Prompt, Wording};
pub(crate) use language::tr;
pub use language::{Language, Translated};
pub(crate) use page::say;
pub use page::{Look, Medium, Page, Tone};
pub use playthrough::Playthrough;
pub use text::{Text, count, is_hazard, sanitize, shell_word, trim};
