//! A first plan for a map on which even the narrowest beam is slow. It takes one step at a time.

use super::map::{DEADLY, Entrance, Node};
use super::moves::Source;
use super::problem::Problem;
use super::route::Win;
use crate::engine::Deadline;
use crate::games::adventure::paths::Paths;
use crate::games::adventure::solver::knapsack::{self, Effort};
use crate::games::adventure::solver::loot::{self, value_of};

/// How much the way still to go counts beside a step's own cost. The first heads for the exit, and the
/// last gathers strength for as long as it can.
const PULLS: [f64; 3] = [1.0, 0.1, 0.0];

/// Gives the best of its wins that is worth the target.
pub fn search(problem: &Problem<'_>, mut target: u64, deadline: Deadline) -> Option<Win> {
    let (to_exit, mut best) = (costs_to_exit(problem), None);
    for (pull, &entrance) in
        PULLS.into_iter().flat_map(|pull| problem.map.entrances.iter().map(move |entrance| (pull, entrance)))
    {
        let Some(order) =
            play(problem, entrance, |node| pull * to_exit.cost(node).unwrap_or(u64::MAX) as f64, deadline)
        else {
            continue;
        };
        let mut is_cleared = vec![false; problem.map.len()];
        for &node in &order {
            is_cleared[node] = true;
        }
        let on_offer = problem.loot.iter().copied().filter(|loot| is_cleared[loot.room.index()]);
        if let Some(loot) =
            knapsack::pack(on_offer, problem.capacity, target, loot::gcd(&problem.loot), Effort::Quick).bag
        {
            target = value_of(&loot) + 1;
            best = Some(Win { entrance, order, loot });
        }
        if problem.loot.is_empty() {
            break;
        }
    }
    best
}

/// Takes the cheapest step until none is left. Gives the order up to the last time that it could get out.
fn play(
    problem: &Problem<'_>,
    entrance: Entrance,
    distance: impl Fn(Node) -> f64,
    deadline: Deadline,
) -> Option<Vec<Node>> {
    let (map, mut order) = (problem.map, Vec::new());
    let mut state = problem.set_out(entrance, |node| order.push(node))?;
    if entrance.room == map.exit {
        return Some(order);
    }
    let (usual_toll, mut way_out) = (problem.usual_toll(), None);
    while !deadline.has_passed() && (way_out.is_none() || !problem.loot.is_empty()) {
        let (arrivals, mut frontier) = problem.walk(&state.cleared, &[Source::of(&state, 0)]);
        frontier.retain(|&node| problem.cost_of(&state, arrivals[node].life, node).is_some());
        if frontier.contains(&map.exit) {
            way_out = Some(order.len());
        }
        // A key, or a point of attack or defence, is taken to be worth one usual fight.
        let cost = |node: Node| {
            let (gain, life) = (
                problem.gain[node],
                i64::from(arrivals[node].life) - map.toll(node, state.stats) - problem.trap[node],
            );
            let keys: i64 = map.keys[node].iter().map(|&(_, count)| i64::from(count)).sum();
            let points = keys + i64::from(gain.attack) + i64::from(gain.defence);
            distance(node) - (life + i64::from(gain.life)) as f64 - usual_toll * points as f64
        };
        let steps = frontier.into_iter().filter(|&node| node != map.exit).map(|node| (cost(node), node));
        let Some((_, node)) = steps.min_by(|a, b| a.0.total_cmp(&b.0)) else { break };
        state = problem.enter(&state, arrivals[node].life, node, |node| order.push(node))?;
    }
    order.truncate(way_out?);
    order.push(map.exit);
    Some(order)
}

fn costs_to_exit(problem: &Problem<'_>) -> Paths {
    let (map, door_cost) = (problem.map, problem.usual_toll() as i64);
    let mut paths = Paths::new(map.len());
    paths.start(map.exit, 0);
    while let Some((node, cost)) = paths.pop() {
        let toll = if map.is_door(node) { door_cost } else { problem.least_toll[node] };
        for before in map.links.of(node).filter(|&before| problem.least_toll[before] < DEADLY) {
            paths.offer(node, before, cost + (toll + problem.trap[node] + 1) as u64);
        }
    }
    paths
}
