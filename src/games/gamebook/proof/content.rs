//! Which scenes, events and choices some reader comes to, and which endings are sure.

use std::collections::{BTreeMap, BTreeSet};

use super::goals::Goals;
use super::graph::{Moment, is_entrance};
use super::health::Fortune;
use super::model::{Drops, Model, States};
use super::operation::Direction;
use super::route::Question;
use super::search::Search;
use super::sets::{Result, Set};
use crate::games::authoring::Reach;
use crate::games::gamebook::book::{Book, SceneId, SceneKind};
use crate::games::gamebook::draft::Draft;

/// A search that only saves later work gets this share of the time that is left.
const SHORTCUT_SHARE: f64 = 0.3;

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
    /// This tells whether any reader comes to it.
    pub possible: BTreeMap<Content, bool>,
    /// This tells, of an ending, whether some reader comes to it whatever the dice do.
    sure: BTreeMap<Content, bool>,
}

impl Verdicts {
    /// Marks as dead what a look at the draft already shows to be.
    pub fn rule_out(&mut self, book: &Book, draft: &Draft) {
        let unreached = Content::all(book).filter(|content| !draft.reaches(content.scene()));
        self.possible.extend(unreached.map(|content| (content, false)));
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

pub fn goals(model: &Model<'_>) -> Result<Goals<Content>> {
    let (book, mut goals) = (model.book, Goals::new(model.graph.nodes.len()));
    for (id, &node) in model.graph.nodes.iter().enumerate() {
        let (scene, whole) = (&book[node.scene], Content::Scene(node.scene));
        if if whole.is_ending(book) { node.moment == Moment::Ended } else { is_entrance(book, node) } {
            goals.add(whole, id, model.space.all.clone());
        }
        match node.moment {
            Moment::Event(index) => {
                goals.add(Content::Event(node.scene, index), id, model.allows(&scene.events[index])?)
            }
            Moment::Choosing => {
                for (index, choice) in scene.choices.iter().enumerate() {
                    goals.add(Content::Choice(node.scene, index), id, model.can_take(choice)?);
                }
            }
            _ => {}
        }
        model.space.check_limits()?;
    }
    Ok(goals)
}

pub struct ContentProof<'a> {
    model: &'a Model<'a>,
    goals: Goals<Content>,
    verdicts: &'a mut Verdicts,
    /// If it is known, each of these holds all the states that a reader can be in at its node, and maybe more.
    pub upper_bound: Option<Vec<Set>>,
}

impl<'a> ContentProof<'a> {
    /// Settles what two forward searches can, which is usually all. What a cautious reader comes to is live,
    /// and what a reader who can't be hurt and finds dropped items anywhere doesn't come to is dead.
    pub fn new(model: &'a Model<'a>, verdicts: &'a mut Verdicts) -> Result<Self> {
        let (goals, start) = (goals(model)?, model.start()?);
        let keys = goals.keys();
        verdicts.possible.extend(
            Content::all(model.book)
                .filter(|content| !keys.contains(content))
                .map(|content| (content, false)),
        );
        let mut proof = Self { model, goals, verdicts, upper_bound: None };
        let cautious = proof.go_on_from(start.with_heroes(&model.likely_hero())?.states, Fortune::WORST);
        let (generous, mut open) = (model.rules(Fortune::Unhurt, Drops::Loose), proof.open(Fortune::BEST));
        if open.is_empty() {
            return Ok(proof);
        }
        let upper_bound = if generous == model.rules(Fortune::WORST, Drops::None) {
            cautious
        } else {
            model.space.with_share(SHORTCUT_SHARE, || {
                let mut search = Search::new(
                    model,
                    generous,
                    Direction::Forward,
                    &[start.with_any_health(model)?.states],
                )?;
                proof.goals.remove_reached(&mut search, &mut open).map(|()| search.found)
            })
        };
        // A search that has met all its goals stops before its sets are complete.
        proof.upper_bound = upper_bound.ok().filter(|_| !open.is_empty());
        if proof.upper_bound.is_some() {
            proof.verdicts.possible.extend(open.into_iter().map(|content| (content, false)));
        }
        Ok(proof)
    }

    pub fn settle_endings(&mut self) -> Result<()> {
        let (space, book) = (&self.model.space, self.model.book);
        let sure = space.with_share(0.5, || self.settle(Fortune::WORST, |_| true));
        self.settle(Fortune::BEST, |content| content.is_ending(book)).and(sure)
    }

    pub fn settle_the_rest(&mut self) -> Result<()> {
        self.settle(Fortune::BEST, |_| true)?;
        self.settle(Fortune::WORST, |_| true)
    }

    /// Finds a route to any open goal, marks all that lies beyond it, and repeats until there is no route.
    fn settle(&mut self, fortune: Fortune, is_wanted: impl Fn(Content) -> bool) -> Result<()> {
        let (model, origin) = (self.model, &self.model.start()?);
        loop {
            let open: BTreeSet<_> =
                self.open(fortune).into_iter().filter(|&content| is_wanted(content)).collect();
            if open.is_empty() {
                return Ok(());
            }
            let goals = &self.goals.states(|content| open.contains(&content));
            let Some(route) = Question::new(model, origin, goals, fortune).route()? else {
                let Verdicts { possible, sure } = self.verdicts;
                if fortune == Fortune::BEST { possible } else { sure }
                    .extend(open.into_iter().map(|content| (content, false)));
                return Ok(());
            };
            // The route's own goal is marked first, and what a limit leaves unmarked gets a route of its own.
            let _ = self.go_on_from(route.end, fortune);
        }
    }

    /// Lists what is unsettled: the endings that may be sure, or all that may be possible.
    fn open(&self, fortune: Fortune) -> BTreeSet<Content> {
        let (book, verdicts) = (self.model.book, &*self.verdicts);
        let is_open = |content: &Content| match fortune {
            Fortune::BEST => !verdicts.possible.contains_key(content),
            _ => {
                content.is_ending(book) && !verdicts.sure.contains_key(content) && !verdicts.is_dead(*content)
            }
        };
        Content::all(book).filter(is_open).collect()
    }

    /// Marks all that a reader who is in these states can come to without dropping anything.
    fn go_on_from(&mut self, states: States, fortune: Fortune) -> Result<Vec<Set>> {
        let (model, before) = (self.model, &self.open(Fortune::BEST) | &self.open(fortune));
        let mut search =
            Search::new(model, model.rules(fortune, Drops::None), Direction::Forward, &[states])?;
        let mut open = before.clone();
        let result =
            model.space.with_share(SHORTCUT_SHARE, || self.goals.remove_reached(&mut search, &mut open));
        for &content in before.difference(&open) {
            self.verdicts.possible.insert(content, true);
            if content.is_ending(model.book) && (fortune == Fortune::WORST || model.is_harmless) {
                self.verdicts.sure.insert(content, true);
            }
        }
        result.map(|()| search.found)
    }
}
