//! An upper bound on a branch, by putting a price in coins on slots, weight and life (a Lagrangian
//! relaxation). Any prices give a true bound; a few steps against the shortages make it a low one.

use super::heroes::Heroes;
use super::knapsack::Capacity;
use super::maze::EXIT;
use super::moats::Moats;
use super::problem::{Loot, Problem};
use super::situation::Situation;
use super::tour::{Record, value_of};
use super::tree::Tree;
use crate::games::adventure::Stats;

/// Prices that are tried for one branch. Its parts start from the best of them, so few are needed.
const TRIES: u32 = 6;

#[derive(Clone, Copy, Debug)]
pub struct Prices {
    pub slot: f64,
    pub weight: f64,
    pub life: f64,
}

impl Prices {
    #[inline]
    pub fn profit(self, loot: &Loot) -> f64 {
        loot.value as f64 - self.slot - self.weight * loot.weight as f64
    }

    fn of(self, [slots, weight, life]: Amounts) -> f64 {
        self.slot * slots + self.weight * weight + self.life * life
    }
}

/// Slots, weight and life.
type Amounts = [f64; 3];

/// Whether a bound leaves room for a score. Rounding errs toward yes.
pub fn could_reach(bound: f64, score: u64) -> bool {
    bound * (1.0 + 1e-9) >= score as f64
}

/// The greatest score that a bound leaves room for.
pub fn best_within(bound: f64, grain: u64) -> u64 {
    (bound * (1.0 + 1e-9)) as u64 / grain * grain
}

pub struct Appraisal {
    pub bound: f64,
    pub prices: Prices,
    /// For each area, the share of the tries that entered it.
    pub popularity: Vec<f64>,
    /// The last tree met that the life allows.
    pub affordable: Option<Tree>,
}

/// Stops as soon as the bound shows that the branch can't beat the record.
pub fn appraise(
    record: &Record<'_>,
    situation: &Situation<'_>,
    heroes: Heroes<'_>,
    mut prices: Prices,
) -> Appraisal {
    let maze = situation.maze;
    let [slots, weight, life] = owned(situation, maze.hero);
    let on_offer: Vec<Loot> = situation.loot().take_while(|loot| loot.weight as f64 <= weight).collect();
    // Shortages are measured in what a typical item takes of each.
    let units = [slots, weight, life].map(|amount| (amount / slots.max(1.0)).max(1.0));

    let (mut moats, mut bounties) = (Moats::new(situation), vec![0.0; maze.len()]);
    let mut best = Appraisal { bound: f64::INFINITY, prices, popularity: bounties.clone(), affordable: None };
    let mut boldness = 1.5;
    for _ in 0..TRIES {
        let profitable = || on_offer.iter().filter(|loot| prices.profit(loot) > 0.0);
        bounties.fill(0.0);
        profitable().for_each(|loot| bounties[maze.holding(loot)] += prices.profit(loot));
        let owned = richest(situation, heroes, prices);
        let gains = value_of(&situation.taken) as f64 + prices.of(owned) + bounties.iter().sum::<f64>();
        let bound = gains - moats.dig(prices.life, &bounties, record.deadline);
        if bound < best.bound {
            (best.bound, best.prices) = (bound, prices);
        } else {
            boldness *= 0.7;
        }
        if !could_reach(bound, record.to_beat()) || record.deadline.has_passed() {
            break;
        }

        let tree = Tree::most_profitable(situation, &moats.remaining, &bounties, prices.life);
        let fetched = profitable().filter(|loot| tree.holds(maze.holding(loot)));
        let used = fetched.fold([0.0, 0.0, tree.cost.into()], |[slots, weight, life], loot| {
            [slots + 1.0, weight + loot.weight as f64, life]
        });
        tree.areas().for_each(|area| best.popularity[area] += 1.0 / f64::from(TRIES));
        if tree.cost <= situation.left() && tree.holds(EXIT) {
            best.affordable = Some(tree);
        }
        let shortage = [0, 1, 2].map(|i| used[i] - owned[i]);
        let Some(next) = step(prices, shortage, boldness * (bound - record.value as f64), units) else {
            break;
        };
        prices = next;
    }
    best
}

/// The bound if all this loot lay at the start.
pub fn bound_without_rooms(problem: &Problem<'_>, heroes: Heroes<'_>, loot: &[Loot], prices: Prices) -> f64 {
    let worth = |hero| prices.of(amounts(problem.capacity(hero), 0.0));
    heroes.extremes().map(worth).fold(0.0, f64::max)
        + loot.iter().map(|loot| prices.profit(loot).max(0.0)).sum::<f64>()
}

/// Raises the prices of what ran short and lowers the others, far enough to cut the bound by `drop` if
/// it were linear (Polyak's step). `None` if nothing is short or spare.
fn step(prices: Prices, shortage: Amounts, drop: f64, units: Amounts) -> Option<Prices> {
    let old = [prices.slot, prices.weight, prices.life];
    let heading =
        [0, 1, 2].map(|i| if old[i] == 0.0 { shortage[i].max(0.0) } else { shortage[i] } / units[i]);
    let length = Some(heading.iter().map(|part| part * part).sum::<f64>()).filter(|&length| length > 1e-9)?;
    let [slot, weight, life] = [0, 1, 2].map(|i| (old[i] + drop / length * heading[i] / units[i]).max(0.0));
    Some(Prices { slot, weight, life })
}

fn amounts(capacity: Capacity, life: f64) -> Amounts {
    [capacity.slots as f64, capacity.weight as f64, life]
}

fn owned(situation: &Situation<'_>, hero: Stats) -> Amounts {
    amounts(situation.capacity(hero), f64::from(hero.life - 1) - f64::from(situation.spent))
}

/// What the hero owns who is richest at these prices.
fn richest(situation: &Situation<'_>, heroes: Heroes<'_>, prices: Prices) -> Amounts {
    let richer = |a: Amounts, b: Amounts| if prices.of(b) > prices.of(a) { b } else { a };
    heroes.extremes().map(|hero| owned(situation, hero)).fold(owned(situation, heroes.plainest()), richer)
}
