//! The paranoid game.

pub mod score;
