//! Finds a way from some states to a goal, or proves that there is none.
//!
//! The search runs backwards from the goal, so its sets only tell apart what matters for getting there.

use super::Search;
use crate::games::gamebook::proof::model::graph::{Step, StepKind};
use crate::games::gamebook::proof::model::health::Damage;
use crate::games::gamebook::proof::model::operation::Direction;
use crate::games::gamebook::proof::model::origin::Origin;
use crate::games::gamebook::proof::model::{Assumptions, Drops, Model, States};
use crate::games::gamebook::proof::sets::{Result, Set};
use crate::games::gamebook::readers::scripted::Plan;
use crate::games::gamebook::rules::fight::Roll;
use crate::games::gamebook::rules::turns::Action;

/// Looking for the shortest route stops after making this many nodes, which takes a fraction of a second.
const SHORTENING_EFFORT: usize = 1_000_000;

pub struct Route {
    pub plan: Plan,
    /// The states of the goal that the route ends in.
    pub end: States,
    origin: Origin,
    assumed: Assumptions,
}

/// The states at each node that lead to the goal, in the order found. Each set but a goal comes with the step
/// that leads from it to a set that was found earlier.
type WaysToGoal = Vec<Vec<(Option<Step>, Set)>>;

#[derive(Clone, Copy)]
pub struct RouteQuery<'a> {
    pub model: &'a Model<'a>,
    pub origin: &'a Origin,
    pub goals: &'a [States],
    pub damage: Damage,
    /// A route may end in one of these states, but may not go on from it.
    pub avoided: Option<&'a [Set]>,
}

impl<'a> RouteQuery<'a> {
    pub fn new(model: &'a Model<'a>, origin: &'a Origin, goals: &'a [States], damage: Damage) -> Self {
        Self { model, origin, goals, damage, avoided: None }
    }

    /// Answers exactly, though it tries the quick ways first.
    pub fn route(self) -> Result<Option<Route>> {
        let (model, origins) = (self.model, self.origins()?);
        let [none, loose, exact] =
            [Drops::None, Drops::Loose, Drops::Exact].map(|drops| model.assuming(self.damage, drops));
        if let Some(route) = self.route_for(&origins[0], none, None)? {
            return Ok(Some(route));
        }
        let optimistic = model.assuming(Damage::Ignored, Drops::Loose);
        if optimistic == none || self.ways(self.origin, optimistic, None)?.is_none() {
            return Ok(None);
        }
        for origin in &origins[1..] {
            if let Some(route) = self.route_for(origin, none, None)? {
                return Ok(Some(route));
            }
        }
        for origin in origins.iter().filter(|_| exact != none) {
            if self.ways(origin, loose, None)?.is_none() {
                continue;
            }
            for assumed in [model.assuming(self.damage, Drops::Final), exact] {
                if let Some(route) = self.route_for(origin, assumed, None)? {
                    return Ok(Some(route));
                }
            }
        }
        Ok(None)
    }

    pub fn route_without_drops(self) -> Result<Option<Route>> {
        let assumed = self.model.assuming(self.damage, Drops::None);
        self.origins()?
            .iter()
            .find_map(|origin| self.route_for(origin, assumed, None).transpose())
            .transpose()
    }

    /// Gives the shortest route for the same hero, if it is found with little effort.
    pub fn shorten(self, route: Route) -> Route {
        self.route_for(&route.origin, route.assumed, Some(SHORTENING_EFFORT)).ok().flatten().unwrap_or(route)
    }

    /// Lists the likely hero alone, if that one is still open, and then all of them.
    fn origins(self) -> Result<Vec<Origin>> {
        let likely = self.origin.with_heroes(&self.model.likely_hero())?;
        let is_narrower = !likely.heroes.is_empty() && !self.origin.heroes.minus(&likely.heroes)?.is_empty();
        Ok(is_narrower.then_some(likely).into_iter().chain([self.origin.clone()]).collect())
    }

    /// Searches until the origin is met: breadth first, if an effort is given.
    fn ways(
        self,
        origin: &Origin,
        assumed: Assumptions,
        effort: Option<usize>,
    ) -> Result<Option<WaysToGoal>> {
        let heroes = if assumed.damage == Damage::Ignored { &self.model.space.all } else { &origin.heroes };
        let goals = self.goals.iter().map(|goal| Ok(States { node: goal.node, set: goal.set.and(heroes)? }));
        let mut search =
            Search::new(self.model, assumed, Direction::Backward, &goals.collect::<Result<Vec<_>>>()?)?;
        search.avoided = self.avoided;
        let goal = |set: &Set| if set.is_empty() { Vec::new() } else { vec![(None, set.clone())] };
        let mut ways: WaysToGoal = search.found.iter().map(goal).collect();
        let States { node: start, set: first } = &origin.states;
        if search.found[*start].meets(first)? {
            return Ok(Some(ways));
        }
        let mut note = |step, States { node, set }: &States| {
            ways[*node].push((Some(step), set.clone()));
            Ok(node == start && set.meets(first)?)
        };
        let met = match effort {
            Some(effort) => search.run_by_distance(effort, &mut note)?,
            None => search.run(&mut note)?,
        };
        Ok(met.then_some(ways))
    }

    fn route_for(
        self,
        origin: &Origin,
        assumed: Assumptions,
        effort: Option<usize>,
    ) -> Result<Option<Route>> {
        let Some(ways) = self.ways(origin, assumed, effort)? else { return Ok(None) };
        let model = self.model;
        let earliest = |States { node, set }: States| {
            let shared =
                |(step, led): &(Option<Step>, Set)| set.and(led).map(|set| (*step, States { node, set }));
            ways[node]
                .iter()
                .map(shared)
                .find(|found| !matches!(found, Ok((_, states)) if states.set.is_empty()))
                .transpose()
        };
        let Some((_, first)) = earliest(origin.states.clone())? else { return Ok(None) };
        let points = first.set.pick(model.layout.points.each_ref().map(Vec::as_slice)).unwrap_or_default();
        let origin = origin.with_heroes(&model.health().hero(points))?;
        let roll = if let Damage::FixedRoll(roll) = assumed.damage { roll } else { Roll::WORST };
        let (mut plan, mut states) = (Plan { points, roll, actions: Vec::new() }, origin.states.clone());
        while let Some((step, here)) = earliest(states)? {
            let Some(step) = step else { return Ok(Some(Route { plan, end: here, origin, assumed })) };
            plan.actions.extend(match step.kind {
                StepKind::Choose(index) => Some(Action::Choose(index)),
                StepKind::Drop(item) => Some(Action::Drop(item)),
                StepKind::PickUp(item) => Some(Action::PickUp(item)),
                StepKind::Begin | StepKind::Arrive | StepKind::Event(_) | StepKind::RunOut => None,
            });
            states = States { node: step.to, set: model.take(step, assumed, &here.set, Direction::Forward)? };
        }
        unreachable!("each set leads to an earlier one")
    }
}
