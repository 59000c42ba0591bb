use std::collections::{BTreeMap, BTreeSet};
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
use crate::games::simulation::{Simulation, Tally};
use crate::session::play_script;
use crate::system;

const BAR_WIDTH: u64 = 30;

/// The report lists this many of the places that fewest readers see.
const PLACES_LISTED: usize = 10;

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum End {
    Ending(SceneId),
    Died,
    NoWayOn,
    Unfinished,
}

#[derive(Default)]
struct BookTally {
    ends: BTreeMap<End, u64>,
    /// The number of games in which each scene was seen. A script's games are not counted here.
    seen: BTreeMap<SceneId, u64>,
}

impl Tally for BookTally {
    /// The game, unless a script left it unfinished, and the scenes that were seen.
    type Played = (Option<Gamebook>, BTreeSet<SceneId>);

    fn count(&mut self, (game, seen): Self::Played) -> bool {
        let outcome = game.as_ref().and_then(Gamebook::outcome);
        let end = match game.filter(|_| outcome.is_some()) {
            None => End::Unfinished,
            Some(game) if game.hero.is_dead() => End::Died,
            Some(game) => game.ending_reached().map_or(End::NoWayOn, End::Ending),
        };
        *self.ends.entry(end).or_default() += 1;
        for scene in seen {
            *self.seen.entry(scene).or_default() += 1;
        }
        outcome == Some(Outcome::Won)
    }

    fn merge(&mut self, other: Self) {
        other.ends.into_iter().for_each(|(end, games)| *self.ends.entry(end).or_default() += games);
        other.seen.into_iter().for_each(|(scene, games)| *self.seen.entry(scene).or_default() += games);
    }
}

pub fn run(source: &BookSource, options: &SimulateOptions, request: Request) -> Result<Output> {
    let script = options.script.as_deref().map(disk::read).transpose()?;
    let (loaded, seed) = (source.read()?, request.seed.unwrap_or_else(system::random_seed));
    let (book, name) = (&loaded.book, phrases::name(&loaded));
    let play = |seed| match &script {
        Some(script) => Some((
            play_script(Gamebook::new(Arc::clone(book)), Dice::new(seed), script.text(), system::CLOCK),
            BTreeSet::new(),
        )),
        None => random::read(book, seed, request.deadline).map(|(game, seen)| (Some(game), seen)),
    };
    let games = Simulation::<BookTally>::run(options.games, seed, request.deadline, |_| play);
    let mut output = Output::new(request.look, loaded.report);
    games.warn_if_cut_short(&mut output);
    let places = if script.is_some() { Vec::new() } else { games.places(book) };
    let failing_seed = games.failing_seed().filter(|_| script.is_some());
    if request.json {
        let mut object = games.to_json(book, &places);
        (object["failing_seed"], object["book"]) = (json!(failing_seed), json!(loaded.file.name()));
        (object["seed"], object["complete"]) = (json!(seed), json!(games.games == options.games));
        output.page.line(Tone::Normal, object);
    } else {
        games.tell_heading(&name, &mut output.page);
        games.tell(book, &places, &mut output.page);
        if let Some(seed) = failing_seed {
            output.page.line(Tone::Bad, format_args!("The script does not win with --seed {seed}."));
        }
    }
    Ok(output)
}

impl Simulation<BookTally> {
    fn count(&self, end: End) -> u64 {
        self.tally.ends.get(&end).copied().unwrap_or(0)
    }

    /// Lists the locations and conversations with the games that saw each, the least seen first.
    fn places(&self, book: &Book) -> Vec<(SceneId, u64)> {
        let places = book.scenes().filter(|(_, scene)| !matches!(scene.kind, SceneKind::Ending(_)));
        let mut places: Vec<_> =
            places.map(|(id, _)| (id, self.tally.seen.get(&id).copied().unwrap_or(0))).collect();
        places.sort_by_key(|&(_, games)| games);
        places
    }

    fn tell(&self, book: &Book, places: &[(SceneId, u64)], page: &mut Page) {
        let endings = book.endings().map(|(id, ending, outcome)| {
            (
                format!("{:<4}  {}", if outcome == Outcome::Won { "won" } else { "lost" }, ending.id),
                self.count(End::Ending(id)),
            )
        });
        let others = [("died", End::Died), ("no way on", End::NoWayOn), ("unfinished", End::Unfinished)];
        let others = others
            .into_iter()
            .map(|(label, end)| (label.to_owned(), self.count(end)))
            .filter(|&(_, games)| games > 0);
        self.tell_rows(&endings.chain(others).collect::<Vec<_>>(), page);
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

    fn to_json(&self, book: &Book, places: &[(SceneId, u64)]) -> Value {
        let endings = book.endings().map(|(id, ending, outcome)| {
            let games = self.count(End::Ending(id));
            json!({ "id": ending.id, "outcome": outcome, "games": games, "share": self.share(games) })
        });
        let places = places
            .iter()
            .map(|&(id, games)| json!({ "id": book[id].id, "games": games, "share": self.share(games) }));
        json!({
            "games": self.games,
            "wins": self.wins,
            "win_rate": self.share(self.wins),
            "deaths": self.count(End::Died),
            "no_way_on": self.count(End::NoWayOn),
            "unfinished": self.count(End::Unfinished),
            "endings": endings.collect::<Vec<_>>(),
            "places": places.collect::<Vec<_>>(),

        })
    }
}
