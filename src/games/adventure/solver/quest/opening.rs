//! The ways to go on from the game's present prompt.

use std::collections::{BTreeSet, HashSet};

use super::map::{Map, has_declined_loot};
use super::node::{GOLD, Node};
use crate::games::adventure::solver::plan::stalemate_in;
use crate::games::adventure::{Id, Phase, Sala};

/// Each is a search of its own, and a large shop has millions of ways to buy before a step.
pub const MOST_OPENINGS: usize = 256;

/// The first steps of a plan, which leave the hero in a cleared node.
#[derive(Clone)]
pub struct Opening {
    /// The nodes that it clears, in order: any purchases, any door, and the hero's node.
    pub nodes: Vec<Node>,
    /// The rooms that it enters. A stalemate among them sends the hero back.
    pub rooms: Vec<Id<Sala>>,
    /// Whether the last node's traps are behind the hero already.
    pub is_past_traps: bool,
}

pub fn openings(map: &Map<'_>) -> Vec<Opening> {
    let (game, here) = (map.game, map.game.room());
    let into = |room| Opening { nodes: vec![map.node_of(room)], rooms: vec![room], is_past_traps: false };
    match game.phase() {
        Phase::Fight if stalemate_in(game, here).is_some() => {
            Vec::from_iter((game.previous_room() != here).then(|| into(game.previous_room())))
        }
        Phase::Move if has_declined_loot(game) => {
            let mut openings = Vec::new();
            for (_, next) in game.exits() {
                let is_stalemate = stalemate_in(game, next).is_some();
                let mut step = into(if is_stalemate { here } else { next });
                step.nodes.splice(..0, map.door_between(here, next));
                step.rooms.splice(..0, is_stalemate.then_some(next));
                openings.push(step);
            }
            after_purchases(map, openings)
        }
        Phase::Move => vec![Opening { rooms: Vec::new(), is_past_traps: true, ..into(here) }],
        Phase::Loot => vec![Opening { is_past_traps: true, ..into(here) }],
        Phase::Over(_) => Vec::new(),
        _ => vec![into(here)],
    }
}

/// A hero who stands in a shop may buy before stepping out. That matters only if no step out is free.
fn after_purchases(map: &Map<'_>, steps: Vec<Opening>) -> Vec<Opening> {
    let here = map.game.room();
    let is_free = |step: &Opening| {
        let contents = &map.contents[step.nodes[0]];
        step.nodes[0] != map.exit && contents.is_open() && contents.traps == 0
    };
    let Some(shop) = map.shops.iter().find(|shop| shop.room == here && !steps.iter().any(is_free)) else {
        return steps;
    };
    // A purchase may bring the key for a step, or the attack that ends a stalemate.
    let out = map.game.motor().ways(here).map(|(_, next)| next);
    let out: Vec<_> = out
        .map(|next| Opening { nodes: vec![map.node_of(next)], rooms: vec![next], is_past_traps: false })
        .collect();
    let (mut openings, mut orders) = (steps, vec![Vec::new()]);
    let mut seen = HashSet::new();
    while let Some(bought) = orders.pop().filter(|_| openings.len() < MOST_OPENINGS) {
        let spent: i32 = shop.prices[..bought.len()].iter().sum();
        let earned: i32 = bought.iter().map(|&node: &Node| map.contents[node].supplies.of(GOLD)).sum();
        if shop.prices.get(bought.len()).is_none_or(|&price| price > map.game.gold() + earned - spent) {
            continue;
        }
        for mut chain in shop.purchases.clone().step_by(shop.prices.len()).map(|first| first..) {
            let longer: Vec<_> =
                bought.iter().copied().chain(chain.find(|node| !bought.contains(node))).collect();
            if seen.insert(BTreeSet::from_iter(longer.clone())) {
                openings.extend(
                    out.iter()
                        .map(|step| Opening { nodes: [&longer[..], &step.nodes].concat(), ..step.clone() }),
                );
                orders.push(longer);
            }
        }
    }
    openings
}
