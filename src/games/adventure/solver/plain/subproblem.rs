//! One hero's graph with some decisions taken.

use super::graph::{Area, EXIT, Graph, OUTSIDE};
use super::problem::{CLOSED, Problem};
use crate::games::adventure::paths::Paths;
use crate::games::adventure::solver::loot::{Capacity, Loot};
use crate::games::adventure::{Id, Item, Stats};

#[derive(Clone)]
pub struct Subproblem<'m> {
    pub problem: &'m Problem<'m>,
    pub graph: &'m Graph,
    /// Where the hero stands.
    pub source: Area,
    /// The life already lost.
    pub spent: u32,
    /// What entering each area would cost now; `CLOSED` if it is ruled out.
    pub cost: Vec<u32>,
    /// Areas that must still be reached: the exit, and any that were decided on.
    pub required: Vec<Area>,
    /// Loot that was decided on, and counts as in the bag.
    pub taken: Vec<Loot>,
    /// Items that were decided on or against.
    pub settled: Vec<Id<Item>>,
}

/// What sets one branch of a hero's tours apart from the others.
#[derive(Clone, Copy)]
pub enum Decision {
    Enter(Area),
    Avoid(Area),
    Take(Loot),
    Leave(Loot),
}

impl<'m> Subproblem<'m> {
    pub fn root(problem: &'m Problem<'m>, graph: &'m Graph) -> Self {
        let mut cost: Vec<u32> =
            graph.toll.iter().zip(&graph.trap).map(|(toll, trap)| CLOSED.min(toll + trap)).collect();
        let source = if problem.is_past_first_traps() { graph.area_of(problem.game.room()) } else { OUTSIDE };
        if source == EXIT {
            cost[EXIT] = 0;
        }
        let source = if source == EXIT { OUTSIDE } else { source };
        let (required, taken, settled) = (vec![EXIT], Vec::new(), Vec::new());
        Self { problem, graph, source, spent: 0, cost, required, taken, settled }
    }

    /// `None` if the decisions cost more life than there is.
    pub fn after(problem: &'m Problem<'m>, graph: &'m Graph, decisions: &[Decision]) -> Option<Self> {
        let mut sub = Self::root(problem, graph);
        for &decision in decisions {
            match decision {
                Decision::Enter(area) => {
                    sub.spent += sub.toll(area);
                    sub.cost[area] = graph.trap[area];
                    sub.required.push(area);
                }
                Decision::Avoid(area) => sub.cost[area] = CLOSED,
                Decision::Take(loot) => {
                    sub.taken.push(loot);
                    sub.settled.push(loot.item);
                    sub.required.push(graph.holding(&loot));
                }
                Decision::Leave(loot) => sub.settled.push(loot.item),
            }
        }
        (sub.spent <= graph.budget).then_some(sub)
    }

    /// The life that can still be lost.
    pub fn left(&self) -> u32 {
        self.graph.budget - self.spent
    }

    /// What an area's monsters would still take.
    pub fn toll(&self, area: Area) -> u32 {
        self.cost[area].saturating_sub(self.graph.trap[area])
    }

    /// The loot that is still open to choice, lightest first.
    pub fn loot(&self) -> impl Iterator<Item = Loot> {
        self.problem.loot.iter().copied().filter(|loot| {
            let area = self.graph.holding(loot);
            (self.cost[area] < CLOSED || area == self.source) && !self.settled.contains(&loot.item)
        })
    }

    /// What a hero's bag has left for that loot.
    pub fn capacity(&self, hero: Stats) -> Capacity {
        let Capacity { slots, weight } = self.problem.capacity(hero);
        Capacity {
            slots: slots - self.taken.len(),
            weight: weight - self.taken.iter().map(|loot| loot.weight).sum::<u64>(),
        }
    }

    /// Moves the hero into a neighbouring area, whose monsters are then gone.
    pub fn step(&mut self, area: Area) {
        self.spent += self.cost[area];
        self.cost[area] = self.graph.trap[area];
        self.source = area;
    }

    pub fn paths_from(&self, area: Area) -> Paths {
        let mut paths = Paths::new(self.graph.len());
        paths.start(area, 0);
        paths
    }

    /// Offers each step out of an area that keeps within the life left.
    #[inline]
    pub fn expand(&self, paths: &mut Paths, (area, cost): (Area, u64), is_open: impl Fn(Area) -> bool) {
        if area == EXIT {
            return;
        }
        for next in self.graph.links.of(area).filter(|&next| is_open(next)) {
            let cost = cost + u64::from(self.cost[next]);
            if cost <= self.left().into() {
                paths.offer(area, next, cost);
            }
        }
    }

    /// The cheapest way to the nearest area that is wanted, the source left out.
    pub fn way_to(&self, is_wanted: impl Fn(Area) -> bool) -> Option<Vec<Area>> {
        let mut paths = self.paths_from(self.source);
        while let Some(nearest) = paths.pop() {
            if is_wanted(nearest.0) {
                return Some(paths.to(nearest.0).split_off(1));
            }
            self.expand(&mut paths, nearest, |_| true);
        }
        None
    }

    fn explore(&self, mut paths: Paths) -> Paths {
        while let Some(nearest) = paths.pop() {
            self.expand(&mut paths, nearest, |_| true);
        }
        paths
    }

    /// Rules out each area that can't be joined to both the source and the exit with the life left.
    /// False if a required one is among them.
    ///
    /// The cheapest tree on three areas is three shortest paths that meet at a fork.
    pub fn prune_areas(&mut self) -> bool {
        let from_source = self.explore(self.paths_from(self.source));
        let Some(direct) = from_source.cost(EXIT) else { return false };

        // These costs leave out the first area's own.
        let mut to_exit = self.paths_from(EXIT);
        let mut by_fork = Paths::new(self.graph.len());
        while let Some((area, onward)) = to_exit.pop() {
            let Some(cost) = from_source.cost(area).map(|cost| cost + onward) else { continue };
            if cost <= self.left().into() {
                by_fork.start(area, cost);
                for before in self.graph.links.of(area) {
                    to_exit.offer(area, before, onward + u64::from(self.cost[area]));
                }
            }
        }
        by_fork.start(self.source, direct);
        let by_fork = self.explore(by_fork);

        for (area, cost) in self.cost.iter_mut().enumerate() {
            if by_fork.cost(area).is_none() {
                *cost = CLOSED;
            }
        }
        self.required.iter().all(|&area| self.cost[area] < CLOSED || area == self.source)
    }
}
