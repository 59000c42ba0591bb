//! `solve --explain`: the best game as a table, how the greedy player does, what matters and what is wasted.

mod greedy;

use std::cell::LazyCell;
use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::sync::Arc;

use serde_json::{Value, json};

use self::greedy::{Blunder, Greedy};
use super::map::card;
use super::without::{self, Without};
use crate::engine::{Deadline, Language, Limit, Page, Tone, say, table, tr};
use crate::games::adventure::check::{self, shares};
use crate::games::adventure::explain::{self, Kind, LeastLife, Playthrough, Step, Untouched};
use crate::games::adventure::solver::{self, Hero, Query, Solution};
use crate::games::adventure::wording::amounts;
use crate::games::adventure::wording::deeds::Words;
use crate::games::adventure::{Adventure, Goal, Id, Sala, Score, Stats};

/// The searches for the best games get this share of the time, and the greedy player's review this share of the
/// rest. What is left is for what matters.
const SEARCH_SHARE: f64 = 0.6;
const REVIEW_SHARE: f64 = 0.4;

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
    /// Where no win is sure, the game of a hero who has just enough life.
    with_more_life: Option<(LeastLife, Playthrough)>,
}

struct HeroReport {
    hero: Hero,
    best: Option<Playthrough>,
    is_proven: bool,
    greedy: Greedy,
}

impl HeroReport {
    fn new(game: &Adventure, hero: Hero, solution: &Solution, deadline: Deadline) -> Self {
        let best = solution.plan.as_ref().map(|plan| Playthrough::of(game, plan.answers(game, Language::Es)));
        let start = Adventure::with_hero(Arc::clone(&game.motor), hero.listed, hero.stats);
        Self {
            hero,
            best,
            is_proven: solution.is_proven(),
            greedy: greedy::play(start, deadline, &mut |_, _| {}),
        }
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
    /// Solves for each listed hero, and gives the solution of the chosen one, or else of the best.
    pub fn new(
        game: &Adventure,
        choice: Option<Hero>,
        left_out: &[String],
        deadline: Deadline,
    ) -> (Solution, Self) {
        let motor = game.motor();
        let listed = (0..motor.heroes().len()).map(|position| Some(Hero::listed(motor, position)));
        let mut heroes: Vec<_> = listed.chain(motor.heroes().is_empty().then_some(choice)).collect();
        heroes.sort_by_key(|&hero| hero != choice);
        let ceiling = LazyCell::new(|| check::ceiling(motor));
        let solve = |(&hero, share): (&Option<Hero>, Option<Deadline>)| {
            let untried = || Solution { plan: None, bound: Some(*ceiling), limit: Limit::Time };
            let solution =
                share.map_or_else(untried, |share| solver::solve(game, Query { hero, ..Query::best(share) }));
            let known = hero.or(solution.plan.as_ref().map(|plan| plan.hero));
            (known.map(|hero| HeroReport::new(game, hero, &solution, deadline)), solution)
        };
        let mut all: Vec<_> =
            heroes.iter().zip(shares(deadline.share(SEARCH_SHARE), heroes.len())).map(solve).collect();
        let rivals = if choice.is_some() { 1 } else { all.len() };
        all[..rivals].sort_by_key(|(_, solution)| Reverse(solution.score()));
        all[1..].sort_by_key(|(_, solution)| Reverse(solution.score()));
        let bound = all[..rivals].iter().filter_map(|(_, solution)| solution.bound).max();
        let (heroes, mut solutions): (Vec<_>, Vec<_>) = all.into_iter().unzip();
        let solution = Solution { bound, ..solutions.swap_remove(0) };
        let mut report = Self { heroes: heroes.into_iter().flatten().collect(), ..Self::default() };
        match report.heroes.first() {
            Some(first @ HeroReport { best: Some(_), .. }) => {
                if !matches!(first.greedy, Greedy::Wins(score) if Some(score) >= first.score()) {
                    report.blunders = greedy::blunders(&game.motor, first.hero, deadline.share(REVIEW_SHARE));
                }
                let ends: Vec<_> =
                    report.heroes.iter().filter_map(|hero| Some(&hero.best.as_ref()?.game)).collect();
                report.untouched = explain::untouched(&ends);
                report.without = without::each_entry(motor, (choice, &solution), left_out, deadline);
            }
            Some(first) if solution.is_proven() => {
                report.with_more_life = with_more_life(game, first.hero, deadline)
            }
            _ => {}
        }
        (solution, report)
    }

    fn steps(&self) -> &[Step] {
        let best = self.heroes.first().and_then(|hero| hero.best.as_ref());
        best.or(self.with_more_life.as_ref().map(|(_, game)| game)).map_or(&[], |game| &game.steps)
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
        if let Some((LeastLife::Exactly(life), _)) = self.with_more_life {
            object["least_life"] = json!(life);
        }
    }

    pub fn tell(&self, words: Words<'_>, page: &mut Page) {
        let Some(first) = self.heroes.first() else { return };
        let name = first.name(words);
        match self.with_more_life {
            Some((LeastLife::Exactly(life), _)) => {
                say!(
                    page,
                    Title,
                    "{name} ganaría con {life} de vida, y no con menos",
                    "{name} would win with {life} life, and no less"
                );
            }
            Some((LeastLife::AtMost(life), _)) => {
                say!(page, Title, "{name} ganaría con {life} de vida", "{name} would win with {life} life")
            }
            _ if first.best.is_none() => return,
            _ => say!(page, Title, "La mejor partida: {name}", "The best game: {name}"),
        }
        tell_steps(self.steps(), words, page);
        let Some(best) = first.score() else { return };
        page.end_line();
        self.heroes.iter().for_each(|hero| page.line(Tone::Normal, hero.verdict(words)));
        tell_blunders(&self.blunders, words, page);
        tell_what_matters(&self.without, best, words, page);
        page.end_line();
        tell_untouched(&self.untouched, words, page);
    }
}

fn with_more_life(game: &Adventure, hero: Hero, deadline: Deadline) -> Option<(LeastLife, Playthrough)> {
    let least = explain::least_life(&game.motor, hero.listed?, deadline.share(SEARCH_SHARE));
    let (LeastLife::Exactly(life) | LeastLife::AtMost(life)) = least else { return None };
    let game = Adventure::with_hero(Arc::clone(&game.motor), hero.listed, Stats { life, ..hero.stats })
        .with_secrets_known();
    let plan = solver::solve(&game, Query::best(deadline)).plan?;
    Some((least, Playthrough::of(&game, plan.answers(&game, Language::Es))))
}

fn place(words: Words<'_>, room: Id<Sala>) -> String {
    match words.motor.floors.of(room).filter(|_| words.story.is_none()) {
        Some(floor) => format!("{} {}", card::floor_name(words.motor, floor), words.motor.place(room).cell),
        None => words.place(room),
    }
}

fn tell_blunders(blunders: &[Blunder], words: Words<'_>, page: &mut Page) {
    let (language, at) = (words.language, words.language.pick("en", "at"));
    if !blunders.is_empty() {
        say!(page, "\nDónde se equivoca el jugador voraz:", "\nWhere the greedy player goes wrong:");
    }
    for Blunder { played, better, lost, fatal, proven } in blunders {
        let [played, better] =
            [played, better].map(|it| format!("{}, {at} {}", words.to_do(&it.deed), place(words, it.room)));
        let lost = if *fatal {
            language.pick("la victoria", "the win").to_owned()
        } else {
            amounts::score(*lost, language)
        };
        let doubt = if *proven { "" } else { language.pick(" (estimado)", " (an estimate)") };
        say!(
            page,
            "  Pierde {lost}{doubt} al {played}.\n    Era mejor {better}.",
            "  It loses {lost}{doubt} when it chooses to {played}.\n    It was better to {better}."
        );
    }
}

fn tell_what_matters(entries: &[Without], best: Score, words: Words<'_>, page: &mut Page) {
    let language = words.language;
    let row = |Without { symbol, name, score, proven }: &Without| {
        let finding = match (score.map(|score| (amounts::score(score, language), score)), proven) {
            (Some((_, score)), true) if score == best => tr!(language, "da igual", "no difference"),
            (Some((left, score)), true) => format!("{left} (−{})", best.distance_to(score).figure()).into(),
            (Some((left, _)), false) => tr!(language, "{left} o más", "{left} or more"),
            (None, true) => tr!(language, "no hay victoria", "no win"),
            (None, false) => tr!(language, "sin resolver a tiempo", "not settled in time"),
        };
        vec![format!("  {symbol}"), words.translate(name), finding.into()]
    };
    if !entries.is_empty() {
        say!(
            page,
            "\nQué importa: lo mejor sin pisar cada símbolo",
            "\nWhat matters: the best game that never enters each symbol"
        );
        page.put(&table(entries.iter().map(row), |_| false));
    }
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
        [place(words, *room), kind, name, price, life, attack, defence, gold, keys.join(", ")]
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
        let named = rooms.iter().take(PLACES_NAMED).map(|&room| place(words, room));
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
