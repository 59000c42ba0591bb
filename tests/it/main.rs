//! Behaviour, tested through the real binary.

#![expect(clippy::unwrap_used, reason = "a helper that fails is a test that fails")]

mod adventure;
mod arguments;
mod authoring;
#[cfg(unix)]
mod docs;
mod explaining;
mod files;
mod gamebook;
mod labyrinth;
mod paranoid;
mod piped;
#[cfg(unix)]
mod progress;
mod quests;
mod recordings;
mod saves;
mod scores;
#[cfg(unix)]
mod screen;
mod series;
mod solver;
mod support;
#[cfg(unix)]
mod terminal;
mod towers;
mod warriors;
mod workbooks;
mod world_errors;
mod world_forms;
