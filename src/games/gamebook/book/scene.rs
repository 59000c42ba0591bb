//! The scenes of a book, with their events and choices.

use super::condition::{Condition, PlacedCondition, Test, Variable};
use super::passage::Passage;
use super::{CounterId, CreatureId, FlagId, ItemId, ItemOrFlag, SceneId};
use crate::engine::{Language, Outcome, Phrase, Text, Translated};

/// A text, what happens on coming to it, and what can be done next.
#[derive(Debug)]
pub struct Scene {
    pub id: Text,
    pub kind: SceneKind,
    /// The line that defines it.
    pub line: u32,
    pub title: Phrase,
    pub text: Passage,
    /// What the author says holds on every arrival.
    pub claim: Option<PlacedCondition>,
    pub events: Vec<Rule>,
    /// Only a scene that some `seen(…)` names has this.
    pub visits: Option<Visits>,
    pub choices: Vec<Choice>,
}

/// The flags that record visits to a scene.
#[derive(Debug)]
pub struct Visits {
    pub seen: FlagId,
    /// The flag that tells a later visit from the first, for when the scene's text is shown again.
    pub seen_before: FlagId,
    /// The rule that sets `seen`, once the scene's events are over.
    pub note: Rule,
}

impl Scene {
    /// Makes a scene with nothing in it.
    pub fn new(id: Text, kind: SceneKind, line: u32) -> Self {
        let (title, text, events, choices) = Default::default();
        Self { id, kind, line, title, text, claim: None, events, visits: None, choices }
    }

    /// Gives the event at this index. One past the last is the rule that records the visit.
    pub fn on_arrival(&self, index: usize) -> Option<&Rule> {
        let note = self.visits.as_ref().filter(|_| index == self.events.len());
        self.events.get(index).or(note.map(|visits| &visits.note))
    }

    /// Lists the conditions that are asked on arrival, before the events.
    pub fn opening_conditions(&self) -> impl Iterator<Item = &Condition> {
        self.claim.iter().map(|claim| &claim.condition).chain(self.text.conditions())
    }

    /// Lists the events, and then the choices.
    pub fn rules(&self) -> impl Iterator<Item = &Rule> {
        self.events.iter().chain(self.choices.iter().map(|choice| &choice.rule))
    }

    /// Gives the title, or the id of a scene that has none.
    pub fn name(&self, language: Language) -> &Text {
        Some(self.title.get(language)).filter(|title| !title.is_empty()).unwrap_or(&self.id)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SceneKind {
    Location,
    /// The hero stays in the location, and comes back to it afterwards.
    Conversation,
    Ending(Outcome),
}

impl SceneKind {
    pub fn noun(self) -> &'static str {
        match self {
            Self::Location => "location",
            Self::Conversation => "conversation",
            Self::Ending(_) => "ending",
        }
    }
}

#[derive(Debug, Default)]
pub struct Choice {
    pub text: Phrase,
    pub keywords: Translated<Vec<Text>>,
    /// A fight that must be won before anything else comes of the choice.
    pub fight: Option<CreatureId>,
    /// Unlike an item that is gained, it needs room in the bag.
    pub take: Option<ItemId>,
    /// Its conditions are those of the choice.
    pub rule: Rule,
    pub leads_to: Option<SceneId>,
    /// What the author says holds whenever it is taken.
    pub claim: Option<PlacedCondition>,
}

/// The conditions and effects of an event or of a choice.
#[derive(Debug, Default)]
pub struct Rule {
    pub line: u32,
    /// If it can happen only once, this flag says that it has.
    pub once: Option<FlagId>,
    /// An `and` of each entry of `needs`, `unless`, `at_least` and `at_most`, and of the author's `if`, which
    /// is the only nested `and`.
    pub condition: Condition,
    pub text: Passage,
    pub effects: Vec<Effect>,
}

impl Rule {
    pub fn require(&mut self, part: Condition) {
        if let Condition::And(parts) = &mut self.condition {
            parts.push(part);
        }
    }

    /// Requires that an item or a flag is held, or that it is not.
    pub fn require_held(&mut self, held: ItemOrFlag, is_held: bool) {
        let test = Condition::Test(Test::Holds(held));
        self.require(if is_held { test } else { Condition::Not(test.into()) });
    }

    /// Lists the items and flags that it requires or forbids outside its `if`.
    pub fn literals(&self) -> impl Iterator<Item = (ItemOrFlag, bool)> {
        self.condition.parts().iter().filter_map(Condition::as_literal)
    }

    pub fn changed(&self) -> impl Iterator<Item = Variable> {
        self.effects.iter().filter_map(|effect| match *effect {
            Effect::Gain(item) | Effect::Lose(item) => Some(Variable::Item(item)),
            Effect::Set(flag) | Effect::Clear(flag) => Some(Variable::Flag(flag)),
            Effect::Add(counter, _) => Some(Variable::Counter(counter)),
            Effect::Harm(_) | Effect::Heal(_) => None,
        })
    }

    /// Makes the rule happen only once, by setting and forbidding this flag.
    pub fn only_once(&mut self, done: FlagId) {
        self.once = Some(done);
        self.require_held(ItemOrFlag::Flag(done), false);
        self.effects.insert(0, Effect::Set(done));
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Effect {
    Harm(i64),
    Heal(i64),
    Gain(ItemId),
    Lose(ItemId),
    Set(FlagId),
    Clear(FlagId),
    Add(CounterId, i64),
}
