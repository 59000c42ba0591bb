//! Each game is its rules and its wording. None imports another.

pub mod adventure;
