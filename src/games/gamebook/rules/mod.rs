//! A game in a book: its state, the answers that it accepts, and what comes of them.

pub mod event;
pub mod fight;
mod game;
pub mod menu;
mod rounds;
mod saved;
pub mod state;
pub mod turns;
