//! The loops that put a session in front of a user. They know no game.

pub mod colour;
mod completion;
mod error;
pub mod json;
pub mod line;
pub mod pipe;
mod printer;
mod readline;

pub use error::Error;
pub use printer::{Format, Printer, note, stdout};
