use std::io;

use super::refusals::Refusal;
use crate::disk::LineTooLong;
use crate::files::Report;

/// Why a game stopped short of an outcome.
#[derive(Debug, thiserror::Error)]
pub enum Error {
    #[error(
        "the input ended before the game did, at the `{id}` prompt: {text}{}",
        first_refusal.as_ref().map(since_accepted).unwrap_or_default()
    )]
    InputEnded { id: &'static str, text: String, first_refusal: Option<Refusal> },
    #[error("--strict stops at the refused answer on {0}")]
    Refused(Refusal),
    #[error("the terminal's input ended")]
    CtrlD,
    #[error("stopped by signal {0}")]
    Signal(i32),
    #[error("the game stopped on a fault in this program")]
    Panic,
    #[error("cannot write the output: {0}")]
    Output(io::Error),
    #[error("cannot read the input: {0}")]
    Input(io::Error),
    #[error(transparent)]
    LineTooLong(#[from] LineTooLong),
    #[error(transparent)]
    File(#[from] Report),
}

fn since_accepted(refusal: &Refusal) -> String {
    format!("\nthe first answer refused since the last accepted one is on {refusal}")
}
