//! New worlds and quests from a seed. A seed gives the same files in every release.

pub mod english;
mod maze;
mod options;
mod plain;
mod quest;
#[cfg(test)]
mod tests;
pub mod tower;
mod tree;
mod vocabulary;

pub use options::{Difficulty, SIDES, USUAL_SIDE};
pub use plain::world;
pub use quest::quest;
