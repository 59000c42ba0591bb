//! The adventure's entries in the menu, and the player's scores in each.

use std::cmp::Reverse;
use std::path::Path;
use std::sync::Arc;
use std::time::Duration;

use super::{GameResult, Streak, built_in_listings, date_of, help_mark, listing, out_of, results};
use crate::engine::save::WorldLabel;
use crate::engine::view::Row;
use crate::engine::{Game, Language, Outcome, Seed, Tone, tr};
use crate::games::adventure::load::builtin;
use crate::games::adventure::wording::amounts;
use crate::games::adventure::{Adventure, Motor, Score, WorldArgs, advisor, locate};
use crate::games::launch::{Group, Listing, Record, SCORES_SHOWN};
use crate::storage::scorebook;
use crate::system;

/// The menu waits this long for the proof of a world's best score.
const PROOF_TIME: Duration = Duration::from_millis(150);

/// The menu looks into at most this many entries of the current folder.
const FOLDERS_TRIED: usize = 500;

pub fn listings(language: Language) -> Vec<Listing> {
    let mut results = results::all();
    for world in builtin::CAMPAIGN {
        let load = || Some(world.loader().load().ok()?.0.motor);
        let games = games_in(&WorldLabel(world.name.into()), &results, load).map(|(_, games)| games);
        results.extend(games.into_iter().flatten().map(|(_, result)| result));
    }
    let entries = std::fs::read_dir(".").into_iter().flatten().flatten().take(FOLDERS_TRIED);
    let mut folders: Vec<_> = entries.map(|entry| entry.path()).chain([".".into()]).collect();
    folders.sort();
    let local = folders.iter().filter_map(|folder| locate::summary_of(folder));
    let mut listings = built_in_listings(&results, system::today(), language);
    listings.extend(local.map(|world| listing(&world, Group::Local, language)));
    listings
}

/// Gives each game in a world's score file, best first, as its date and player and its result. A line with no
/// result has an unknown hero, so it is set against the highest best. The world is loaded only if it has scores.
fn games_in(
    world: &WorldLabel,
    results: &[GameResult],
    load: impl FnOnce() -> Option<Motor>,
) -> Option<(Motor, Vec<(String, GameResult)>)> {
    let file = scorebook::read_default(Adventure::NAME, world)?;
    let lines = results::beside(&file, results.iter().filter(|result| *result.world == **world));
    let motor = lines.first().and_then(|_| load())?;
    let (goal, best) = (motor.settings.goal, highest_best(&motor));
    let mut games = Vec::new();
    for (line, result) in lines {
        let bare = || GameResult::of_score_line(&line.hero, world.clone(), goal, best);
        games.push((format!("{}  {}", line.date, line.hero.name), result.cloned().unwrap_or_else(bare)));
    }
    games.sort_by_key(|(_, result)| Reverse(result.score()));
    Some((motor, games))
}

fn highest_best(motor: &Motor) -> Option<Score> {
    motor.heroes().iter().filter_map(|hero| hero.best).max().or(motor.settings.best)
}

pub fn record(listing: &Listing, language: Language) -> Option<Record> {
    if listing.group == Group::Today {
        return record_of_generated(&listing.arguments, language);
    }
    let mut arguments = WorldArgs::default();
    arguments.words = listing.arguments.iter().map(Into::into).collect();
    let world = arguments.find(Path::to_owned, Some(Seed(0))).ok()?;
    // Each game of `random` is another world.
    let (is_fixed, is_builtin) = (*world.name != *builtin::RANDOM, world.files().is_empty());
    let (motor, games) = games_in(&world.label(), &results::all(), || Some(world.load().ok()?.0.motor))?;
    let motor = Arc::new(motor);
    let hero_of = |result: &GameResult| {
        let heroes = motor.heroes();
        heroes.iter().find(|hero| heroes.len() == 1 || Some(&hero.name.es) == result.hero.as_ref())
    };
    let top = games.iter().map(|(_, result)| result).find(|result| result.outcome == Outcome::Won);
    let own = top.map_or_else(
        || language.pick("sin victorias", "no win yet").into(),
        |top| amounts::score(top.score(), language),
    );
    // The tests prove a built-in world's stated best. Any other is proven here, if that is quick.
    let prove =
        || advisor::proven_best(&Adventure::new(Arc::clone(&motor)), None, system::clock().after(PROOF_TIME));
    let summary = if let Some((top, hero)) = top.zip(top.and_then(hero_of))
        && let Some(best) = hero.best
    {
        format!("{} ({})", out_of(top.score(), best, language), hero.name.get(language))
    } else if is_fixed && let Some(best) = highest_best(&motor).filter(|_| is_builtin).or_else(prove) {
        let best = amounts::figure(best, language);
        tr!(language, "{own} (óptimo demostrado: {best})", "{own} (proven best: {best})").into()
    } else {
        own
    };
    let rows = games.iter().take(SCORES_SHOWN).map(|(title, result)| {
        let hero = hero_of(result);
        row(
            title,
            result,
            hero.map(|hero| &**hero.name.get(language)),
            hero.and_then(|hero| hero.best),
            language,
        )
    });
    Some(Record {
        summary: summary + help_mark(top.is_some_and(|top| top.helped), language),
        rows: rows.collect(),
    })
}

/// No two generated towers can be ranked together, so these are the latest games, and no tower is made.
fn record_of_generated(arguments: &[String], language: Language) -> Option<Record> {
    let results = results::all();
    let is_own = |result: &&GameResult| match arguments {
        [name, _, difficulty] => *result.world == format!("{name}-{difficulty}"),
        [name] => result.world.date().is_some() && result.world.starts_with(name),
        _ => false,
    };
    let own: Vec<_> =
        results.iter().rev().filter(is_own).filter(|result| result.outcome != Outcome::Quit).collect();
    let (wins, games) = (own.iter().filter(|result| result.outcome == Outcome::Won).count(), own.len());
    let summary = match date_of(&own.first()?.world) {
        Some(_) => Streak::of(&results, system::today()).in_words(language),
        None => tr!(language, "ganadas: {wins} de {games}", "won: {wins} of {games}").into(),
    };
    let rows = own.iter().take(SCORES_SHOWN).map(|result| {
        let figures = match (result.outcome, result.win()) {
            (_, Some(win)) => out_of(win.score, win.best, language),
            (Outcome::Won, None) => amounts::score(result.score(), language),
            _ => language.pick("perdida", "lost").into(),
        };
        let date = result.world.date().map(|date| format!("{date}  ")).unwrap_or_default();
        Row::new(tone(result), &format!("{date}{figures}{}", help_mark(result.helped, language)), "")
    });
    Some(Record { summary, rows: rows.collect() })
}

fn row(title: &str, result: &GameResult, hero: Option<&str>, best: Option<Score>, language: Language) -> Row {
    let is_won = result.outcome == Outcome::Won;
    let remarks = [
        hero,
        (!is_won).then(|| language.pick("perdida", "lost")),
        result.helped.then(|| language.pick("con ayuda", "with help")),
    ];
    let remarks = remarks.into_iter().flatten().collect::<Vec<_>>().join(", ");
    let text = if remarks.is_empty() { title.to_owned() } else { format!("{title} ({remarks})") };
    let figures = match best.filter(|_| is_won) {
        Some(best) => out_of(result.score(), best, language),
        None => amounts::score(result.score(), language),
    };
    Row::new(tone(result), &text, figures)
}

fn tone(result: &GameResult) -> Tone {
    if result.outcome == Outcome::Won { Tone::Normal } else { Tone::Aside }
}
