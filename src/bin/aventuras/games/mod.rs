//! Each game's command, scores and authoring tools. A module here re-exports the library's of the same name,
//! so that a game has one set of paths. No game imports another.

pub mod adventure;
pub mod authoring;
pub mod gamebook;
pub mod labyrinth;
pub mod launch;
pub mod paranoid;
pub mod simulation;
pub mod warriors;

use clap::builder::{PossibleValue, PossibleValuesParser, TypedValueParser};

/// Wrong arguments that the argument parser can't see. It is shown with the usage, and exits 2.
#[derive(Debug, thiserror::Error)]
#[error("{0}")]
pub struct UsageError(String);

pub fn usage_error(message: impl std::fmt::Display) -> anyhow::Error {
    UsageError(crate::engine::sanitize(&message.to_string()).into_owned()).into()
}

/// Parses an option whose values are the library's, which knows nothing of `clap`.
pub fn one_of<T: Copy + Send + Sync + 'static, const N: usize>(
    values: [(PossibleValue, T); N],
) -> impl TypedValueParser<Value = T> {
    PossibleValuesParser::new(values.clone().map(|(name, _)| name)).try_map(move |word| {
        values
            .iter()
            .find(|(name, _)| name.matches(&word, false))
            .map(|&(_, value)| value)
            .ok_or("unknown value")
    })
}
