//! Plain worlds, quests and towers.

mod authoring;
mod explaining;
mod misreadings;
mod play;
mod quests;
mod solver;
#[cfg(unix)]
mod terminal;
mod towers;
mod workbooks;
mod world_errors;
mod world_forms;
