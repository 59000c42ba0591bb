//! The troll labyrinth: find the way out with all the gold and diamonds that you can keep.

mod advice;
mod command;
mod event;
mod game;
pub mod load;
mod maze;
mod paged_map;
mod rules;
mod saved;
pub mod score;
mod state;
#[cfg(test)]
mod tests;
mod things;
mod troll;
pub mod view;
mod wording;
pub mod words;

pub use state::Labyrinth;
