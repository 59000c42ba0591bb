//! The knapsack by a table over counts and weights. Its time does not depend on the values, so it takes
//! over where they follow the weights and no bound tells one bag from another.

use std::ops::Range;

use super::loot::{self, Capacity, Loot, value_of};
use super::prices::{Prices, best_within, could_reach};
use crate::engine::Deadline;

/// The values take 64 MB at this size.
const MOST_CELLS: usize = 8 << 20;
/// Each update keeps one bit, so these take 64 MB too.
const MOST_UPDATES: usize = 512 << 20;

pub struct WeightTable {
    /// Every bag that is worth enough holds these.
    certain: Vec<Loot>,
    /// The others that one could hold, heaviest first.
    open: Vec<Loot>,
    /// The open items' weights are counted in this many grams.
    unit: u64,
    /// The weight of the open items before each.
    heaviest: Vec<usize>,
    slots: usize,
    /// The open items of a bag that is worth enough weigh at least the first, and less than the second.
    weights: Range<usize>,
    /// No bag is worth more.
    bound: u64,
}

impl WeightTable {
    /// Gives `None` if the table would be too large.
    pub fn new(loot: &[Loot], capacity: Capacity, prices: Prices, at_least: u64) -> Option<Self> {
        let bound = prices.bound(loot, capacity);
        let (mut open, mut certain): (Vec<Loot>, Vec<Loot>) =
            loot.iter().partition(|loot| could_reach(bound - prices.profit(loot).abs(), at_least));
        certain.retain(|loot| prices.profit(loot) > 0.0);
        open.sort_by_key(|loot| std::cmp::Reverse(loot.weight));
        let unit = open.iter().map(|loot| loot.weight).fold(0, loot::gcd_of).max(1);
        let grams = capacity.weight.checked_sub(certain.iter().map(|loot| loot.weight).sum())?;
        let with_unused = |unused: u64| bound - prices.weight * unused as f64;
        let most = (grams / unit) as usize;
        let slots = capacity.slots.checked_sub(certain.len())?.min(open.len());
        if (slots + 1).saturating_mul(most + 1) > MOST_CELLS {
            return None;
        }
        let least = (0..most)
            .find(|&weight| could_reach(with_unused(grams - weight as u64 * unit), at_least))
            .unwrap_or(most);
        let mut heaviest = vec![0];
        for loot in &open {
            heaviest.push(heaviest[heaviest.len() - 1] + (loot.weight / unit) as usize);
        }
        let bound = best_within(with_unused(grams % unit), loot::gcd(loot));
        Some(Self { certain, open, unit, heaviest, slots, weights: least..most + 1, bound })
            .filter(|table| table.updates() <= MOST_UPDATES)
    }

    /// Counts the steps that filling it takes at most.
    pub fn updates(&self) -> usize {
        let rows = (0..self.open.len()).flat_map(|item| (1..=self.slots).map(move |count| (item, count)));
        rows.map(|(item, count)| self.useful(item, count).len()).sum::<usize>()
            + self.slots * self.weights.end
    }

    /// Gives the best bag that it finds, and whether it had the time to rule out a better one.
    pub fn fill(self, deadline: Deadline) -> (Vec<Loot>, bool) {
        let (width, enough) = (self.weights.end, self.bound as i64 - value_of(&self.certain) as i64);
        let mut values = vec![i64::MIN; (self.slots + 1) * width];
        values[0] = 0;
        // For each item and count, the bits tell at which weights it made a better bag.
        let mut took: Vec<Vec<u64>> = Vec::new();
        let (mut best, mut done) = ((0, 0, 0), 0);
        while done < self.open.len() && best.0 < enough && !deadline.has_passed() {
            took.resize((done + 1) * self.slots, Vec::new());
            for count in (1..=self.slots).rev() {
                let (useful, value) = (self.useful(done, count), self.open[done].value as i64);
                if useful.is_empty() {
                    continue;
                }
                let bits = &mut took[done * self.slots + count - 1];
                bits.resize(useful.len().div_ceil(64), 0);
                let (fewer, row) = values[(count - 1) * width..].split_at_mut(width);
                let pairs = fewer[useful.start - self.weight(done)..].iter().zip(&mut row[useful.clone()]);
                for (offset, (&without, with)) in pairs.enumerate() {
                    if without >= 0 && without + value > *with {
                        *with = without + value;
                        bits[offset / 64] |= 1 << (offset % 64);
                        best = best.max((*with, count, useful.start + offset));
                    }
                }
            }
            done += 1;
        }

        let ((_, mut count, mut weight), mut bag) = (best, self.certain.clone());
        for item in (0..done).rev() {
            let useful = if count > 0 { self.useful(item, count) } else { break };
            let offset = weight.wrapping_sub(useful.start);
            if useful.contains(&weight)
                && took[item * self.slots + count - 1][offset / 64] >> (offset % 64) & 1 == 1
            {
                bag.push(self.open[item]);
                (count, weight) = (count - 1, weight - self.weight(item));
            }
        }
        (bag, done == self.open.len() || best.0 >= enough)
    }

    fn weight(&self, item: usize) -> usize {
        (self.open[item].weight / self.unit) as usize
    }

    /// Gives the weights that a bag can have with this as its `count`th item, and still get heavy enough.
    fn useful(&self, item: usize, count: usize) -> Range<usize> {
        if count > item + 1 {
            return 0..0;
        }
        let to_come =
            self.heaviest[self.open.len().min(item + 1 + self.slots - count)] - self.heaviest[item + 1];
        let lightest = self.heaviest[item + 1] - self.heaviest[item + 1 - count];
        let heaviest = self.heaviest[count - 1] + self.weight(item);
        lightest.max(self.weights.start.saturating_sub(to_come))..self.weights.end.min(heaviest + 1)
    }
}
