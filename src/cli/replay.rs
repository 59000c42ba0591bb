use std::io::Write;
use std::path::{Path, PathBuf};

use anyhow::Result;
use clap::{ColorChoice, Parser};

use super::options::{DisplayOptions, Expectation};
use super::session::Session;
use super::{GameCommand, Status};
use crate::console::{self, Console};
use crate::engine::recording::Header;
use crate::engine::{Game, Outcome, Seed};
use crate::files::{Diagnostic, Report, TextFile};
use crate::games::adventure::Adventure;

#[derive(clap::Args)]
pub struct Args {
    /// A .rec file, as --record writes it
    recording: PathBuf,
    #[command(flatten)]
    display: DisplayOptions,
}

pub fn run(args: &Args) -> Result<Status> {
    let recording = Recording::read(&args.recording)?;
    Status::of_game(
        recording.replay(args.display, console::stdout()),
        args.display.expect.or(recording.expectation()),
    )
}

pub struct Recording {
    path: PathBuf,
    file: TextFile,
    header: Header,
    command: GameCommand,
}

/// Only a game can be recorded, so no recording can run another command.
#[derive(Parser)]
#[command(no_binary_name = true, disable_help_subcommand = true, disable_help_flag = true)]
struct Recorded {
    #[command(subcommand)]
    command: GameCommand,
}

impl Recording {
    pub fn read(path: &Path) -> Result<Self, Report> {
        let file = TextFile::read(path)?;
        let bad =
            |line, message: &str| file.report(Diagnostic::error("bad_recording", message).on_line(line));
        let header = Header::parse(file.lines().map(|line| line.text))
            .map_err(|error| bad(error.line, &error.problem))?;
        let name = if header.game == Adventure::NAME { "play" } else { &header.game };
        let words = std::iter::once(name).chain(header.arguments.iter().map(String::as_str));
        let Recorded { command } =
            Recorded::try_parse_from(words).map_err(|error| starts_no_game(&file, &error))?;
        Ok(Self { path: path.to_owned(), file, header, command })
    }

    /// Set by an `--expect` among its arguments.
    pub fn expectation(&self) -> Option<Expectation> {
        self.command.options().display.expect
    }

    pub fn replay(&self, mut display: DisplayOptions, sink: impl Write) -> Result<Outcome> {
        let recorded = self.command.options();
        display.look.plain |= recorded.display.look.plain;
        display.json |= recorded.display.json;
        display.no_echo |= recorded.display.no_echo;
        let language =
            display.language.lang.or(recorded.display.language.lang).unwrap_or(self.header.language);

        let console = Console::scripted(display.settings(language), self.file.text().as_bytes(), sink);
        let seed = recorded.seed.or(self.header.seed).unwrap_or(Seed(0));
        let mut session = Session::replay(console, seed, &self.path);
        self.command.play(&mut session).map_err(|error| match error.downcast::<crate::games::UsageError>() {
            // The fault is in the file, not in this command's own arguments.
            Ok(usage) => {
                starts_no_game(&self.file, &clap::Error::raw(clap::error::ErrorKind::ValueValidation, usage))
                    .into()
            }
            Err(other) => other,
        })
    }

    /// As a pipe would get it, whatever the terminal and the environment.
    pub fn transcript(&self) -> (Vec<u8>, Result<Outcome>) {
        let (mut display, mut transcript) = (DisplayOptions::default(), Vec::new());
        display.look.color = ColorChoice::Never;
        let played = self.replay(display, &mut transcript);
        (transcript, played)
    }
}

fn starts_no_game(file: &TextFile, error: &clap::Error) -> Report {
    let key =
        if error.kind() == clap::error::ErrorKind::InvalidSubcommand { "# game" } else { "# arguments" };
    let line = file.lines().find(|line| line.text.starts_with(key)).map_or(1, |line| line.number);
    let cause = error.to_string();
    let cause = cause.lines().next().unwrap_or_default().trim_start_matches("error: ");
    file.report(
        Diagnostic::error("bad_recording", format!("this recording starts no game: {cause}")).on_line(line),
    )
}
