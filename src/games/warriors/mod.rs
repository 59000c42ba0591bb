//! The dungeon RPG: a hero crosses one hidden map after another, until an enemy wins.

#[cfg(test)]
mod balance;
mod board;
mod enemy;
mod event;
mod fight;
mod game;
pub mod hero;
pub mod map_file;
mod owner;
mod parse;
#[cfg(test)]
mod properties;
mod rules;
mod saved;
mod spell;
mod state;
pub mod view;
pub mod wording;

pub use board::Board;
pub use hero::{Class, Hero, Level, Name};
pub use owner::{Email, Gains, Owner, RunId};
pub use parse::QUIT;
pub use state::Warriors;

/// Gives `percent`% of `base`, rounded down.
fn scaled(base: u32, percent: u32) -> u32 {
    (u64::from(base) * u64::from(percent) / 100).try_into().unwrap_or(u32::MAX)
}

/// Rolls an amount, which is never negative.
fn roll(dice: &mut crate::engine::Dice, range: std::ops::RangeInclusive<u32>) -> u32 {
    range.start() + dice.below(range.end() - range.start() + 1)
}
