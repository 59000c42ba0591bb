//! Finds a way from some states to a goal, or proves that there is none.
//!
//! The search runs backwards from the goal, so its sets only tell apart what matters for getting there.

use std::ops::ControlFlow;

use super::graph::{Step, StepKind};
use super::health::Fortune;
use super::model::{Drops, Model, Rules, States};
use super::operation::Direction;
use super::origin::Origin;
use super::search::Search;
use super::sets::{Result, Set};
use crate::games::gamebook::fight::Roll;
use crate::games::gamebook::reader::Plan;
use crate::games::gamebook::rules::Action;

/// Looking for the shortest route stops after making this many nodes, which takes a fraction of a second.
const SHORTENING_EFFORT: usize = 1_000_000;

pub struct Route {
    pub plan: Plan,
    /// The route ends in these states of the goal.
    pub end: States,
    origin: Origin,
    rules: Rules,
}

/// The states at each node that lead to the goal, in the order found. Each set but a goal comes with the step
/// that leads from it to a set that was found earlier.
type Trail = Vec<Vec<(Option<Step>, Set)>>;

#[derive(Clone, Copy)]
pub struct Question<'a> {
    pub model: &'a Model<'a>,
    pub origin: &'a Origin,
    pub goals: &'a [States],
    pub fortune: Fortune,
    /// A route may end in one of these states, but may not go on from it.
    pub avoided: Option<&'a [Set]>,
}

impl<'a> Question<'a> {
    pub fn new(model: &'a Model<'a>, origin: &'a Origin, goals: &'a [States], fortune: Fortune) -> Self {
        Self { model, origin, goals, fortune, avoided: None }
    }

    /// Answers exactly, though it tries the quick ways first.
    pub fn route(self) -> Result<Option<Route>> {
        let (model, origins) = (self.model, self.origins()?);
        let [none, loose, exact] =
            [Drops::None, Drops::Loose, Drops::Exact].map(|drops| model.rules(self.fortune, drops));
        if let Some(route) = self.route_for(&origins[0], none, None)? {
            return Ok(Some(route));
        }
        let generous = model.rules(Fortune::Unhurt, Drops::Loose);
        if generous == none || !self.is_possible(self.origin, generous)? {
            return Ok(None);
        }
        for origin in &origins[1..] {
            if let Some(route) = self.route_for(origin, none, None)? {
                return Ok(Some(route));
            }
        }
        for origin in origins.iter().filter(|_| exact != none) {
            if !self.is_possible(origin, loose)? {
                continue;
            }
            for rules in [model.rules(self.fortune, Drops::Final), exact] {
                if let Some(route) = self.route_for(origin, rules, None)? {
                    return Ok(Some(route));
                }
            }
        }
        Ok(None)
    }

    pub fn route_without_drops(self) -> Result<Option<Route>> {
        let rules = self.model.rules(self.fortune, Drops::None);
        self.origins()?.iter().find_map(|origin| self.route_for(origin, rules, None).transpose()).transpose()
    }

    /// Gives the shortest route for the same hero, if it is found with little effort.
    pub fn shorten(self, route: Route) -> Route {
        self.route_for(&route.origin, route.rules, Some(SHORTENING_EFFORT)).ok().flatten().unwrap_or(route)
    }

    /// Lists the likely hero alone, if that one is still open, and then all of them.
    fn origins(self) -> Result<Vec<Origin>> {
        let likely = self.origin.with_heroes(&self.model.likely_hero())?;
        let is_narrower = !likely.heroes.is_empty() && !self.origin.heroes.minus(&likely.heroes)?.is_empty();
        Ok(is_narrower.then_some(likely).into_iter().chain([self.origin.clone()]).collect())
    }

    fn is_possible(self, origin: &Origin, rules: Rules) -> Result<bool> {
        Ok(self.trail(origin, rules, None)?.is_some())
    }

    /// Searches until the origin is met: breadth first, if an effort is given.
    fn trail(self, origin: &Origin, rules: Rules, effort: Option<usize>) -> Result<Option<Trail>> {
        let heroes = if rules.fortune == Fortune::Unhurt { &self.model.space.all } else { &origin.heroes };
        let goals = self.goals.iter().map(|goal| Ok(States { node: goal.node, set: goal.set.and(heroes)? }));
        let mut search =
            Search::new(self.model, rules, Direction::Backward, &goals.collect::<Result<Vec<_>>>()?)?;
        search.avoided = self.avoided;
        let goal = |set: &Set| if set.is_empty() { Vec::new() } else { vec![(None, set.clone())] };
        let mut trail: Trail = search.found.iter().map(goal).collect();
        let States { node: start, set: first } = &origin.states;
        if search.found[*start].meets(first)? {
            return Ok(Some(trail));
        }
        let mut note = |step, States { node, set }: &States| {
            trail[*node].push((Some(step), set.clone()));
            Ok(if node == start && set.meets(first)? {
                ControlFlow::Break(())
            } else {
                ControlFlow::Continue(())
            })
        };
        let met = match effort {
            Some(effort) => search.run_by_distance(effort, &mut note)?,
            None => search.run(&mut note)?,
        };
        Ok(met.is_break().then_some(trail))
    }

    fn route_for(self, origin: &Origin, rules: Rules, effort: Option<usize>) -> Result<Option<Route>> {
        let Some(trail) = self.trail(origin, rules, effort)? else { return Ok(None) };
        let model = self.model;
        let earliest = |States { node, set }: States| {
            let shared =
                |(step, led): &(Option<Step>, Set)| set.and(led).map(|set| (*step, States { node, set }));
            trail[node]
                .iter()
                .map(shared)
                .find(|found| !matches!(found, Ok((_, states)) if states.set.is_empty()))
                .transpose()
        };
        let Some((_, first)) = earliest(origin.states.clone())? else { return Ok(None) };
        let points = first.set.pick(model.layout.points.each_ref().map(Vec::as_slice)).unwrap_or_default();
        let origin = origin.with_heroes(&model.health().hero(points))?;
        let roll = if let Fortune::Steady(roll) = rules.fortune { roll } else { Roll::WORST };
        let (mut plan, mut states) = (Plan { points, roll, actions: Vec::new() }, origin.states.clone());
        while let Some((step, here)) = earliest(states)? {
            let Some(step) = step else { return Ok(Some(Route { plan, end: here, origin, rules })) };
            plan.actions.extend(match step.kind {
                StepKind::Choose(index) => Some(Action::Choose(index)),
                StepKind::Drop(item) => Some(Action::Drop(item)),
                StepKind::PickUp(item) => Some(Action::PickUp(item)),
                StepKind::Begin | StepKind::Event(_) | StepKind::RunOut | StepKind::Stall => None,
            });
            states = States { node: step.to, set: model.take(step, rules, &here.set, Direction::Forward)? };
        }
        unreachable!("each set of a trail leads to an earlier one")
    }
}
