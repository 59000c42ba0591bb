//! An exact analysis of a book. `docs/reference/gamebook.md` explains the method.
//!
//! `sets` holds sets of states, `model` states the game's rules over them, and `search` follows those rules.
//! The files beside these folders each ask one kind of question.

mod claims;
mod conflicts;
mod content;
mod coverage;
mod dead_ends;
mod model;
mod sampling;
mod scripts;
mod search;
mod sets;
#[cfg(test)]
mod tests;
mod verdicts;

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

pub use claims::{Claim, Claims};
pub use conflicts::{Requirement, conditions};
pub use dead_ends::Cause;
pub use scripts::{Found, Script, plan_to_win};
pub use verdicts::{Content, Part, Verdicts};

use self::content::ContentProof;
use self::coverage::Coverage;
use self::model::Model;
use super::book::reachability::QuickReachability;
use super::book::{Book, SceneId, SceneKind};
use super::readers::scripted::Reader;
use crate::engine::{Deadline, Limit, Seed};

/// Only this many faults of each kind get a script or a narrowed condition, since a report shows no more.
const FAULTS_EXPLAINED: usize = 20;

#[derive(Default)]
pub struct Proof {
    pub verdicts: Verdicts,
    /// The fewest conditions that never hold together. For other dead content, those are all of its own.
    pub conflicts: BTreeMap<Content, Vec<Requirement>>,
    pub claims: Claims,
    pub dead_ends: BTreeMap<SceneId, DeadEnd>,
    /// The dead ends from which no choices at all lead to an ending.
    pub without_ending: BTreeSet<SceneId>,
    /// Whether `dead_ends` has them all.
    pub has_all_dead_ends: bool,
    /// Why the proof is incomplete, if it is.
    pub limit: Option<Limit>,
}

pub struct DeadEnd {
    /// There is none if the location is only known to have no choices that lead to an ending.
    pub cause: Option<Cause>,
    pub script: Option<Script>,
}

impl Proof {
    /// Settles the content, the claims and the dead ends, as far as the time allows.
    pub fn new(book: &Arc<Book>, deadline: Deadline) -> Self {
        let (mut proof, reachability) = (Self::default(), QuickReachability::new(book));
        proof.verdicts.rule_out(book, &reachability);
        proof.limit = model_or_sample(book, deadline, &mut proof.verdicts)
            .and_then(|model| proof.search(&model, &reachability))
            .err();
        for location in
            reachability.dead_ends(book).filter(|&location| !proof.verdicts.is_dead(Content::Scene(location)))
        {
            proof.without_ending.insert(location);
            proof.dead_ends.entry(location).or_insert(DeadEnd { cause: None, script: None });
        }
        proof
    }

    /// The endings come first, since they matter most if the time runs out.
    fn search(&mut self, model: &Model<'_>, reachability: &QuickReachability) -> Result<(), Limit> {
        let book = model.book;
        let mut content = ContentProof::new(model, &mut self.verdicts)?;
        // What this leaves open is tried again with the rest.
        let _ = model.space.with_share(0.7, || content.settle_endings());
        let rest = model.space.with_share(0.5, || content.settle_the_rest());
        let claims = model.space.with_share(0.5, || settle_claims(model, &mut self.claims));
        let mut found = Vec::new();
        let stuck = model
            .space
            .with_share(if rest.is_ok() { 1.0 } else { 0.5 }, || dead_ends::find(model, &mut found));
        let rest = rest.or_else(|_| content.settle_the_rest());
        self.has_all_dead_ends = stuck.is_ok();

        if let Some(upper_bound) = content.upper_bound {
            let is_fault = |&content: &Content| {
                matches!(content, Content::Event(..) | Content::Choice(..))
                    && self.verdicts.is_dead(content)
                    && self.verdicts.is_live(content.parent(book))
            };
            let narrowed =
                |content| Some((content, conflicts::fewest_conditions(model, &upper_bound, content).ok()?));
            self.conflicts = model.space.with_share(0.5, || {
                Content::all(book).filter(is_fault).take(3 * FAULTS_EXPLAINED).filter_map(narrowed).collect()
            });
        }
        found.sort_by_key(|stuck| stuck.location);
        for (index, stuck) in found.iter().enumerate() {
            let script = (index < FAULTS_EXPLAINED)
                .then(|| model.space.with_share(0.5, || scripts::script_into(model, stuck)));
            self.dead_ends.insert(
                stuck.location,
                DeadEnd { cause: Some(stuck.cause), script: script.and_then(Result::ok).flatten() },
            );
        }
        let others = reachability.dead_ends(book).filter(|&location| {
            self.verdicts.is_live(Content::Scene(location)) && !self.dead_ends.contains_key(&location)
        });
        for location in others.take(FAULTS_EXPLAINED).collect::<Vec<_>>() {
            let script = model.space.with_share(0.5, || scripts::script_to_location(model, location));
            self.dead_ends.insert(location, DeadEnd { cause: None, script: script.ok().flatten() });
        }
        rest.and(claims).and(stuck)
    }
}

fn settle_claims(model: &Model<'_>, settled: &mut Claims) -> Result<(), Limit> {
    if Content::all(model.book).all(|content| content.claim(model.book).is_none()) {
        return Ok(());
    }
    let goals = &claims::breaking_states(model)?;
    let result = model.space.with_share(0.7, || claims::settle(model, goals, settled));
    let failed = settled.iter_mut().filter(|(_, claim)| matches!(claim, Claim::Fails(_)));
    for (&owner, claim) in failed.take(FAULTS_EXPLAINED) {
        let script = model.space.with_share(0.5, || claims::script_breaking(model, goals, owner));
        *claim = Claim::Fails(script.ok().flatten());
    }
    result
}

/// Makes the model. If the book is too large for one, random readers settle what they can.
fn model_or_sample<'b>(
    book: &'b Arc<Book>,
    deadline: Deadline,
    verdicts: &mut Verdicts,
) -> Result<Model<'b>, Limit> {
    Model::new(book, deadline).inspect_err(|_| sampling::mark_what_readers_see(book, deadline, verdicts))
}

/// Settles only which content is live. It gives the limit that left some unsettled, if one did.
pub fn verdicts(book: &Arc<Book>, deadline: Deadline) -> (Verdicts, Option<Limit>) {
    let mut verdicts = Verdicts::default();
    verdicts.rule_out(book, &QuickReachability::new(book));
    let settled = model_or_sample(book, deadline, &mut verdicts)
        .and_then(|model| ContentProof::new(&model, &mut verdicts)?.settle_the_rest());
    (verdicts, settled.err())
}

/// Finds a short game that reaches one of the wanted endings.
pub fn solve(
    book: &Arc<Book>,
    is_wanted: impl Fn(SceneId) -> bool,
    seed: Seed,
    deadline: Deadline,
) -> Result<Found, Limit> {
    let model = Model::new(book, deadline)?;
    scripts::script(&model, &model.endings(is_wanted), true, seed, scripts::is_alive)
}

/// Games that between them reach the endings and take the choices.
pub struct Games {
    pub readers: Vec<Reader>,
    /// What is live, or may be, and yet is in no game.
    pub missed: BTreeSet<Content>,
    /// What cut the search short, if anything did.
    pub limit: Option<Limit>,
}

pub fn cover(book: &Arc<Book>, seed: Seed, deadline: Deadline) -> Games {
    let (verdicts, _) = verdicts(book, deadline.share(0.5));
    let is_wanted = |content: &Content| match *content {
        Content::Scene(scene) => matches!(book[scene].kind, SceneKind::Ending(_)),
        Content::Event(..) | Content::Victory(..) | Content::Words(..) => false,
        Content::Choice(..) => true,
    };
    let mut missed =
        Content::all(book).filter(|&content| is_wanted(&content) && !verdicts.is_dead(content)).collect();
    let mut readers = Vec::new();
    let mut play = || {
        let model = Model::new(book, deadline)?;
        Coverage::new(&model, &mut missed)?.play(seed, &mut readers)
    };
    let limit = play().err();
    Games { readers, missed, limit }
}
