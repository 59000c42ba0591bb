//! Keeps the results behind the medals, and shows them in the menu.

mod ending;
mod records;
pub mod results;

pub use aventuras::games::adventure::campaign::*;
pub use ending::AdventureHost;
pub use records::{listings, record};
