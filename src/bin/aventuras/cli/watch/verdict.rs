//! What `--watch` says of a world or a book, worked out in the background.

use std::path::Path;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::{Arc, Mutex};
use std::thread::{self, JoinHandle};
use std::time::Duration;

use crate::cli::games::GameCommand;
use crate::cli::play::PlayCommand;
use crate::engine::{Clock, Language, Look, Medium, Page, Reach, Tone, tr};
use crate::games::adventure::campaign::Win;
use crate::games::adventure::commands::check;
use crate::games::adventure::solver::{self, Plan, Query};
use crate::games::adventure::wording::amounts;
use crate::games::adventure::{Adventure, WorldArgs, greedy};
use crate::games::authoring::Request;
use crate::games::gamebook::{self, BookSource};
use crate::system;

/// The check and the search for the best score each have this long.
const TIME_LIMIT: Duration = Duration::from_secs(5);

/// How many verdicts wait for their turn. Each makes the one under way needless, which then stops.
static WAITING: AtomicUsize = AtomicUsize::new(0);

const CLOCK: Clock =
    Clock::Real { now: system::elapsed, is_interrupted: || WAITING.load(Ordering::Relaxed) > 0 };

/// Starts to work out a verdict, which is `None` if the files don't load.
pub fn start(command: Arc<PlayCommand>, language: Language) -> JoinHandle<Option<Page>> {
    static TURN: Mutex<()> = Mutex::new(());
    WAITING.fetch_add(1, Ordering::Relaxed);
    thread::spawn(move || {
        let _turn = TURN.lock();
        (WAITING.fetch_sub(1, Ordering::Relaxed) == 1).then(|| judge(&command, language))?
    })
}

fn judge(command: &PlayCommand, language: Language) -> Option<Page> {
    let deadline = CLOCK.after(TIME_LIMIT);
    let request = Request { deadline, look: Look::Plain, medium: Medium::Pipe, json: false, seed: None };
    let (findings, scores) = match command {
        PlayCommand::New(GameCommand::Adventure { own, .. }) => {
            (check::run(&own.world, &check::WorldOptions::default(), request), scores(&own.world, language))
        }
        PlayCommand::New(GameCommand::Gamebook { own, .. }) => {
            (gamebook::commands::check::run(&BookSource::File(own.book.clone()?), request), None)
        }
        _ => return None,
    };
    let (findings, mut page) = (findings.ok()?, Page::new(language, Look::Drawn));
    let (tone, spanish, english) = match findings.winnable? {
        Reach::Always => (Tone::Good, "Se puede ganar.", "It can be won."),
        Reach::WithLuck => (Tone::Treasure, "Solo se gana con suerte.", "It takes luck to win."),
        Reach::Unknown => {
            (Tone::Treasure, "No se ha hallado victoria a tiempo.", "No win was found in time.")
        }
        Reach::Never => (Tone::Bad, "No se puede ganar.", "It can't be won."),
    };
    page.tint(tone, language.pick(spanish, english));
    page.line(Tone::Normal, scores.unwrap_or_default());
    findings.report.headlines().take(2).for_each(|problem| page.line(Tone::Refusal, problem));
    Some(page)
}

/// Tells the best score, and how the greedy player does with the same hero.
fn scores(world: &WorldArgs, language: Language) -> Option<String> {
    let motor = Arc::new(world.find(Path::to_owned, None).ok()?.load().ok()?.0.motor);
    let game = Adventure::new(Arc::clone(&motor)).with_secrets_known();
    let solution = solver::solve(&game, Query::best(CLOCK.after(TIME_LIMIT)));
    let (spanish, english) =
        if solution.is_proven() { ("Óptimo", "Best") } else { ("Mejor hallado", "Best found") };
    let Plan { hero, score: best, .. } = solution.plan?;
    let greedy = greedy::score(Adventure::with_hero(motor, hero.listed, hero.stats));
    let share = greedy.map(|score| Win { score, best, is_helped: false }.percent());
    let greedy = share.map_or(tr!(language, "pierde", "loses"), |share| {
        tr!(language, "saca el {share} %", "gets {share}%")
    });
    let best = amounts::score(best, language);
    Some(language.pick(
        format!(" {spanish}: {best}. El jugador voraz {greedy}."),
        format!(" {english}: {best}. The greedy player {greedy}."),
    ))
}
