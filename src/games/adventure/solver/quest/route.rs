//! From a win's outline to a short walk through its rooms.

use super::map::{Entrance, Node};
use super::node_set::NodeSet;
use super::problem::Problem;
use crate::games::adventure::paths::Paths;
use crate::games::adventure::solver::loot::{self, Loot, value_of};
use crate::games::adventure::solver::plan::Plan;
use crate::games::adventure::{Coins, Id};

/// Trying to skip a bonus costs a whole walk, so a larger map keeps them all.
const MOST_NODES_SHORTENED: usize = 400;

/// A sure win, in outline.
pub struct Win {
    pub entrance: Entrance,
    /// The nodes, in the order cleared.
    pub order: Vec<Node>,
    pub loot: Vec<Loot>,
}

pub fn plan(problem: &Problem<'_>, win: &Win) -> Plan {
    let (map, game) = (problem.map, problem.map.game);
    let mut loot = win.loot.clone();
    // An item that is worth nothing is dropped only if its place is needed.
    for carried in loot::carried(game).filter(|carried| win.loot.iter().all(|loot| loot.item != carried.item))
    {
        loot.push(carried);
        if !problem.capacity.holds(&loot) {
            loot.pop();
        }
    }

    let is_needed = |node: Node| node == map.exit || loot.iter().any(|loot| loot.room.index() == node);
    let mut goals: Vec<Node> =
        win.order.iter().copied().filter(|&node| is_needed(node) || !map.bonuses[node].is_empty()).collect();
    let Some(mut best) = walk(problem, win, &goals) else {
        unreachable!("putting off a fight never costs life")
    };
    for index in (0..goals.len()).rev().filter(|_| map.len() <= MOST_NODES_SHORTENED) {
        let fewer = [&goals[..index], &goals[index + 1..]].concat();
        if !is_needed(goals[index])
            && let Some(shorter) = walk(problem, win, &fewer).filter(|walk| walk.len() <= best.len())
        {
            (goals, best) = (fewer, shorter);
        }
    }
    let rooms = best.into_iter().filter(|&node| !map.is_door(node)).map(Id::new);
    Plan {
        hero: if game.phase().has_hero() { game.hero().initial } else { problem.hero },
        coins: Coins(value_of(&loot)),
        rooms: win.entrance.stalemate.into_iter().chain(rooms).collect(),
        items: loot.iter().map(|loot| loot.item).collect(),
    }
}

/// Gives the nodes of a walk past the goals in order, or `None` if the hero would not get through. On the
/// way to a goal it passes only the monsters and doors that the outline had passed by then.
fn walk(problem: &Problem<'_>, win: &Win, goals: &[Node]) -> Option<Vec<Node>> {
    let map = problem.map;
    let mut is_allowed: Vec<bool> =
        (0..map.len()).map(|node| !map.is_door(node) && map.monsters[node].is_empty()).collect();
    let mut ahead = win.order.iter();
    let mut walk: Vec<Node> = win.entrance.door.into_iter().chain([win.entrance.room]).collect();
    let first_steps = walk.len();
    for &goal in goals {
        for &node in ahead.by_ref() {
            is_allowed[node] = true;
            if node == goal {
                break;
            }
        }
        if !walk.contains(&goal) {
            walk.extend(leg(problem, &is_allowed, walk[walk.len() - 1], goal)?);
        }
    }

    let (mut stats, mut cleared) = (problem.hero, NodeSet::of(map.len(), |_| false));
    for (step, &node) in walk.iter().enumerate() {
        let is_new = !cleared.contains(node);
        let trap = if step < first_steps { problem.first_trap(node) } else { problem.trap[node] };
        let cost = trap + if is_new { map.toll(node, stats) } else { 0 };
        if cost >= stats.life.into()
            || (is_new && map.is_door(node) && map.keys_held(map.lock(node), &cleared) == 0)
        {
            return None;
        }
        stats.life -= cost as i32;
        if is_new {
            stats = problem.with_gain(stats, node);
            cleared.insert(node);
        }
    }
    Some(walk)
}

/// Gives the way with the least damage from traps, and then the fewest steps.
fn leg(problem: &Problem<'_>, is_allowed: &[bool], from: Node, goal: Node) -> Option<Vec<Node>> {
    let map = problem.map;
    let mut paths = Paths::new(map.len());
    paths.start(from, 0);
    while let Some((node, cost)) = paths.pop() {
        if node == goal {
            return Some(paths.to(goal).split_off(1));
        }
        for next in map.links.of(node).filter(|&next| node != map.exit && is_allowed[next]) {
            let damage = problem.trap[next].min(i32::MAX.into()) as u64;
            paths.offer(node, next, cost.saturating_add(damage << 32 | 1));
        }
    }
    None
}
