//! The labyrinth game.

pub mod score;
