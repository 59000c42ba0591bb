//! Whether each `assert` holds for every reader who has dropped nothing.

use std::collections::{BTreeMap, BTreeSet};

use super::content::{SHORTCUT_SHARE, SMALL_BACKWARD, SMALL_FORWARD};
use super::model::graph::Moment;
use super::model::health::Damage;
use super::model::{Drops, Model};
use super::scripts::{Found, Script, is_alive, script};
use super::search::Search;
use super::search::goals::Goals;
use super::search::route::RouteQuery;
use super::sets::Result;
use super::verdicts::Content;
use crate::engine::Seed;
use crate::games::gamebook::readers::scripted::Reader;
use crate::games::gamebook::rules::turns::Action;

/// The claims that are settled, by the scene or choice that makes them.
pub type Claims = BTreeMap<Content, Claim>;

pub enum Claim {
    Holds,
    /// It has the game that breaks it, if one was found.
    Fails(Option<Box<Script>>),
}

/// Gives, for each scene or choice with a claim, the states that break it.
pub fn breaking_states(model: &Model<'_>) -> Result<Goals<Content>> {
    let (book, mut goals) = (model.book, Goals::new(model.graph.nodes.len()));
    for (id, node) in model.graph.at(Moment::Arrival) {
        if let Some(claim) = &book[node.scene].claim {
            goals.add(Content::Scene(node.scene), id, model.meeting(&claim.condition)?.not());
        }
    }
    for (id, node) in model.graph.at(Moment::Choosing) {
        for (index, choice) in book[node.scene].choices.iter().enumerate() {
            let Some(claim) = &choice.claim else { continue };
            let breaking = model.can_take(choice)?.minus(&model.meeting(&claim.condition)?)?;
            goals.add(Content::Choice(node.scene, index), id, breaking);
        }
    }
    Ok(goals)
}

/// Adds to `claims` as it settles them, so that those are kept if a limit ends the search.
pub fn settle(model: &Model<'_>, goals: &Goals<Content>, claims: &mut Claims) -> Result<()> {
    let (space, with_goals) = (&model.space, goals.keys());
    let never_false = |owner: &Content| owner.claim(model.book).is_some() && !with_goals.contains(owner);
    claims.extend(Content::all(model.book).filter(never_false).map(|owner| (owner, Claim::Holds)));
    // The first two searches are shortcuts that leave less work for the last, which is exact.
    let _ = space.with_small_sets(SMALL_FORWARD, || prove_all_at_once(model, goals, claims));
    let backward = || space.with_small_sets(SMALL_BACKWARD, || settle_each(model, goals, claims));
    if space.with_share(SHORTCUT_SHARE, backward).is_err() {
        let _ = prove_all_at_once(model, goals, claims);
    }
    settle_each(model, goals, claims)
}

fn unsettled(goals: &Goals<Content>, claims: &Claims) -> BTreeSet<Content> {
    goals.keys().into_iter().filter(|owner| !claims.contains_key(owner)).collect()
}

/// Proves the claims that not even a reader who can't be hurt breaks.
fn prove_all_at_once(model: &Model<'_>, goals: &Goals<Content>, claims: &mut Claims) -> Result<()> {
    let mut search = Search::forward(model, Damage::Ignored, Drops::None, model.start_with_any_health()?)?;
    let mut unbroken = unsettled(goals, claims);
    model.space.with_share(SHORTCUT_SHARE, || goals.remove_reached(&mut search, &mut unbroken))?;
    claims.extend(unbroken.into_iter().map(|owner| (owner, Claim::Holds)));
    Ok(())
}

fn settle_each(model: &Model<'_>, goals: &Goals<Content>, claims: &mut Claims) -> Result<()> {
    let start = &model.start()?;
    for owner in unsettled(goals, claims) {
        let breaking = &goals.states(|other| other == owner);
        let route = RouteQuery::new(model, start, breaking, Damage::BEST).route_without_drops()?;
        claims.insert(owner, route.map_or(Claim::Holds, |_| Claim::Fails(None)));
    }
    Ok(())
}

/// Finds a game whose last answer breaks a claim.
pub fn script_breaking(
    model: &Model<'_>,
    goals: &Goals<Content>,
    owner: Content,
) -> Result<Option<Box<Script>>> {
    let is_there =
        |reader: &Reader| if let Content::Scene(_) = owner { reader.has_arrived } else { is_alive(reader) };
    let found = script(model, &goals.states(|other| other == owner), false, Seed(1), is_there)?;
    let Found::Script(mut script) = found else { return Ok(None) };
    if let Content::Choice(_, index) = owner {
        script.reader.act(Action::Choose(index));
    }
    Ok(Some(script))
}
