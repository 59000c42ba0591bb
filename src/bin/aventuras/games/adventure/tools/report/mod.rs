//! `solve --explain`: the best game as a table, how the greedy player does, what matters and what is wasted.

mod greedy;
mod without;

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::sync::Arc;

use serde_json::{Value, json};

use self::greedy::{Blunder, Greedy};
use self::without::Without;
use crate::engine::{Deadline, Language, Page, Tone, say, table, tr};
use crate::games::adventure::check::shares;
use crate::games::adventure::explain::{self, Kind, LeastLife, Playthrough, Step, Untouched};
use crate::games::adventure::solver::{self, Hero, Query, Solution};
use crate::games::adventure::wording::amounts;
use crate::games::adventure::wording::deeds::Words;
use crate::games::adventure::{Adventure, Goal, Score, Stats};

/// Each part of the report gets this share of the time that the parts before it have left.
pub const SHARE: f64 = 0.6;

/// The list of what is wasted names no more things, and no more places for each.
const THINGS_NAMED: usize = 40;
const PLACES_NAMED: usize = 4;

#[derive(Default)]
pub struct Report {
    /// The hero whose game is shown comes first.
    heroes: Vec<HeroReport>,
    untouched: Vec<Untouched>,
    blunders: Vec<Blunder>,
    without: Vec<Without>,
    /// Where no win is sure, the least life that was seen to win, whether less is ruled out, and that game.
    with_more_life: Option<(i32, bool, Playthrough)>,
}

struct HeroReport {
    hero: Hero,
    best: Option<Playthrough>,
    is_proven: bool,
    greedy: Greedy,
}

impl HeroReport {
    /// There is no solution if the time ran out before this hero's turn.
    fn new(game: &Adventure, hero: Hero, solution: Option<&Solution>, deadline: Deadline) -> Self {
        let best = solution.and_then(|solution| playthrough(game, solution));
        let start = Adventure::with_hero(Arc::clone(&game.motor), hero.listed, hero.stats);
        let greedy = greedy::play(start, deadline, &mut |_, _| {});
        Self { hero, best, is_proven: solution.is_some_and(Solution::is_proven), greedy }
    }

    fn name(&self, words: Words<'_>) -> String {
        let language = if words.story.is_some() { words.language } else { Language::Es };
        let listed =
            self.hero.listed.map(|position| words.motor.heroes()[position].name.get(language).to_string());
        listed.unwrap_or_else(|| self.hero.stats.to_string())
    }

    fn score(&self) -> Option<Score> {
        self.best.as_ref().map(|best| best.game.present_score())
    }

    /// Gives a score as a share of the best, which is whole if the best is nothing.
    fn share(&self, score: Score) -> f64 {
        self.score().filter(|&best| best > score).map_or(1.0, |best| score.to_f64() / best.to_f64())
    }

    fn verdict(&self, words: Words<'_>) -> String {
        let (language, name) = (words.language, self.name(words));
        let best = match (self.score().map(|score| amounts::score(score, language)), self.is_proven) {
            (Some(score), true) => tr!(language, "{score}, lo mejor demostrado", "{score}, the proven best"),
            (Some(score), false) => {
                tr!(language, "{score}, lo mejor que se ha hallado", "{score}, the best that was found")
            }
            (None, true) => tr!(language, "no hay victoria segura", "there is no sure win"),
            (None, false) => tr!(language, "no se ha hallado victoria segura", "no sure win was found"),
        };
        let greedy = match self.greedy {
            Greedy::Wins(score) => {
                let (percent, score) = ((self.share(score) * 100.0).floor(), amounts::score(score, language));
                tr!(
                    language,
                    "sale con {score}, el {percent} % de eso",
                    "leaves with {score}, {percent}% of that"
                )
            }
            Greedy::Loses => tr!(language, "pierde", "loses"),
            Greedy::OutOfTime => tr!(language, "no ha terminado a tiempo", "did not finish in time"),
        };
        tr!(
            language,
            "{name}: {best}. El jugador voraz {greedy}.",
            "{name}: {best}. The greedy player {greedy}."
        )
        .into()
    }
}

impl Report {
    /// `solution` is the answer to `query`, whose deadline is that of the whole report.
    pub fn new(game: &Adventure, query: Query<'_>, solution: &Solution, words: Words<'_>) -> Self {
        let (motor, deadline) = (game.motor(), query.deadline);
        let listed = (0..motor.heroes().len()).map(|position| Hero::listed(motor, position));
        let shown = query.hero.or(solution.plan.as_ref().map(|plan| plan.hero)).or(listed.clone().next());
        let Some(shown) = shown else { return Self::default() };
        let others: Vec<_> = listed.filter(|&hero| hero != shown).collect();
        let mut heroes = vec![HeroReport::new(game, shown, Some(solution), deadline)];
        for (&hero, share) in others.iter().zip(shares(deadline.share(SHARE), others.len())) {
            let own =
                share.map(|share| solver::solve(game, Query { hero: Some(hero), deadline: share, ..query }));
            heroes.push(HeroReport::new(game, hero, own.as_ref(), deadline));
        }
        heroes[1..].sort_by_key(|hero| Reverse(hero.score()));
        if solution.plan.is_none() {
            let with_more_life =
                solution.is_proven().then(|| with_more_life(game, shown, deadline)).flatten();
            return Self { heroes, with_more_life, ..Self::default() };
        }
        let ends: Vec<_> = heroes.iter().filter_map(|hero| Some(&hero.best.as_ref()?.game)).collect();
        let falls_short = match heroes[0].greedy {
            Greedy::Wins(score) => Some(score) < solution.score(),
            other => matches!(other, Greedy::Loses),
        };
        Self {
            untouched: explain::untouched(&ends),
            without: without::each_entry(game, Query { deadline: deadline.share(SHARE), ..query }, solution),
            blunders: if falls_short {
                greedy::blunders(&game.motor, shown, words, deadline)
            } else {
                Vec::new()
            },
            heroes,
            with_more_life: None,
        }
    }

    fn steps(&self) -> &[Step] {
        let best = self.heroes.first().and_then(|hero| hero.best.as_ref());
        best.or(self.with_more_life.as_ref().map(|(.., game)| game)).map_or(&[], |game| &game.steps)
    }

    pub fn add_to_json(&self, words: Words<'_>, object: &mut Value) {
        let step = |step: &Step| {
            let mut object = json!(step);
            object["place"] = json!(words.motor.place(step.room));
            object
        };
        let hero = |hero: &HeroReport| {
            let mut object =
                json!({ "name": hero.name(words), "score": hero.score(), "proven": hero.is_proven });
            match hero.greedy {
                Greedy::Wins(score) => {
                    object["greedy"] = json!({ "score": score, "share": hero.share(score) })
                }
                Greedy::Loses => object["greedy"] = json!({ "score": null, "share": 0.0 }),
                Greedy::OutOfTime => {}
            }
            object
        };
        object["steps"] = self.steps().iter().map(step).collect();
        object["heroes"] = self.heroes.iter().map(hero).collect();
        object["untouched"] = json!(self.untouched);
        object["greedy_mistakes"] = json!(self.blunders);
        object["without"] = json!(self.without);
        if let Some((life, true, _)) = self.with_more_life {
            object["least_life"] = json!(life);
        }
    }

    pub fn tell(&self, words: Words<'_>, page: &mut Page) {
        let Some(first) = self.heroes.first() else { return };
        let name = first.name(words);
        if let Some((life, is_least, _)) = self.with_more_life {
            let end = if is_least { words.language.pick(", y no con menos", ", and no less") } else { "" };
            say!(
                page,
                Title,
                "{name} ganaría con {life} de vida{end}",
                "{name} would win with {life} life{end}"
            );
            return tell_steps(self.steps(), words, page);
        }
        let Some(best) = first.score() else { return };
        say!(page, Title, "La mejor partida: {name}", "The best game: {name}");
        tell_steps(self.steps(), words, page);
        page.end_line();
        self.heroes.iter().for_each(|hero| page.line(Tone::Normal, hero.verdict(words)));
        if !self.blunders.is_empty() {
            say!(page, "\nSi jugaras como el jugador voraz:", "\nIf you played as the greedy player does:");
        }
        self.blunders.iter().for_each(|blunder| page.line(Tone::Normal, format_args!("  {}", blunder.text)));
        without::tell(&self.without, best, words, page);
        page.end_line();
        tell_untouched(&self.untouched, words, page);
    }
}

fn playthrough(game: &Adventure, solution: &Solution) -> Option<Playthrough> {
    Some(Playthrough::of(game, solution.plan.as_ref()?.answers(game, Language::Es)))
}

fn with_more_life(game: &Adventure, hero: Hero, deadline: Deadline) -> Option<(i32, bool, Playthrough)> {
    let least = explain::least_life(&game.motor, hero.listed?, deadline.share(SHARE));
    let (LeastLife::Exactly(life) | LeastLife::AtMost(life)) = least else { return None };
    let game = Adventure::with_hero(Arc::clone(&game.motor), hero.listed, Stats { life, ..hero.stats });
    let game = game.with_secrets_known();
    let best = playthrough(&game, &solver::solve(&game, Query::best(deadline)))?;
    Some((life, least == LeastLife::Exactly(life), best))
}

fn tell_steps(steps: &[Step], words: Words<'_>, page: &mut Page) {
    let (language, motor) = (words.language, words.motor);
    let heading = language.pick(
        ["Lugar", "Qué", "", "Precio", "Vida", "At.", "Def.", "Oro", "Llaves"],
        ["Place", "What", "", "Price", "Life", "Att.", "Def.", "Gold", "Keys"],
    );
    let row = |Step { deed, room, stats, gold, keys }: &Step| {
        let [kind, name, price] = words.cells(deed);
        let keys: Vec<_> =
            keys.iter().map(|(key, count)| format!("{} ×{count}", words.translate(key))).collect();
        let [life, attack, defence, gold] =
            [stats.life, stats.attack, stats.defence, *gold].map(|figure| figure.to_string());
        [words.place(*room), kind, name, price, life, attack, defence, gold, keys.join(", ")]
    };
    let (has_gold, has_keys) =
        (steps.iter().any(|step| step.gold > 0) || !motor.floors.shops.is_empty(), !motor.keys.is_empty());
    let rows = std::iter::once(heading.map(str::to_owned)).chain(steps.iter().map(row));
    let rows = rows.map(|[always @ .., gold, keys]| {
        always.into_iter().chain(has_gold.then_some(gold)).chain(has_keys.then_some(keys)).collect()
    });
    page.put(&table(rows, |column| (3..7 + usize::from(has_gold)).contains(&column)));
}

fn tell_untouched(untouched: &[Untouched], words: Words<'_>, page: &mut Page) {
    let language = words.language;
    let is_of_note =
        |thing: &&Untouched| thing.kind != Kind::Item || words.motor.settings.goal == Goal::Coins;
    let mut rooms: BTreeMap<_, Vec<_>> = BTreeMap::new();
    for thing in untouched.iter().filter(is_of_note) {
        rooms.entry((thing.kind, words.translate(&thing.name))).or_default().push(thing.room);
    }
    if rooms.is_empty() {
        return say!(page, "El mejor juego lo usa todo.", "The best play uses everything.");
    }
    say!(page, "Lo que el mejor juego nunca usa:", "What the best play never uses:");
    for ((kind, name), rooms) in rooms.iter().take(THINGS_NAMED) {
        let kind = match kind {
            Kind::Monster => language.pick("monstruo", "monster"),
            Kind::Door => language.pick("puerta", "door"),
            Kind::Bonus => language.pick("mejora", "bonus"),
            Kind::Shop => language.pick("tienda", "shop"),
            Kind::Item => language.pick("objeto", "item"),
        };
        let named = rooms.iter().take(PLACES_NAMED).map(|&room| words.place(room));
        let more = (rooms.len() > PLACES_NAMED).then(|| format!("+{}", rooms.len() - PLACES_NAMED));
        page.line(
            Tone::Normal,
            format_args!("  {kind:<8} {name}: {}", named.chain(more).collect::<Vec<_>>().join(", ")),
        );
    }
    if let Some(more @ 1..) = rooms.len().checked_sub(THINGS_NAMED) {
        say!(page, "  y {more} más, que da --json", "  and {more} more, which --json lists");
    }
}
