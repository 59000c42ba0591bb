mod cli;
mod engine;
mod files;
mod frontends;
mod games;
#[cfg(test)]
mod laws;
mod session;
mod storage;

fn main() -> std::process::ExitCode {
    cli::main()
}
