//! What `--watch` says of a world or a book, worked out in the background.

use std::path::Path;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::thread::{self, JoinHandle};
use std::time::Duration;

use crate::cli::games::GameCommand;
use crate::cli::play::PlayCommand;
use crate::engine::{Clock, Deadline, Language, Look, Medium, Page, Reach, Tone, say, tr};
use crate::games::adventure::solver::{self, Query};
use crate::games::adventure::wording::amounts;
use crate::games::adventure::{self, Adventure, WorldArgs, greedy};
use crate::games::authoring::Request;
use crate::games::gamebook::{self, BookSource};
use crate::system;

/// The check and the search for the best score each have this long.
const TIME_LIMIT: Duration = Duration::from_secs(5);

static IS_OUTDATED: AtomicBool = AtomicBool::new(false);

const CLOCK: Clock =
    Clock::Real { now: system::elapsed, is_interrupted: || IS_OUTDATED.load(Ordering::Relaxed) };

#[derive(Clone)]
pub struct Subject {
    pub command: Arc<PlayCommand>,
    pub language: Language,
}

pub struct Judge {
    subject: Subject,
    work: Option<JoinHandle<Option<Page>>>,
    /// The work under way is for files that have changed since, so it starts again when it has stopped.
    must_restart: bool,
    verdict: Option<Page>,
}

impl Judge {
    pub fn new(subject: Subject) -> Self {
        Self { subject, work: None, must_restart: false, verdict: None }
    }

    pub fn stop(&mut self) {
        IS_OUTDATED.store(true, Ordering::Relaxed);
        self.verdict = None;
    }

    pub fn start(&mut self) {
        self.must_restart = self.work.is_some();
        if !self.must_restart {
            IS_OUTDATED.store(false, Ordering::Relaxed);
            let subject = self.subject.clone();
            self.work = thread::Builder::new().spawn(move || subject.judge()).ok();
        }
    }

    pub fn has_news(&mut self) -> bool {
        let Some(work) = self.work.take_if(|work| work.is_finished()) else { return false };
        self.verdict = work.join().ok().flatten().filter(|_| !IS_OUTDATED.load(Ordering::Relaxed));
        if self.must_restart {
            self.start();
        }
        true
    }

    pub fn tell(&self, page: &mut Page) {
        let Some(verdict) = &self.verdict else { return say!(page, Aside, "Comprobando…", "Checking…") };
        page.append(verdict);
    }
}

impl Subject {
    fn judge(&self) -> Option<Page> {
        let request = Request {
            deadline: CLOCK.after(TIME_LIMIT),
            look: Look::Plain,
            medium: Medium::Pipe,
            json: false,
            seed: None,
        };
        let (findings, world) = match &*self.command {
            PlayCommand::New(GameCommand::Adventure { own, .. }) => {
                let options = adventure::commands::check::WorldOptions::default();
                (adventure::commands::check::run(&own.world, &options, request).ok()?, Some(&own.world))
            }
            PlayCommand::New(GameCommand::Gamebook { own, .. }) => {
                (gamebook::commands::check::run(&BookSource::File(own.book.clone()?), request).ok()?, None)
            }
            _ => return None,
        };
        let (language, mut page) = (self.language, Page::new(self.language, Look::Drawn));
        let (tone, verdict) = match findings.winnable? {
            Reach::Always => (Tone::Good, language.pick("Se puede ganar.", "It can be won.")),
            Reach::WithLuck => {
                (Tone::Treasure, language.pick("Solo se gana con suerte.", "It takes luck to win."))
            }
            Reach::Unknown => {
                (Tone::Treasure, language.pick("No se sabe si se puede ganar.", "No win was found in time."))
            }
            Reach::Never => (Tone::Bad, language.pick("No se puede ganar.", "It can't be won.")),
        };
        page.tint(tone, verdict);
        let world = world.filter(|_| findings.winnable == Some(Reach::Always));
        page.line(
            Tone::Normal,
            world.and_then(|world| scores(world, CLOCK.after(TIME_LIMIT), language)).unwrap_or_default(),
        );
        findings.report.headlines().take(2).for_each(|problem| page.line(Tone::Refusal, problem));
        Some(page)
    }
}

/// Tells the best score, and how the greedy player does with the same hero.
fn scores(world: &WorldArgs, deadline: Deadline, language: Language) -> Option<String> {
    let game = Adventure::new(Arc::new(world.find(Path::to_owned, None).ok()?.load().ok()?.0.motor))
        .with_secrets_known();
    let solution = solver::solve(&game, Query::best(deadline.share(0.9)));
    let label = if solution.is_proven() {
        language.pick("Óptimo", "Best")
    } else {
        language.pick("Mejor hallado", "Best found")
    };
    let plan = solution.plan?;
    let best = format!(" {label}: {}.", amounts::score(plan.score, language));
    let mut played = Adventure::with_hero(Arc::clone(&game.motor), plan.hero.listed, plan.hero.stats);
    while greedy::take_turn(&mut played, &mut |_, _| {}) {
        if deadline.has_passed() {
            return Some(best);
        }
    }
    let share =
        |score: adventure::Score| score.thousandths.saturating_mul(100).checked_div(plan.score.thousandths);
    let greedy = if let Some(share) = greedy::score(played).map(|score| share(score).unwrap_or(100)) {
        tr!(language, "El jugador voraz saca el {share} %.", "The greedy player gets {share}%.")
    } else {
        tr!(language, "El jugador voraz pierde.", "The greedy player loses.")
    };
    Some(format!("{best} {greedy}"))
}
