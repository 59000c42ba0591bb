//! The authoring commands, for a world.

pub mod check;
pub mod generate;
pub mod map;
pub mod simulate;
pub mod solve;
