//! `--watch`: a game that goes on while its author changes its files.

mod verdict;

use std::ffi::OsString;
use std::sync::Arc;
use std::thread::{self, JoinHandle};

use anyhow::Result;

use super::fullscreen;
use super::games::GameCommand;
use super::play::PlayCommand;
use super::status::{Status, headlines};
use crate::disk::{WATCH_POLL, WatchedFiles};
use crate::engine::{Language, Look, Page, Seed, Tone, say, tr};
use crate::frontends::note;
use crate::frontends::screen::{Screen, Watcher};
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
    /// The answers of the player's own game. Those that no longer hold come back if the next save mends them.
    answers: String,
    /// Those of them that the last reload took.
    held: String,
    judging: Option<JoinHandle<Option<Page>>>,
    /// The verdict, or why the files did not load.
    panel: Option<Page>,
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

/// Tries something, and again at each save, until it gives a result. Only the first try can be a usage error,
/// since a file that is briefly missing may look like one.
pub fn until<T>(words: &[OsString], attempt: impl Fn() -> Result<Option<T>>) -> Result<(T, WatchedFiles)> {
    let mut files = WatchedFiles::among(words)
        .ok_or_else(|| usage_error("--watch needs a file or a folder that exists"))?;
    let mut is_first = true;
    loop {
        match attempt() {
            Ok(Some(result)) => return Ok((result, files)),
            Err(error) if is_first && error.is::<UsageError>() => return Err(error),
            other => _ = other.inspect_err(|error| _ = Status::report(error)),
        }
        note("\nWatching for the next save. Ctrl-C stops.\n");
        while !files.have_changed() {
            thread::sleep(WATCH_POLL);
        }
        is_first = false;
    }
}

pub fn play(command: PlayCommand, words: &[OsString]) -> Result<Status> {
    let language = fullscreen::language("--watch", command.options().display.language)?;
    let (seed, command) = (command.options().seed.unwrap_or_else(system::random_seed), Arc::new(command));
    let (mut session, files) = until(words, || open(&command, language, seed).map(Some))?;
    let judging = Some(verdict::start(Arc::clone(&command), language));
    let (panel, answers, held) = (None, String::new(), String::new());
    let mut watch =
        Watch { command, language, seed, files, is_outdated: false, answers, held, judging, panel };
    let mut screen = Screen::open(language)?;
    let exit = screen.play(&mut session, Some(&mut watch));
    fullscreen::leave(screen, session, exit).map(|_| Status::Success)
}

fn open(command: &PlayCommand, language: Language, seed: Seed) -> Result<Session> {
    let (launcher, response) = fullscreen::prepare(command, language);
    command
        .open(Launcher { policy: Policy::Replay, is_watched: true, seed: Some(seed), ..launcher }, response)
}

impl Watch {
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
        self.is_outdated = self.files.have_changed();
        let verdict = self.judging.take_if(|work| work.is_finished()).and_then(|work| work.join().ok()?);
        verdict.map(|verdict| self.panel = Some(verdict)).is_some() || self.is_outdated
    }

    fn reload(&mut self, session: &mut Session) -> bool {
        if !self.is_outdated {
            return false;
        }
        (self.judging, self.panel) = (Some(verdict::start(Arc::clone(&self.command), self.language)), None);
        let opened = open(&self.command, self.language, self.seed).inspect_err(|error| {
            let page = self.panel.insert(Page::new(self.language, Look::Drawn));
            say!(
                page,
                Bad,
                "No se ha cargado; sigue la versión anterior:",
                "Not loaded, so this is the version before:"
            );
            page.line(Tone::Bad, headlines(error).join("\n"));
        });
        let Ok(mut opened) = opened else { return false };
        if answers_of(session) != self.held {
            self.answers = answers_of(session);
        }
        self.replay(&mut opened);
        *session = opened;
        true
    }

    fn panel(&self) -> Page {
        let (language, held, all) = (self.language, self.held.lines().count(), self.answers.lines().count());
        let mut page = Page::new(language, Look::Drawn);
        if held < all {
            let count =
                tr!(language, "Valen {held} de {all} respuestas. ", "{held} of {all} answers still hold. ");
            page.tint(Tone::Refusal, count);
        }
        match &self.panel {
            Some(panel) => page.append(panel),
            None => page.line(Tone::Aside, language.pick("Comprobando…", "Checking…")),
        }
        page
    }
}

fn answers_of(session: &mut Session) -> String {
    session.game().map(|game| game.answers().to_owned()).unwrap_or_default()
}
