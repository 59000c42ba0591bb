//! The worlds and quests in the menu, and their scores.

use std::path::Path;
use std::sync::Arc;
use std::time::Duration;

use super::load::{self, Summary, builtin};
use super::wording::amounts;
use super::{Adventure, Goal, Score, WorldArgs, advisor, score};
use crate::engine::view::Row;
use crate::engine::{Deadline, Game, Language, Seed, Tone, tr};
use crate::games::launch::{Listing, Record, SCORES_SHOWN};
use crate::storage::scorebook;

/// The menu waits this long for the proof of a world's best score.
const PROOF_TIME: Duration = Duration::from_millis(150);

/// No more of the current folder's entries are looked into.
const FOLDERS_TRIED: usize = 500;

pub fn all(language: Language) -> Vec<Listing> {
    let listing = |world: Summary, is_local| Listing {
        is_local,
        ..Listing::new(world.title.get(language), world.pitch.get(language), &[&world.name])
    };
    let entries = std::fs::read_dir(".").into_iter().flatten().flatten().take(FOLDERS_TRIED);
    let mut folders: Vec<_> = entries.map(|entry| entry.path()).chain([".".into()]).collect();
    folders.sort();
    let local =
        folders.iter().filter_map(|folder| load::summary_of(folder)).map(|world| listing(world, true));
    builtin::summaries().into_iter().map(|world| listing(world, false)).chain(local).collect()
}

pub fn record(listing: &Listing, language: Language) -> Option<Record> {
    let mut arguments = WorldArgs::default();
    arguments.words = listing.arguments.iter().map(Into::into).collect();
    let world = arguments.find(Path::to_owned, Some(Seed(0))).ok()?;
    let file = scorebook::read_default(Adventure::NAME, &world.label())?;
    score::ranked(&file, Goal::Coins).first()?;
    // Each game of `random` is another world.
    let (is_fixed, is_builtin) = (*world.name != *builtin::RANDOM, world.files().is_empty());
    let game = Adventure::new(Arc::new(world.load().ok()?.0.motor));
    let goal = game.motor().settings.goal;
    let scores = score::ranked(&file, goal);
    let own =
        scores.iter().find(|score| score.is_alive()).map(|line| amounts::score(line.score(goal), language));
    let own = own.unwrap_or_else(|| language.pick("sin victorias", "no win yet").into());
    let best = is_fixed.then(|| proven_best(&game, is_builtin)).flatten();
    let best = best.map(|best| {
        format!(
            " ({} {})",
            language.pick("óptimo demostrado:", "proven best:"),
            amounts::figure(best, language)
        )
    });
    let row = |score: &score::ScoreLine<'_>| {
        let (date, name) = (score.date, &score.name);
        let (tone, text) = if score.is_alive() {
            (Tone::Normal, format!("{date}  {name}").into())
        } else {
            (Tone::Aside, tr!(language, "{date}  {name} (murió)", "{date}  {name} (died)"))
        };
        Row::new(tone, &text, amounts::score(score.score(goal), language))
    };
    Some(Record {
        summary: own + &best.unwrap_or_default(),
        rows: scores.iter().take(SCORES_SHOWN).map(row).collect(),
    })
}

/// A built-in quest's stated figures are proven by the tests. Any other is proven here, if that is quick.
fn proven_best(game: &Adventure, is_builtin: bool) -> Option<Score> {
    let stated = game.motor().heroes().iter().filter_map(|hero| hero.best).max().filter(|_| is_builtin);
    stated.or_else(|| advisor::proven_best(game, None, Deadline::after(PROOF_TIME)))
}
