//! What every turn-based game stands on. Nothing here reads, prints or looks at the clock.

mod dice;
mod game;
mod language;
pub mod names;
mod page;
mod playthrough;
pub mod recording;
pub mod save;
mod text;

pub use dice::{Dice, Seed};
pub use game::{Expects, Game, Outcome, Prompt, Wording};
pub use language::Language;
pub(crate) use language::tr;
pub(crate) use page::say;
pub use page::{Look, Page, Tone};
pub use playthrough::Playthrough;
pub use text::{Text, harmless, trim};
