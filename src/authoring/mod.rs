//! For people who write worlds: `check`, `map`, `solve`, `simulate` and `generate`.

mod bot;
pub mod check;
mod deadline;
pub mod generate;
pub mod map;
mod paths;
pub mod simulate;
pub mod solver;

pub use bot::Bot;
pub use deadline::Deadline;

/// `1 room`, `2 rooms`.
pub fn count(number: impl TryInto<u64>, noun: &str) -> String {
    let number = number.try_into().unwrap_or(u64::MAX);
    format!("{number} {noun}{}", if number == 1 { "" } else { "s" })
}
