//! What a player has achieved: medals, the daily tower's streak, and how a menu shows them.
//!
//! All of it is worked out from a list of results and a date.

mod daily;
mod listings;
mod medal;
mod result;

pub use daily::{Streak, date_of, line_for_a_friend};
pub use listings::{built_in_listings, calendar, listing, past_days};
pub use medal::{Medal, Win, help_mark, out_of};
pub use result::GameResult;
