//! The main game: a maze of rooms with monsters, traps and loot.

mod amount;
mod best;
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
mod id;
pub mod launch;
mod listings;
pub mod load;
mod map;
mod motor;
mod parse;
mod paths;
mod personaje;
mod progress;
pub mod quest;
mod rules;
mod saved;
pub mod score;
mod sight;
mod simulate;
pub mod solver;
mod state;
pub mod story;
#[cfg(test)]
mod tests;
mod things;
mod view;
mod wording;
pub mod world;

pub use amount::{Coins, Weight};
pub use grid::{Cell, Sala, Size};
pub use id::Id;
pub use motor::{Caps, ExitRule, Motor};
pub use personaje::{Personaje, Points, Skill, Stats};
pub use rules::Action;
pub use state::{Adventure, Ending, Phase};
pub use things::{Item, ItemColumns, Monstruo, Trampa};

use crate::engine::Direction;
