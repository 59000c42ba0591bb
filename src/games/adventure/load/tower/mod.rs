//! Reads a tower: a quest that is drawn, in one TOML file.

mod build;
mod drawing;
mod faults;
mod keys;
mod layout;
mod legend;
mod symbols;

use std::collections::BTreeMap;
use std::sync::Arc;

use self::layout::Layout;
use self::legend::{Legend, Meaning};
use super::assemble::warn_of_no_path;
use super::{Loaded, Origin, Source, WrittenNames, settings};
use crate::engine::Language;
use crate::files::toml::{self, Fields, Span, Value};
use crate::files::{Diagnostic, Provenance, Report};
use crate::games::adventure::world::{Conventions, Files, Kind, Sight, SourceFiles};
use crate::games::adventure::{Effect, ExitRule, Goal, Key, ListedHero, Motor, Story};

pub fn load(source: Source, exit_rule: ExitRule) -> Result<(Loaded, Report), Report> {
    let Origin { file, report, .. } = Origin::open(Kind::Tower, source);
    if report.has_errors() {
        return Err(report);
    }
    let (read, mut report) =
        toml::read(&file, toml::Kind::Tower, |top| read(top, exit_rule, file.provenance));
    let Some((mut motor, lines)) = read.flatten() else { return Err(report) };
    let origin = |(kind, lines)| {
        let mut origin = Origin::open(kind, Ok(file.clone()));
        origin.lines = lines;
        (kind, origin)
    };
    let mut origins: Files<_> = lines.into_iter().map(origin).collect();
    if let Some(rooms) = origins.get_mut(&Kind::Rooms) {
        warn_of_no_path(&motor, rooms);
        report.append(std::mem::take(&mut rooms.report));
    }
    motor.source_files = Some(SourceFiles { files: [(Kind::Tower, file)].into(), item_columns: None });
    report.or_fail(Loaded { motor, origins, names: WrittenNames::default() })
}

/// Reads only a tower's title and texts, and leaves out whatever has an error.
pub fn story(source: Source) -> Story {
    let (story, _) = toml::read(&Origin::open(Kind::Tower, source).file, toml::Kind::Tower, settings::story);
    story.unwrap_or_default()
}

fn read(
    top: &mut Fields<'_>,
    exit_rule: ExitRule,
    provenance: Provenance,
) -> Option<(Motor, Files<Vec<u32>>)> {
    let (problems, story, mut hero_lines) = (top.problems, settings::story(top), Vec::new());
    let author = top.get("author").and_then(Value::text).unwrap_or_default();
    let language = top.word("language", &[("es", Language::Es), ("en", Language::En)]);
    let mut legend = Legend { provenance, ..Legend::default() };
    legend.read(top);
    let mut settings = settings::settings(top, Goal::Life, &mut hero_lines, |hero| legend.belongings(hero));
    settings.fog = top.switch("fog").unwrap_or(false);
    if settings.heroes.is_empty() {
        let help = "add [[heroes]], and under it a name, life, attack and defence";
        problems.add(&(0..0), Diagnostic::error("no_hero", "a tower lists one hero or more").help(help));
    }
    let drawings = drawing::read_all(top, &mut legend)?;
    let keys = number_keys(&mut legend, &mut settings.heroes);
    let layout = Layout::new(&drawings, &legend);
    if provenance == Provenance::Author {
        let is_a_tile = legend.definitions.iter().any(|own| own.symbol.is_one_of("\\"));
        for drawing in &drawings {
            drawing.check_backslashes(is_a_tile, problems);
        }
    }
    faults::check_ends(&drawings, problems);
    faults::check_symbols(&layout, &legend, problems);
    faults::check_guards(&layout, &legend, problems);
    let given = faults::check_gains(&layout, &legend, problems);
    // A key that an error has left out would be blamed on its door.
    if problems.has_errors() {
        return None;
    }
    faults::check_keys(&layout, &legend, (given, &settings.heroes), &keys, problems);

    let (mut motor, mut lines) = build::world(&drawings, &layout, &legend, exit_rule, problems)?;
    let Legend { definitions, shops, glossary, .. } = legend;
    (motor.floors.legend, motor.floors.shops) =
        (definitions.into_iter().map(|own| own.entry).collect(), shops);
    (motor.keys, motor.settings) = (keys.into_iter().map(|(key, _)| key).collect(), settings);
    motor.conventions = Conventions::of_quest(Story { author, language, glossary, ..story }, Sight::Floor);
    lines.insert(Kind::Settings, hero_lines);
    Some((motor, lines))
}

/// Turns each mention of a key into its kind. It gives the kinds, each with the place of its first mention.
fn number_keys(legend: &mut Legend, heroes: &mut [ListedHero]) -> Vec<(Key, Span)> {
    let (names, kind_of) = std::mem::take(&mut legend.keys).kinds();
    let keys: Vec<_> =
        names.into_iter().map(|(name, span)| (Key { name: legend.name(name) }, span)).collect();
    let mut bonuses: Vec<_> = heroes.iter_mut().flat_map(|hero| &mut hero.belongings).collect();
    bonuses.extend(legend.shops.iter_mut().flat_map(|shop| &mut shop.offers).flatten());
    for definition in &mut legend.definitions {
        let (cost, mut counts) = (Arc::make_mut(&mut definition.rules.cost), BTreeMap::<_, i32>::new());
        for &(key, count) in &cost.keys {
            let total = counts.entry(kind_of[key.index()]).or_default();
            *total = total.saturating_add(count);
        }
        cost.keys = counts.into_iter().collect();
        match &mut definition.rules.meaning {
            Meaning::Door(key) => *key = kind_of[key.index()],
            Meaning::Bonuses(own) => bonuses.extend(own),
            _ => {}
        }
    }
    for bonus in bonuses {
        if let Effect::Key(key) = &mut bonus.effect {
            *key = kind_of[key.index()];
            bonus.description = keys[key.index()].0.name.clone();
        }
    }
    keys
}
