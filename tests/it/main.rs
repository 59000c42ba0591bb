//! Behaviour, tested through the real binary.

#![expect(clippy::unwrap_used, reason = "a helper that fails is a test that fails")]

mod adventure;
mod gamebook;
mod labyrinth;
mod laws;
mod paranoid;
mod recordings;
mod support;
mod warriors;
