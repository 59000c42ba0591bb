//! Books in TOML.

use super::conditions::is_number;
use super::names::Names;
use super::scenes::{Features, SceneReader};
use super::{Version, fits_limit};
use crate::engine::{Language, Outcome};
use crate::files::toml::{Fields, Name, Value};
use crate::games::gamebook::book::{
    Book, Counter, CounterId, Creature, CreatureId, CreatureKind, Item, ItemId, LIMIT, Opening, SceneId,
    SceneKind, Source, Wounds,
};

const DEFAULT_POINTS: i64 = 30;
const DEFAULT_CAPACITY: usize = 5;
const DEFAULT_COUNTER_MAX: i64 = 99;

pub fn read(source: Source, top: &mut Fields<'_>) -> Option<Book> {
    let version = version(top)?;
    top.require(&["title", "start"]);
    let (title, author, start) = (top.phrase("title"), top.name("author"), top.name("start"));
    let (pitch, mut features) = (top.phrase("pitch"), Features { version, has_hero: true });
    let language = features
        .format_2_key(top, "language")
        .and_then(|value| value.word(&[("es", Language::Es), ("en", Language::En)]));
    features.has_hero = features.format_2_key(top, "hero").and_then(Value::switch).unwrap_or(true);
    let has_sums = features
        .format_2_key(top, "sums")
        .and_then(|_| features.hero_key(top, "sums")?.switch())
        .unwrap_or(true);
    let points = features.hero_key(top, "points").and_then(|value| value.number(0..=LIMIT));
    let opening =
        if features.has_hero { Opening::Points(points.unwrap_or(DEFAULT_POINTS)) } else { Opening::NoHero };
    let capacity =
        top.number("capacity", 0..=LIMIT as usize).or(features.has_hero.then_some(DEFAULT_CAPACITY));
    let wounds = (features.hero_key(top, "wounds"))
        .and_then(|value| value.word(&[("last", Wounds::Last), ("heal", Wounds::Heal)]))
        .unwrap_or(Wounds::Last);

    let [items, creatures, counters] =
        [top.get("items"), features.hero_key(top, "creatures"), top.get("counters")].map(section);
    let (scenes, mut names) = (scene_tables(top), Names::new(top.problems, version));
    if !scenes.iter().all(|(id, ..)| fits_limit(top.problems, &id.span, "a scene's id", &id.text)) {
        top.give_up();
        return None;
    }
    names.declare_all(&items, ItemId, |names| &mut names.items);
    names.declare_all(&creatures, CreatureId, |names| &mut names.creatures);
    names.declare_all(&counters, CounterId, |names| &mut names.counters);
    for (at, (id, kind, _)) in scenes.iter().enumerate() {
        names.declare(id, (SceneId(at), *kind), |names| &mut names.scenes);
    }
    let start = start.and_then(|name| names.scene_id(&name, "location", |kind| kind == SceneKind::Location));
    let items = items.into_iter().map(|(id, fields)| item(id, fields, features)).collect();
    let creatures = creatures.into_iter().map(|(id, fields)| creature(id, fields)).collect();
    let counters = counters.into_iter().map(|(id, fields)| counter(id, fields, version)).collect();
    let mut reader = SceneReader { names, features };
    let mut scenes: Vec<_> =
        scenes.into_iter().map(|(id, kind, fields)| reader.scene(id.text, kind, fields)).collect();
    let (flags, author) =
        (reader.names.into_flags(&mut scenes), author.map(|name| name.text).unwrap_or_default());
    Some(Book {
        source,
        title,
        pitch,
        author,
        language,
        opening,
        start: start?,
        capacity,
        has_sums,
        wounds,
        scenes,
        items,
        creatures,
        flags,
        counters,
    })
}

/// Gives `None` for a format that is newer than this program.
fn version(top: &mut Fields<'_>) -> Option<Version> {
    let Some(value) = top.get("format") else { return Some(Version::One) };
    match value.number(1..=LIMIT) {
        Some(1) => Some(Version::One),
        None | Some(2) => Some(Version::Two),
        Some(newer) => {
            let message = format!("this book has format {newer}, which needs a newer aventuras");
            top.problems.error(&value.span(), "newer", message);
            top.give_up();
            None
        }
    }
}

/// Reads the tables `[key.ID]`, in the order written.
fn section(section: Option<Value<'_>>) -> Vec<(Name, Fields<'_>)> {
    let Some(key) = section.map(Value::key) else { return Vec::new() };
    let tables = section.and_then(|value| value.table(&format!("tables such as [{key}.ID]")));
    (tables.into_iter().flat_map(Fields::entries))
        .filter_map(|value| {
            let id = Name { text: value.key().into(), span: value.key_span() };
            let mut fields = value.table(&format!("a table, such as [{key}.{}]", id.text))?;
            fields.span = id.span.clone();
            Some((id, fields))
        })
        .collect()
}

fn scene_tables<'a>(top: &mut Fields<'a>) -> Vec<(Name, SceneKind, Fields<'a>)> {
    let mut scenes = Vec::new();
    for (key, kind) in [("locations", SceneKind::Location), ("conversations", SceneKind::Conversation)] {
        scenes.extend(section(top.get(key)).into_iter().map(|(id, fields)| (id, kind, fields)));
    }
    for (id, mut fields) in section(top.get("endings")) {
        fields.require(&["outcome"]);
        let outcome = fields.word("outcome", &[("won", Outcome::Won), ("lost", Outcome::Lost)]);
        scenes.push((id, SceneKind::Ending(outcome.unwrap_or(Outcome::Won)), fields));
    }
    scenes
}

fn item(id: Name, mut fields: Fields<'_>, features: Features) -> Item {
    fields.require(&["name"]);
    let name = fields.phrase("name");
    let [strength, luck] = ["strength", "luck"].map(|key| {
        features.hero_key(&mut fields, key).and_then(|value| value.number(-LIMIT..=LIMIT)).unwrap_or(0)
    });
    let line = fields.problems.line_of(&id.span);
    fields.finish();
    Item { id: id.text, name, strength, luck, line }
}

fn creature(id: Name, mut fields: Fields<'_>) -> Creature {
    fields.require(&["name", "health", "strength"]);
    let kinds = [("monster", CreatureKind::Monster), ("wizard", CreatureKind::Wizard)];
    let creature = Creature {
        line: fields.problems.line_of(&id.span),
        id: id.text,
        name: fields.phrase("name"),
        kind: fields.word("kind", &kinds).unwrap_or(CreatureKind::Monster),
        health: fields.number("health", 1..=LIMIT).unwrap_or(1),
        strength: fields.number("strength", 0..=LIMIT).unwrap_or(0),
    };
    fields.finish();
    creature
}

fn counter(id: Name, mut fields: Fields<'_>, version: Version) -> Counter {
    if version == Version::Two && is_number(&id.text) {
        fields.problems.error(&id.span, "bad_value", "a counter's id cannot be a number");
    }
    let max = fields.number("max", 0..=LIMIT).unwrap_or(DEFAULT_COUNTER_MAX);
    let (name, start) = (fields.phrase("name"), fields.number("start", 0..=max).unwrap_or(0));
    let line = fields.problems.line_of(&id.span);
    fields.finish();
    Counter { id: id.text, name, start, max, line }
}
