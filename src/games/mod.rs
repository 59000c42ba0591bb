//! Each game is its rules and its wording. None imports another.

pub mod adventure;
pub mod gamebook;
pub mod labyrinth;
pub mod paranoid;
pub mod warriors;
