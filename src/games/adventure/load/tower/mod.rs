//! Reads a tower: a quest that is drawn, in one TOML file.

mod build;
mod drawing;
mod faults;
mod keys;
mod legend;

use std::sync::Arc;

use unicode_normalization::char::compose;

use self::legend::{Legend, Meaning};
use super::assemble::warn_of_no_path;
use super::{Loaded, Origin, Source, WrittenNames, settings};
use crate::files::toml::{self, Fields, Quoted, Span};
use crate::files::{Diagnostic, Report};
use crate::games::adventure::world::{Conventions, Files, Kind, Sight, SourceFiles};
use crate::games::adventure::{Effect, ExitRule, Goal, Key, ListedHero, Motor, Story};

pub fn load(source: Source, exit_rule: ExitRule) -> Result<(Loaded, Report), Report> {
    let Origin { file, report, .. } = Origin::open(Kind::Tower, source);
    if report.has_errors() {
        return Err(report);
    }
    let (read, mut report) = toml::read(&file, toml::Kind::Tower, |top| read(top, exit_rule));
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

fn read(top: &mut Fields<'_>, exit_rule: ExitRule) -> Option<(Motor, Files<Vec<u32>>)> {
    let (problems, story, mut legend, mut hero_lines) =
        (top.problems, settings::story(top), Legend::default(), Vec::new());
    legend.read(top);
    let mut settings = settings::settings(top, Goal::Life, &mut hero_lines, |hero| legend.belongings(hero));
    if settings.heroes.is_empty() {
        let help = "add [[heroes]], and under it a name, life, attack and defence";
        problems.add(&(0..0), Diagnostic::error("no_hero", "a tower lists one hero or more").help(help));
    }
    let drawings = drawing::read_all(top, &mut legend);
    let keys = number_keys(&mut legend, &mut settings.heroes);
    faults::check_ends(&drawings, &drawings.first().map_or(0..0, |first| first.span.clone()), problems);
    let counts = faults::check_symbols(&drawings, &legend, problems);
    faults::check_gains(&legend, &counts, (&settings.heroes, &keys), problems);

    let (mut motor, glossary, mut lines) =
        build::world(drawings, legend, exit_rule, problems).filter(|_| !problems.has_errors())?;
    (motor.keys, motor.settings) = (keys, settings);
    motor.conventions = Conventions::of_quest(Story { glossary, ..story }, Sight::Floor);
    lines.insert(Kind::Settings, hero_lines);
    Some((motor, lines))
}

/// Turns each mention of a key into its kind.
fn number_keys(legend: &mut Legend, heroes: &mut [ListedHero]) -> Vec<Key> {
    let (names, kind_of) = std::mem::take(&mut legend.keys).kinds();
    let keys: Vec<_> = names.into_iter().map(|name| Key { name: legend.name(name) }).collect();
    let mut bonuses: Vec<_> = heroes.iter_mut().flat_map(|hero| &mut hero.belongings).collect();
    bonuses.extend(legend.shops.iter_mut().flat_map(|shop| &mut shop.offers).flatten());
    for definition in &mut legend.definitions {
        Arc::make_mut(&mut definition.cost).keys.iter_mut().for_each(|(key, _)| *key = kind_of[key.index()]);
        match &mut definition.meaning {
            Meaning::Door(key) => *key = kind_of[key.index()],
            Meaning::Bonuses(own) => bonuses.extend(own),
            _ => {}
        }
    }
    for bonus in bonuses {
        if let Effect::Key(key) = &mut bonus.effect {
            *key = kind_of[key.index()];
            bonus.description = keys[key.index()].name.clone();
        }
    }
    keys
}

/// Lists a string's characters with their places. A letter and the accent that follows it are one.
fn symbols(text: Quoted<'_>) -> impl Iterator<Item = (char, Span)> {
    let mut chars = text.chars().peekable();
    std::iter::from_fn(move || {
        let (mut symbol, span) = chars.next()?;
        while let Some(composed) =
            chars.peek().filter(|(next, _)| !next.is_ascii()).and_then(|(next, _)| compose(symbol, *next))
        {
            symbol = composed;
            chars.next();
        }
        Some((symbol, span))
    })
}
