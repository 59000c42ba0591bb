//! Reads the settings: a quest's `mundo.toml`, or the top of a tower's file.

use std::collections::HashSet;
use std::ops::RangeInclusive;

use super::sheet::Origin;
use super::{Kind, Source};
use crate::engine::{Phrase, names};
use crate::files::Diagnostic;
use crate::files::toml::{self, Fields, Value};
use crate::games::adventure::world::{Settings, TRAP_DIE};
use crate::games::adventure::{Bonus, Goal, ListedHero, Points, Score, Stats, Story};

const POINTS: RangeInclusive<i32> = 20..=1000;

/// With this limit, and that on a quest's bonuses, a fight's sums fit an `i32`.
pub const HIGHEST_SKILL: i32 = 1_000_000;

pub struct SettingsFile {
    /// Its glossary is still empty.
    pub story: Story,
    pub settings: Settings,
    /// It has the line of each hero's name, then of each hero's `best`, and then of the quest's own.
    pub origin: Origin,
}

impl SettingsFile {
    pub fn read(source: Source) -> Self {
        let mut origin = Origin::open(Kind::Settings, source);
        let (read, report) = toml::read(&origin.file, toml::Kind::Settings, |top| {
            (story(top), settings(top, Goal::Coins, &mut origin.lines, quest_hero))
        });
        origin.report.append(report);
        let (story, settings) = read.unwrap_or_default();
        Self { story, settings, origin }
    }
}

/// A quest's hero needs dexterity, and starts with nothing.
fn quest_hero(fields: &mut Fields<'_>) -> Vec<Bonus> {
    fields.require(&["dexterity"]);
    Vec::new()
}

pub fn story(top: &mut Fields<'_>) -> Story {
    let mut line = |key| top.get(key).and_then(|value| value.translated(Value::text)).unwrap_or_default();
    let (title, pitch) = (line("title"), line("pitch"));
    Story {
        title,
        pitch,
        intro: top.prose("intro"),
        won: top.prose("won"),
        lost: top.prose("lost"),
        ..Story::default()
    }
}

/// Keeps the lines that `SettingsFile::origin` has. `belongings` reads the rest of a hero's table.
pub fn settings(
    top: &mut Fields<'_>,
    usual_goal: Goal,
    lines: &mut Vec<u32>,
    mut belongings: impl FnMut(&mut Fields<'_>) -> Vec<Bonus>,
) -> Settings {
    let goal = top.word("score", &[("coins", Goal::Coins), ("life", Goal::Life)]).unwrap_or(usual_goal);
    let (problems, trap_die) = (top.problems, top.number("trap_die", 1..=HIGHEST_SKILL).unwrap_or(TRAP_DIE));
    let (points, best) = (top.get("points"), top.get("best"));
    let (mut heroes, mut taken, mut bests) = (Vec::new(), HashSet::new(), Vec::new());
    for mut fields in top.tables("heroes") {
        let (place, hero) =
            (fields.get("name").map_or(fields.span.clone(), Value::span), hero(&mut fields, goal));
        let name = &hero.name.es;
        if !name.is_empty() && !taken.insert(names::fold(name)) {
            problems.error(&place, "repeated_hero", format!("the hero `{name}` is given twice"));
        }
        heroes.push(ListedHero { belongings: belongings(&mut fields), ..hero });
        lines.push(problems.line_of(&place));
        bests.push(fields.get("best"));
        fields.finish();
    }
    lines.extend(
        bests.into_iter().chain([best]).map(|best| best.map_or(1, |best| problems.line_of(&best.span()))),
    );
    if let Some(best) = best.filter(|_| !heroes.is_empty()) {
        let problem = Diagnostic::error("bad_value", "where heroes are listed, each has its own `best`");
        problems.add(&best.span(), problem.help("move it under [[heroes]]"));
    }
    if let Some(points) = points.filter(|_| !heroes.is_empty()) {
        let problem = Diagnostic::error("points_and_heroes", "a quest has `points` or `heroes`, not both");
        problems.add(&points.span(), problem.help("remove one of them"));
    }
    let points = points.and_then(|points| points.number(POINTS)).map_or(Points::USUAL, Points);
    let best_is_proven = top.switch("best_is_proven").unwrap_or(true);
    Settings {
        goal,
        trap_die,
        points,
        heroes,
        best: best.and_then(|best| score(best, goal)),
        best_is_proven,
        fog: false,
    }
}

fn hero(fields: &mut Fields<'_>, goal: Goal) -> ListedHero {
    let defence = spelling_of_defence(fields);
    fields.require(&["name", "life", "attack", defence]);
    let (name, text) = (name(fields), fields.prose("text"));
    let mut skill = |key, least| fields.number(key, least..=HIGHEST_SKILL).unwrap_or(least);
    let stats = Stats {
        life: skill("life", 1),
        attack: skill("attack", 0),
        defence: skill(defence, 0),
        dexterity: skill("dexterity", 0),
    };
    ListedHero {
        name,
        text,
        stats,
        belongings: Vec::new(),
        best: fields.get("best").and_then(|best| score(best, goal)),
    }
}

pub fn spelling_of_defence(fields: &Fields<'_>) -> &'static str {
    if fields.has("defense") && !fields.has("defence") { "defense" } else { "defence" }
}

fn name(fields: &mut Fields<'_>) -> Phrase {
    let Some(value) = fields.get("name") else { return Phrase::default() };
    let name = value.translated(Value::text).unwrap_or_default();
    if name.es.is_empty() || name.en.is_empty() {
        fields.problems.error(&value.span(), "empty_name", "`name` is empty");
    }
    name
}

fn score(value: Value<'_>, goal: Goal) -> Option<Score> {
    match goal {
        Goal::Coins => Some(goal.thousandths((value.decimal()? * 1000.0).round() as u64)),
        Goal::Life => value.number(1..=u32::MAX).map(|life| Score::life(life.into())),
    }
}
