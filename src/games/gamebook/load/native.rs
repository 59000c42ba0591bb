//! Books in TOML.

use std::collections::{BTreeMap, BTreeSet};

use toml::de::DeTable;

use super::fields::{Fields, Name, check_id};
use super::problems::Problems;
use crate::engine::{Outcome, Text};
use crate::files::Diagnostic;
use crate::games::gamebook::book::{
    Book, Choice, Creature, CreatureId, CreatureKind, Effect, FlagId, Happening, Item, ItemId, LIMIT, Mark,
    Opening, Scene, SceneId, SceneKind, Source, Wounds,
};

const FORMAT: i64 = 1;
const DEFAULT_POINTS: i64 = 30;
const DEFAULT_CAPACITY: i64 = 5;

pub fn read(source: Source, problems: &Problems<'_>) -> Option<Book> {
    let root = DeTable::parse(problems.text())
        .map_err(|error| {
            let message = format!("this is not valid TOML: {}", error.message());
            problems.error(&error.span().unwrap_or_default(), "syntax", message);
        })
        .ok()?;
    let mut top = Fields::new(problems, root.get_ref(), 0..usize::MAX);
    if let Some(newer) = top.number("format", 1..=LIMIT).filter(|&format| format > FORMAT) {
        let span = root.get_ref().get("format")?.span();
        problems.error(
            &span,
            "newer",
            format!("this book has format {newer}, which needs a newer aventuras"),
        );
        return None;
    }
    top.require(&["title", "start"]);
    let (title, author, start) = (top.phrase("title"), top.name("author"), top.name("start"));
    let points = top.number("points", 0..=LIMIT).unwrap_or(DEFAULT_POINTS);
    let capacity = top.number("capacity", 0..=LIMIT).unwrap_or(DEFAULT_CAPACITY) as usize;
    let wounds = top.word("wounds", [("last", Wounds::Last), ("heal", Wounds::Heal)]).unwrap_or(Wounds::Last);

    let (items, creatures) = (top.section("items"), top.section("creatures"));
    let scenes = scene_tables(&mut top);
    top.finish();
    let mut reader = Reader {
        problems,
        items: index(problems, items.iter().map(|(id, fields)| (id, fields)), ItemId),
        creatures: index(problems, creatures.iter().map(|(id, fields)| (id, fields)), CreatureId),
        scenes: index(problems, scenes.iter().map(|(id, _, fields)| (id, fields)), |at| {
            (SceneId(at), scenes[at].1)
        }),
        flags: BTreeMap::new(),
        flags_set: BTreeSet::new(),
        flags_named: Vec::new(),
    };
    let start = start.and_then(|name| reader.scene_id(&name, "location", |kind| kind == SceneKind::Location));
    let items = items.into_iter().map(|(id, fields)| item(id, fields)).collect();
    let creatures = creatures.into_iter().map(|(id, fields)| creature(id, fields)).collect();
    let scenes = scenes.into_iter().map(|(id, kind, fields)| reader.scene(id, kind, fields)).collect();
    let flags = reader.into_flags();
    let (author, opening) = (author.map(|name| name.text).unwrap_or_default(), Opening::Points(points));
    Some(Book {
        source,
        title,
        author,
        opening,
        start: start?,
        capacity,
        wounds,
        scenes,
        items,
        creatures,
        flags,
    })
}

fn scene_tables<'a>(top: &mut Fields<'a>) -> Vec<(Text, SceneKind, Fields<'a>)> {
    let mut scenes = Vec::new();
    for (key, kind) in [("locations", SceneKind::Location), ("conversations", SceneKind::Conversation)] {
        scenes.extend(top.section(key).into_iter().map(|(id, fields)| (id, kind, fields)));
    }
    for (id, mut fields) in top.section("endings") {
        fields.require(&["outcome"]);
        let outcome = fields.word("outcome", [("won", Outcome::Won), ("lost", Outcome::Lost)]);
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
        kind: fields.word("kind", kinds).unwrap_or(CreatureKind::Monster),
        health: fields.number("health", 1..=LIMIT).unwrap_or(1),
        strength: fields.number("strength", 0..=LIMIT).unwrap_or(0),
    };
    fields.finish();
    creature
}

/// Reads scenes, and turns the names in them into ids.
struct Reader<'a> {
    problems: &'a Problems<'a>,
    items: BTreeMap<Text, ItemId>,
    creatures: BTreeMap<Text, CreatureId>,
    scenes: BTreeMap<Text, (SceneId, SceneKind)>,
    flags: BTreeMap<Text, FlagId>,
    /// A flag is declared by being set, which may come after it is named.
    flags_set: BTreeSet<Text>,
    flags_named: Vec<Name>,
}

impl Reader<'_> {
    fn scene(&mut self, id: Text, kind: SceneKind, mut fields: Fields<'_>) -> Scene {
        fields.require(if kind == SceneKind::Location { &["title", "text"] } else { &["text"] });
        let (title, text) = (fields.phrase("title"), fields.prose("text"));
        let events =
            (1..).zip(fields.list("events")).map(|(number, event)| self.event(&id, number, event)).collect();
        let choices = if matches!(kind, SceneKind::Ending(_)) { Vec::new() } else { fields.list("choices") };
        let choices = (1..).zip(choices).map(|(number, choice)| self.choice(&id, number, choice)).collect();
        let line = self.problems.line_of(&fields.span);
        fields.finish();
        Scene { id, kind, line, title, text, events, choices }
    }

    fn event(&mut self, scene: &str, number: usize, mut fields: Fields<'_>) -> Happening {
        let mut event = self.happening(&mut fields, "text");
        if fields.switch("once").unwrap_or(false) {
            event.only_once(self.flag(format!("{scene}/event/{number}").into()));
        }
        fields.finish();
        event
    }

    fn choice(&mut self, scene: &str, number: usize, mut fields: Fields<'_>) -> Choice {
        fields.require(&["text"]);
        let (text, keywords) = (fields.phrase("text"), fields.keywords("keywords"));
        let (go, talk) = (fields.name("go"), fields.name("talk"));
        if let (Some(_), Some(talk)) = (&go, &talk) {
            self.problems.error(&talk.span, "bad_value", "a choice cannot have both `go` and `talk`");
        }
        let go = go.and_then(|name| {
            self.scene_id(&name, "location or ending", |kind| kind != SceneKind::Conversation)
        });
        let talk = talk
            .and_then(|name| self.scene_id(&name, "conversation", |kind| kind == SceneKind::Conversation));
        let fight = fields.name("fight").and_then(|name| self.look_up(&self.creatures, &name, "creature"));
        let take = fields.name("take").and_then(|name| self.look_up(&self.items, &name, "item"));

        let mut happening = self.happening(&mut fields, "reply");
        if let Some(item) = take {
            happening.unless.push(Mark::Item(item));
            happening.effects.insert(0, Effect::Gain(item));
        }
        if fields.switch("once").unwrap_or(fight.is_some() || take.is_some()) {
            happening.only_once(self.flag(format!("{scene}/choice/{number}").into()));
        }
        fields.finish();
        Choice { text, keywords, fight, take, happening, leads_to: go.or(talk) }
    }

    fn happening(&mut self, fields: &mut Fields<'_>, text_key: &'static str) -> Happening {
        let text = fields.prose(text_key);
        let [needs, unless] = ["needs", "unless"].map(|key| {
            let marks: BTreeSet<Mark> = fields.names(key).into_iter().map(|name| self.mark(name)).collect();
            marks.into_iter().collect()
        });
        let mut effects = Vec::new();
        for (key, effect) in [("lose", Effect::Lose as fn(_) -> _), ("gain", Effect::Gain)] {
            effects.extend(
                fields
                    .names(key)
                    .iter()
                    .filter_map(|name| self.look_up(&self.items, name, "item"))
                    .map(effect),
            );
        }
        for name in fields.names("clear") {
            effects.push(Effect::Clear(self.own_flag(&name)));
            self.flags_named.push(name);
        }
        for name in fields.names("set") {
            effects.push(Effect::Set(self.own_flag(&name)));
            self.flags_set.insert(name.text);
        }
        effects.extend(fields.number("heal", 1..=LIMIT).map(Effect::Heal));
        effects.extend(fields.number("harm", 1..=LIMIT).map(Effect::Harm));
        Happening { needs, unless, text, effects }
    }

    fn flag(&mut self, name: Text) -> FlagId {
        let next = FlagId(self.flags.len());
        *self.flags.entry(name).or_insert(next)
    }

    /// Looks up a flag that the author sets or clears.
    fn own_flag(&mut self, name: &Name) -> FlagId {
        check_id(self.problems, name);
        if self.items.contains_key(&name.text) {
            let problem = Diagnostic::error("bad_value", format!("`{}` is an item, not a flag", name.text));
            self.problems.add(&name.span, problem.help("items come and go by `gain` and `lose`"));
        }
        self.flag(name.text.clone())
    }

    fn mark(&mut self, name: Name) -> Mark {
        if let Some(&item) = self.items.get(&name.text) {
            return Mark::Item(item);
        }
        let flag = self.flag(name.text.clone());
        self.flags_named.push(name);
        Mark::Flag(flag)
    }

    fn dangling<'k>(&self, name: &Name, noun: &str, known: impl Iterator<Item = &'k Text>) {
        let mut problem =
            Diagnostic::error("dangling_reference", format!("there is no {noun} `{}`", name.text));
        if let Some(help) = self.problems.suggest(&name.text, known.map(|id| &**id)) {
            problem = problem.help(help);
        }
        self.problems.add(&name.span, problem);
    }

    fn look_up<Id: Copy>(&self, ids: &BTreeMap<Text, Id>, name: &Name, noun: &str) -> Option<Id> {
        ids.get(&name.text).copied().or_else(|| {
            self.dangling(name, noun, ids.keys());
            None
        })
    }

    fn scene_id(&self, name: &Name, noun: &str, fits: fn(SceneKind) -> bool) -> Option<SceneId> {
        let (id, kind) = self.look_up(&self.scenes, name, noun)?;
        if !fits(kind) {
            let message = format!("expected a {noun}, but this is the {} `{}`", kind.noun(), name.text);
            let help = "`talk` leads to a conversation, and `go` to a location or an ending";
            self.problems.add(&name.span, Diagnostic::error("dangling_reference", message).help(help));
        }
        Some(id)
    }

    /// Reports the flags that nothing sets, and gives every flag's name in the order of their ids.
    fn into_flags(self) -> Vec<Text> {
        for name in self.flags_named.iter().filter(|name| !self.flags_set.contains(&name.text)) {
            self.dangling(name, "item or flag", self.flags_set.iter().chain(self.items.keys()));
        }
        let by_id: BTreeMap<FlagId, Text> = self.flags.into_iter().map(|(name, id)| (id, name)).collect();
        by_id.into_values().collect()
    }
}
