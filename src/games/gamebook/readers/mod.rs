//! Readers that play by themselves, through the real game.

pub mod random;
pub mod scripted;
