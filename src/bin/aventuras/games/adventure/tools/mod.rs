//! What authors use: `check`, `map`, `solve`, `simulate` and `generate`.

mod bot;
pub mod commands;
mod map;
mod report;
mod tally;
