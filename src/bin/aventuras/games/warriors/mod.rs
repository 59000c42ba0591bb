//! The dungeon RPG's command, its accounts and its scores.

pub mod accounts;
pub mod launch;
mod lobby;
mod score;

pub use aventuras::games::warriors::*;
