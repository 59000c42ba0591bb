//! A game in progress. The rules read the world, and never ask what kind it is.

mod event;
pub mod fight;
mod parse;
mod progress;
mod sight;
mod state;
#[cfg(test)]
mod tests;
mod turn;

pub use event::{Blow, Event, Fighter, Refusal, StyledEvent};
pub use parse::no_item;
pub use sight::{Forecast, Lock, Neighbour};
pub use state::{Adventure, Ending, Phase};
pub use turn::Action;
