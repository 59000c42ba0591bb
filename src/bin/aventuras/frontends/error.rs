use std::fmt;
use std::io;

use crate::disk::LineTooLong;
use crate::files::Report;

/// Why a game stopped short of an outcome.
#[derive(Debug, thiserror::Error)]
pub enum Error {
    #[error(
        "the input ended before the game did, at the `{id}` prompt: {text}{}",
        first_refusal.as_ref().map(Refusal::to_string).unwrap_or_default()
    )]
    InputEnded { id: &'static str, text: String, first_refusal: Option<Refusal> },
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

#[derive(Debug)]
pub struct Refusal {
    pub(super) line: u32,
    /// A secret is not kept.
    pub(super) answer: Option<String>,
}

impl fmt::Display for Refusal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "\nthe first answer refused since the last accepted one is on line {}", self.line)?;
        self.answer.as_ref().map_or(Ok(()), |answer| write!(f, ": `{answer:.200}`"))
    }
}
