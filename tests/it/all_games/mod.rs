//! What the games share.

mod arguments;
mod files;
mod piped;
#[cfg(unix)]
mod progress;
mod recordings;
mod saves;
mod schemas;
mod scores;
#[cfg(unix)]
mod screen;
mod series;
#[cfg(unix)]
mod terminal;
