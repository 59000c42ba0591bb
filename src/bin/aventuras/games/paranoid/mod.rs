//! The brick breaker: a fixed-step simulation in whole numbers, and a view that only reads it.

mod autopilot;
mod ball;
pub mod command;
mod controller;
mod field;
mod game;
mod level;
mod listing;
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
pub use command::{Exit, play_on};
use game::Game;
pub use listing::{listing, record};
use paddle::Steer;
use steering::{Side, Steering};
