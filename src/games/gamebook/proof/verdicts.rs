//! The parts of a book, and what has been proven of each.

use std::collections::BTreeMap;

use crate::games::authoring::Reach;
use crate::games::gamebook::book::reachability::QuickReachability;
use crate::games::gamebook::book::{Book, SceneId, SceneKind};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Content {
    /// A reader comes to a scene by entering it, but to an ending only by surviving its events.
    Scene(SceneId),
    Event(SceneId, usize),
    Choice(SceneId, usize),
}

impl Content {
    pub fn all(book: &Book) -> impl Iterator<Item = Self> {
        book.scenes().flat_map(|(id, scene)| {
            let events = (0..scene.events.len()).map(move |index| Self::Event(id, index));
            let choices = (0..scene.choices.len()).map(move |index| Self::Choice(id, index));
            [Self::Scene(id)].into_iter().chain(events).chain(choices)
        })
    }

    pub fn scene(self) -> SceneId {
        let (Self::Scene(scene) | Self::Event(scene, _) | Self::Choice(scene, _)) = self;
        scene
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

    pub fn reach(&self, ending: SceneId) -> Reach {
        match [&self.possible, &self.sure].map(|verdicts| verdicts.get(&Content::Scene(ending))) {
            [_, Some(true)] => Reach::Always,
            [Some(true), Some(false)] => Reach::WithLuck,
            [Some(false), _] => Reach::Never,
            _ => Reach::Unknown,
        }
    }
}
