//! Which scenes, events, choices and words some reader comes to, and which endings are sure.

use std::collections::BTreeSet;

use super::model::graph::{Moment, entrance};
use super::model::health::Damage;
use super::model::{Drops, Model, States};
use super::sampling;
use super::search::Search;
use super::search::goals::Goals;
use super::search::route::RouteQuery;
use super::sets::{Result, Set};
use super::verdicts::{Content, Part, Verdicts};
use crate::engine::Limit;

/// A shortcut, whose only purpose is to save later work, gets this share of the remaining time.
pub const SHORTCUT_SHARE: f64 = 0.3;
/// The size limits, in diagram nodes per bit, for the first try of a forward search and of a backward one. A
/// counter that many choices change, such as a clock, makes forward sets huge and leaves backward ones small.
pub const SMALL_FORWARD: usize = 20;
pub const SMALL_BACKWARD: usize = 500;

pub fn goals(model: &Model<'_>) -> Result<Goals<Content>> {
    let (book, mut goals) = (model.book, Goals::new(model.graph.nodes.len()));
    for (id, &node) in model.graph.nodes.iter().enumerate() {
        let (scene, whole) = (&book[node.scene], Content::Scene(node.scene));
        let is_entrance = node == entrance(book, node.location, node.scene);
        if if whole.is_ending(book) { node.moment == Moment::Ended } else { is_entrance } {
            goals.add(whole, id, model.space.all.clone());
        }
        let add_words = |goals: &mut Goals<Content>, part: Part, shown: &Set| {
            (part.text(scene).conditions().enumerate()).try_for_each(|(index, condition)| {
                goals.add(
                    Content::Words(node.scene, part, index),
                    id,
                    shown.and(&model.meeting(condition)?)?,
                );
                Ok(())
            })
        };
        match node.moment {
            Moment::Arrival => add_words(&mut goals, Part::Opening, &model.space.all)?,
            Moment::Event(index) if index < scene.events.len() => {
                let happens = model.meeting(&scene.events[index].condition)?;
                add_words(&mut goals, Part::Event(index), &happens)?;
                goals.add(Content::Event(node.scene, index), id, happens);
            }
            Moment::Choosing => {
                for (index, choice) in scene.choices.iter().enumerate() {
                    let mut is_open = model.can_take(choice)?;
                    goals.add(Content::Choice(node.scene, index), id, is_open.clone());
                    if choice.fight.is_some() {
                        is_open = model.reaches_reply(choice)?;
                        goals.add(Content::Victory(node.scene, index), id, is_open.clone());
                    }
                    add_words(&mut goals, Part::Choice(index), &is_open)?;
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
    /// Whether a forward search stops once its sets are no longer small.
    is_first_try: bool,
    /// For each node, all the states that a reader can be in, and maybe more.
    pub upper_bound: Option<Vec<Set>>,
}

impl<'a> ContentProof<'a> {
    /// Runs two forward searches, which usually settle everything. The lower bound drops nothing, and what it
    /// reaches is live. The upper bound is never hurt and finds dropped items anywhere, and what it misses is dead.
    pub fn new(model: &'a Model<'a>, verdicts: &'a mut Verdicts) -> Result<Self> {
        let (book, goals, start) = (model.book, goals(model)?, model.start()?);
        let keys = goals.keys();
        let without_goal = Content::all(book).filter(|content| !keys.contains(content));
        verdicts.possible.extend(without_goal.map(|content| (content, false)));
        let is_first_try = !book.counters.is_empty();
        let mut proof = Self { model, goals, verdicts, is_first_try, upper_bound: None };
        let likely = start.with_heroes(&model.likely_hero())?.states;
        let mut lower_bound = proof.search_from(likely.clone(), Damage::WORST);
        if is_first_try && lower_bound == Err(Limit::Memory) {
            let backward = || model.space.with_small_sets(SMALL_BACKWARD, || proof.settle_the_rest());
            if model.space.with_share(SHORTCUT_SHARE, backward).is_ok() {
                return Ok(proof);
            }
            proof.is_first_try = false;
            lower_bound = proof.search_from(likely, Damage::WORST);
        }
        proof.is_first_try = false;
        if lower_bound.is_err() {
            sampling::mark_what_readers_see(
                book,
                model.space.deadline().share(SHORTCUT_SHARE),
                proof.verdicts,
            );
        }
        let (optimistic, mut open) =
            (model.assuming(Damage::Ignored, Drops::Loose), proof.open(Damage::BEST));
        if open.is_empty() {
            return Ok(proof);
        }
        let upper_bound = if optimistic == model.assuming(Damage::WORST, Drops::None) {
            lower_bound
        } else {
            model.space.with_share(SHORTCUT_SHARE, || {
                let start = model.start_with_any_health()?;
                let mut search = Search::forward(model, Damage::Ignored, Drops::Loose, start)?;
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
        let sure = space.with_share(0.5, || self.settle(Damage::WORST, |_| true));
        self.settle(Damage::BEST, |content| content.is_ending(book)).and(sure)
    }

    pub fn settle_the_rest(&mut self) -> Result<()> {
        self.settle(Damage::BEST, |_| true)?;
        self.settle(Damage::WORST, |_| true)
    }

    /// Finds a route to any open goal, marks all that lies beyond it, and repeats until there is no route.
    fn settle(&mut self, damage: Damage, is_wanted: impl Fn(Content) -> bool) -> Result<()> {
        let (model, origin) = (self.model, &self.model.start()?);
        loop {
            let open: BTreeSet<_> =
                self.open(damage).into_iter().filter(|&content| is_wanted(content)).collect();
            if open.is_empty() {
                return Ok(());
            }
            let goals = &self.goals.states(|content| open.contains(&content));
            let Some(route) = RouteQuery::new(model, origin, goals, damage).route()? else {
                let Verdicts { possible, sure } = self.verdicts;
                if damage == Damage::BEST { possible } else { sure }
                    .extend(open.into_iter().map(|content| (content, false)));
                return Ok(());
            };
            // The route's goal is marked first, so a limit here only means that the loop finds more routes.
            let _ = self.search_from(route.end, damage);
        }
    }

    /// Lists what is unsettled: the endings that may be sure, or all that may be possible.
    fn open(&self, damage: Damage) -> BTreeSet<Content> {
        let (book, verdicts) = (self.model.book, &*self.verdicts);
        let is_open = |content: &Content| match damage {
            Damage::BEST => !verdicts.possible.contains_key(content),
            _ => {
                content.is_ending(book) && !verdicts.sure.contains_key(content) && !verdicts.is_dead(*content)
            }
        };
        Content::all(book).filter(is_open).collect()
    }

    /// Marks all that a reader who is in these states can come to without dropping anything.
    fn search_from(&mut self, states: States, damage: Damage) -> Result<Vec<Set>> {
        let (model, before) = (self.model, &self.open(Damage::BEST) | &self.open(damage));
        let mut search = Search::forward(model, damage, Drops::None, states)?;
        let mut open = before.clone();
        let mut run =
            || model.space.with_share(SHORTCUT_SHARE, || self.goals.remove_reached(&mut search, &mut open));
        let result = if self.is_first_try { model.space.with_small_sets(SMALL_FORWARD, run) } else { run() };
        for &content in before.difference(&open) {
            self.verdicts.possible.insert(content, true);
            if content.is_ending(model.book) && (damage == Damage::WORST || model.is_harmless) {
                self.verdicts.mark_sure(content);
            }
        }
        result.map(|()| search.found)
    }
}
