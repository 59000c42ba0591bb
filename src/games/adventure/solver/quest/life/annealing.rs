//! Improves an order of nodes by small changes, of which it accepts fewer and fewer that are worse.

use std::ops::RangeInclusive;

use super::replay::Replay;
use super::stages::{KEY_LOAN, Stages};
use crate::engine::Dice;
use crate::games::adventure::solver::quest::beam::Wanted;
use crate::games::adventure::solver::quest::map::{DEADLY, Lock, Node};
use crate::games::adventure::solver::quest::node_set::NodeSet;
use crate::games::adventure::solver::quest::problem::Problem;
use crate::games::adventure::solver::quest::route::Win;

/// A change that loses this many usual prices is accepted one time in three, at first and at last.
const TEMPERATURES: [f64; 2] = [0.6, 0.03];
/// Each point of life that a walk has to borrow counts as some more lost. That interest rises by this factor
/// at each change while the order needs a loan, and falls while it needs none.
const INTEREST: RangeInclusive<f64> = 0.7..=100.0;
const INTEREST_STEP: f64 = 1.002;
/// A key that is borrowed counts as this many usual prices of life.
const KEY_DEBT: f64 = 5.0;
const CHANGES_PER_CLOCK: usize = 16;

struct Annealing<'a> {
    problem: &'a Problem<'a>,
    replay: Replay<'a>,
    /// The fewest nodes that lie before each.
    depth: Vec<usize>,
    choices: Vec<Node>,
}

/// An order that may need a loan.
pub struct Candidate {
    pub opening: usize,
    pub order: Vec<Node>,
    life: f64,
    debt: f64,
}

impl Candidate {
    pub fn worth(&self, interest: f64) -> f64 {
        self.life - interest * self.debt
    }
}

/// Gives the candidate that it ends on, and the best true win that it met.
pub fn improve(
    stages: &Stages<'_>,
    opening: usize,
    order: &[Node],
    changes: usize,
    dice: &mut Dice,
    wanted: Wanted,
) -> Option<(Candidate, Option<Win>)> {
    let mut annealing = Annealing::new(&stages.problem, opening).filter(|_| !order.is_empty())?;
    let mut wishes: Vec<Node> = order.iter().copied().filter(|&node| annealing.is_choice(node)).collect();
    let (mut candidate, mut best) =
        (Candidate { opening, order: wishes.clone(), life: f64::NEG_INFINITY, debt: 0.0 }, None::<Win>);
    let ([first, last], mut interest) = (TEMPERATURES, 3.0);
    for change in 0..=changes {
        if let Some(ending) = annealing.replay.play(&wishes) {
            let (life, keys_owed) = (ending.life, ending.keys_owed.clone());
            let debt = ending.life_owed as f64
                + KEY_DEBT * stages.usual_price * f64::from(keys_owed.iter().sum::<i32>());
            if debt == 0.0 && best.as_ref().is_none_or(|best| best.value < life as u64) {
                best = Some(Win {
                    opening,
                    order: annealing.replay.played.clone(),
                    loot: Vec::new(),
                    value: life as u64,
                });
            }
            let temperature =
                stages.usual_price * first * (last / first).powf(change as f64 / (changes + 1) as f64);
            if life as f64 - interest * debt - candidate.worth(interest)
                >= temperature * (f64::from(dice.roll(1..=1000)) / 1000.0).ln()
            {
                (candidate.life, candidate.debt, annealing.replay.key_loans) = (life as f64, debt, keys_owed);
                candidate.order.clear();
                candidate
                    .order
                    .extend(annealing.replay.played.iter().filter(|&&node| annealing.is_choice(node)));
            }
        }
        if (wanted.stops_at_first && best.is_some())
            || (change % CHANGES_PER_CLOCK == 0 && wanted.deadline.has_passed())
        {
            break;
        }
        interest = if candidate.debt > 0.0 { interest * INTEREST_STEP } else { interest / INTEREST_STEP };
        interest = interest.clamp(*INTEREST.start(), *INTEREST.end());
        wishes.clone_from(&candidate.order);
        annealing.change(&mut wishes, dice);
        while dice.chance(1, 3) {
            annealing.change(&mut wishes, dice);
        }
    }
    Some((candidate, best))
}

impl<'a> Annealing<'a> {
    fn new(problem: &'a Problem<'a>, opening: usize) -> Option<Self> {
        let (map, first) =
            (problem.map, problem.open(&problem.openings[opening]).filter(|_| !problem.has_traps)?);
        let (mut depth, mut nodes, mut done) = (vec![usize::MAX; map.len()], vec![first.at], 0);
        depth[first.at] = 0;
        while let Some(&node) = nodes.get(done) {
            done += 1;
            for next in
                map.links.of(node).filter(|&next| next != map.exit && problem.least_toll[next] < DEADLY)
            {
                if depth[next] == usize::MAX {
                    depth[next] = depth[node] + 1;
                    nodes.push(next);
                }
            }
        }
        let replay = Replay::new(problem, first, problem.stock.iter().map(|_| KEY_LOAN).collect());
        nodes.retain(|&node| !replay.is_area[node]);
        Some(Self { problem, replay, depth, choices: nodes })
    }

    fn is_choice(&self, node: Node) -> bool {
        !self.replay.is_area[node] && node != self.problem.map.exit
    }

    /// Drops a node, puts one off, buys another offer, or takes a node and the way to it at some point.
    fn change(&self, order: &mut Vec<Node>, dice: &mut Dice) {
        let (map, at) = (self.problem.map, dice.index(order.len() + 1));
        match (dice.below(8), order.get(at).map(|&node| &map.contents[node].lock)) {
            (0..3, Some(&Lock::Purchase { shop, .. })) if dice.chance(1, 2) => {
                let shop = &map.shops[shop];
                let slots: Vec<usize> =
                    (0..order.len()).filter(|&slot| shop.purchases.contains(&order[slot])).collect();
                order[at] = shop.purchases.start + dice.index(shop.purchases.len());
                let mut next: Vec<Node> = shop.purchases.clone().step_by(shop.prices.len()).collect();
                for slot in slots.into_iter().take(shop.prices.len()) {
                    let offer = (order[slot] - shop.purchases.start) / shop.prices.len();
                    (order[slot], next[offer]) = (next[offer], next[offer] + 1);
                }
            }
            (0, Some(_)) => drop(order.remove(at)),
            (1..4, Some(_)) => {
                let (reach, length) = (dice.index(order.len() - at) + 1, 1 + dice.index(3));
                let end = at + dice.index(reach) + 1;
                order[at..end].rotate_left(length.min(end - at));
            }
            (4..6, Some(_)) => {
                let reach = dice.index(at + 1);
                self.insert_way(order[at], at - dice.index(reach + 1), order, dice);
            }
            _ => {
                let absent = (0..4)
                    .filter_map(|_| dice.pick(&self.choices).copied())
                    .find(|node| !order.contains(node));
                let (Some(node), length) = (absent, order.len()) else { return };
                self.insert_way(node, at, order, dice);
                // A new door is often worth more than another that takes the same key.
                let locks = order[at..at + order.len() - length].iter().map(|&new| &map.contents[new].lock);
                if let Some(lock) =
                    { locks }.find(|lock| matches!(lock, Lock::Door(_))).filter(|_| dice.chance(2, 3))
                {
                    let alike: Vec<usize> =
                        (0..order.len()).filter(|&slot| map.contents[order[slot]].lock == *lock).collect();
                    order.remove(alike[dice.index(alike.len())]);
                }
            }
        }
    }

    /// A node that comes twice counts where it is first.
    fn insert_way(&self, last: Node, at: usize, order: &mut Vec<Node>, dice: &mut Dice) {
        let (mut node, mut seen) = (last, NodeSet::empty(self.depth.len()));
        for &earlier in &order[..at] {
            seen.insert(earlier);
        }
        // An area is reached if any of its neighbours is.
        let links = |node| self.problem.map.links.of(node);
        while self.depth[node] > 0 && seen.insert(node) {
            if !self.replay.is_area[node] {
                order.insert(at, node);
            }
            let is_reached = |next| order[..at].contains(&next);
            let ways = links(node).filter(|&next| self.depth[next] < usize::MAX && !seen.contains(next));
            let Some(next) = ways
                .min_by_key(|&next| self.depth[next] + dice.index(4))
                .filter(|_| !links(node).any(is_reached))
            else {
                break;
            };
            node = next;
        }
    }
}
