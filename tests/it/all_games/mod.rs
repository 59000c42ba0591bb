//! What the games share.

mod arguments;
mod files;
#[cfg(unix)]
mod help;
#[cfg(unix)]
mod lost_progress;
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
mod strict;
#[cfg(unix)]
mod terminal;
#[cfg(unix)]
mod watch;
