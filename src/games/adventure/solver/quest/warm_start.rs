//! A first plan that keeps the order of a plan for an earlier state.

use super::map::Map;
use super::moves::Source;
use super::node::Node;
use super::node_set::NodeSet;
use super::problem::Problem;
use super::route::Win;
use crate::games::adventure::solver::plan::Plan;

/// Each step walks the whole map, and this runs even when the time is up.
const MOST_NODES: usize = 3000;

/// Clears the plan's nodes that are left. One that can't be cleared yet waits until it can.
pub fn follow(problem: &Problem<'_>, plan: &Plan, target: u64) -> Option<Win> {
    let map = problem.map;
    let visit_order = Some(nodes_of(map, plan)).filter(|_| map.len() <= MOST_NODES)?;
    let wins = (0..problem.map.openings.len()).filter_map(|opening| {
        let (mut state, mut order) = problem.first_state(opening)?;
        while !state.cleared.contains(map.exit) {
            let (reach, _) = problem.walk(&state.cleared, &[Source::of(&state, 0)]);
            let mut left = visit_order.iter().filter(|&&node| !state.cleared.contains(node));
            state = left
                .find_map(|&node| problem.enter(&state, reach[node].life, node, |node| order.push(node)))?;
        }
        Win::packed(problem, opening, order, state.stats.life, target)
    });
    wins.max_by_key(|win| win.value)
}

fn nodes_of(map: &Map<'_>, plan: &Plan) -> Vec<Node> {
    let since = plan.purchases.first().map_or(0, |purchase| purchase.number);
    let mut made = map.game.progress.purchases.get(since..).unwrap_or_default().to_vec();
    let (mut nodes, mut seen) = (Vec::new(), NodeSet::empty(map.len()));
    let mut purchases = plan.purchases.iter().peekable();
    for (step, &room) in plan.rooms.iter().enumerate() {
        while let Some(purchase) = purchases.next_if(|purchase| purchase.rooms_before == step) {
            if let Some(position) = made.iter().position(|&made| made == (purchase.room, purchase.offer)) {
                made.swap_remove(position);
                continue;
            }
            let on_sale = map
                .shops
                .iter()
                .filter(|shop| shop.room == purchase.room)
                .flat_map(|shop| shop.purchases.clone());
            let is_alike =
                |&node: &Node| map.contents[node].sale.is_some_and(|sale| sale.offer == purchase.offer);
            nodes.extend(on_sale.filter(is_alike).find(|&node| seen.insert(node)));
        }
        let before = step.checked_sub(1).map_or(map.game.room(), |step| plan.rooms[step]);
        let entered = map.door_between(before, room).into_iter().chain([map.node_of(room)]);
        nodes.extend(entered.filter(|&node| seen.insert(node)));
    }
    nodes
}
