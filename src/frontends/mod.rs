//! The loops that put a session in front of a user. They know no game.

#[allow(unused, reason = "the full screen will use the rest")]
pub mod colour;
mod completion;
mod error;
pub mod json;
pub mod line;
pub mod pipe;
mod printer;
mod readline;
#[allow(unused, reason = "the line editor will use the rest")]
pub mod terminal;
#[allow(unused, reason = "the line editor will use it")]
pub mod wrap;

pub use error::Error;
pub use printer::{Format, Printer, note, stdout};
