mod cli;
mod engine;
mod files;
mod frontends;
mod games;
mod session;
mod storage;

fn main() -> std::process::ExitCode {
    cli::main()
}
