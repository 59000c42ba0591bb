//! Gamebooks: stories of places, choices and fights, read from a file.
//!
//! `book` is what the author wrote, and `load` reads it. `rules` plays it, and `show` puts a game into words
//! and on the screen. `readers` play by themselves, `proof` analyses a book, and `commands` reports on it.

mod book;
pub mod commands;
mod endings;
mod hint;
pub mod launch;
pub mod load;
mod lobby;
mod proof;
#[cfg(test)]
mod properties;
mod readers;
mod rules;
mod show;

pub use book::Book;
pub use load::source::BookSource;
pub use rules::state::Gamebook;
