//! Where a reader who has dropped nothing can get stuck.

use std::cell::OnceCell;
use std::collections::{BTreeMap, BTreeSet};

use serde::Serialize;

use super::model::graph::{Moment, NodeId};
use super::model::health::Damage;
use super::model::operation::Direction;
use super::model::{Assumptions, Drops, Model, States};
use super::search::Search;
use super::search::endless::endless;
use super::search::goals::Goals;
use super::search::route::RouteQuery;
use super::sets::{Result, Set};
use crate::games::gamebook::book::SceneId;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Cause {
    /// No choice is left, whatever the reader drops or picks up.
    NoChoice,
    /// The choices go round and round, and no health would get the reader to an ending.
    Circles,
    /// The reader can go on for ever, but would die on every way to an ending.
    TooWeak,
    /// The reader can start a fight in which neither side can hurt the other.
    Stalemate,
}

/// A location where a reader first gets stuck, with the states in which they are.
pub struct StuckStates {
    pub location: SceneId,
    pub cause: Cause,
    pub states: Vec<States>,
}

/// Adds to `found` as it finds them, so that those are kept if a limit ends the search.
pub fn find(model: &Model<'_>, found: &mut Vec<StuckStates>) -> Result<()> {
    let finder = DeadEndFinder { model, reachable: OnceCell::new() };
    let (no_choice, stalemates) = finder.halts()?;
    finder.report(Cause::NoChoice, &no_choice, found)?;
    let anyone = vec![model.space.all.clone(); model.graph.nodes.len()];
    let stuck = finder.stuck(Damage::Ignored, &anyone)?;
    finder.report(Cause::Circles, &finder.looping(&stuck)?, found)?;
    if !model.is_harmless {
        let alive = model.health().alive()?;
        let others = stuck.reachable.iter().map(|stuck| alive.minus(stuck)).collect::<Result<Vec<_>>>()?;
        let too_weak = finder.looping(&finder.stuck(Damage::BEST, &others)?)?;
        finder.report(Cause::TooWeak, &too_weak, found)?;
    }
    finder.report(Cause::Stalemate, &stalemates, found)
}

struct DeadEndFinder<'a> {
    model: &'a Model<'a>,
    reachable: OnceCell<Vec<Set>>,
}

/// The states from which no ending can be reached.
struct StuckSets {
    /// Exactly the stuck ones among those that a reader may get to.
    reachable: Vec<Set>,
    /// All the stuck ones, and maybe more.
    at_most: Vec<Set>,
}

fn each_node(a: &[Set], b: &[Set], operation: fn(&Set, &Set) -> Result<Set>) -> Result<Vec<Set>> {
    a.iter().zip(b).map(|(a, b)| operation(a, b)).collect()
}

fn are_empty(sets: &[Set]) -> bool {
    sets.iter().all(Set::is_empty)
}

impl DeadEndFinder<'_> {
    /// Gives all that a reader who drops nothing gets to, with any health, if nothing can kill them.
    fn reachable(&self) -> Result<&[Set]> {
        if let Some(known) = self.reachable.get() {
            return Ok(known);
        }
        let start = self.model.start_with_any_health()?;
        let found = Search::forward(self.model, Damage::Ignored, Drops::None, start)?.complete()?;
        Ok(self.reachable.get_or_init(|| found))
    }

    /// Leaves out the states that `reachable` rules out. If there are no states, it spares that search.
    fn if_reachable(&self, sets: &[Set]) -> Result<Vec<Set>> {
        if are_empty(sets) { Ok(sets.to_vec()) } else { each_node(sets, self.reachable()?, Set::and) }
    }

    /// Gives the states with no choice, and those with a choice that starts a stalemate.
    fn halts(&self) -> Result<(Vec<Set>, Vec<Set>)> {
        let (model, assumed) = (self.model, self.model.assuming(Damage::Ignored, Drops::None));
        let mut no_choice = vec![model.space.none.clone(); model.graph.nodes.len()];
        let mut stalemates = no_choice.clone();
        for (id, node) in model.graph.at(Moment::Choosing) {
            for &step in model.graph.steps[id]
                .iter()
                .filter(|step| model.graph.nodes[step.to].moment == Moment::NoChoice)
            {
                no_choice[id] = model.take(step, assumed, &model.space.all, Direction::Backward)?;
            }
            for choice in &model.book[node.scene].choices {
                let Some(enemy) = choice.fight else { continue };
                let stalemate = model.health().stalemate(&model.book[enemy])?;
                stalemates[id] = stalemates[id].or(&stalemate.and(&model.can_take(choice)?)?)?;
            }
        }
        Ok((self.if_reachable(&no_choice)?, self.if_reachable(&stalemates)?))
    }

    /// Looks for the stuck states among these.
    fn stuck(&self, damage: Damage, among: &[Set]) -> Result<StuckSets> {
        let model = self.model;
        let endings = model.endings(|_| true);
        let search = |assumed| Search::new(model, assumed, Direction::Backward, &endings);
        let can_end = search(model.assuming(damage, Drops::None))?.complete()?;
        let mut suspects = vec![model.space.none.clone(); among.len()];
        for (node, _) in model.graph.at(Moment::Choosing) {
            suspects[node] = among[node].minus(&can_end[node])?;
        }
        let suspects = self.if_reachable(&suspects)?;
        let saved = self.with_drops(damage, &suspects, |assumed, wanted| cover(search(assumed)?, wanted))?;
        Ok(StuckSets {
            reachable: each_node(&suspects, &saved, Set::minus)?,
            at_most: can_end.iter().map(Set::not).collect(),
        })
    }

    /// Gives the stuck states from which a reader can go on for ever. One who can only go on to die is not stuck.
    fn looping(&self, stuck: &StuckSets) -> Result<Vec<Set>> {
        let damage = Damage::BEST;
        if are_empty(&stuck.reachable) {
            return Ok(stuck.reachable.clone());
        }
        let endless = |assumed| endless(self.model, assumed, stuck.at_most.clone());
        let plainly =
            each_node(&stuck.reachable, &endless(self.model.assuming(damage, Drops::None))?, Set::and)?;
        let others = each_node(&stuck.reachable, &plainly, Set::minus)?;
        each_node(&plainly, &self.with_drops(damage, &others, |assumed, _| endless(assumed))?, Set::or)
    }

    /// Gives those of the `wanted` states that `search` finds once dropping is allowed. The exact search only
    /// gets the states on which the lower bound and the upper bound disagree.
    fn with_drops(
        &self,
        damage: Damage,
        wanted: &[Set],
        search: impl Fn(Assumptions, &[Set]) -> Result<Vec<Set>>,
    ) -> Result<Vec<Set>> {
        let among = |drops, wanted: &[Set]| {
            if self.model.book.items.is_empty() || are_empty(wanted) {
                return Ok(vec![self.model.space.none.clone(); wanted.len()]);
            }
            each_node(wanted, &search(self.model.assuming(damage, drops), wanted)?, Set::and)
        };
        let surely = among(Drops::Final, wanted)?;
        let maybe = among(Drops::Loose, &each_node(wanted, &surely, Set::minus)?)?;
        each_node(&surely, &among(Drops::Exact, &maybe)?, Set::or)
    }

    /// Adds each location where a real reader first comes to one of these states.
    fn report(&self, cause: Cause, sets: &[Set], found: &mut Vec<StuckStates>) -> Result<()> {
        let (model, mut goals) = (self.model, Goals::new(sets.len()));
        let location = |node: NodeId| model.graph.nodes[node].location;
        sets.iter().enumerate().for_each(|(node, set)| goals.add(location(node), node, set.clone()));
        let mut suspects = &goals.keys() - &found.iter().map(|stuck| stuck.location).collect();
        let (start, avoided) =
            (model.start()?, matches!(cause, Cause::Circles | Cause::TooWeak).then_some(sets));
        let remove_reached = |states, damage, open: &mut BTreeSet<SceneId>| {
            let mut search = Search::forward(model, damage, Drops::None, states)?;
            search.avoided = avoided;
            goals.remove_reached(&mut search, open)
        };
        if cause == Cause::Circles {
            // Most places in a circle are never where it is entered, and that is quicker to see without health.
            let mut never_entered = suspects.clone();
            remove_reached(model.start_with_any_health()?, Damage::Ignored, &mut never_entered)?;
            suspects = &suspects - &never_entered;
        }
        let mut open = if model.is_harmless { BTreeSet::new() } else { suspects.clone() };
        let mut confirm = || {
            let damage = if cause == Cause::TooWeak { Damage::Exact } else { Damage::BEST };
            if cause != Cause::TooWeak && !open.is_empty() {
                remove_reached(start.with_heroes(&model.likely_hero())?.states, damage, &mut open)?;
            }
            while !open.is_empty() {
                let goals = &goals.states(|place| open.contains(&place));
                let query = RouteQuery { avoided, ..RouteQuery::new(model, &start, goals, damage) };
                let Some(route) = query.route_without_drops()? else { break };
                open.remove(&location(route.end.node));
            }
            Ok(())
        };
        let (result, mut states) = (confirm(), BTreeMap::<SceneId, Vec<States>>::new());
        for goal in goals.states(|place| suspects.contains(&place) && !open.contains(&place)) {
            states.entry(location(goal.node)).or_default().push(goal);
        }
        found.extend(states.into_iter().map(|(location, states)| StuckStates { location, cause, states }));
        result
    }
}

/// Runs a search until it is complete, or until it has found all the wanted states.
fn cover(mut search: Search<'_>, wanted: &[Set]) -> Result<Vec<Set>> {
    let mut missing = each_node(wanted, &search.found, Set::minus)?;
    let mut nodes_left = missing.iter().filter(|set| !set.is_empty()).count();
    let mut on_growth = |_, States { node, set }: &States| {
        if !missing[*node].is_empty() {
            missing[*node] = missing[*node].minus(set)?;
            nodes_left -= usize::from(missing[*node].is_empty());
        }
        Ok(nodes_left == 0)
    };
    search.run(&mut on_growth).map(|_| search.found)
}
