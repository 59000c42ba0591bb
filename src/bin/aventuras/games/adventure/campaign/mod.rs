//! What a player has achieved: medals, the daily tower's streak, and how the menu shows them.

pub mod daily;
mod ending;
pub mod listings;
mod medal;
pub mod results;
mod scores;

pub use ending::AdventureHost;
pub use scores::record;
