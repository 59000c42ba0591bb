use std::io::{ErrorKind, Write};
use std::process::ExitCode;

use anstyle::AnsiColor;
use anyhow::Result;

use super::expectation::Expectation;
use super::other_game;
use crate::engine::{Page, sanitize};
use crate::files::Report;
use crate::frontends::{self, colour, note};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Status {
    Success,
    Failure,
    Usage,
    InputEnded,
    Unexpected,
    Signal(i32),
}

impl From<Status> for ExitCode {
    fn from(status: Status) -> Self {
        Self::from(match status {
            Status::Success => 0,
            Status::Failure => 1,
            Status::Usage => 2,
            Status::InputEnded => 3,
            Status::Unexpected => 4,
            Status::Signal(number) => 128 + number as u8,
        })
    }
}

impl Status {
    /// Judges games by the complaints of those that missed `--expect`.
    pub(super) fn of_games(played: Result<Vec<String>>, expected: Option<&Expectation>) -> Result<Self> {
        match played {
            Ok(complaints) if complaints.is_empty() => Ok(Self::Success),
            Ok(complaints) => {
                complaints.iter().for_each(complain);
                Ok(Self::Unexpected)
            }
            Err(error) if expected.is_some() && is_closed_stdout(&error) => Ok(Self::Unexpected),
            Err(error) => Err(error),
        }
    }

    /// Prints an error, and gives its status.
    pub(super) fn report(error: &anyhow::Error) -> Self {
        if let Some(error) = error.downcast_ref::<clap::Error>() {
            // The help and the version are errors to clap too, and go to stdout.
            return match error.print() {
                _ if error.use_stderr() => Self::Usage,
                Err(cause) if cause.kind() != ErrorKind::BrokenPipe => Self::Failure,
                _ => Self::Success,
            };
        }
        match (error.downcast_ref::<frontends::Error>(), error.downcast_ref::<Report>()) {
            _ if is_closed_stdout(error) => return Self::Success,
            (Some(&frontends::Error::Signal(number)), _) => return Self::Signal(number),
            (Some(frontends::Error::CtrlD), _) => return Self::InputEnded,
            (Some(refused @ frontends::Error::Refused(_)), _) => {
                complain(refused);
                return Self::Unexpected;
            }
            (Some(ended @ frontends::Error::InputEnded { .. }), _) => {
                note("");
                complain(ended);
                return Self::InputEnded;
            }
            (Some(frontends::Error::File(report)), _) | (_, Some(report)) => {
                frontends::show(other_game::redirect(report).as_ref().unwrap_or(report))
            }
            _ => complain(format_args!("{error:#}")),
        }
        Self::Failure
    }
}

pub(super) fn is_closed_stdout(error: &anyhow::Error) -> bool {
    matches!(error.downcast_ref(), Some(frontends::Error::Output(error)) if error.kind() == ErrorKind::BrokenPipe)
}

/// Gives an error in a line for each problem, as the full screen shows it.
pub(super) fn headlines(error: &anyhow::Error) -> Vec<String> {
    let other = || vec![sanitize(&error.to_string()).into_owned()];
    error.downcast_ref::<Report>().map_or_else(other, |report| report.headlines().collect())
}

pub(super) fn complain(message: impl std::fmt::Display) {
    let (red, message) = (AnsiColor::BrightRed.on_default().bold(), message.to_string());
    note(format_args!("{red}error{red:#}: {}", message.lines().map(sanitize).collect::<Vec<_>>().join("\n")));
}

/// Writes a command's result on stdout. A reader that has gone changes nothing: a failed check still fails.
pub(super) fn print(output: impl AsRef<[u8]>) -> Result<Status> {
    let mut stdout = frontends::stdout();
    match stdout.write_all(output.as_ref()).and_then(|()| stdout.flush()) {
        Err(error) if error.kind() != ErrorKind::BrokenPipe => Err(frontends::Error::Output(error).into()),
        _ => Ok(Status::Success),
    }
}

pub(super) fn print_page(page: &Page) -> Result<Status> {
    if colour::is_wanted() { print(colour::paint(page)) } else { print(page.text()) }
}
