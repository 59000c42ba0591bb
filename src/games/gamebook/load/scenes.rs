//! The locations, conversations and endings of a book in TOML.

use std::collections::BTreeSet;

use super::names::Names;
use super::{Version, conditions};
use crate::engine::{Phrase, Text, Translated};
use crate::files::Diagnostic;
use crate::files::toml::{Fields, Name, Value};
use crate::games::gamebook::book::condition::{AT_LEAST, AT_MOST, Condition, Operand, PlacedCondition, Test};
use crate::games::gamebook::book::passage::Passage;
use crate::games::gamebook::book::{
    Choice, CounterId, Effect, FlagKind, ItemOrFlag, LIMIT, Rule, Scene, SceneKind,
};

/// The settings that decide which keys a book may use.
#[derive(Clone, Copy)]
pub struct Features {
    pub version: Version,
    pub has_hero: bool,
}

impl Features {
    /// Gives the value of a key that format 2 added.
    pub fn format_2_key<'a>(self, fields: &mut Fields<'a>, key: &'static str) -> Option<Value<'a>> {
        let value = fields.get(key)?;
        if self.version == Version::One {
            let problem = Diagnostic::error("unknown_key", format!("the key `{key}` needs format 2"));
            fields
                .problems
                .add(&value.key_span(), problem.help("add the line `format = 2` at the top of the book"));
            return None;
        }
        Some(value)
    }

    /// Gives the value of a key that is about points, health or fights.
    pub fn hero_key<'a>(self, fields: &mut Fields<'a>, key: &'static str) -> Option<Value<'a>> {
        let value = fields.get(key)?;
        if !self.has_hero {
            let problem =
                Diagnostic::error("bad_value", format!("`{key}` needs a hero, and this book has none"));
            fields.problems.add(&value.key_span(), problem.help("remove it, or remove `hero = false`"));
            return None;
        }
        Some(value)
    }
}

pub struct SceneReader<'a> {
    pub names: Names<'a>,
    pub features: Features,
}

impl SceneReader<'_> {
    pub fn scene(&mut self, id: Text, kind: SceneKind, mut fields: Fields<'_>) -> Scene {
        fields.require(if kind == SceneKind::Location { &["title", "text"] } else { &["text"] });
        let (title, text) = (self.line(&mut fields, "title"), self.passage(&mut fields, "text"));
        let claim = self.condition(&mut fields, "assert");
        let events = (1..)
            .zip(fields.tables("events"))
            .map(|(number, event)| self.event(&id, number, event))
            .collect();
        let choices =
            if matches!(kind, SceneKind::Ending(_)) { Vec::new() } else { fields.tables("choices") };
        let choices = (1..).zip(choices).map(|(number, choice)| self.choice(&id, number, choice)).collect();
        let line = fields.problems.line_of(&fields.span);
        fields.finish();
        Scene { title, text, claim, events, choices, ..Scene::new(id, kind, line) }
    }

    fn event(&mut self, scene: &str, number: usize, mut fields: Fields<'_>) -> Rule {
        let mut event = self.rule(&mut fields, "text");
        if fields.switch("once").unwrap_or(false) {
            event.only_once(self.names.flag(format!("{scene}/event/{number}").into(), FlagKind::Done));
        }
        fields.finish();
        event
    }

    fn choice(&mut self, scene: &str, number: usize, mut fields: Fields<'_>) -> Choice {
        fields.require(&["text"]);
        let (text, keywords) = (self.line(&mut fields, "text"), keywords(&mut fields));
        let (names, go, talk) = (&self.names, fields.name("go"), fields.name("talk"));
        if let (Some(_), Some(talk)) = (&go, &talk) {
            fields.problems.error(&talk.span, "bad_value", "a choice cannot have both `go` and `talk`");
        }
        let go = go.and_then(|name| {
            names.scene_id(&name, "location or ending", |kind| kind != SceneKind::Conversation)
        });
        let talk = talk
            .and_then(|name| names.scene_id(&name, "conversation", |kind| kind == SceneKind::Conversation));
        let fight = (self.features.hero_key(&mut fields, "fight"))
            .and_then(|value| names.look_up(&names.creatures, &value.name()?, "creature"));
        let take = fields.name("take").and_then(|name| names.look_up(&names.items, &name, "item"));

        let (mut rule, claim) = (self.rule(&mut fields, "reply"), self.condition(&mut fields, "assert"));
        if let Some((condition, value)) = rule.condition.parts().last().zip(fields.get("if")) {
            conditions::limit_items(&self.names, condition, &value.span());
        }
        if let Some(item) = take {
            rule.require_held(ItemOrFlag::Item(item), false);
            rule.effects.insert(0, Effect::Gain(item));
        }
        if fields.switch("once").unwrap_or(fight.is_some() || take.is_some()) {
            rule.only_once(self.names.flag(format!("{scene}/choice/{number}").into(), FlagKind::Done));
        }
        fields.finish();
        Choice { text, keywords, fight, take, rule, leads_to: go.or(talk), claim }
    }

    fn line(&self, fields: &mut Fields<'_>, key: &'static str) -> Phrase {
        let phrase = fields.phrase(key);
        if let Some(value) = fields.get(key).filter(|_| self.features.version == Version::Two) {
            conditions::warn_of_braces(&self.names, &format!("{} {}", phrase.es, phrase.en), &value.span());
        }
        phrase
    }

    fn passage(&mut self, fields: &mut Fields<'_>, key: &'static str) -> Passage {
        match self.features.version {
            Version::One => Passage::Fixed(fields.prose(key)),
            Version::Two => fields
                .get(key)
                .and_then(|value| conditions::passage(&mut self.names, value))
                .unwrap_or_default(),
        }
    }

    fn condition(&mut self, fields: &mut Fields<'_>, key: &'static str) -> Option<PlacedCondition> {
        conditions::condition(&mut self.names, self.features.format_2_key(fields, key)?)
    }

    fn rule(&mut self, fields: &mut Fields<'_>, text_key: &'static str) -> Rule {
        let (line, text) = (fields.problems.line_of(&fields.span), self.passage(fields, text_key));
        let (written_if, mut rule) = (self.condition(fields, "if"), Rule { line, text, ..Rule::default() });
        for (key, is_held) in [("needs", true), ("unless", false)] {
            let named: BTreeSet<_> =
                fields.names(key).into_iter().map(|name| self.names.item_or_flag(name)).collect();
            for held in named {
                rule.require_held(held, is_held);
            }
        }
        for (key, comparison) in [("at_least", AT_LEAST), ("at_most", AT_MOST)] {
            for (counter, bound) in self.amounts(fields, key, 0) {
                let (left, right) = (Operand::Counter(counter), Operand::Number(bound));
                rule.require(Condition::Test(Test::Compare(left, comparison, right)));
            }
        }
        match written_if.map(|placed| placed.condition) {
            Some(all @ Condition::And(_)) => rule.require(all),
            Some(one) => rule.require(Condition::And(vec![one])),
            None => {}
        }
        rule.effects = self.effects(fields);
        rule
    }

    fn effects(&mut self, fields: &mut Fields<'_>) -> Vec<Effect> {
        let (mut effects, names) = (Vec::new(), &mut self.names);
        for (key, effect) in [("lose", Effect::Lose as fn(_) -> _), ("gain", Effect::Gain)] {
            let item = |name| names.look_up(&names.items, &name, "item");
            effects.extend(fields.names(key).into_iter().filter_map(item).map(effect));
        }
        effects.extend(fields.names("clear").into_iter().map(|name| Effect::Clear(names.cleared_flag(name))));
        effects.extend(fields.names("set").iter().map(|name| Effect::Set(names.set_flag(name))));
        effects.extend(self.amounts(fields, "add", -LIMIT).map(|(id, amount)| Effect::Add(id, amount)));
        for (key, effect) in [("heal", Effect::Heal as fn(_) -> _), ("harm", Effect::Harm)] {
            let amount = self.features.hero_key(fields, key).and_then(|value| value.number(1..=LIMIT));
            effects.extend(amount.map(effect));
        }
        effects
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
            Some((self.names.look_up(&self.names.counters, &name, "counter")?, amount))
        })
    }
}

fn keywords(fields: &mut Fields<'_>) -> Translated<Vec<Text>> {
    let problems = fields.problems;
    let keyword = |Name { text, span }| {
        // It would be read as an option's number, a command or a comment.
        if text.starts_with(['/', '#']) || !text.contains(char::is_alphabetic) {
            let message = "a keyword must have a letter, and cannot start with `/` or `#`";
            problems.error(&span, "bad_value", message);
        }
        if text.contains(',') {
            let message = "a keyword cannot hold a comma; several are a list, such as [\"enter\", \"cave\"]";
            problems.error(&span, "bad_value", message);
        }
        text
    };
    let list = |side: Value<'_>| Some(side.list().filter_map(Value::name).map(keyword).collect());
    fields.get("keywords").and_then(|value| value.translated(list)).unwrap_or_default()
}
