use std::io::ErrorKind;
use std::process::ExitCode;

use anstyle::AnsiColor;
use anyhow::Result;

use super::note;
use super::options::Expectation;
use crate::console;
use crate::engine::{Outcome, sanitize};
use crate::files::Report;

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
    pub(super) fn of_game(played: Result<Outcome>, expected: Option<Expectation>) -> Result<Self> {
        match (played, expected) {
            (Ok(outcome), Some(expected)) if !expected.is_met_by(outcome) => {
                complain(expected.complaint(outcome));
                Ok(Self::Unexpected)
            }
            (Err(error), Some(_)) if is_closed_stdout(&error) => Ok(Self::Unexpected),
            (played, _) => played.map(|_| Self::Success),
        }
    }

    /// Tells the user, too.
    pub fn of_error(error: &anyhow::Error) -> Self {
        let usage = error.downcast_ref::<crate::games::UsageError>().map(|usage| {
            <super::Cli as clap::CommandFactory>::command()
                .error(clap::error::ErrorKind::ValueValidation, usage)
        });
        if let Some(error) = error.downcast_ref::<clap::Error>().or(usage.as_ref()) {
            // The help, the version and usage errors, each on its own stream.
            return match error.print() {
                _ if error.use_stderr() => Self::Usage,
                Err(cause) if cause.kind() != ErrorKind::BrokenPipe => Self::Failure,
                _ => Self::Success,
            };
        }
        match (error.downcast_ref::<console::Error>(), error.downcast_ref::<Report>()) {
            _ if is_closed_stdout(error) => return Self::Success,
            (Some(&console::Error::Signal(number)), _) => return Self::Signal(number),
            (Some(console::Error::CtrlD), _) => return Self::InputEnded,
            (Some(ended @ console::Error::InputEnded { .. }), _) => {
                note("");
                complain(ended);
                return Self::InputEnded;
            }
            (Some(console::Error::File(report)), _) | (_, Some(report)) => report.show(),
            _ => complain(format_args!("{error:#}")),
        }
        Self::Failure
    }
}

fn is_closed_stdout(error: &anyhow::Error) -> bool {
    matches!(error.downcast_ref(), Some(console::Error::Output(error)) if error.kind() == ErrorKind::BrokenPipe)
}

pub(super) fn complain(message: impl std::fmt::Display) {
    let (red, message) = (AnsiColor::BrightRed.on_default().bold(), message.to_string());
    note(format_args!("{red}error{red:#}: {}", message.lines().map(sanitize).collect::<Vec<_>>().join("\n")));
}
