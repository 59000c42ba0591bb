//! The brick breaker: a fixed-step simulation in whole numbers, and a view that only reads it.

mod autopilot;
mod ball;
mod field;
mod game;
pub mod level;
mod paddle;
mod power;
pub mod score;
mod steering;
pub mod view;
mod wall;
mod wording;

pub use autopilot::Autopilot;
pub use field::TICKS_PER_SECOND;
pub use game::Game;
pub use paddle::Steer;
pub use steering::{Side, Steering};
