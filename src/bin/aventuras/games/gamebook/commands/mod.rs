//! The authoring commands, for a book.

pub mod check;
mod diagram;
mod faults;
pub mod map;
mod outline;
mod phrases;
mod picture;
pub mod simulate;
pub mod solve;
mod unused;
