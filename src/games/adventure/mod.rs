//! The main game: a maze of rooms with monsters, traps and loot.

mod amount;
pub mod builtin;
mod event;
pub mod fight;
#[cfg(test)]
pub mod fixtures;
mod game;
mod grid;
mod help;
pub mod load;
mod map;
mod motor;
mod parse;
mod personaje;
mod rules;
mod saved;
pub mod score;
mod shelves;
#[cfg(test)]
mod tests;
mod things;
mod wording;

pub use amount::{Coins, Weight};
pub use event::Ending;
pub use grid::{Cell, Direction, Sala, Size};
pub use motor::{Caps, ExitRule, Motor};
pub use personaje::{Personaje, Skill, Stats};
pub use rules::{Action, Adventure, Phase};
pub use shelves::Id;
pub use things::{Item, Monstruo, Trampa};
