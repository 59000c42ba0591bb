//! Branch and bound: over heroes first, then over one hero's trees or walks.

use std::collections::BTreeMap;
use std::rc::Rc;

use super::graph::{Area, EXIT, Graph};
use super::incumbent::Incumbent;
use super::lagrangian::{self, Relaxation};
use super::problem::CLOSED;
use super::subproblem::{Decision, Subproblem};
use super::walk::Walk;
use crate::games::adventure::solver::heroes::{Candidates, Heroes};
use crate::games::adventure::solver::knapsack::{self, Effort};
use crate::games::adventure::solver::loot::{Loot, value_of};
use crate::games::adventure::solver::prices::{Prices, best_within, lp_prices};
use crate::games::adventure::solver::verdict::Luck;

/// Branching on an area moves the bound most when about this share of the relaxed trees enter it.
const BEST_USAGE: f64 = 0.65;
/// Areas that no relaxed tree entered are still ranked, by their cost.
const UNUSED_SCORE: f64 = 0.001;

/// The waiting branches may take this much. With a hard knapsack's lists, all stays under 512 MiB.
const MOST_BYTES: usize = 160 << 20;
/// The memory is counted again once the branches since the last count have covered this many rooms.
const ROOMS_PER_COUNT: usize = 1 << 20;
/// Branching settles the monsters of most walks within this many branches, and does so the fastest.
const FEW_DEADLY_WALKS: usize = 200;

/// What the search does with a walk that its monsters make deadly.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum DeadlyWalks {
    Branch,
    /// It looks for a way round them. Failing that the branch waits for all others, since it is slow to settle.
    Reroute,
}

/// A part of the search that may hold a better tour.
struct Branch<'c> {
    heroes: Heroes<'c>,
    prices: Prices,
    bound: u64,
    parts: Vec<Part<'c>>,
    has_deadly_walk: bool,
}

enum Part<'c> {
    Heroes(Heroes<'c>),
    /// Some of one hero's tours.
    Tours(Rc<Graph>, Vec<Decision>),
}

/// Improves the incumbent until nothing can beat it or the time is up. Gives a bound on every tour.
pub fn prove(incumbent: &mut Incumbent<'_>, candidates: &Candidates) -> u64 {
    let bound = [DeadlyWalks::Branch, DeadlyWalks::Reroute]
        .into_iter()
        .find_map(|policy| search(incumbent, candidates, policy));
    bound.unwrap_or(u64::MAX)
}

/// Takes the branch with the highest bound and dives from there, which finds tours early. Gives `None`
/// if it has to branch on too many deadly walks.
pub fn search(incumbent: &mut Incumbent<'_>, candidates: &Candidates, policy: DeadlyWalks) -> Option<u64> {
    incumbent.effort = Effort::Until(incumbent.deadline);
    let is_urgent = |branch: &Branch<'_>| policy == DeadlyWalks::Branch || !branch.has_deadly_walk;
    let families = candidates.families().map(|heroes| Branch::family(incumbent, heroes));
    let mut waiting: BTreeMap<(bool, u64, usize), Branch<'_>> =
        families.enumerate().map(|(serial, branch)| ((true, branch.bound, serial), branch)).collect();
    let (mut serial, mut diving) = (waiting.len(), None);
    let (mut rooms_covered, mut deadly_walks) = (0, 0);
    while let Some(branch) = diving.take().or_else(|| waiting.pop_last().map(|(_, branch)| branch)) {
        if branch.bound < incumbent.to_beat() {
            continue;
        }
        deadly_walks += usize::from(branch.has_deadly_walk);
        if policy == DeadlyWalks::Branch && deadly_walks > FEW_DEADLY_WALKS {
            return None;
        }
        rooms_covered += incumbent.problem.traps.len();
        let is_full = rooms_covered > ROOMS_PER_COUNT && {
            rooms_covered = 0;
            waiting.values().map(Branch::bytes).sum::<usize>() > MOST_BYTES
        };
        let mut children = Vec::new();
        for part in branch.parts {
            let child = Branch { parts: Vec::new(), ..branch }.examine(incumbent, part, policy);
            // A part that was interrupted proves nothing.
            if is_full || incumbent.must_stop() {
                return waiting
                    .values()
                    .map(|branch| branch.bound)
                    .chain([branch.bound, incumbent.value])
                    .max();
            }
            children.extend(child);
        }
        children.sort_by_key(|child| (is_urgent(child), child.bound));
        diving = children.pop_if(|child| is_urgent(child));
        for child in children {
            serial += 1;
            waiting.insert((is_urgent(&child), child.bound, serial), child);
        }
    }
    Some(incumbent.value)
}

impl<'c> Branch<'c> {
    /// Its bound is as if all the loot lay at the start.
    fn family(incumbent: &Incumbent<'_>, heroes: Heroes<'c>) -> Self {
        let problem = incumbent.problem;
        let loot = knapsack::undominated(problem.loot.iter().copied(), problem.capacity(heroes.ideal()));
        let prices = lp_prices(&loot, problem.capacity(heroes.midpoint()));
        let bound = lagrangian::bound_without_rooms(problem, heroes, &loot, prices);
        Self {
            heroes,
            prices,
            bound: best_within(bound, problem.gcd),
            parts: vec![Part::Heroes(heroes)],
            has_deadly_walk: false,
        }
    }

    /// A tree's node may be half empty, and a graph is counted in equal shares among its holders.
    fn bytes(&self) -> usize {
        let held = |part: &Part<'_>| match part {
            Part::Heroes(_) => 0,
            Part::Tours(graph, decisions) => {
                graph.bytes() / Rc::strong_count(graph) + size_of_val(&decisions[..])
            }
        };
        2 * size_of::<Self>() + size_of_val(&self.parts[..]) + self.parts.iter().map(held).sum::<usize>()
    }

    /// Bounds one part of this branch and divides it. `None` if it holds nothing better than the incumbent.
    fn examine(mut self, incumbent: &mut Incumbent<'_>, part: Part<'c>, policy: DeadlyWalks) -> Option<Self> {
        let (graph, decisions) = match part {
            Part::Heroes(heroes) => {
                self.heroes = heroes;
                (Rc::new(Graph::new(incumbent.problem, heroes.ideal(), Luck::Worst)), Vec::new())
            }
            Part::Tours(graph, decisions) => (graph, decisions),
        };
        // The cheapest bounds come first.
        let mut sub = Subproblem::after(incumbent.problem, &graph, &decisions)?;
        if !sub.prune_areas() {
            return None;
        }
        let relaxation =
            lagrangian::relax(&sub, self.heroes, self.prices, incumbent.value, incumbent.deadline);
        self.prices = relaxation.prices;
        self.bound = self.bound.min(best_within(relaxation.bound, incumbent.problem.gcd));
        if self.bound < incumbent.to_beat() {
            return None;
        }
        if !self.heroes.is_one() {
            let bound = self.bound.min(incumbent.quick_bound(&sub)?);
            return Some(Self { bound, parts: self.heroes.split().map(Part::Heroes).collect(), ..self });
        }
        let bag = incumbent.best_bag(&sub)?;
        self.bound = self.bound.min(value_of(&bag));

        incumbent.try_for(&graph, &sub, &bag);
        let choice = if graph.has_traps() {
            choose_for_walk(incumbent, &graph, &sub, &bag, policy)?
        } else {
            choose_for_tree(incumbent, &graph, &sub, relaxation)?
        };
        self.has_deadly_walk = graph.has_traps() && matches!(choice[0], Decision::Enter(_));
        self.parts = choice
            .map(|decision| Part::Tours(Rc::clone(&graph), [&decisions[..], &[decision]].concat()))
            .into();
        Some(self)
    }
}

/// Picks the costly area that the relaxed trees disagreed on. With none left, the branch is solved.
fn choose_for_tree(
    incumbent: &mut Incumbent<'_>,
    graph: &Rc<Graph>,
    sub: &Subproblem<'_>,
    relaxation: Relaxation,
) -> Option<[Decision; 2]> {
    if let Some(tree) = relaxation.affordable {
        incumbent.try_areas(graph, &tree.spread(sub));
    }
    let score = |&area: &Area| {
        let share = relaxation.usage[area];
        f64::from(sub.cost[area]) * (share * (2.0 * BEST_USAGE - share) + UNUSED_SCORE)
    };
    let undecided = (0..graph.len()).filter(|&area| area != EXIT && (1..CLOSED).contains(&sub.cost[area]));
    let area = undecided.max_by(|a, b| score(a).total_cmp(&score(b)));
    if area.is_none() {
        incumbent.try_for(graph, sub, &[]);
    }
    area.map(|area| [Decision::Enter(area), Decision::Avoid(area)])
}

/// Picks the worst monsters on the walk so far if it is deadly, or else the best item that it leaves out.
/// With neither, the branch is solved.
fn choose_for_walk(
    incumbent: &mut Incumbent<'_>,
    graph: &Rc<Graph>,
    sub: &Subproblem<'_>,
    bag: &[Loot],
    policy: DeadlyWalks,
) -> Option<[Decision; 2]> {
    let mut walk = Walk::past_all_taken(sub)?;
    if !walk.is_survived(sub) {
        let worst = walk.0[1..].iter().copied().max_by_key(|&area| sub.toll(area))?;
        match (policy == DeadlyWalks::Reroute).then(|| Walk::around_monsters(sub)).flatten() {
            Some(safer) => walk = safer,
            None => return Some([Decision::Enter(worst), Decision::Avoid(worst)]),
        }
    }
    incumbent.try_areas(graph, &walk.0);
    let left_out = bag.iter().filter(|loot| !walk.0.contains(&graph.holding(loot)));
    left_out.max_by_key(|loot| loot.value).map(|&loot| [Decision::Take(loot), Decision::Leave(loot)])
}
