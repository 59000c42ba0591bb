//! A player's scores in one world, each with its hero, that hero's best, and whether it had help.

use std::path::Path;
use std::sync::Arc;
use std::time::Duration;

use super::daily::{self, Streak};
use super::medal::{Win, help_mark};
use super::results::{self, GameResult};
use crate::engine::view::Row;
use crate::engine::{Game, Language, Outcome, Seed, Text, Tone, tr};
use crate::games::adventure::load::builtin;
use crate::games::adventure::score::{self, ScoreLine};
use crate::games::adventure::wording::amounts;
use crate::games::adventure::{Adventure, Goal, ListedHero, Motor, Score, WorldArgs, advisor};
use crate::games::launch::{Group, Listing, Record, SCORES_SHOWN};
use crate::storage::scorebook;
use crate::system;

/// The menu waits this long for the proof of a world's best score.
const PROOF_TIME: Duration = Duration::from_millis(150);

/// A line of a score file, and what the results add to it.
struct Scored<'a> {
    line: ScoreLine<'a>,
    score: Score,
    hero: Option<&'a ListedHero>,
    is_helped: bool,
}

impl<'a> Scored<'a> {
    /// Takes the line's own result out of the list, since two games may end alike.
    fn new(line: ScoreLine<'a>, motor: &'a Motor, results: &mut Vec<GameResult>) -> Self {
        let result =
            results.iter().position(|result| line.ends_with(&result.line)).map(|at| results.remove(at));
        let name: Option<&Text> = result.as_ref().and_then(|result| result.hero.as_ref());
        let heroes = motor.heroes();
        Self {
            score: line.score(motor.settings.goal),
            line,
            hero: heroes.iter().find(|hero| heroes.len() == 1 || Some(&hero.name.es) == name),
            is_helped: result.is_some_and(|result| result.helped),
        }
    }

    fn row(&self, language: Language) -> Row {
        let (date, name, is_alive) = (self.line.date, &self.line.name, self.line.is_alive());
        let remarks = [
            self.hero.map(|hero| &**hero.name.get(language)),
            (!is_alive).then(|| language.pick("murió", "died")),
            self.is_helped.then(|| language.pick("con ayuda", "with help")),
        ];
        let remarks = remarks.into_iter().flatten().collect::<Vec<_>>().join(", ");
        let text = if remarks.is_empty() {
            format!("{date}  {name}")
        } else {
            format!("{date}  {name} ({remarks})")
        };
        let figures = match self.hero.and_then(|hero| hero.best).filter(|_| is_alive) {
            Some(best) => out_of(self.score, best, language),
            None => amounts::score(self.score, language),
        };
        Row::new(if is_alive { Tone::Normal } else { Tone::Aside }, &text, figures)
    }
}

pub fn out_of(score: Score, best: Score, language: Language) -> String {
    let (score, best) = (amounts::figure(score, language), amounts::score(best, language));
    tr!(language, "{score} de {best}", "{score} of {best}").into()
}

/// Gives a built-in world's finest win. A score with no result, as from an earlier release, is set against the
/// highest of the heroes' bests.
pub fn finest_win(world: &builtin::Builtin, results: &[GameResult]) -> Option<Win> {
    let own = || results.iter().filter(|result| *result.world == *world.name);
    let from_score_file = || {
        let file =
            scorebook::read_default(Adventure::NAME, world.name).filter(|file| !file.text().is_empty())?;
        let best = highest_best(&world.loader().load().ok()?.0.motor)?;
        let is_bare = |line: &ScoreLine<'_>| !own().any(|result| line.ends_with(&result.line));
        let line =
            score::ranked(&file, best.goal).into_iter().find(|line| line.is_alive() && is_bare(line))?;
        Some(Win { score: line.score(best.goal), best, is_helped: false })
    };
    Win::finest(own().filter_map(GameResult::win).chain(from_score_file()))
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
    let label = world.label();
    let file = scorebook::read_default(Adventure::NAME, &label)?;
    score::ranked(&file, Goal::Coins).first()?;
    // Each game of `random` is another world.
    let (is_fixed, is_builtin) = (*world.name != *builtin::RANDOM, world.files().is_empty());
    let game = Adventure::new(Arc::new(world.load().ok()?.0.motor));
    let (motor, mut results) = (game.motor(), results::all());
    results.retain(|result| *result.world == *label);
    let mut scores = score::ranked(&file, motor.settings.goal)
        .into_iter()
        .map(|line| Scored::new(line, motor, &mut results));
    let shown: Vec<_> = scores.by_ref().take(SCORES_SHOWN).collect();
    let lower_win = shown
        .iter()
        .all(|scored| !scored.line.is_alive())
        .then(|| scores.find(|scored| scored.line.is_alive()))
        .flatten();
    let top = shown.iter().find(|scored| scored.line.is_alive()).or(lower_win.as_ref());

    let of_hero = top.and_then(|top| Some((top.score, top.hero?.best?, top.hero?.name.get(language))));
    let summary = if let Some((score, best, hero)) = of_hero {
        format!("{} ({hero})", out_of(score, best, language))
    } else {
        let own = top.map_or_else(
            || language.pick("sin victorias", "no win yet").into(),
            |top| amounts::score(top.score, language),
        );
        // A built-in quest's stated figures are proven by the tests. Any other is proven here, if that is quick.
        let proof = || advisor::proven_best(&game, None, system::CLOCK.after(PROOF_TIME));
        match is_fixed.then(|| highest_best(motor).filter(|_| is_builtin).or_else(proof)).flatten() {
            Some(best) => {
                let best = amounts::figure(best, language);
                tr!(language, "{own} (óptimo demostrado: {best})", "{own} (proven best: {best})").into()
            }
            None => own,
        }
    };
    let help = help_mark(top.is_some_and(|top| top.is_helped), language);
    Some(Record { summary: summary + help, rows: shown.iter().map(|scored| scored.row(language)).collect() })
}

/// No two generated towers can be ranked together, so these are the latest games, and no tower is made.
fn record_of_generated(arguments: &[String], language: Language) -> Option<Record> {
    let results = results::all();
    let is_own = |result: &&GameResult| match arguments {
        [name, _, difficulty] => *result.world == format!("{name}-{difficulty}"),
        _ => daily::date_of(&result.world).is_some(),
    };
    let own: Vec<_> = results.iter().rev().filter(is_own).collect();
    let (wins, games) = (own.iter().filter(|result| result.outcome == Outcome::Won).count(), own.len());
    let summary = match daily::date_of(&own.first()?.world) {
        Some(_) => Streak::of(&results, system::today()).in_words(language),
        None => tr!(language, "ganadas: {wins} de {games}", "won: {wins} of {games}").into(),
    };
    let row = |result: &&GameResult| {
        let score = result.goal.thousandths(result.score);
        let (tone, figures) = match (result.outcome, result.win()) {
            (_, Some(win)) => (Tone::Normal, out_of(score, win.best, language)),
            (Outcome::Won, None) => (Tone::Normal, amounts::score(score, language)),
            _ => (Tone::Aside, language.pick("perdida", "lost").into()),
        };
        let date = daily::date_of(&result.world).map(|date| format!("{date}  ")).unwrap_or_default();
        let help = help_mark(result.helped, language);
        Row::new(tone, &format!("{date}{figures}{help}"), "")
    };
    Some(Record { summary, rows: own.iter().take(SCORES_SHOWN).map(row).collect() })
}
