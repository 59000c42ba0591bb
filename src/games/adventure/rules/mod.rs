//! A game in progress. The rules read the world, and never ask what kind it is.

mod barriers;
mod event;
pub mod fight;
mod monster_book;
mod parse;
mod progress;
mod secrets;
mod shorthands;
mod sight;
mod sighting;
mod state;
mod stuck;
#[cfg(test)]
mod tests;
#[cfg(test)]
mod tile_tests;
mod tiles;
mod turn;
mod walks;

pub use barriers::{NamedCost, Terms};
pub use event::{Event, Refusal};
pub use monster_book::{MONSTERS_COMMAND, MonsterKind};
pub use parse::no_item;
pub use shorthands::{Destination, all_answer, go_answer};
pub use sight::{Forecast, Lock, Neighbour};
pub use sighting::{Sighting, Thing};
pub use state::{Adventure, Ending, Phase};
pub use tiles::buy_answer;
pub use turn::{Action, TrapDie, Unlucky};
pub use walks::{Stop, Walks};
