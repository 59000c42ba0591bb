//! The loops that put a session in front of a user. They know no game.

pub mod colour;
pub mod editor;
mod error;
pub mod json;
pub mod line;
pub mod pipe;
mod printer;
pub mod progress;
pub mod refusals;
pub mod screen;
pub mod terminal;
pub mod wrap;

pub use error::Error;
pub use line::stdout_medium;
pub use printer::{Format, Printer, note, show, show_notes, stdout};
