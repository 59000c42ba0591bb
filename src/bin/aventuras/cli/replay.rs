use std::io::Write;
use std::path::{Path, PathBuf};

use anyhow::Result;

use super::expectation::Expectation;
use super::games;
use super::options::{DisplayOptions, LanguageOption};
use super::play::PlayCommand;
use super::status::Status;
use crate::disk;
use crate::engine::recording::{COMMENT, Header};
use crate::engine::{Language, Page, Seed, trim};
use crate::files::{Diagnostic, Report, TextFile};
use crate::frontends::pipe::Pipe;
use crate::frontends::refusals::Refusal;
use crate::frontends::{self, Printer, colour};
use crate::games::UsageError;
use crate::session::{AnyGame, Ending, Opening, Policy, Response, Session, feed};
use crate::storage::Launcher;

#[derive(clap::Args)]
#[command(mut_arg("lang", LanguageOption::defaulting_to("the recording's")))]
pub struct Args {
    /// A .rec file, as --record writes it
    recording: PathBuf,
    #[command(flatten)]
    display: DisplayOptions,
}

pub fn run(args: &Args) -> Result<Status> {
    let recording = Recording::read(&args.recording)?;
    recording.command.check(args.display.expect.as_ref(), &recording.launcher(None))?;
    let expected = args.display.expect.as_ref().or(recording.expectation());
    let (_, played) = recording.replay(args.display.clone(), colour::is_wanted(), frontends::stdout());
    Status::of_games(
        played.map(|ending| expected.and_then(|expected| expected.complaint(&ending)).into_iter().collect()),
        expected,
    )
}

/// A replay, as a pipe would get it.
pub struct Transcript {
    pub text: String,
    pub played: Result<Ending>,
    pub refusals: Vec<Refusal>,
    /// The line of the answer that ended the game, if others follow it.
    pub early_end: Option<u32>,
}

pub struct Recording {
    path: PathBuf,
    file: TextFile,
    header: Header,
    command: PlayCommand,
}

impl Recording {
    pub fn read(path: &Path) -> Result<Self, Report> {
        let file = disk::read(path)?;
        let header =
            Header::parse(file.lines().map(|line| line.text)).map_err(|problem| file.report(problem))?;
        let command = games::named(&header.game).map_or(&*header.game, |game| game.command);
        let command = PlayCommand::parse(command, &header.arguments).map_err(|error| {
            let is_game_unknown = error.kind() == clap::error::ErrorKind::InvalidSubcommand;
            let key = if is_game_unknown { "# game" } else { "# arguments" };
            let cause = error.to_string();
            starts_no_game(&file, key, cause.lines().next().unwrap_or_default().trim_start_matches("error: "))
        })?;
        if command.options().games.is_some() {
            let cause = "a recording holds one game, so it takes no --games";
            return Err(starts_no_game(&file, "# arguments", cause));
        }
        Ok(Self { path: path.to_owned(), file, header, command })
    }

    /// Gives the `--expect` among the recording's arguments.
    pub fn expectation(&self) -> Option<&Expectation> {
        self.command.options().display.expect.as_ref()
    }

    fn launcher(&self, language: Option<Language>) -> Launcher {
        let seed = self.command.options().seed.or(self.header.seed).unwrap_or(Seed(0));
        let folder = self.path.parent().map(Path::to_owned).unwrap_or_default();
        Launcher { folder, ..Launcher::new(Policy::Replay, Some(seed), language) }
    }

    fn start(&self, display: &DisplayOptions) -> Result<(Opening, Response)> {
        let recorded = self.command.options().display.language.lang;
        let language = display.language.lang.or(recorded).unwrap_or(self.header.language);
        let (launcher, mut response) = (self.launcher(Some(language)), display.response(language));
        let checked = self.command.check(self.expectation(), &launcher);
        let opening = checked.and_then(|()| self.command.start(launcher, &mut response));
        // A usage error is a fault of the file, and not of this command's own arguments.
        let blame = |usage: UsageError| starts_no_game(&self.file, "# arguments", &usage.to_string()).into();
        let opening = opening.map_err(|error| error.downcast().map_or_else(|other| other, blame))?;
        Ok((opening, response))
    }

    /// Gives the game as its answers leave it, unless it opens on a menu, and turns the page to its language.
    pub fn open_whole(&self, page: &mut Page) -> Result<Option<Box<dyn AnyGame>>> {
        let (Opening::Game(mut game), mut response) = self.start(&DisplayOptions::default())? else {
            return Ok(None);
        };
        game.keep_all_answers();
        feed(&mut *game, &self.file, &mut response)?;
        page.language = response.page.language;
        Ok(Some(game))
    }

    fn replay(
        &self,
        mut display: DisplayOptions,
        has_colour: bool,
        sink: impl Write,
    ) -> (Pipe<'_>, Result<Ending>) {
        let recorded = &self.command.options().display;
        display.look.plain |= recorded.look.plain;
        display.json |= recorded.json;
        display.no_echo |= recorded.no_echo;
        display.strict |= recorded.strict;
        let (mut pipe, mut printer) =
            (display.pipe(self.file.text().as_bytes()), Printer::new(display.format(has_colour), sink));
        printer.prints_warnings = false;
        let played = self.start(&display).and_then(|(opening, response)| {
            let played = pipe.play(Session::new(opening, response), &mut printer);
            Ok(printer.flush_last().and(played)?)
        });
        (pipe, played)
    }

    /// Replays it in the same way whatever the terminal and the environment.
    pub fn transcript(&self) -> Transcript {
        let mut text = Vec::new();
        let (pipe, played) = self.replay(DisplayOptions::default(), false, &mut text);
        let mut unread = self.file.lines().filter(|line| line.number > pipe.line_number());
        let is_early = unread.any(|line| !line.text.starts_with(COMMENT) && !trim(line.text).is_empty());
        let early_end = (is_early && played.is_ok()).then(|| pipe.line_number());
        let text = String::from_utf8_lossy(&text).into_owned();
        Transcript { text, played, refusals: pipe.refusals.kept, early_end }
    }
}

/// Blames the line of the header that starts with this key.
fn starts_no_game(file: &TextFile, key: &str, cause: &str) -> Report {
    let line = file.lines().find(|line| line.text.starts_with(key)).map_or(1, |line| line.number);
    file.report(
        Diagnostic::error("bad_recording", format!("this recording starts no game: {cause}")).on_line(line),
    )
}
