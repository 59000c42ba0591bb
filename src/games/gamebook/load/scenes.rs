//! The locations, conversations and endings of a book in TOML.

use std::collections::{BTreeMap, BTreeSet};

use crate::engine::{Text, Translated};
use crate::files::Diagnostic;
use crate::files::toml::{Fields, Name, Problems, Value};
use crate::games::gamebook::book::{
    Choice, CounterId, CreatureId, Effect, FlagId, ItemId, ItemOrFlag, LIMIT, Rule, Scene, SceneId, SceneKind,
};

/// All that the book declares, by name.
pub struct Ids {
    pub items: BTreeMap<Text, ItemId>,
    pub creatures: BTreeMap<Text, CreatureId>,
    pub counters: BTreeMap<Text, CounterId>,
    pub scenes: BTreeMap<Text, (SceneId, SceneKind)>,
}

/// Reads scenes, and turns the names in them into ids.
pub struct SceneReader<'a> {
    problems: &'a Problems<'a>,
    ids: Ids,
    flags: BTreeMap<Text, FlagId>,
    /// A flag is declared by being set, which may come after it is named.
    flags_set: BTreeSet<Text>,
    flags_named: Vec<Name>,
}

impl<'a> SceneReader<'a> {
    pub fn new(problems: &'a Problems<'a>, ids: Ids) -> Self {
        Self { problems, ids, flags: BTreeMap::new(), flags_set: BTreeSet::new(), flags_named: Vec::new() }
    }

    pub fn scene(&mut self, id: Text, kind: SceneKind, mut fields: Fields<'_>) -> Scene {
        fields.require(if kind == SceneKind::Location { &["title", "text"] } else { &["text"] });
        let (title, text) = (fields.phrase("title"), fields.prose("text"));
        let events = (1..)
            .zip(fields.tables("events"))
            .map(|(number, event)| self.event(&id, number, event))
            .collect();
        let choices =
            if matches!(kind, SceneKind::Ending(_)) { Vec::new() } else { fields.tables("choices") };
        let choices = (1..).zip(choices).map(|(number, choice)| self.choice(&id, number, choice)).collect();
        let line = self.problems.line_of(&fields.span);
        fields.finish();
        Scene { id, kind, line, title, text, events, choices }
    }

    fn event(&mut self, scene: &str, number: usize, mut fields: Fields<'_>) -> Rule {
        let mut event = self.rule(&mut fields, "text");
        if fields.switch("once").unwrap_or(false) {
            event.only_once(self.flag(format!("{scene}/event/{number}").into()));
        }
        fields.finish();
        event
    }

    fn choice(&mut self, scene: &str, number: usize, mut fields: Fields<'_>) -> Choice {
        fields.require(&["text"]);
        let (text, keywords) = (fields.phrase("text"), self.keywords(&mut fields));
        let (go, talk) = (fields.name("go"), fields.name("talk"));
        if let (Some(_), Some(talk)) = (&go, &talk) {
            self.problems.error(&talk.span, "bad_value", "a choice cannot have both `go` and `talk`");
        }
        let go = go.and_then(|name| {
            self.scene_id(&name, "location or ending", |kind| kind != SceneKind::Conversation)
        });
        let talk = talk
            .and_then(|name| self.scene_id(&name, "conversation", |kind| kind == SceneKind::Conversation));
        let fight =
            fields.name("fight").and_then(|name| self.look_up(&self.ids.creatures, &name, "creature"));
        let take = fields.name("take").and_then(|name| self.look_up(&self.ids.items, &name, "item"));

        let mut rule = self.rule(&mut fields, "reply");
        if let Some(item) = take {
            rule.unless.push(ItemOrFlag::Item(item));
            rule.effects.insert(0, Effect::Gain(item));
        }
        if fields.switch("once").unwrap_or(fight.is_some() || take.is_some()) {
            rule.only_once(self.flag(format!("{scene}/choice/{number}").into()));
        }
        fields.finish();
        Choice { text, keywords, fight, take, rule, leads_to: go.or(talk) }
    }

    fn rule(&mut self, fields: &mut Fields<'_>, text_key: &'static str) -> Rule {
        let text = fields.prose(text_key);
        let [needs, unless] = ["needs", "unless"].map(|key| {
            let marks: BTreeSet<ItemOrFlag> =
                fields.names(key).into_iter().map(|name| self.held(name)).collect();
            marks.into_iter().collect()
        });
        let mut ranges = Vec::new();
        ranges.extend(self.amounts(fields, "at_least", 0).map(|(counter, least)| (counter, least..=LIMIT)));
        ranges.extend(self.amounts(fields, "at_most", 0).map(|(counter, most)| (counter, 0..=most)));
        let mut effects = Vec::new();
        for (key, effect) in [("lose", Effect::Lose as fn(_) -> _), ("gain", Effect::Gain)] {
            effects.extend(
                fields
                    .names(key)
                    .iter()
                    .filter_map(|name| self.look_up(&self.ids.items, name, "item"))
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
        effects.extend(
            self.amounts(fields, "add", -LIMIT).map(|(counter, amount)| Effect::Add(counter, amount)),
        );
        effects.extend(fields.number("heal", 1..=LIMIT).map(Effect::Heal));
        effects.extend(fields.number("harm", 1..=LIMIT).map(Effect::Harm));
        Rule { line: self.problems.line_of(&fields.span), once: None, needs, unless, ranges, text, effects }
    }

    fn amounts(
        &self,
        fields: &mut Fields<'_>,
        key: &'static str,
        least: i64,
    ) -> impl Iterator<Item = (CounterId, i64)> {
        let table =
            fields.get(key).and_then(|value| value.table("a table of counters, such as { gold = 3 }"));
        table.into_iter().flat_map(Fields::entries).filter_map(move |value| {
            let (name, amount) =
                (Name { text: value.key().into(), span: value.key_span() }, value.number(least..=LIMIT)?);
            Some((self.look_up(&self.ids.counters, &name, "counter")?, amount))
        })
    }

    fn keywords(&self, fields: &mut Fields<'_>) -> Translated<Vec<Text>> {
        let keyword = |Name { text, span }| {
            // It would be read as an option's number, a command or a comment.
            if text.starts_with(['/', '#']) || !text.contains(char::is_alphabetic) {
                let message = "a keyword must have a letter, and cannot start with `/` or `#`";
                self.problems.error(&span, "bad_value", message);
            }
            if text.contains(',') {
                let message =
                    "a keyword cannot hold a comma; several are a list, such as [\"enter\", \"cave\"]";
                self.problems.error(&span, "bad_value", message);
            }
            text
        };
        let list = |side: Value<'_>| Some(side.list().filter_map(Value::name).map(keyword).collect());
        fields.get("keywords").and_then(|value| value.translated(list)).unwrap_or_default()
    }

    fn flag(&mut self, name: Text) -> FlagId {
        let next = FlagId(self.flags.len());
        *self.flags.entry(name).or_insert(next)
    }

    /// Looks up a flag that the author sets or clears.
    fn own_flag(&mut self, name: &Name) -> FlagId {
        check_id(self.problems, name);
        if self.ids.items.contains_key(&name.text) {
            let problem = Diagnostic::error("bad_value", format!("`{}` is an item, not a flag", name.text));
            self.problems.add(&name.span, problem.help("items come and go by `gain` and `lose`"));
        }
        self.flag(name.text.clone())
    }

    fn held(&mut self, name: Name) -> ItemOrFlag {
        if let Some(&item) = self.ids.items.get(&name.text) {
            return ItemOrFlag::Item(item);
        }
        let flag = self.flag(name.text.clone());
        self.flags_named.push(name);
        ItemOrFlag::Flag(flag)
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

    pub fn scene_id(&self, name: &Name, noun: &str, fits: fn(SceneKind) -> bool) -> Option<SceneId> {
        let (id, kind) = self.look_up(&self.ids.scenes, name, noun)?;
        if !fits(kind) {
            let message = format!("expected a {noun}, but this is the {} `{}`", kind.noun(), name.text);
            let help = "`talk` leads to a conversation, and `go` to a location or an ending";
            self.problems.add(&name.span, Diagnostic::error("dangling_reference", message).help(help));
        }
        Some(id)
    }

    /// Reports the flags that nothing sets, and gives every flag's name in the order of their ids.
    pub fn into_flags(self) -> Vec<Text> {
        for name in self.flags_named.iter().filter(|name| !self.flags_set.contains(&name.text)) {
            self.dangling(name, "item or flag", self.flags_set.iter().chain(self.ids.items.keys()));
        }
        let by_id: BTreeMap<FlagId, Text> = self.flags.into_iter().map(|(name, id)| (id, name)).collect();
        by_id.into_values().collect()
    }
}

/// Keeps an author's ids apart from the flags that the loader makes up.
pub fn check_id(problems: &Problems<'_>, id: &Name) {
    if id.text.is_empty() || id.text.contains('/') {
        problems.error(&id.span, "bad_value", "an id cannot be empty or have a `/`");
    }
}
