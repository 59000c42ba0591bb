//! What each key or click does on a full screen. A terminal or a web page sends inputs to a `State`, and draws it.

mod controller;
mod input;
mod keys;
mod log;
mod looking_back;
mod map;
mod points;
mod state;

pub use controller::{Exit, Flow};
pub use input::{Input, digit, stepped};
pub use keys::KeyHint;
pub use log::Log;
pub use points::Sharing;
pub use state::{Mode, State};
