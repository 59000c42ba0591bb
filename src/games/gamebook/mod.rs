//! Gamebooks: stories of places, choices and fights, read from a file.
//!
//! `book` is what the author wrote, and `load` reads it. `rules` plays it, and `show` puts a game into words
//! and on the screen. `readers` play by themselves, and `proof` analyses a book.

pub mod book;
mod hint;
pub mod load;
pub mod proof;
#[cfg(test)]
mod properties;
pub mod readers;
pub mod rules;
pub mod show;

pub use book::Book;
pub use rules::state::Gamebook;
