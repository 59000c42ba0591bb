//! A folder for each game, which is its only home. No game imports another.

pub mod adventure;
pub mod authoring;
pub mod gamebook;
pub mod labyrinth;
pub mod launch;
pub mod paranoid;
pub mod simulation;
pub mod warriors;

/// Wrong arguments that the argument parser can't see. It is shown with the usage, and exits 2.
#[derive(Debug, thiserror::Error)]
#[error("{0}")]
pub struct UsageError(String);

pub fn usage_error(message: impl std::fmt::Display) -> anyhow::Error {
    UsageError(crate::engine::sanitize(&message.to_string()).into_owned()).into()
}
