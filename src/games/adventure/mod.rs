//! The main game: a maze of rooms with monsters, traps and loot.

mod amount;
mod bot;
pub mod builtin;
mod by_room;
mod check;
pub mod commands;
mod event;
pub mod fight;
#[cfg(test)]
pub mod fixtures;
mod game;
mod generate;
mod grid;
mod help;
pub mod launch;
pub mod load;
mod map;
mod minimap;
mod motor;
mod parse;
mod paths;
mod personaje;
mod rules;
mod saved;
pub mod score;
mod simulate;
pub mod solver;
#[cfg(test)]
mod tests;
mod things;
mod wording;
pub mod world;

pub use amount::{Coins, Weight};
pub use by_room::Id;
pub use event::Ending;
pub use grid::{Cell, Sala, Size};
pub use motor::{Caps, ExitRule, Motor};
pub use personaje::{Personaje, Skill, Stats};
pub use rules::{Action, Adventure, Phase};
pub use things::{Item, Monstruo, Trampa};

use crate::engine::Direction;
