//! The brick breaker: a fixed-step simulation in whole numbers, and a view that only reads it.

mod autopilot;
mod ball;
pub mod command;
mod field;
mod game;
mod level;
mod live;
mod paddle;
mod power;
pub mod score;
mod score_file;
mod steering;
mod view;
mod wall;
mod wording;

use autopilot::Autopilot;
use game::Game;
use paddle::Steer;
use steering::{Side, Steering};
