mod cli;
mod console;
#[allow(unused, reason = "the new session will use the rest")]
mod engine;
mod files;
mod frontends;
mod games;
mod session;

use std::process::ExitCode;

fn main() -> ExitCode {
    cli::run().unwrap_or_else(|error| cli::Status::of_error(&error)).into()
}
