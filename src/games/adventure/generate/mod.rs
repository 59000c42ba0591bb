//! New worlds and quests from a seed. A seed gives the same files in every release.

mod maze;
mod plain;
mod quest;
#[cfg(test)]
mod tests;
pub mod tower;
mod tree;
mod vocabulary;

pub use plain::world;
pub use quest::quest;
pub use vocabulary::translate;

pub const SIDES: std::ops::RangeInclusive<i64> = 4..=1000;
pub const USUAL_SIDE: u32 = 8;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Difficulty {
    Easy,
    #[default]
    Normal,
    Hard,
}

impl Difficulty {
    pub const ALL: [Self; 3] = [Self::Easy, Self::Normal, Self::Hard];

    /// Gives it as `--difficulty` takes it.
    pub fn word(self) -> &'static str {
        match self {
            Self::Easy => "easy",
            Self::Normal => "normal",
            Self::Hard => "hard",
        }
    }
}
