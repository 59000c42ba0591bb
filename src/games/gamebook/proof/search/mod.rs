//! Spreads sets of states along the steps until nothing more is added.

pub mod endless;
pub mod goals;
pub mod route;

use super::model::graph::{NodeId, Step};
use super::model::health::Damage;
use super::model::operation::Direction;
use super::model::{Assumptions, Drops, Model, States};
use super::sets::{Result, Set};

/// Each region gets this many rounds before any is completed, so that a search which can stop early
/// isn't held up by the first region.
const FIRST_ROUNDS: usize = 3;

/// A step is taken at most this many times in a row, so that a counter with a high `max` holds up no other step.
const REPEATS: usize = 100;

/// A callback for each step that adds states, with the node that grew and the states that the step gave. It
/// tells whether the search has found enough.
pub type OnGrowth<'w> = &'w mut dyn FnMut(Step, &States) -> Result<bool>;

pub struct Search<'m> {
    model: &'m Model<'m>,
    assumed: Assumptions,
    direction: Direction,
    /// The states found so far, at each node.
    pub found: Vec<Set>,
    /// A way may end in one of these states, but may not go on from it.
    pub avoided: Option<&'m [Set]>,
}

impl<'m> Search<'m> {
    pub fn new(
        model: &'m Model<'m>,
        assumed: Assumptions,
        direction: Direction,
        from: &[States],
    ) -> Result<Self> {
        let mut found = vec![model.space.none.clone(); model.graph.nodes.len()];
        for States { node, set } in from {
            found[*node] = found[*node].or(set)?;
        }
        Ok(Self { model, assumed, direction, found, avoided: None })
    }

    pub fn forward(model: &'m Model<'m>, damage: Damage, drops: Drops, from: States) -> Result<Self> {
        Self::new(model, model.assuming(damage, drops), Direction::Forward, &[from])
    }

    /// Gives all that can be found.
    pub fn complete(mut self) -> Result<Vec<Set>> {
        self.run(&mut |_, _| Ok(false)).map(|_| self.found)
    }

    /// Goes round each region until it is complete, or until `on_growth` has enough. Tells whether it had.
    pub fn run(&mut self, on_growth: OnGrowth<'_>) -> Result<bool> {
        let order = self.model.step_order(self.assumed.drops)?;
        let (direction, mut versions) = (self.direction, vec![1_usize; self.found.len()]);
        let mut taken_at = vec![0; order.steps.len()];
        for rounds in [FIRST_ROUNDS, usize::MAX] {
            for region in in_order(order.regions.iter(), direction) {
                for _ in 0..rounds {
                    let mut has_grown = false;
                    for index in in_order(region.clone(), direction) {
                        let step = order.steps[index];
                        let (source, target) = self.ends(step);
                        // A step from a node to itself is repeated while it adds something.
                        for _ in 0..REPEATS {
                            if std::mem::replace(&mut taken_at[index], versions[source]) == versions[source] {
                                break;
                            }
                            let Some(added) = self.spread(step, &self.found[source].clone())? else { break };
                            (versions[target], has_grown) = (versions[target] + 1, true);
                            if on_growth(step, &added)? {
                                return Ok(true);
                            }
                        }
                    }
                    if !has_grown {
                        break;
                    }
                }
            }
        }
        Ok(false)
    }

    /// Goes breadth first, which finds the nearest states first but can take far longer. It gives up once
    /// it has made this much effort.
    pub fn run_by_distance(&mut self, effort: usize, on_growth: OnGrowth<'_>) -> Result<bool> {
        let (space, mut steps) = (&self.model.space, vec![Vec::new(); self.found.len()]);
        for &step in &self.model.step_order(self.assumed.drops)?.steps {
            steps[self.ends(step).0].push(step);
        }
        let max_effort = space.effort() + effort;
        let mut frontier: Vec<NodeId> =
            (0..steps.len()).filter(|&node| !self.found[node].is_empty()).collect();
        while !frontier.is_empty() {
            let layer: Vec<_> = frontier.drain(..).map(|node| (node, self.found[node].clone())).collect();
            for (step, states) in
                layer.iter().flat_map(|(node, states)| steps[*node].iter().map(move |&step| (step, states)))
            {
                if space.effort() > max_effort {
                    return Ok(false);
                }
                let Some(added) = self.spread(step, states)? else { continue };
                if on_growth(step, &added)? {
                    return Ok(true);
                }
                frontier.push(added.node);
            }
            frontier.sort_unstable();
            frontier.dedup();
        }
        Ok(false)
    }

    fn ends(&self, step: Step) -> (NodeId, NodeId) {
        if self.direction == Direction::Forward { (step.from, step.to) } else { (step.to, step.from) }
    }

    /// Gives what a step makes of these states, if some of that is new.
    fn spread(&mut self, step: Step, states: &Set) -> Result<Option<States>> {
        let (_, node) = self.ends(step);
        if states.is_empty() || self.found[node].is_all() {
            return Ok(None);
        }
        let outside = |set: &Set| {
            self.avoided.map_or_else(|| Ok(set.clone()), |avoided| set.minus(&avoided[step.from]))
        };
        let set = match self.direction {
            Direction::Forward => self.model.take(step, self.assumed, &outside(states)?, self.direction)?,
            Direction::Backward => outside(&self.model.take(step, self.assumed, states, self.direction)?)?,
        };
        let united = self.found[node].or(&set)?;
        let is_new = united != self.found[node];
        self.found[node] = united;
        Ok(is_new.then_some(States { node, set }))
    }
}

fn in_order<T>(
    mut things: impl DoubleEndedIterator<Item = T>,
    direction: Direction,
) -> impl Iterator<Item = T> {
    std::iter::from_fn(
        move || if direction == Direction::Forward { things.next() } else { things.next_back() },
    )
}
