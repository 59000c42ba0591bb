use std::collections::BTreeSet;
use std::sync::Arc;

use anyhow::Result;
use serde_json::{Value, json};
use unicode_width::UnicodeWidthStr;

use super::phrases;
use crate::disk;
use crate::engine::{Dice, Game, Look, Outcome, Page, Tone};
use crate::games::authoring::{Output, Request, SimulateOptions};
use crate::games::gamebook::book::{Book, SceneId, SceneKind};
use crate::games::gamebook::readers::random;
use crate::games::gamebook::rules::state::Gamebook;
use crate::games::gamebook::source::BookSource;
use crate::games::simulation::{LOSSES, Simulation};
use crate::session::play_script;
use crate::system;

const BAR_WIDTH: u64 = 30;

/// The report lists this many of the places that fewest readers see.
const PLACES_LISTED: usize = 10;

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Fact {
    Ending(SceneId),
    Died,
    NoWayOn,
    Unfinished,
    /// A script's games are not counted here.
    Saw(SceneId),
}

const LOST: [Fact; 3] = [Fact::Died, Fact::NoWayOn, Fact::Unfinished];

/// Tells whether a game was won, how it ended and what it saw. A script may leave no game.
fn result_of(game: Option<Gamebook>, seen: BTreeSet<SceneId>) -> (bool, Vec<Fact>) {
    let outcome = game.as_ref().and_then(Gamebook::outcome);
    let end = match game.filter(|_| outcome.is_some()) {
        None => Fact::Unfinished,
        Some(game) if game.hero.is_dead() => Fact::Died,
        Some(game) => game.ending_reached().map_or(Fact::NoWayOn, Fact::Ending),
    };
    (outcome == Some(Outcome::Won), seen.into_iter().map(Fact::Saw).chain([end]).collect())
}

pub fn run(source: &BookSource, options: &SimulateOptions, request: Request) -> Result<Output> {
    let script = options.script.as_deref().map(disk::read).transpose()?;
    let (loaded, seed) = (source.read()?, request.seed.unwrap_or_else(system::random_seed));
    let (book, name) = (&loaded.book, phrases::name(&loaded));
    let play = |seed| match &script {
        Some(script) => Some(result_of(
            play_script(Gamebook::new(Arc::clone(book)), Dice::new(seed), script.text(), system::CLOCK),
            BTreeSet::new(),
        )),
        None => random::read(book, seed, request.deadline).map(|(game, seen)| result_of(Some(game), seen)),
    };
    let games = Simulation::run(options, seed, request.deadline, |_| play);
    let mut output = Output::new(request.look, loaded.report);
    games.warn_if_cut_short(&mut output);
    let places = if script.is_some() { Vec::new() } else { games.places(book) };
    if request.json {
        output.page.line(Tone::Normal, games.book_json(book, loaded.file.name(), &places));
    } else {
        games.tell_heading(&name, &mut output.page);
        games.tell(book, &places, &mut output.page);
        games.tell_failing_seed(&mut output.page);
    }
    Ok(output)
}

impl Simulation<'_, Fact> {
    fn count(&self, fact: Fact) -> u64 {
        self.tally.get(&fact).copied().unwrap_or(0)
    }

    /// Lists the locations and conversations with the games that saw each, the least seen first.
    fn places(&self, book: &Book) -> Vec<(SceneId, u64)> {
        let places = book.scenes().filter(|(_, scene)| !matches!(scene.kind, SceneKind::Ending(_)));
        let mut places: Vec<_> = places.map(|(id, _)| (id, self.count(Fact::Saw(id)))).collect();
        places.sort_by_key(|&(_, games)| games);
        places
    }

    fn tell(&self, book: &Book, places: &[(SceneId, u64)], page: &mut Page) {
        let endings = book.endings().map(|(id, ending, outcome)| {
            (
                format!("{:<4}  {}", if outcome == Outcome::Won { "won" } else { "lost" }, ending.id),
                self.count(Fact::Ending(id)),
            )
        });
        let others = LOSSES.map(str::to_owned).into_iter().zip(LOST.map(|end| self.count(end)));
        self.tell_rows(&endings.chain(others.filter(|&(_, games)| games > 0)).collect::<Vec<_>>(), page);
        let rare = places.iter().filter(|&&(_, games)| games < self.games).take(PLACES_LISTED);
        let rare: Vec<_> = rare.map(|&(id, games)| (book[id].id.to_string(), games)).collect();
        if !rare.is_empty() {
            page.end_line();
            page.line(Tone::Title, "The places that fewest readers see");
            self.tell_rows(&rare, page);
        }
    }

    fn tell_rows(&self, rows: &[(String, u64)], page: &mut Page) {
        let width = rows.iter().map(|(label, _)| label.width()).max().unwrap_or(0);
        for (label, games) in rows {
            page.put(&format!(
                "  {label}{} {games:>9} {:>6.1}%",
                " ".repeat(width - label.width()),
                self.share(*games) * 100.0
            ));
            if page.look != Look::Plain && *games > 0 {
                page.tint(
                    Tone::Treasure,
                    format_args!(" {}", "█".repeat((games * BAR_WIDTH).div_ceil(self.games) as usize)),
                );
            }
            page.end_line();
        }
    }

    fn book_json(&self, book: &Book, name: &str, places: &[(SceneId, u64)]) -> Value {
        let endings = book.endings().map(|(id, ending, outcome)| {
            let games = self.count(Fact::Ending(id));
            json!({ "id": ending.id, "outcome": outcome, "games": games, "share": self.share(games) })
        });
        let places = places
            .iter()
            .map(|&(id, games)| json!({ "id": book[id].id, "games": games, "share": self.share(games) }));
        let own = json!({ "book": name, "endings": endings.collect::<Value>(), "places": places.collect::<Value>() });
        self.to_json(own, LOST.map(|end| self.count(end)))
    }
}
