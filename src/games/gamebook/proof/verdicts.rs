//! The parts of a book, and what has been proven of each.

use std::collections::BTreeMap;

use crate::engine::Reach;
use crate::games::gamebook::book::condition::PlacedCondition;
use crate::games::gamebook::book::passage::Passage;
use crate::games::gamebook::book::reachability::QuickReachability;
use crate::games::gamebook::book::{Book, Choice, Rule, Scene, SceneId, SceneKind};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Content {
    /// A reader comes to a scene by entering it, but to an ending only by surviving its events.
    Scene(SceneId),
    Event(SceneId, usize),
    Choice(SceneId, usize),
    /// Winning the fight of a choice.
    Victory(SceneId, usize),
    /// A branch of a text that varies.
    Words(SceneId, Part, usize),
}

/// What a text belongs to, in its scene.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Part {
    Opening,
    Event(usize),
    Choice(usize),
}

impl Part {
    pub fn text(self, scene: &Scene) -> &Passage {
        match self {
            Self::Opening => &scene.text,
            Self::Event(index) => &scene.events[index].text,
            Self::Choice(index) => &scene.choices[index].rule.text,
        }
    }
}

impl Content {
    pub fn all(book: &Book) -> impl Iterator<Item = Self> {
        book.scenes().flat_map(|(id, scene)| {
            let words = move |part: Part| {
                (0..part.text(scene).branches().len()).map(move |at| Self::Words(id, part, at))
            };
            let events = (0..scene.events.len())
                .flat_map(move |index| [Self::Event(id, index)].into_iter().chain(words(Part::Event(index))));
            let choices = scene.choices.iter().enumerate().flat_map(move |(index, choice)| {
                let victory = choice.fight.map(|_| Self::Victory(id, index));
                [Self::Choice(id, index)].into_iter().chain(victory).chain(words(Part::Choice(index)))
            });
            [Self::Scene(id)].into_iter().chain(words(Part::Opening)).chain(events).chain(choices)
        })
    }

    pub fn scene(self) -> SceneId {
        let (Self::Scene(scene)
        | Self::Event(scene, _)
        | Self::Choice(scene, _)
        | Self::Victory(scene, _)
        | Self::Words(scene, ..)) = self;
        scene
    }

    /// Gives what a reader must come to just before this. Where that is dead, this is no fault of its own.
    pub fn parent(self, book: &Book) -> Self {
        match self {
            Self::Words(scene, Part::Choice(index), _) if book[scene].choices[index].fight.is_some() => {
                Self::Victory(scene, index)
            }
            Self::Victory(scene, index) | Self::Words(scene, Part::Choice(index), _) => {
                Self::Choice(scene, index)
            }
            Self::Words(scene, Part::Event(index), _) => Self::Event(scene, index),
            _ => Self::Scene(self.scene()),
        }
    }

    /// Lists the events and then the choices of a scene, each with its `rule`.
    pub fn rules_of(book: &Book, id: SceneId) -> impl Iterator<Item = (Self, (&Rule, Option<&Choice>))> {
        let events = (0..book[id].events.len()).map(move |index| Self::Event(id, index));
        let choices = (0..book[id].choices.len()).map(move |index| Self::Choice(id, index));
        events.chain(choices).filter_map(|content| Some((content, content.rule(book)?)))
    }

    /// Gives the rule of an event, or a choice with its rule.
    pub fn rule(self, book: &Book) -> Option<(&Rule, Option<&Choice>)> {
        match self {
            Self::Event(id, index) => Some((&book[id].events[index], None)),
            Self::Choice(id, index) => book[id].choices.get(index).map(|choice| (&choice.rule, Some(choice))),
            _ => None,
        }
    }

    /// Gives the `assert` of a scene or of a choice.
    pub fn claim(self, book: &Book) -> Option<&PlacedCondition> {
        match self {
            Self::Scene(scene) => book[scene].claim.as_ref(),
            Self::Choice(scene, index) => book[scene].choices[index].claim.as_ref(),
            _ => None,
        }
    }

    pub fn is_ending(self, book: &Book) -> bool {
        matches!(self, Self::Scene(scene) if matches!(book[scene].kind, SceneKind::Ending(_)))
    }
}

/// What has been proven so far. Whatever is missing from a map is unsettled.
#[derive(Default)]
pub struct Verdicts {
    /// Whether any reader comes to it.
    pub possible: BTreeMap<Content, bool>,
    /// For an ending, whether some reader comes to it whatever the dice do.
    pub sure: BTreeMap<Content, bool>,
}

impl Verdicts {
    /// Marks as dead all that lies in the scenes that one pass rules out.
    pub fn rule_out(&mut self, book: &Book, reachability: &QuickReachability) {
        let unreached = Content::all(book).filter(|content| !reachability.reaches(content.scene()));
        self.possible.extend(unreached.map(|content| (content, false)));
    }

    pub fn mark_sure(&mut self, ending: Content) {
        self.possible.insert(ending, true);
        self.sure.insert(ending, true);
    }

    pub fn is_live(&self, content: Content) -> bool {
        self.possible.get(&content) == Some(&true)
    }

    pub fn is_dead(&self, content: Content) -> bool {
        self.possible.get(&content) == Some(&false)
    }

    /// Tells whether this is a choice whose fight can be begun, but never won.
    pub fn is_hopeless(&self, content: Content) -> bool {
        matches!(content, Content::Choice(scene, index) if self.is_live(content) && self.is_dead(Content::Victory(scene, index)))
    }

    pub fn reach(&self, ending: SceneId) -> Reach {
        match [&self.possible, &self.sure].map(|verdicts| verdicts.get(&Content::Scene(ending))) {
            [_, Some(true)] => Reach::Always,
            [Some(true), Some(false)] => Reach::WithLuck,
            [Some(false), _] => Reach::Never,
            _ => Reach::Unknown,
        }
    }
}
