mod authoring;
mod cli;
mod console;
mod engine;
mod files;
mod games;

use std::process::ExitCode;

fn main() -> ExitCode {
    cli::run().unwrap_or_else(|error| cli::Status::of_error(&error)).into()
}
