//! From a win's outline to a short walk through its rooms.

use std::collections::HashSet;

use super::node::{Node, Sale};
use super::node_set::NodeSet;
use super::problem::Problem;
use super::state::State;
use crate::games::adventure::paths::Paths;
use crate::games::adventure::solver::knapsack::{self, Effort};
use crate::games::adventure::solver::loot::{self, Loot, value_of};
use crate::games::adventure::solver::plan::{Plan, Purchase};
use crate::games::adventure::{Coins, Goal, Id, Sala, Score};

/// Trying to skip a node costs a replay of the outline, so a longer outline keeps them all.
const MOST_NODES_SHORTENED: usize = 600;

/// A sure win, in outline.
#[derive(Clone)]
pub struct Win {
    /// Its position among the problem's openings.
    pub opening: usize,
    /// The nodes that are cleared after the opening's, in order.
    pub order: Vec<Node>,
    pub loot: Vec<Loot>,
    /// Its life, or its thousandths of a coin.
    pub value: u64,
}

impl Win {
    /// Packs a bag quickly from the nodes of a walk that leaves with this life. Gives `None` if the win is
    /// not worth the target.
    pub fn packed(
        problem: &Problem<'_>,
        opening: usize,
        order: Vec<Node>,
        life: i32,
        target: u64,
    ) -> Option<Self> {
        if problem.objective == Goal::Life {
            return Some(Self { opening, order, loot: Vec::new(), value: life as u64 })
                .filter(|win| win.value >= target);
        }
        let nodes = order.iter().chain(&problem.map.openings[opening].nodes);
        let cleared = NodeSet::from_nodes(problem.map.len(), nodes.copied());
        let (on_offer, gcd) = (problem.loot_in(&cleared), loot::gcd(&problem.loot));
        let loot = knapsack::pack(on_offer, problem.capacity, target, gcd, Effort::Quick).bag?;
        Some(Self { opening, order, value: value_of(&loot), loot })
    }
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
    let opening = &problem.map.openings[win.opening];
    let mut route = Route {
        problem,
        is_allowed: NodeSet::of(map.len(), |node| map.contents[node].is_open() && node != map.exit),
        targets: vec![Vec::new(); map.len()],
        paths: Paths::new(game.motor().grid.room_count()),
        rooms: Vec::new(),
        purchases: Vec::new(),
    };
    let with_bonuses = game.motor().grid.rooms().filter(|&room| {
        game.bonuses_in(room).next().is_some()
            || (problem.has_reward[map.node_of(room)] && game.monsters_in(room).next().is_some())
    });
    for room in with_bonuses
        .chain(map.guard_rooms.iter().flatten().copied())
        .chain(loot.iter().map(|loot| loot.room))
        .chain([game.motor().exit])
    {
        route.targets[map.node_of(room)].push(room);
    }
    for &node in &opening.nodes {
        route.is_allowed.insert(node);
        route.buy(node);
    }
    route.rooms.clone_from(&opening.rooms);
    for node in opening.nodes.last().copied().into_iter().chain(shortened(problem, win)) {
        route.clear(node);
    }

    let score = match problem.objective {
        Goal::Life => Score::life(win.value),
        Goal::Coins => Coins(value_of(&loot)).into(),
    };
    let items = loot.iter().map(|loot| loot.item).collect();
    Plan { hero: problem.hero, score, rooms: route.rooms, purchases: route.purchases, items }
}

/// Gives the outline without the nodes that its score does not need.
fn shortened(problem: &Problem<'_>, win: &Win) -> Vec<Node> {
    let holds_loot = NodeSet::of(problem.map.len(), |node| {
        win.loot.iter().any(|loot| problem.map.node_of(loot.room) == node)
    });
    let least_life = if problem.objective == Goal::Life { win.value as i32 } else { 1 };
    let mut order = win.order.clone();
    for index in (0..order.len().saturating_sub(1)).rev().filter(|_| win.order.len() <= MOST_NODES_SHORTENED)
    {
        let fewer = [&order[..index], &order[index + 1..]].concat();
        if !holds_loot.contains(order[index])
            && follow(problem, win.opening, &fewer).is_some_and(|end| end.stats.life >= least_life)
        {
            order = fewer;
        }
    }
    order
}

/// Clears just these nodes, in this order. Gives `None` if the hero can't.
fn follow(problem: &Problem<'_>, opening: usize, order: &[Node]) -> Option<State> {
    let mut state = problem.open(&problem.map.openings[opening])?;
    let (mut near, mut pending) = (NodeSet::empty(problem.map.len()), Vec::new());
    for &node in order {
        if problem.has_traps {
            state.stats.life = problem.life_before(&state, node);
        } else {
            pending.push(state.at);
            while let Some(from) = pending.pop() {
                pending.extend(
                    problem
                        .map
                        .links
                        .of(from)
                        .filter(|&next| near.insert(next) && state.cleared.contains(next)),
                );
            }
            near.contains(node).then_some(())?;
        }
        problem.clear(&mut state, node, problem.trap[node])?;
    }
    Some(state)
}

struct Route<'a> {
    problem: &'a Problem<'a>,
    /// The walk passes only the monsters and doors that the outline has passed by then.
    is_allowed: NodeSet,
    /// The rooms of each node that have something to give.
    targets: Vec<Vec<Id<Sala>>>,
    paths: Paths,
    rooms: Vec<Id<Sala>>,
    purchases: Vec<Purchase>,
}

impl Route<'_> {
    /// A node with nothing to give is entered only once a way leads through it.
    fn clear(&mut self, node: Node) {
        let map = self.problem.map;
        self.is_allowed.insert(node);
        let mut goals = match map.contents[node].sale {
            Some(sale) => HashSet::from([map.shops[sale.shop].room]),
            None => HashSet::from_iter(std::mem::take(&mut self.targets[node])),
        };
        while !goals.is_empty() {
            let reached = self.walk_to_nearest(&goals);
            goals.remove(&reached);
        }
        self.buy(node);
    }

    fn buy(&mut self, node: Node) {
        let map = self.problem.map;
        if let Some(Sale { shop, offer, .. }) = map.contents[node].sale {
            let number = map.game.progress.purchases.len() + self.purchases.len();
            self.purchases.push(Purchase {
                rooms_before: self.rooms.len(),
                room: map.shops[shop].room,
                number,
                offer,
            });
        }
    }

    /// Takes the way with the least damage from traps, and then the fewest steps.
    fn walk_to_nearest(&mut self, goals: &HashSet<Id<Sala>>) -> Id<Sala> {
        let (map, motor) = (self.problem.map, self.problem.map.game.motor());
        self.paths.clear();
        self.paths.start(self.rooms.last().map_or(map.game.room(), |&room| room).index(), 0);
        while let Some((index, cost)) = self.paths.pop() {
            let room = Id::new(index);
            if goals.contains(&room) {
                self.rooms.extend(self.paths.to(index).into_iter().skip(1).map(Id::new));
                return room;
            }
            for (_, next) in motor.ways(room).filter(|_| room != motor.exit) {
                let node = map.node_of(next);
                if self.is_allowed.contains(node)
                    && map.door_between(room, next).is_none_or(|door| self.is_allowed.contains(door))
                {
                    let damage = self.problem.trap[node].min(i32::MAX.into()) as u64;
                    self.paths.offer(index, next.index(), cost.saturating_add(damage << 32 | 1));
                }
            }
        }
        unreachable!("each node of an outline is joined to those before it")
    }
}
