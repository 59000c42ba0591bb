//! Books in TOML.

use std::collections::BTreeMap;

use super::scenes::{Ids, SceneReader, check_id};
use crate::engine::{Outcome, Text};
use crate::files::toml::{Fields, Name, Problems};
use crate::games::gamebook::book::{
    Book, Counter, CounterId, Creature, CreatureId, CreatureKind, Item, ItemId, LIMIT, Opening, SceneId,
    SceneKind, Source, Wounds,
};

const FORMAT: i64 = 1;
const DEFAULT_POINTS: i64 = 30;
const DEFAULT_CAPACITY: i64 = 5;
const DEFAULT_COUNTER_MAX: i64 = 99;

pub fn read(source: Source, top: &mut Fields<'_>) -> Option<Book> {
    let problems = top.problems;
    if let Some(value) = top.get("format")
        && let Some(newer) = value.number(1..=LIMIT).filter(|&format| format > FORMAT)
    {
        let message = format!("this book has format {newer}, which needs a newer aventuras");
        problems.error(&value.span(), "newer", message);
        top.give_up();
        return None;
    }
    top.require(&["title", "start"]);
    let (title, author, start) = (top.phrase("title"), top.name("author"), top.name("start"));
    let pitch = top.phrase("pitch");
    let points = top.number("points", 0..=LIMIT).unwrap_or(DEFAULT_POINTS);
    let capacity = top.number("capacity", 0..=LIMIT).unwrap_or(DEFAULT_CAPACITY) as usize;
    let wounds =
        top.word("wounds", &[("last", Wounds::Last), ("heal", Wounds::Heal)]).unwrap_or(Wounds::Last);

    let [items, creatures, counters] = ["items", "creatures", "counters"].map(|key| section(top, key));
    let scenes = scene_tables(top);
    let ids = Ids {
        items: index(problems, items.iter().map(|(id, fields)| (id, fields)), ItemId),
        creatures: index(problems, creatures.iter().map(|(id, fields)| (id, fields)), CreatureId),
        counters: index(problems, counters.iter().map(|(id, fields)| (id, fields)), CounterId),
        scenes: index(problems, scenes.iter().map(|(id, _, fields)| (id, fields)), |at| {
            (SceneId(at), scenes[at].1)
        }),
    };
    let mut reader = SceneReader::new(problems, ids);
    let start = start.and_then(|name| reader.scene_id(&name, "location", |kind| kind == SceneKind::Location));
    let items = items.into_iter().map(|(id, fields)| item(id, fields)).collect();
    let creatures = creatures.into_iter().map(|(id, fields)| creature(id, fields)).collect();
    let counters = counters.into_iter().map(|(id, fields)| counter(id, fields)).collect();
    let scenes = scenes.into_iter().map(|(id, kind, fields)| reader.scene(id, kind, fields)).collect();
    let flags = reader.into_flags();
    let (author, opening) = (author.map(|name| name.text).unwrap_or_default(), Opening::Points(points));
    Some(Book {
        source,
        title,
        pitch,
        author,
        opening,
        start: start?,
        capacity,
        wounds,
        scenes,
        items,
        creatures,
        flags,
        counters,
    })
}

/// Reads the tables `[key.ID]`, in the order written.
fn section<'a>(top: &mut Fields<'a>, key: &'static str) -> Vec<(Text, Fields<'a>)> {
    let form = format!("tables such as [{key}.ID]");
    let entries = top.get(key).and_then(|value| value.table(&form)).map(Fields::entries).unwrap_or_default();
    (entries.into_iter())
        .filter_map(|value| {
            let id = Name { text: value.key().into(), span: value.key_span() };
            check_id(top.problems, &id);
            let mut fields = value.table(&format!("a table, such as [{key}.{}]", id.text))?;
            fields.span = id.span;
            Some((id.text, fields))
        })
        .collect()
}

fn scene_tables<'a>(top: &mut Fields<'a>) -> Vec<(Text, SceneKind, Fields<'a>)> {
    let mut scenes = Vec::new();
    for (key, kind) in [("locations", SceneKind::Location), ("conversations", SceneKind::Conversation)] {
        scenes.extend(section(top, key).into_iter().map(|(id, fields)| (id, kind, fields)));
    }
    for (id, mut fields) in section(top, "endings") {
        fields.require(&["outcome"]);
        let outcome = fields.word("outcome", &[("won", Outcome::Won), ("lost", Outcome::Lost)]);
        scenes.push((id, SceneKind::Ending(outcome.unwrap_or(Outcome::Won)), fields));
    }
    scenes
}

fn index<'t, 'a: 't, Id>(
    problems: &Problems<'_>,
    tables: impl Iterator<Item = (&'t Text, &'t Fields<'a>)>,
    id_at: impl Fn(usize) -> Id,
) -> BTreeMap<Text, Id> {
    let mut ids = BTreeMap::new();
    for (position, (id, fields)) in tables.enumerate() {
        if ids.contains_key(id) {
            problems.error(&fields.span, "duplicate", format!("the id `{id}` is already in use"));
        }
        ids.entry(id.clone()).or_insert_with(|| id_at(position));
    }
    ids
}

fn item(id: Text, mut fields: Fields<'_>) -> Item {
    fields.require(&["name"]);
    let name = fields.phrase("name");
    let [strength, luck] = ["strength", "luck"].map(|key| fields.number(key, -LIMIT..=LIMIT).unwrap_or(0));
    fields.finish();
    Item { id, name, strength, luck }
}

fn creature(id: Text, mut fields: Fields<'_>) -> Creature {
    fields.require(&["name", "health", "strength"]);
    let kinds = [("monster", CreatureKind::Monster), ("wizard", CreatureKind::Wizard)];
    let creature = Creature {
        id,
        name: fields.phrase("name"),
        kind: fields.word("kind", &kinds).unwrap_or(CreatureKind::Monster),
        health: fields.number("health", 1..=LIMIT).unwrap_or(1),
        strength: fields.number("strength", 0..=LIMIT).unwrap_or(0),
    };
    fields.finish();
    creature
}

fn counter(id: Text, mut fields: Fields<'_>) -> Counter {
    let max = fields.number("max", 0..=LIMIT).unwrap_or(DEFAULT_COUNTER_MAX);
    let (name, start) = (fields.phrase("name"), fields.number("start", 0..=max).unwrap_or(0));
    fields.finish();
    Counter { id, name, start, max }
}
