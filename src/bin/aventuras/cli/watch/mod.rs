//! `--watch`: a game that goes on while its author changes its files.

mod verdict;

use std::ffi::OsString;
use std::sync::Arc;

use anyhow::Result;

use self::verdict::{Judge, Subject};
use super::fullscreen;
use super::games::GameCommand;
use super::play::PlayCommand;
use super::status::Status;
use crate::disk::WatchedFiles;
use crate::engine::{Language, Look, Page, Seed, Tone, sanitize, say, tr};
use crate::files::Report;
use crate::frontends::screen::{Screen, Watcher};
use crate::frontends::{self, colour, note};
use crate::games::{UsageError, usage_error};
use crate::session::{Policy, Session, Verdict};
use crate::storage::Launcher;
use crate::system;

struct Watch {
    command: Arc<PlayCommand>,
    language: Language,
    /// Every reload has the same dice, so that the same answers lead to the same place.
    seed: Seed,
    files: WatchedFiles,
    is_outdated: bool,
    /// Why the files did not load the last time. The game from before goes on meanwhile.
    mistakes: Vec<String>,
    /// The answers of the player's own game. Those that no longer hold come back if the next save mends them.
    answers: String,
    /// Those of them that the last reload took.
    held: String,
    judge: Judge,
}

/// Gives the words that name the files of a game, if it is to be watched.
pub fn watched_words(command: &PlayCommand) -> Option<Vec<OsString>> {
    match command {
        PlayCommand::New(GameCommand::Adventure { own, .. }) if own.watch => Some(own.world.words.clone()),
        PlayCommand::New(GameCommand::Gamebook { own, .. }) if own.watch => {
            Some(own.book.iter().map(Into::into).collect())
        }
        _ => None,
    }
}

fn files_among(words: &[OsString]) -> Result<WatchedFiles> {
    WatchedFiles::among(words).ok_or_else(|| usage_error("--watch needs a file or a folder that exists"))
}

/// Runs a command, and again at each save, until the program is stopped.
pub fn repeat(words: &[OsString], run: impl Fn() -> Result<Status>) -> Result<Status> {
    let mut files = files_among(words)?;
    frontends::terminal::exit_on_ctrl_c();
    loop {
        match run() {
            Err(error) if error.is::<UsageError>() => return Err(error),
            Err(error) => _ = Status::report(&error),
            Ok(_) => {}
        }
        note("\nWatching for the next save. Ctrl-C stops.\n");
        files.wait_for_change();
    }
}

pub fn play(command: PlayCommand, words: &[OsString]) -> Result<Status> {
    let (files, options) = (files_among(words)?, command.options());
    let language = fullscreen::language("--watch", options.display.language)?;
    let (seed, command) = (options.seed.unwrap_or_else(system::random_seed), Arc::new(command));
    let judge = Judge::new(Subject { command: Arc::clone(&command), language });
    let (mistakes, answers, held) = Default::default();
    let mut watch =
        Watch { command, language, seed, files, is_outdated: false, mistakes, answers, held, judge };
    let mut session = loop {
        match watch.open().map_err(anyhow::Error::downcast::<Report>) {
            Ok(session) => break session,
            Err(report) => frontends::show(&report?),
        }
        note("The game starts once this is mended and saved. Ctrl-C stops.\n");
        watch.files.wait_for_change();
    };
    watch.judge.start();
    let mut screen = Screen::open(language, colour::is_wanted())?;
    let exit = screen.play(&mut session, Some(&mut watch));
    fullscreen::leave(screen, session, exit).map(|_| Status::Success)
}

impl Watch {
    fn open(&self) -> Result<Session> {
        let (launcher, response) = fullscreen::prepare(&self.command, self.language);
        let launcher =
            Launcher { policy: Policy::Replay, is_watched: true, seed: Some(self.seed), ..launcher };
        self.command.open(launcher, response)
    }

    fn replay(&mut self, session: &mut Session) {
        for answer in self.answers.lines() {
            let is_over = session.game().is_none_or(|game| game.outcome().is_some());
            if is_over || session.submit(answer).response.verdict != Some(Verdict::Accepted) {
                break;
            }
        }
        self.held = answers_of(session);
        if !self.answers.is_empty() && session.game().is_some_and(|game| game.outcome().is_none()) {
            session.submit("/look");
        }
    }
}

impl Watcher for Watch {
    fn has_news(&mut self) -> bool {
        self.is_outdated |= self.files.have_changed();
        self.judge.has_news() || self.is_outdated
    }

    fn reload(&mut self, session: &mut Session) -> bool {
        if !std::mem::take(&mut self.is_outdated) {
            return false;
        }
        self.judge.stop();
        let mut opened = match self.open() {
            Ok(opened) => opened,
            Err(error) => {
                self.mistakes = match error.downcast::<Report>() {
                    Ok(report) => report.headlines().collect(),
                    Err(other) => vec![sanitize(&other.to_string()).into_owned()],
                };
                return false;
            }
        };
        self.mistakes.clear();
        if answers_of(session) != self.held {
            self.answers = answers_of(session);
        }
        self.replay(&mut opened);
        *session = opened;
        self.judge.start();
        true
    }

    fn panel(&self) -> Page {
        let mut page = Page::new(self.language, Look::Drawn);
        if !self.mistakes.is_empty() {
            say!(
                &mut page,
                Bad,
                "No se ha cargado; sigues en la versión anterior:",
                "Not loaded, so this is still the version before:"
            );
            self.mistakes.iter().for_each(|mistake| page.line(Tone::Bad, mistake));
            return page;
        }
        let (held, all) = (self.held.lines().count(), self.answers.lines().count());
        if held < all {
            page.tint(
                Tone::Refusal,
                tr!(
                    self.language,
                    "Valen {held} de {all} respuestas. ",
                    "{held} of {all} answers still hold. "
                ),
            );
        }
        self.judge.tell(&mut page);
        page
    }
}

fn answers_of(session: &mut Session) -> String {
    session.game().map(|game| game.answers().to_owned()).unwrap_or_default()
}
