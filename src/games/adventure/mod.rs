//! The main game: a maze of rooms with monsters, traps and loot.

// The layers. Each imports only from those listed before it.
pub mod world;

pub mod rules;

pub mod greedy;

pub mod generate;
pub mod load;
mod saved;

pub mod solver;

pub mod explain;

pub mod check;

mod view;
pub mod wording;

// How the rest of the program reaches the game.
pub mod advisor;
pub mod campaign;
#[cfg(test)]
mod fixtures;
mod game;

pub mod paths;
mod reviewer;
pub mod score;

pub use rules::{Action, Adventure, Ending, Event, Phase, Refusal, fight};
pub use world::{
    Barrier, Bonus, Caps, Cell, Coins, Cost, Effect, ExitRule, Fixture, Goal, Id, IdSet, Item, Key,
    ListedHero, Monstruo, Motor, Personaje, Points, Purse, Sala, Score, Size, Skill, Stats, Story, Trampa,
    Way, Weight,
};

pub use crate::engine::Direction;
