//! The gamebook's command, its list of books, the endings found, and its authoring tools.

pub mod commands;
mod endings;
pub mod launch;
mod lobby;
mod source;

pub use aventuras::games::gamebook::*;
pub use source::BookSource;
