//! Saves, recordings and score files on disk, and the launcher that connects a game to them.

mod background;
mod launcher;
pub mod preferences;
mod recorder;
pub mod saves;
pub mod scorebook;
mod slot;

pub use crate::session::SaveFile;
pub use launcher::{Launcher, NewGame};
pub use recorder::recorded_path;
pub use scorebook::{ScoreOptions, Scorebook, ScoredWorld};
