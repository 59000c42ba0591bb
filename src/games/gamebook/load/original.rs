//! The `.world` and `.save` files of the original engine.

use std::collections::BTreeMap;

use super::fits_limit;
use super::tokens::Tokens;
use crate::engine::{Outcome, Phrase, Text};
use crate::files::Diagnostic;
use crate::files::toml::{Problems, Span};
use crate::games::gamebook::book::hero::{Hero, Stats};
use crate::games::gamebook::book::passage::Passage;
use crate::games::gamebook::book::{
    Book, Choice, Creature, CreatureId, CreatureKind, Effect, Flag, FlagId, FlagKind, Item, ItemId,
    ItemOrFlag, LIMIT, Opening, Scene, SceneId, SceneKind, Source, Wounds,
};

#[derive(Clone, Copy)]
pub enum Mode {
    New,
    Running,
}

pub const MODES: [(&str, Mode); 2] = [("CREATING_CHARACTER", Mode::New), ("RUNNING", Mode::Running)];

#[derive(Clone, Copy, PartialEq, Eq)]
enum OptionKind {
    Travel,
    Fight,
    PickUp,
}

/// An id, and where it was written.
type Id = (i64, Span);

struct Location {
    span: Span,
    title: Text,
    text: Text,
    creatures: BTreeMap<i64, CreatureId>,
    items: BTreeMap<i64, Item>,
    options: BTreeMap<i64, RawOption>,
}

struct RawOption {
    line: u32,
    kind: OptionKind,
    target: Id,
    rewards: Vec<Id>,
    text: Text,
    is_visible: bool,
}

struct Parser<'a> {
    tokens: Tokens<'a>,
    problems: &'a Problems<'a>,
    scene_ids: BTreeMap<i64, SceneId>,
    items: Vec<Item>,
    creatures: Vec<Creature>,
    flags: Vec<Flag>,
}

pub fn read<'a>(source: Source, problems: &'a Problems<'a>) -> Option<Book> {
    let mut tokens = Tokens::new(problems);
    let (title, author) = (tokens.text("the book's name")?, tokens.text("the author")?);
    let mode = tokens.word("the state of the game", &MODES)?;
    let (end, end_span) = tokens.id("the end location's id")?;
    let (items, creatures, flags) = Default::default();
    let mut parser = Parser { tokens, problems, scene_ids: BTreeMap::new(), items, creatures, flags };

    let locations = parser.list("location", Parser::location)?;
    let undefined_end = (!locations.contains_key(&end)).then_some(&end);
    parser.scene_ids = locations.keys().chain(undefined_end).copied().zip((0..).map(SceneId)).collect();
    let mut scenes: Vec<Scene> =
        locations.into_iter().map(|(id, location)| parser.scene(id, location, end)).collect();
    let ending = |id: &i64| {
        Scene::new(id.to_string().into(), SceneKind::Ending(Outcome::Won), problems.line_of(&end_span))
    };
    scenes.extend(undefined_end.map(ending));

    let (opening, start, capacity) = match mode {
        Mode::New => parser.new_game(&end_span)?,
        Mode::Running => parser.running_game()?,
    };
    if !parser.tokens.is_at_end() {
        parser.tokens.text("more text")?;
        let problem =
            Diagnostic::warning("extra_text", "the book has ended, so the rest of the file is ignored");
        problems.add(&parser.tokens.span, problem.help("a count may be too low"));
    }
    let Parser { items, creatures, flags, .. } = parser;
    let (title, wounds) = (title.into(), Wounds::Heal);
    Some(Book {
        source,
        title,
        pitch: Phrase::default(),
        author,
        language: None,
        opening,
        start: start?,
        capacity: Some(capacity),
        has_sums: true,
        wounds,
        scenes,
        items,
        creatures,
        flags,
        counters: Vec::new(),
    })
}

impl Parser<'_> {
    /// Reads a count, then that many things that each begin with an id.
    fn list<T>(
        &mut self,
        noun: &str,
        mut read: impl FnMut(&mut Self, i64) -> Option<T>,
    ) -> Option<BTreeMap<i64, T>> {
        let mut things = BTreeMap::new();
        for _ in 0..self.tokens.count(&format!("{noun}s"))? {
            let (id, span) = self.tokens.id(&format!("the id of the next {noun}"))?;
            if things.insert(id, read(self, id)?).is_some() {
                self.problems.error(&span, "duplicate", format!("there is already a {noun} {id}"));
            }
        }
        Some(things)
    }

    fn location(&mut self, place: i64) -> Option<Location> {
        Some(Location {
            span: self.tokens.span.clone(),
            title: self.tokens.text("the location's title")?,
            text: self.tokens.text("the location's text")?,
            creatures: self.list("creature", |parser, id| parser.creature(format!("{place}.{id}")))?,
            items: self.list("item", |parser, id| parser.item(format!("{place}.{id}")))?,
            options: self.list("option", |parser, _| parser.option())?,
        })
    }

    fn creature(&mut self, id: String) -> Option<CreatureId> {
        let kinds = [("MONSTER", CreatureKind::Monster), ("WIZARD", CreatureKind::Wizard)];
        self.creatures.push(Creature {
            line: self.problems.line_of(&self.tokens.span),
            id: id.into(),
            kind: self.tokens.word("the creature's kind", &kinds)?,
            name: self.tokens.text("the creature's name")?.into(),
            // A save may keep a creature that has been killed.
            health: self.tokens.number("the creature's health", -LIMIT..=LIMIT)?.max(1),
            strength: self.tokens.number("the creature's strength", 0..=LIMIT)?,
        });
        Some(CreatureId(self.creatures.len() - 1))
    }

    fn item(&mut self, id: String) -> Option<Item> {
        let (line, name) = (self.problems.line_of(&self.tokens.span), self.tokens.text("the item's name")?);
        fits_limit(self.problems, &self.tokens.span, "an item's name", &name).then_some(())?;
        Some(Item {
            line,
            id: id.into(),
            name: name.into(),
            strength: self.tokens.number("the item's strength", -LIMIT..=LIMIT)?,
            luck: self.tokens.number("the item's luck", -LIMIT..=LIMIT)?,
        })
    }

    fn option(&mut self) -> Option<RawOption> {
        let kinds =
            [("TRAVEL", OptionKind::Travel), ("FIGHT", OptionKind::Fight), ("PICK_UP", OptionKind::PickUp)];
        let tokens = &mut self.tokens;
        Some(RawOption {
            line: self.problems.line_of(&tokens.span),
            kind: tokens.word("the option's kind", &kinds)?,
            target: tokens.id("the option's target")?,
            rewards: (0..tokens.count("rewards")?)
                .map(|_| tokens.id("a reward's id"))
                .collect::<Option<_>>()?,
            text: tokens.text("the option's text")?,
            is_visible: tokens.word("whether the option is visible", &[("true", true), ("false", false)])?,
        })
    }

    fn look_up<'m, T>(&self, things: &'m BTreeMap<i64, T>, (id, span): &Id, missing: &str) -> Option<&'m T> {
        things.get(id).or_else(|| {
            self.problems.error(span, "dangling_reference", format!("{missing} {id}"));
            None
        })
    }

    fn scene_id(&self, id: &Id) -> Option<SceneId> {
        self.look_up(&self.scene_ids, id, "there is no location").copied()
    }

    fn flag(&mut self, name: String, kind: FlagKind) -> FlagId {
        self.flags.push(Flag { name: name.into(), kind });
        FlagId(self.flags.len() - 1)
    }

    fn add_item(&mut self, item: Item) -> ItemId {
        self.items.push(item);
        ItemId(self.items.len() - 1)
    }

    fn scene(&mut self, id: i64, location: Location, end: i64) -> Scene {
        // A hidden option needs a flag of its own, which its fights set.
        let shown: BTreeMap<i64, Option<FlagId>> = (location.options.iter())
            .map(|(&number, option)| {
                (
                    number,
                    (!option.is_visible)
                        .then(|| self.flag(format!("{id}/shown/{number}"), FlagKind::Revealed)),
                )
            })
            .collect();
        let mut choices = Vec::new();
        for (number, option) in location.options.iter().filter(|_| id != end) {
            let mut choice = Choice { text: option.text.clone().into(), ..Choice::default() };
            choice.rule.line = option.line;
            shown[number].inspect(|&flag| choice.rule.require_held(ItemOrFlag::Flag(flag), true));
            match option.kind {
                OptionKind::Travel => choice.leads_to = self.scene_id(&option.target),
                OptionKind::Fight => {
                    choice.fight = self
                        .look_up(&location.creatures, &option.target, "this location has no creature")
                        .copied();
                    let rewards = option
                        .rewards
                        .iter()
                        .filter_map(|id| *self.look_up(&shown, id, "this location has no option")?);
                    choice.rule.effects.extend(rewards.map(Effect::Set));
                }
                OptionKind::PickUp => {
                    // Each option hands out a copy of its own.
                    let item = self.look_up(&location.items, &option.target, "this location has no item");
                    choice.take = item.map(|item| {
                        self.add_item(Item { id: format!("{id}.{number}").into(), ..item.clone() })
                    });
                    choice.rule.effects.extend(choice.take.map(Effect::Gain));
                }
            }
            if option.kind != OptionKind::Travel {
                choice.rule.only_once(self.flag(format!("{id}/choice/{number}"), FlagKind::Done));
            }
            if let Some((_, span)) = option.rewards.first().filter(|_| option.kind != OptionKind::Fight) {
                self.problems.add(span, Diagnostic::warning("idle_reward", "only a fight gives its rewards"));
            }
            choices.push(choice);
        }
        let kind = if id == end { SceneKind::Ending(Outcome::Won) } else { SceneKind::Location };
        Scene {
            title: location.title.into(),
            text: Passage::Fixed(vec![location.text].into()),
            choices,
            ..Scene::new(id.to_string().into(), kind, self.problems.line_of(&location.span))
        }
    }

    fn capacity(&mut self) -> Option<usize> {
        Some(self.tokens.number("the bag's capacity", 0..=LIMIT)? as usize)
    }

    fn new_game(&mut self, header: &Span) -> Option<(Opening, Option<SceneId>, usize)> {
        let (capacity, points) = (self.capacity()?, self.tokens.number("the skill points", 0..=LIMIT)?);
        let start =
            self.look_up(&self.scene_ids, &(1, header.clone()), "play cannot start: there is no location");
        Some((Opening::Points(points), start.copied(), capacity))
    }

    fn running_game(&mut self) -> Option<(Opening, Option<SceneId>, usize)> {
        let health = self.tokens.number("the hero's health", 1..=LIMIT)?;
        let strength = self.tokens.number("the hero's strength", 0..=LIMIT)?;
        let luck = self.tokens.number("the hero's luck", 0..=LIMIT)?;
        let start = self.tokens.id("the hero's location")?;
        let capacity = self.capacity()?;
        let owned = self.tokens.count("items in the bag")?;
        if owned > capacity {
            let message = format!("a bag of {capacity} cannot hold {owned} items");
            self.problems.error(&self.tokens.span, "bad_count", message);
        }
        let bag: Vec<ItemId> = (1..=owned)
            .map(|number| self.item(format!("bag.{number}")).map(|item| self.add_item(item)))
            .collect::<Option<_>>()?;
        let what = "the index of the equipped item";
        let equipped = match owned {
            // With an empty bag it means nothing.
            0 if self.tokens.is_at_end() => None,
            0 => self.tokens.token(what).and(None),
            _ => Some(bag[self.tokens.number(what, 0..=owned as i64 - 1)? as usize]),
        };
        let hero = Hero { stats: Stats { health, max_health: health, strength, luck }, bag, equipped };
        Some((Opening::Hero(hero), self.scene_id(&start), capacity))
    }
}
