//! A folder for each game, with all of it that needs no disk and no terminal. No game imports another.

pub mod adventure;
pub mod gamebook;
pub mod labyrinth;
pub mod warriors;
