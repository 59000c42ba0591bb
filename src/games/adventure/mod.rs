//! The main game: a maze of rooms with monsters, traps and loot.

// The layers. Each imports only from those listed before it.
mod world;

mod rules;

mod greedy;

mod generate;
mod load;
mod saved;

mod solver;

mod explain;

mod view;
mod wording;

mod tools;

// How the rest of the program reaches the game.
mod advisor;
pub mod campaign;
#[cfg(test)]
mod fixtures;
mod game;
pub mod launch;

mod paths;
mod reviewer;
mod score;

pub use load::{WorldArgs, is_world_file};
pub use tools::commands;

use rules::{Action, Adventure, Ending, Event, Phase, Refusal, fight};
use world::{
    Bonus, Caps, Cell, Coins, Door, Effect, ExitRule, Fixture, Goal, Id, IdSet, Item, Key, ListedHero,
    Monstruo, Motor, Personaje, Points, Purse, Sala, Score, Size, Skill, Stats, Story, Trampa, Way, Weight,
};

use crate::engine::Direction;
