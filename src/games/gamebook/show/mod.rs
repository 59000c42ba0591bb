//! What a reader sees: the lines of a pipe or a terminal, and the full screen.

mod bag;
pub mod endings;
mod fight;
mod panels;
pub mod view;
mod wording;
