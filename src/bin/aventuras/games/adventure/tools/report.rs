//! `solve --explain`: the best game as a table, how the greedy player does, and what is wasted.

use std::collections::BTreeMap;
use std::sync::Arc;

use serde_json::{Value, json};

use crate::engine::{Deadline, Language, Page, Tone, say, table, tr};
use crate::games::adventure::explain::{self, Kind, Playthrough, Step, Untouched};
use crate::games::adventure::solver::{Hero, Solution};
use crate::games::adventure::wording::amounts;
use crate::games::adventure::wording::deeds::Words;
use crate::games::adventure::{Adventure, Goal, Score, greedy};

/// The list of what is wasted names no more things, and no more places for each.
const THINGS_NAMED: usize = 40;
const PLACES_NAMED: usize = 4;

pub struct Report {
    /// The hero whose game is shown comes first.
    heroes: Vec<HeroReport>,
    untouched: Vec<Untouched>,
}

struct HeroReport {
    hero: Hero,
    best: Option<Playthrough>,
    is_proven: bool,
    greedy: Greedy,
}

#[derive(Clone, Copy)]
enum Greedy {
    Wins(Score),
    Loses,
    OutOfTime,
}

impl HeroReport {
    fn new(game: &Adventure, hero: Hero, solution: &Solution, deadline: Deadline) -> Self {
        let best = solution.plan.as_ref().map(|plan| Playthrough::of(game, plan.answers(game, Language::Es)));
        let mut played = Adventure::with_hero(Arc::clone(&game.motor), hero.listed, hero.stats);
        let greedy = loop {
            if !greedy::take_turn(&mut played) {
                break greedy::score(played).map_or(Greedy::Loses, Greedy::Wins);
            } else if deadline.has_passed() {
                break Greedy::OutOfTime;
            }
        };
        Self { hero, best, is_proven: solution.is_proven(), greedy }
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
    pub fn new(game: &Adventure, solutions: &[(Hero, &Solution)], deadline: Deadline) -> Self {
        let heroes: Vec<_> = solutions
            .iter()
            .map(|(hero, solution)| HeroReport::new(game, *hero, solution, deadline))
            .collect();
        let ends: Vec<_> = heroes.iter().filter_map(|hero| Some(&hero.best.as_ref()?.game)).collect();
        Self { untouched: explain::untouched(&ends), heroes }
    }

    fn steps(&self) -> &[Step] {
        self.heroes.first().and_then(|hero| hero.best.as_ref()).map_or(&[], |best| &best.steps)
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
    }

    pub fn tell(&self, words: Words<'_>, page: &mut Page) {
        if let Some(name) = self.heroes.first().map(|hero| hero.name(words)) {
            say!(page, Title, "La mejor partida: {name}", "The best game: {name}");
        }
        tell_steps(self.steps(), words, page);
        page.end_line();
        self.heroes.iter().for_each(|hero| page.line(Tone::Normal, hero.verdict(words)));
        page.end_line();
        tell_untouched(&self.untouched, words, page);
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
