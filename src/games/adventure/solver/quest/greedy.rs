//! A first plan for a map on which even the narrowest beam is slow. It takes one short trip at a time, and
//! tries again with other weights.

use smallvec::SmallVec;

use super::beam::SearchGoal;
use super::node::{DEADLY, GOLD, Node};
use super::node_set::NodeSet;
use super::problem::Problem;
use super::route::Win;
use super::state::State;
use crate::engine::{Deadline, Dice, Seed};
use crate::games::adventure::paths::Paths;
use crate::games::adventure::{Goal, Stats};

const LONGEST_TRIP: usize = 4;
/// Once a walk has won, this many more try to do better.
const MORE_WALKS: u64 = 3;

type Trip = SmallVec<[Node; LONGEST_TRIP]>;

/// What a walk takes things to be worth, in life.
struct Weights {
    skill: f64,
    key: f64,
    step_toward_exit: f64,
    noise: f64,
}

/// Gives the best win that is worth the target, from the straight way out and at most this many walks. No
/// win is worth more than the ceiling.
pub fn search(
    problem: &Problem<'_>,
    ways_out: &WaysOut,
    mut goal: SearchGoal,
    walks: u64,
    ceiling: u64,
) -> Option<Win> {
    let unbarred = || WaysOut::through(problem, |node| !problem.map.contents[node].is_barred());
    let straight = ways_out.walk(problem).or_else(|| unbarred().walk(problem));
    let mut seeds = 0..if straight.is_some() { walks.min(MORE_WALKS) } else { walks };
    let mut best = straight.and_then(|(order, life)| Win::packed(problem, 0, order, life, goal.target));
    goal.target = best.as_ref().map_or(goal.target, |win| win.value + goal.step);
    let potions =
        problem.map.contents.iter().map(|node| f64::from(node.gain.life)).filter(|&life| life > 0.0);
    let usual = (potions.clone().sum::<f64>() + f64::from(problem.stats.life)) / (potions.count() + 4) as f64;
    while let Some(seed) = seeds.next().filter(|_| goal.target <= ceiling && !goal.deadline.has_passed()) {
        if goal.stops_at_first && best.is_some() {
            break;
        }
        let mut dice = Dice::new(Seed(seed));
        let [skill, key, step_toward_exit, noise] =
            [2..=30, 5..=30, 0..=15, 0..=8].map(|tenths| usual * f64::from(dice.roll(tenths)) / 10.0);
        let opening = (seed as usize).checked_rem(problem.map.openings.len())?;
        let Some((state, order)) = problem.first_state(opening) else { continue };
        let (weights, seen) =
            (Weights { skill, key, step_toward_exit, noise }, NodeSet::empty(problem.map.len()));
        let walk = Walk {
            problem,
            to_exit: &ways_out.0,
            weights,
            dice,
            state,
            order,
            seen,
            pending: Vec::new(),
            waiting: Vec::new(),
        };
        let Some((order, life)) = walk.play(goal) else { continue };
        seeds.end = seeds.end.min(seeds.start + MORE_WALKS);
        if let Some(win) = Win::packed(problem, opening, order, life, goal.target) {
            (goal.target, best) = (win.value + goal.step, Some(win));
        }
    }
    best
}

struct Walk<'a> {
    problem: &'a Problem<'a>,
    to_exit: &'a Paths,
    weights: Weights,
    dice: Dice,
    state: State,
    order: Vec<Node>,
    /// The nodes on this side of the last trap, and their neighbours.
    seen: NodeSet,
    /// Those that are still to be looked at, and those that were found to cost something.
    pending: Vec<Node>,
    waiting: Vec<Node>,
}

impl Walk<'_> {
    /// Gives the order up to the best time to get out, and the life that is then left.
    fn play(mut self, SearchGoal { deadline, stops_at_first, .. }: SearchGoal) -> Option<(Vec<Node>, i32)> {
        let (problem, exit) = (self.problem, self.problem.map.exit);
        if self.state.cleared.contains(exit) {
            return Some((self.order, self.state.stats.life));
        }
        let (mut way_out, mut crossed) = (None, NodeSet::empty(problem.map.len()));
        self.look_from(self.state.at);
        while !deadline.has_passed() {
            self.take_free_nodes();
            if self.seen.contains(exit)
                && let Some(cost) = problem.cost_of(&self.state, self.state.stats.life, exit)
            {
                let life = (self.state.stats.life - cost as i32)
                    .saturating_add(problem.map.contents[exit].gain.life);
                if way_out.is_none_or(|(_, most)| problem.objective == Goal::Coins || most < life) {
                    way_out = Some((self.order.len(), life));
                }
                if stops_at_first {
                    break;
                }
            }
            if let Some(trip) = self.best_trip(deadline) {
                for node in trip {
                    self.clear(node);
                }
            } else if let Some(trap) = self.best_trap(&crossed) {
                // The walk does not count on coming back.
                crossed.insert(trap);
                (self.seen, self.waiting) = (NodeSet::empty(problem.map.len()), Vec::new());
                self.clear(trap);
            } else {
                break;
            }
            self.pending.append(&mut self.waiting);
        }
        let (length, life) = way_out?;
        self.order.truncate(length);
        self.order.push(exit);
        Some((self.order, life))
    }

    fn look_from(&mut self, node: Node) {
        if self.problem.trap[node] == 0 {
            self.seen.insert(node);
        }
        self.pending.extend(self.problem.map.links.of(node).filter(|&next| self.seen.insert(next)));
    }

    fn clear(&mut self, node: Node) {
        if self.problem.step(&mut self.state, node, &mut self.order).is_some() {
            self.look_from(node);
        }
    }

    fn take_free_nodes(&mut self) {
        while let Some(node) = self.pending.pop() {
            let (problem, state) = (self.problem, &self.state);
            let is_open = || problem.map.contents[node].fee.is_empty();
            let is_free =
                || state.cleared.contains(node) || (is_open() && problem.cost_of(state, 1, node).is_some());
            if node != problem.map.exit && problem.trap[node] == 0 && is_free() {
                self.clear(node);
            } else if node != problem.map.exit && problem.least_toll[node] < DEADLY {
                self.waiting.push(node);
            }
        }
    }

    fn best_trip(&mut self, deadline: Deadline) -> Option<Trip> {
        let mut best = None;
        for (index, &first) in self.waiting.iter().enumerate() {
            if index % 1024 == 1023 && deadline.has_passed() {
                return None;
            }
            if self.problem.trap[first] == 0
                && self.problem.cost_of(&self.state, self.state.stats.life, first).is_some()
            {
                let noise = self.weights.noise * f64::from(self.dice.roll(0..=100)) / 100.0;
                self.extend(Trip::from_slice(&[first]), self.state.stats, noise, &mut best);
            }
        }
        best.map(|(_, trip)| trip)
    }

    /// Values a trip whose last node is new, and those that go on from it through nodes that are not barred.
    fn extend(&self, trip: Trip, mut stats: Stats, mut worth: f64, best: &mut Option<(f64, Trip)>) {
        let (map, node, weights) = (self.problem.map, trip[trip.len() - 1], &self.weights);
        let (contents, gain) = (&map.contents[node], map.contents[node].gain);
        let toll = contents.toll(stats);
        if toll >= stats.life.into() {
            return;
        }
        stats.life -= toll as i32;
        let onward = || map.links.of(node).filter(|&next| !self.seen.contains(next) && !trip.contains(&next));
        let is_toward_exit = self
            .to_exit
            .back_from(node)
            .nth(1)
            .is_some_and(|next| next == map.exit || onward().any(|new| new == next));
        let keys = contents.supplies.iter().filter(|supply| supply.0 != GOLD).count() as f64;
        worth += f64::from(gain.life) - toll as f64
            + weights.skill * (f64::from(gain.attack) + f64::from(gain.defence))
            + weights.key * keys;
        if is_toward_exit {
            worth += weights.step_toward_exit;
        } else if contents.takes_keys() {
            // The way out may need that key.
            worth -= weights.key * 100.0;
        }
        for next in onward().filter(|&next| trip.len() < LONGEST_TRIP && next != map.exit) {
            if !map.contents[next].is_barred() && self.problem.trap[next] == 0 {
                self.extend(trip.iter().copied().chain([next]).collect(), gain.added_to(stats), worth, best);
            }
        }
        if best.as_ref().is_none_or(|(most, _)| worth > *most) {
            *best = Some((worth, trip));
        }
    }

    fn best_trap(&self, crossed: &NodeSet) -> Option<Node> {
        let traps = self
            .waiting
            .iter()
            .copied()
            .filter(|&node| self.problem.trap[node] > 0 && !crossed.contains(node));
        let survived =
            traps.filter(|&node| self.problem.cost_of(&self.state, self.state.stats.life, node).is_some());
        survived.min_by_key(|&node| self.to_exit.cost(node).unwrap_or(u64::MAX))
    }
}

/// The ways to the exit that lose the least life, with each fight at its least toll, and then are shortest.
pub struct WaysOut(Paths);

impl WaysOut {
    pub fn new(problem: &Problem<'_>) -> Self {
        Self::through(problem, |_| true)
    }

    fn through(problem: &Problem<'_>, is_allowed: impl Fn(Node) -> bool) -> Self {
        let (map, mut paths) = (problem.map, Paths::new(problem.map.len()));
        paths.start(map.exit, 0);
        while let Some((node, cost)) = paths.pop() {
            let loss =
                problem.least_toll[node] + problem.trap[node] - i64::from(map.contents[node].gain.life);
            let cost = cost.saturating_add((loss.max(0) as u64).saturating_mul(map.len() as u64) + 1);
            for before in
                map.links.of(node).filter(|&before| problem.least_toll[before] < DEADLY && is_allowed(before))
            {
                paths.offer(node, before, cost);
            }
        }
        Self(paths)
    }

    /// Gives the most life that a win could keep, or `None` if there is no win.
    pub fn most_life(&self, problem: &Problem<'_>) -> Option<u64> {
        let firsts = problem.map.openings.iter().filter_map(|opening| problem.open(opening));
        let loss = firsts.filter_map(|state| self.0.cost(state.at)).min()? / problem.map.len() as u64;
        (problem.most_life() as u64)
            .checked_sub(loss)
            .filter(|_| problem.least_toll[problem.map.exit] < DEADLY)
    }

    /// Gives the nodes of the way after the first opening and the life that it leaves, if the hero can just walk it.
    fn walk(&self, problem: &Problem<'_>) -> Option<(Vec<Node>, i32)> {
        let (mut state, mut order) = (problem.open(problem.map.openings.first()?)?, Vec::new());
        self.0.cost(state.at)?;
        for node in self.0.back_from(state.at).skip(1) {
            problem.step(&mut state, node, &mut order)?;
        }
        Some((order, state.stats.life))
    }
}
