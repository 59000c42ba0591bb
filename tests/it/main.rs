//! Behaviour, tested through the real binary. The tests are grouped by game, and then by feature.

#![expect(clippy::unwrap_used, reason = "a helper that fails is a test that fails")]

mod adventure;
mod all_games;
#[cfg(unix)]
mod docs;
mod gamebook;
mod labyrinth;
mod paranoid;
mod support;
mod warriors;
