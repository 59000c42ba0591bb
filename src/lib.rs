//! The engine and the turn-based games of the `aventuras` binary. This is no public API.
//!
//! Nothing here touches a file, a terminal, a clock or a source of chance, except through what the caller
//! hands in. So it also runs as WebAssembly.

// `.clippy.toml` lists what would break that rule.
#![cfg_attr(not(test), warn(clippy::disallowed_methods, clippy::disallowed_types))]

pub mod engine;
pub mod files;
pub mod games;
pub mod screen;
pub mod session;
#[cfg(target_family = "wasm")]
mod web;
