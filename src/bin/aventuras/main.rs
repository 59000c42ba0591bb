//! The terminal program: everything that touches a file, a terminal, a clock or a source of chance.

mod cli;
mod disk;
mod frontends;
mod games;
#[cfg(test)]
mod laws;
#[cfg(test)]
#[path = "../../files/mutation.rs"]
mod mutation;
mod storage;
mod system;

use aventuras::{engine, files, screen, session};

fn main() -> std::process::ExitCode {
    cli::main()
}
