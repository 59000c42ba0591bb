//! The adventure's command, its medals and its authoring tools.

pub mod campaign;
pub mod launch;
mod locate;
mod tools;

pub use aventuras::games::adventure::*;
pub use locate::{WorldArgs, is_world_file};
pub use tools::commands;
