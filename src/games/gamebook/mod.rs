//! Gamebooks: stories of places, choices and fights, read from a file.

mod book;
pub mod commands;
mod dead_ends;
mod event;
mod faults;
mod fight;
mod game;
mod hero;
mod ids;
pub mod launch;
pub mod load;
mod lobby;
mod menu;
#[cfg(test)]
mod properties;
mod rules;
mod saved;
mod source;
mod wording;

pub use book::Book;
pub use rules::Gamebook;
pub use source::BookSource;
