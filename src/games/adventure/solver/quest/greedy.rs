//! A first plan for a map on which even the narrowest beam is slow. It takes one step at a time.

use super::map::{DEADLY, GOLD, Lock, Node};
use super::moves::Source;
use super::problem::Problem;
use super::route::Win;

use crate::engine::Deadline;
use crate::games::adventure::Goal;
use crate::games::adventure::paths::Paths;

/// How much the way still to go counts beside a step's own cost. The first heads for the exit, and the
/// last gathers strength for as long as it can.
const EXIT_WEIGHTS: [f64; 3] = [1.0, 0.1, 0.0];

/// Gives the best of its wins that is worth the target.
pub fn search(problem: &Problem<'_>, mut target: u64, deadline: Deadline) -> Option<Win> {
    let (to_exit, mut best) = (costs_to_exit(problem), None);
    for weight in EXIT_WEIGHTS {
        for opening in 0..problem.openings.len() {
            let distance = |node| weight * to_exit.cost(node).unwrap_or(u64::MAX) as f64;
            let Some((order, life)) = play(problem, opening, distance, deadline) else { continue };
            if let Some(win) = Win::packed(problem, opening, order, life, target) {
                (target, best) = (win.value + 1, Some(win));
            }
        }
    }
    best
}

/// Takes the cheapest step until none is left. Gives the order up to the last time that it could get out.
fn play(
    problem: &Problem<'_>,
    opening: usize,
    distance: impl Fn(Node) -> f64,
    deadline: Deadline,
) -> Option<(Vec<Node>, i32)> {
    let (map, (mut state, mut order)) = (problem.map, problem.set_out(opening)?);
    if state.cleared.contains(map.exit) {
        return Some((order, state.stats.life));
    }
    let (usual_toll, mut way_out) = (problem.usual_toll(), None);
    while !deadline.has_passed() {
        let (arrivals, mut frontier) = problem.walk(&state.cleared, &[Source::of(&state, 0)]);
        frontier.retain(|&node| problem.cost_of(&state, arrivals[node].life, node).is_some());
        if let Some(out) = problem.enter(&state, arrivals[map.exit].life, map.exit, |_| {})
            && way_out.is_none_or(|(_, life)| problem.goal == Goal::Coins || life < out.stats.life)
        {
            way_out = Some((order.len(), out.stats.life));
        }
        // A key, or a point of attack or defence, is taken to be worth one usual fight.
        let cost = |node: Node| {
            let (gain, life) = (
                map.contents[node].gain,
                i64::from(arrivals[node].life) - map.contents[node].toll(state.stats) - problem.trap[node],
            );
            let found = map.contents[node]
                .supplies
                .iter()
                .filter(|supply| supply.0 != GOLD)
                .map(|supply| i64::from(supply.1));
            let keys = found.sum::<i64>() - i64::from(matches!(map.contents[node].lock, Lock::Door(_)));
            let points = keys + i64::from(gain.attack) + i64::from(gain.defence);
            distance(node) - (life + i64::from(gain.life)) as f64 - usual_toll * points as f64
        };
        let steps = frontier.into_iter().filter(|&node| node != map.exit).map(|node| (cost(node), node));
        let Some((_, node)) = steps.min_by(|a, b| a.0.total_cmp(&b.0)) else { break };
        state = problem.enter(&state, arrivals[node].life, node, |node| order.push(node))?;
    }
    let (length, life) = way_out?;
    order.truncate(length);
    order.push(map.exit);
    Some((order, life))
}

fn costs_to_exit(problem: &Problem<'_>) -> Paths {
    let (map, door_cost) = (problem.map, problem.usual_toll() as i64);
    let mut paths = Paths::new(map.len());
    paths.start(map.exit, 0);
    while let Some((node, cost)) = paths.pop() {
        let toll = if matches!(map.contents[node].lock, Lock::Door(_)) {
            door_cost
        } else {
            problem.least_toll[node]
        };
        for before in map.links.of(node).filter(|&before| problem.least_toll[before] < DEADLY) {
            paths.offer(node, before, cost + (toll + problem.trap[node] + 1) as u64);
        }
    }
    paths
}
