//! Gamebooks: stories of places, choices and fights, read from a file.

mod book;
pub mod commands;
mod draft;
mod endings;
mod event;
mod fight;
mod game;
mod hero;
mod hint;
mod ids;
pub mod launch;
pub mod load;
mod lobby;
mod menu;
mod proof;
#[cfg(test)]
mod properties;
mod random_reader;
mod reader;
mod rules;
mod saved;
mod source;
mod state;
mod view;
mod wording;

pub use book::Book;
pub use source::BookSource;
pub use state::Gamebook;
