//! The small changes that annealing makes to an order of nodes.

use super::replay::Replay;
use crate::engine::Dice;
use crate::games::adventure::solver::quest::{DEADLY, Node, NodeSet, Problem, Sale};

const UNREACHED: usize = usize::MAX;

pub struct Changes<'a> {
    problem: &'a Problem<'a>,
    /// The fewest nodes that lie before each.
    depth: Vec<usize>,
    /// The nodes that give something.
    rewards: Vec<Node>,
    /// Those that give attack or defence.
    skills: Vec<Node>,
}

impl<'a> Changes<'a> {
    pub fn new(problem: &'a Problem<'a>, start: Node) -> Self {
        let map = problem.map;
        let (mut depth, mut nodes, mut done) = (vec![UNREACHED; map.len()], vec![start], 0);
        depth[start] = 0;
        while let Some(&node) = nodes.get(done) {
            done += 1;
            for next in map.links.of(node) {
                if depth[next] == UNREACHED && next != map.exit && problem.least_toll[next] < DEADLY {
                    depth[next] = depth[node] + 1;
                    nodes.push(next);
                }
            }
        }
        nodes.retain(|&node| problem.has_reward[node]);
        let gives_skill =
            |&node: &Node| map.contents[node].gain.attack > 0 || map.contents[node].gain.defence > 0;
        Self { problem, depth, skills: nodes.iter().copied().filter(gives_skill).collect(), rewards: nodes }
    }

    /// Drops a node, puts some off, buys another offer, or takes a node and the way to it at some point.
    /// `order` is that of `played`, or a few changes from it.
    pub fn make(&self, order: &mut Vec<Node>, played: &Played, dice: &mut Dice) {
        let at = dice.index(order.len() + 1);
        match (dice.below(8), order.get(at).map(|&node| self.problem.map.contents[node].sale)) {
            (_, Some(Some(Sale { shop, .. }))) if dice.chance(1, 3) => {
                self.buy_another(shop, at, order, dice)
            }
            (0, Some(_)) => drop(order.remove(at)),
            (1..4, Some(_)) => {
                let (reach, longest) =
                    (dice.index(order.len() - at) + 1, if dice.chance(1, 5) { 12 } else { 3 });
                let end = at + dice.index(reach) + 1;
                order[at..end].rotate_left((1 + dice.index(longest)).min(end - at));
            }
            (4..6, Some(_)) => {
                // Skill is what most often pays to have sooner.
                let skill = dice.pick(&self.skills).copied().filter(|_| dice.chance(1, 3));
                let (node, at) =
                    skill.map_or((order[at], at), |node| (node, played.turns[node].min(order.len())));
                let reach = dice.index(at + 1);
                self.insert_way(node, at - dice.index(reach + 1), order, played, dice);
            }
            _ => self.take_another(order, played, dice),
        }
    }

    fn take_another(&self, order: &mut Vec<Node>, played: &Played, dice: &mut Dice) {
        let (map, length) = (self.problem.map, order.len());
        let mut tries = (0..8).filter_map(|_| dice.pick(&self.rewards).copied());
        let Some(node) = tries.find(|&node| played.turns[node] == UNREACHED) else { return };
        // To take a node before the hero gets near would bring the whole way forward, which seldom pays.
        let near = self.first_near(node, played).min(length);
        let at = if dice.chance(1, 4) { length } else { near + dice.index(length - near + 1) };
        self.insert_way(node, at, order, played, dice);
        // A new door is often worth more than another that takes the same key.
        let mut added = order[at..at + order.len() - length].iter().map(|&new| &map.contents[new]);
        if let Some(door) = added.find(|node| node.takes_keys()).filter(|_| dice.chance(1, 2)) {
            let alike: Vec<usize> =
                (0..order.len()).filter(|&slot| map.contents[order[slot]].fee == door.fee).collect();
            order.remove(alike[dice.index(alike.len())]);
        }
    }

    /// Gives the turn at which the hero clears the nearest node on a shortest way to this one.
    fn first_near(&self, mut node: Node, played: &Played) -> usize {
        while played.turns[node] == UNREACHED {
            let before =
                self.problem.map.links.of(node).min_by_key(|&next| (played.turns[next], self.depth[next]));
            let Some(before) = before.filter(|_| self.depth[node] > 0) else { return 0 };
            node = before;
        }
        played.turns[node]
    }

    /// Each offer's purchases are then numbered from its first again.
    fn buy_another(&self, shop: usize, at: usize, order: &mut [Node], dice: &mut Dice) {
        let shop = &self.problem.map.shops[shop];
        order[at] = shop.purchases.start + dice.index(shop.purchases.len());
        let mut next: Vec<Node> = shop.purchases.clone().step_by(shop.prices.len()).collect();
        for node in order.iter_mut().filter(|node| shop.purchases.contains(node)).take(shop.prices.len()) {
            let offer = (*node - shop.purchases.start) / shop.prices.len();
            (*node, next[offer]) = (next[offer], next[offer] + 1);
        }
    }

    /// The way includes the guards of its gates. A node that comes twice counts where it is first.
    fn insert_way(&self, last: Node, at: usize, order: &mut Vec<Node>, played: &Played, dice: &mut Dice) {
        let (map, is_earlier) = (self.problem.map, |node: Node| played.turns[node] <= at);
        let (mut goals, mut seen) = (vec![last], NodeSet::empty(map.len()));
        // The way that the order already takes needs no new key, and a shorter one may spare a fight.
        let retraces = dice.chance(3, 4);
        while let Some(mut node) = goals.pop() {
            while self.depth[node] != UNREACHED && !is_earlier(node) && seen.insert(node) {
                order.insert(at, node);
                goals.extend(map.guards(node));
                let ways =
                    map.links.of(node).filter(|&next| self.depth[next] != UNREACHED && !seen.contains(next));
                let cost = |&next: &Node| {
                    let turn = if retraces { played.turns[next] } else { usize::from(!is_earlier(next)) };
                    (turn, self.depth[next] + dice.index(4))
                };
                let Some(next) = ways.min_by_key(cost) else { break };
                node = next;
            }
        }
    }
}

/// An order as it was really played.
pub struct Played {
    /// The nodes that were cleared by choice.
    pub order: Vec<Node>,
    /// For each node, how many of those had been cleared once it was.
    turns: Vec<usize>,
}

impl Played {
    pub fn last(replay: &Replay<'_>) -> Self {
        let turns = vec![UNREACHED; replay.problem.map.len()];
        let mut played = Self { order: Vec::with_capacity(replay.played.len()), turns };
        replay.first.cleared.iter().for_each(|node| played.turns[node] = 0);
        for &node in &replay.played {
            if replay.is_choice(node) {
                played.order.push(node);
            }
            played.turns[node] = played.order.len();
        }
        played
    }
}
