//! The authoring commands, for a book.

pub mod check;
pub mod map;
pub mod simulate;
pub mod solve;
