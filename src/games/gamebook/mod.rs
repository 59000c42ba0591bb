//! Gamebooks: stories of places, choices and fights, read from a file.

mod book;
pub mod commands;
mod event;
mod fight;
mod game;
mod hero;
pub mod load;
mod menu;
#[cfg(test)]
mod properties;
mod prose;
mod rules;
mod saved;
mod source;
mod strand;
pub mod survey;
mod wording;

pub use book::Book;
pub use rules::Gamebook;
pub use source::BookSource;
