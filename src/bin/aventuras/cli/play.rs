//! The commands that play a turn-based game, and so can be recorded.

use std::io::{self, IsTerminal};
use std::path::PathBuf;

use anyhow::Result;
use clap::{Parser, Subcommand};

use super::expectation::Expectation;
use super::games::GameCommand;
use super::options::{ColourOption, GameOptions};
use super::resume;
use super::status::is_closed_stdout;
use crate::engine::Medium;
use crate::frontends::pipe::Pipe;
use crate::frontends::{self, Printer, colour, line};
use crate::games::usage_error;
use crate::session::{Opening, Policy, Response, Session, Start};
use crate::storage::Launcher;
use crate::system;

#[derive(Subcommand)]
#[command(defer = true)]
pub enum PlayCommand {
    #[command(flatten)]
    New(GameCommand),
    /// Go on with a saved game
    #[command(after_help = "Example:\n  aventuras resume game.json")]
    Resume(resume::Args),
}

/// Only a game can be named here, so no recording can run another command.
#[derive(Parser)]
#[command(no_binary_name = true, disable_help_subcommand = true, disable_help_flag = true)]
struct OnlyAGame {
    #[command(subcommand)]
    command: PlayCommand,
    #[command(flatten)]
    _colour: ColourOption,
}

/// How some games went.
#[derive(Default)]
pub struct Played {
    /// Each game that missed `--expect` has one.
    pub complaints: Vec<String>,
    pub wants_menu: bool,
}

impl PlayCommand {
    pub fn parse(command: &str, arguments: &[String]) -> Result<Self, clap::Error> {
        let words = std::iter::once(command).chain(arguments.iter().map(String::as_str));
        OnlyAGame::try_parse_from(words).map(|parsed| parsed.command)
    }

    pub fn resume(save: PathBuf) -> Self {
        Self::Resume(resume::Args { save: Some(save), ..resume::Args::default() })
    }

    pub fn options(&self) -> &GameOptions {
        match self {
            Self::New(game) => game.options(),
            Self::Resume(args) => &args.options,
        }
    }

    pub fn start(&self, launcher: Launcher, response: &mut Response) -> Result<Opening> {
        match self {
            Self::New(game) => game.start(launcher, response),
            Self::Resume(args) => args.start(launcher, response),
        }
    }

    /// Refuses an `--expect` of a kind that the game lacks.
    pub fn check(&self, expected: Option<&Expectation>, launcher: &Launcher) -> Result<()> {
        match (self, expected) {
            (_, None | Some(Expectation::Outcome(_))) => Ok(()),
            (Self::New(game), Some(expected)) => expected.check(game.name()),
            (Self::Resume(args), Some(expected)) => expected.check(args.read(launcher)?.game()),
        }
    }

    pub fn open(&self, launcher: Launcher, mut response: Response) -> Result<Session> {
        self.check(self.options().display.expect.as_ref(), &launcher)?;
        let opening = self.start(launcher, &mut response)?;
        let is_one_new_game = matches!(&opening, Opening::Game(game) if game.start() != Start::Resumed);
        if self.options().games.is_some() && !is_one_new_game {
            return Err(usage_error(
                "--games plays new games only, with no menu or login: name the book, or give --hero",
            ));
        }
        Ok(Session::new(opening, response))
    }

    /// Plays line by line, at a terminal or from a pipe.
    pub fn play_lines(&self) -> Result<Played> {
        let display = &self.options().display;
        let mut printer = Printer::new(display.format(colour::is_wanted()), frontends::stdout());
        let mut pipe = (!io::stdin().is_terminal()).then(|| display.pipe(io::stdin()));
        let (played, flushed) = (self.play_each(pipe.as_mut(), &mut printer), printer.flush_last());
        // A reader that has gone wants no more words.
        if !played.as_ref().is_err_and(is_closed_stdout) {
            let warning = pipe.filter(|pipe| !pipe.is_strict).and_then(|pipe| pipe.refusals.warning());
            // Input that ends leaves its prompt without a line's end.
            let gap = if played.is_err() { "\n" } else { "" };
            warning.inspect(|warning| frontends::note(format_args!("{gap}{warning}")));
        }
        played.and_then(|played| Ok(flushed.map(|()| played)?))
    }

    /// Plays one session, or as many as `--games` asks for, and says which missed `--expect`.
    fn play_each(&self, mut pipe: Option<&mut Pipe<'_>>, printer: &mut Printer<'_>) -> Result<Played> {
        let GameOptions { seed, games, display, .. } = self.options();
        let language = display.language.chosen()?;
        let (policy, medium) = if pipe.is_some() {
            frontends::terminal::exit_on_ctrl_c();
            (Policy::Pipe, Medium::Pipe)
        } else {
            (Policy::Terminal, line::medium(printer))
        };
        let mut launcher = self.options().launcher(policy, language);
        let first_seed = games.map(|_| seed.unwrap_or_else(system::random_seed));
        let mut played = Played::default();
        for number in 0..games.unwrap_or(1) {
            launcher.seed = first_seed.map(|first| first.plus(number)).or(*seed);
            let mut response = display.response(language.unwrap_or_default());
            response.page.medium = medium;
            let session = self.open(launcher.clone(), response)?;
            let ending = match &mut pipe {
                Some(pipe) => pipe.play(session, printer),
                None => line::play(session, printer),
            }?;
            let complaint = display.expect.as_ref().and_then(|expected| expected.complaint(&ending));
            played.complaints.extend(complaint.map(|complaint| match first_seed {
                Some(first) => format!("with --seed {}: {complaint}", first.plus(number)),
                None => complaint,
            }));
            if ending.wants_menu {
                return Ok(Played { wants_menu: true, ..played });
            }
        }
        Ok(played)
    }
}
