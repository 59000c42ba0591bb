//! The brick breaker: a fixed-step simulation in whole numbers, and a view that only reads it.

mod autopilot;
mod ball;
pub mod command;
mod controller;
mod field;
mod game;
pub mod level;
mod live;
mod paddle;
mod power;
pub mod score;
mod score_file;
mod steering;
mod view;
mod wall;

use autopilot::Autopilot;
pub use command::{Exit, listings, play_on};
use game::Game;
use paddle::Steer;
pub use score_file::record;
use steering::{Side, Steering};

pub const COMMAND: &str = "paranoid";
