//! The most valuable bag within two limits, exactly.
//!
//! Prices for a slot and for weight give each item a profit, and a bag that takes just the profitable
//! ones bounds all others. The best bag differs from it only in items whose profit is near zero, so
//! those are flipped first, until no flip can pay.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use super::loot::{self, Capacity, Loot, value_of};
use super::prices::{Prices, best_within, could_reach, lp_prices};
use super::weight_table::WeightTable;
use crate::engine::Deadline;

/// With no more bags than this in play, it is worth finishing even when late.
const FEW_BAGS: usize = 4096;

/// With these many bags in play or flips kept, the lists take about 200 MB.
const MOST_BAGS: usize = 1 << 20;
const MOST_FLIPS: usize = 2 << 20;
/// A bag takes as long to flip as this many cells of the table take to update.
const UPDATES_PER_FLIP: usize = 32;
/// A bag that may be over its limits for now.
#[derive(Clone, Copy, Default)]
struct Bag {
    count: usize,
    weight: u64,
    value: u64,
    /// Its last flip, as an index into the list of flips plus one.
    history: usize,
}

impl Bag {
    fn flipped(self, loot: &Loot, is_inside: bool) -> Self {
        let Self { count, weight, value, history } = self;
        if is_inside {
            Self { count: count - 1, weight: weight - loot.weight, value: value - loot.value, history }
        } else {
            Self { count: count + 1, weight: weight + loot.weight, value: value + loot.value, history }
        }
    }
}

#[derive(Clone, Copy)]
pub enum Effort {
    /// Gives up where it gets hard, as it does when values follow weights.
    Quick,
    Until(Deadline),
}

#[derive(Default)]
pub struct Packing {
    /// The best bag found that is worth enough.
    pub bag: Option<Vec<Loot>>,
    /// The effort ran out, so a better one may exist.
    pub gave_up: bool,
}

/// The loot comes lightest first. Only bags that are worth `at_least` count.
pub fn pack(
    loot: impl Iterator<Item = Loot>,
    capacity: Capacity,
    mut at_least: u64,
    gcd: u64,
    effort: Effort,
) -> Packing {
    let mut loot = undominated(loot, capacity);
    let prices = lp_prices(&loot, capacity);
    let bound = |bag: &Bag| {
        let (slots, weight) =
            (capacity.slots as f64 - bag.count as f64, capacity.weight as f64 - bag.weight as f64);
        bag.value as f64 + prices.slot * slots + prices.weight * weight
    };
    let is_taken = |loot: &Loot| prices.profit(loot) > 0.0;
    let first =
        loot.iter().filter(|loot| is_taken(loot)).fold(Bag::default(), |bag, loot| bag.flipped(loot, false));
    loot.retain(|loot| is_taken(loot) || could_reach(bound(&first) + prices.profit(loot), at_least));
    if !could_reach(bound(&first), at_least) {
        return Packing::default();
    }
    loot.sort_by(|a, b| prices.profit(a).abs().total_cmp(&prices.profit(b).abs()));

    let (mut bags, mut flips, mut best) = (vec![first], Vec::<(usize, usize)>::new(), None);
    let (mut fallback, mut has_swapped, mut gave_up) = (None, false, false);
    let (mut table, mut flipped) = (None, 0);
    for index in 0..=loot.len() {
        for bag in &bags {
            if bag.value >= at_least && bag.count <= capacity.slots && bag.weight <= capacity.weight {
                (best, at_least) = (Some(bag.history), bag.value + gcd);
            }
        }
        if bags.len() > FEW_BAGS && !std::mem::replace(&mut has_swapped, true) {
            let bag = by_swapping(&loot, capacity, prices);
            if value_of(&bag) >= at_least {
                (best, at_least, fallback) = (None, value_of(&bag) + gcd, Some(bag));
            }
            if matches!(effort, Effort::Until(_)) {
                table =
                    WeightTable::new(&loot, capacity, prices, at_least).map(|table| (table.updates(), table));
            }
        }
        let Some(next) = loot.get(index) else { break };
        bags.retain(|bag| could_reach(bound(bag) - prices.profit(next).abs(), at_least));
        flipped += bags.len();
        let is_late = || !matches!(effort, Effort::Until(deadline) if !deadline.has_passed());
        let is_full = bags.len() > MOST_BAGS || flips.len() > MOST_FLIPS;
        // Going over to the table once as much time is spent as it takes at most doubles the best time.
        let is_slow = table.as_ref().is_some_and(|(updates, _)| flipped * UPDATES_PER_FLIP > *updates);
        gave_up = bags.len() > FEW_BAGS && (is_full || is_slow || is_late());
        if bags.is_empty() || gave_up {
            break;
        }
        let mut both: Vec<(Bag, bool)> = bags.iter().map(|&bag| (bag, false)).collect();
        both.extend(bags.drain(..).map(|bag| (bag.flipped(next, is_taken(next)), true)));
        both.sort_by_key(|(bag, _)| (bag.count, bag.weight, Reverse(bag.value)));
        for (mut bag, is_new) in both {
            // Of two bags with as many items, one that is no lighter must be worth more.
            if bags.last().is_none_or(|lighter| lighter.count < bag.count || lighter.value < bag.value) {
                if is_new {
                    flips.push((index, bag.history));
                    bag.history = flips.len();
                }
                bags.push(bag);
            }
        }
    }

    let mut bag = best.map(|history| unflip(&loot, is_taken, &flips, history)).or(fallback);
    if let (true, Some((_, table)), Effort::Until(deadline)) = (gave_up, table, effort) {
        drop((bags, flips));
        let (best, is_best) = table.fill(deadline);
        (bag, gave_up) = (if value_of(&best) >= at_least { Some(best) } else { bag }, !is_best);
    }
    Packing { bag, gave_up }
}

/// Gives the bag that a history of flips leads to.
fn unflip(
    loot: &[Loot],
    is_taken: impl Fn(&Loot) -> bool,
    flips: &[(usize, usize)],
    mut history: usize,
) -> Vec<Loot> {
    let mut is_inside: Vec<bool> = loot.iter().map(is_taken).collect();
    while let Some(&(index, earlier)) = history.checked_sub(1).and_then(|last| flips.get(last)) {
        (is_inside[index], history) = (!is_inside[index], earlier);
    }
    loot.iter().zip(is_inside).filter_map(|(&loot, is_inside)| is_inside.then_some(loot)).collect()
}

/// Gives a value that no bag passes, or `None` if none is worth `at_least`. It is exact where that is quick.
pub fn bound(loot: impl Iterator<Item = Loot>, capacity: Capacity, at_least: u64) -> Option<u64> {
    let loot = undominated(loot, capacity);
    let gcd = loot::gcd(&loot);
    let packing = pack(loot.iter().copied(), capacity, at_least, gcd, Effort::Quick);
    if packing.gave_up {
        let bound = best_within(lp_prices(&loot, capacity).bound(&loot, capacity), gcd);
        Some(bound).filter(|&bound| bound >= at_least)
    } else {
        packing.bag.as_deref().map(value_of)
    }
}

/// Gives a test that passes every item of every bag that is worth `at_least`.
pub fn could_be_packed(loot: &[Loot], capacity: Capacity, at_least: u64) -> impl Fn(&Loot) -> bool + use<> {
    let prices = lp_prices(loot, capacity);
    let bound = prices.bound(loot, capacity);
    move |loot| could_reach(bound + prices.profit(loot).min(0.0), at_least)
}

/// A good bag, without proof: greedy by profit, then the best swap of one item until none gains.
fn by_swapping(loot: &[Loot], capacity: Capacity, prices: Prices) -> Vec<Loot> {
    // The loot comes nearest the margin first, and more of it would only cost time.
    let contenders =
        loot.iter().enumerate().filter(|&(index, loot)| index < FEW_BAGS || prices.profit(loot) > 0.0);
    let mut rest: Vec<Loot> = contenders.map(|(_, &loot)| loot).collect();
    let (mut bag, mut room) = (Vec::new(), capacity.weight);
    rest.sort_by(|a, b| prices.profit(b).total_cmp(&prices.profit(a)));
    rest.retain(|loot| {
        let fits = bag.len() < capacity.slots && loot.weight <= room;
        if fits {
            room -= loot.weight;
            bag.push(*loot);
        }
        !fits
    });
    for _ in 0..4 * capacity.slots {
        let swaps = (0..bag.len()).flat_map(|out| (0..rest.len()).map(move |other| (out, other)));
        let gainful = swaps.filter(|&(out, other)| {
            rest[other].value > bag[out].value && rest[other].weight <= room + bag[out].weight
        });
        let Some((out, other)) = gainful.max_by_key(|&(out, other)| rest[other].value - bag[out].value)
        else {
            break;
        };
        room = room + bag[out].weight - rest[other].weight;
        std::mem::swap(&mut bag[out], &mut rest[other]);
    }
    bag
}

/// Drops each item that a whole bagful of others beats in both weight and value.
pub fn undominated(loot: impl Iterator<Item = Loot>, capacity: Capacity) -> Vec<Loot> {
    let mut best_values = BinaryHeap::with_capacity(capacity.slots + 1);
    let is_contender = |loot: &Loot| {
        let is_full = best_values.len() == capacity.slots;
        if is_full && best_values.peek().is_none_or(|&Reverse(least)| loot.value <= least) {
            return false;
        }
        best_values.push(Reverse(loot.value));
        if is_full {
            best_values.pop();
        }
        true
    };
    loot.take_while(|loot| loot.weight <= capacity.weight).filter(is_contender).collect()
}
