//! Turns the names in a book into ids.

use std::collections::{BTreeMap, BTreeSet};

use super::Version;
use super::syntax::{KEYWORDS, is_word_character};
use crate::engine::Text;
use crate::files::Diagnostic;
use crate::files::toml::{Name, Problems};
use crate::games::gamebook::book::{
    CounterId, CreatureId, Effect, Flag, FlagId, FlagKind, ItemId, ItemOrFlag, Rule, Scene, SceneId,
    SceneKind, Visits,
};

/// Picks one of the lists of ids.
type List<Names, Id> = fn(&mut Names) -> &mut BTreeMap<Text, Id>;

pub struct Names<'a> {
    pub problems: &'a Problems<'a>,
    version: Version,
    pub items: BTreeMap<Text, ItemId>,
    pub creatures: BTreeMap<Text, CreatureId>,
    pub counters: BTreeMap<Text, CounterId>,
    pub scenes: BTreeMap<Text, (SceneId, SceneKind)>,
    flags: Flags,
}

#[derive(Default)]
struct Flags {
    ids: BTreeMap<Text, FlagId>,
    list: Vec<Flag>,
    /// A flag is declared by being set, which may come after it is named.
    set: BTreeSet<Text>,
    named: Vec<Name>,
}

impl<'a> Names<'a> {
    pub fn new(problems: &'a Problems<'a>, version: Version) -> Self {
        let (items, creatures, counters, scenes, flags) = Default::default();
        Self { problems, version, items, creatures, counters, scenes, flags }
    }

    pub fn declare_all<Id, T>(&mut self, tables: &[(Name, T)], id: fn(usize) -> Id, list: List<Self, Id>) {
        (0..).zip(tables).for_each(|(index, (name, _))| self.declare(name, id(index), list));
    }

    pub fn declare<Id>(&mut self, name: &Name, id: Id, list: List<Self, Id>) {
        self.check_form(name);
        if let Some(noun) = self
            .noun(&name.text)
            .filter(|_| self.version == Version::Two || list(self).contains_key(&name.text))
        {
            let message = format!("the id `{}` is already in use, for {noun}", name.text);
            self.problems.error(&name.span, "duplicate", message);
        }
        list(self).entry(name.text.clone()).or_insert(id);
    }

    /// An author's id must differ from the names that saves give to the loader's flags, which have a `/`.
    fn check_form(&self, Name { text, span }: &Name) {
        let message = match self.version {
            Version::One if text.is_empty() || text.contains('/') => "an id cannot be empty or have a `/`",
            Version::Two if text.is_empty() || !text.chars().all(is_word_character) => {
                "an id is one word, of letters, digits, `_` and `-`"
            }
            Version::Two if KEYWORDS.contains(&&**text) => "`not`, `and`, `or` and `seen` cannot be ids",
            _ => return,
        };
        self.problems.error(span, "bad_value", message);
    }

    /// Says what kind of thing the book declares by this name.
    fn noun(&self, name: &Text) -> Option<&'static str> {
        let kinds = [
            (self.scenes.contains_key(name), "a scene"),
            (self.items.contains_key(name), "an item"),
            (self.creatures.contains_key(name), "a creature"),
            (self.counters.contains_key(name), "a counter"),
        ];
        kinds.into_iter().find_map(|(is_it, noun)| is_it.then_some(noun))
    }

    pub fn flag(&mut self, name: Text, kind: FlagKind) -> FlagId {
        *self.flags.ids.entry(name).or_insert_with_key(|name| {
            self.flags.list.push(Flag { name: name.clone(), kind });
            FlagId(self.flags.list.len() - 1)
        })
    }

    pub fn set_flag(&mut self, name: &Name) -> FlagId {
        self.flags.set.insert(name.text.clone());
        self.changed_flag(name)
    }

    pub fn cleared_flag(&mut self, name: Name) -> FlagId {
        let flag = self.changed_flag(&name);
        self.flags.named.push(name);
        flag
    }

    fn changed_flag(&mut self, name: &Name) -> FlagId {
        self.check_form(name);
        let clash = |noun| Diagnostic::error("bad_value", format!("`{}` is {noun}, not a flag", name.text));
        if self.items.contains_key(&name.text) {
            self.problems.add(&name.span, clash("an item").help("items come and go by `gain` and `lose`"));
        } else if let Some(noun) = self.noun(&name.text).filter(|_| self.version == Version::Two) {
            self.problems
                .add(&name.span, clash(noun).help("an id names one thing, so give the flag another"));
        }
        self.flag(name.text.clone(), FlagKind::Authors)
    }

    pub fn item_or_flag(&mut self, name: Name) -> ItemOrFlag {
        if let Some(&item) = self.items.get(&name.text) {
            return ItemOrFlag::Item(item);
        }
        let flag = self.flag(name.text.clone(), FlagKind::Authors);
        self.flags.named.push(name);
        ItemOrFlag::Flag(flag)
    }

    /// Gives the flag behind `seen(ID)`.
    pub fn seen(&mut self, scene: &Name) -> Option<FlagId> {
        let (id, _) = self.look_up(&self.scenes, scene, "scene")?;
        Some(self.flag(format!("{}/seen", scene.text).into(), FlagKind::Seen(id)))
    }

    pub fn look_up<Id: Copy>(&self, ids: &BTreeMap<Text, Id>, name: &Name, noun: &str) -> Option<Id> {
        ids.get(&name.text).copied().or_else(|| {
            self.dangling(name, noun, ids.keys());
            None
        })
    }

    fn dangling<'k>(&self, Name { text, span }: &Name, noun: &str, known: impl Iterator<Item = &'k Text>) {
        let help = match self.noun(text) {
            Some("a counter") if noun == "item or flag" => {
                Some(format!("it is a counter: compare it, as in `{text} > 0`"))
            }
            Some("a scene") if noun == "item or flag" => Some(format!("it is a scene: write `seen({text})`")),
            other => other.map(|other| format!("it is {other}")),
        };
        let help = (help.filter(|_| self.version == Version::Two))
            .or_else(|| self.problems.suggest(text, known.map(|id| &**id)));
        let problem = Diagnostic::error("dangling_reference", format!("there is no {noun} `{text}`"));
        self.problems.add(span, help.into_iter().fold(problem, Diagnostic::help));
    }

    pub fn scene_id(&self, name: &Name, noun: &str, fits: fn(SceneKind) -> bool) -> Option<SceneId> {
        let (id, kind) = self.look_up(&self.scenes, name, noun)?;
        if !fits(kind) {
            let message = format!("expected a {noun}, but this is the {} `{}`", kind.noun(), name.text);
            let help = "`talk` leads to a conversation, and `go` to a location or an ending";
            self.problems.add(&name.span, Diagnostic::error("dangling_reference", message).help(help));
        }
        Some(id)
    }

    /// Reports the flags that nothing sets, and makes the scenes that `seen` names note their visits.
    pub fn into_flags(mut self, scenes: &mut [Scene]) -> Vec<Flag> {
        for name in self.flags.named.iter().filter(|name| !self.flags.set.contains(&name.text)) {
            self.dangling(name, "item or flag", self.flags.set.iter().chain(self.items.keys()));
        }
        for seen in (0..self.flags.list.len()).map(FlagId) {
            let kind @ FlagKind::Seen(id) = self.flags.list[seen.0].kind else { continue };
            let scene = &mut scenes[id.0];
            let seen_before = self.flag(format!("{}/seen/before", scene.id).into(), kind);
            let note = Rule { effects: vec![Effect::Set(seen)], ..Rule::default() };
            scene.visits = Some(Visits { seen, seen_before, note });
        }
        self.flags.list
    }
}
