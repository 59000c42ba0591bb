//! Any prices on slots, weight and life bound a branch. A few subgradient steps make the bound low.

use super::graph::EXIT;
use super::problem::{CLOSED, Problem};
use super::subproblem::Subproblem;
use super::tree::Tree;
use crate::engine::Deadline;
use crate::games::adventure::Stats;
use crate::games::adventure::solver::dual_ascent::{DualAscent, Terms};
use crate::games::adventure::solver::heroes::Heroes;
use crate::games::adventure::solver::loot::{Capacity, Loot, value_of};
use crate::games::adventure::solver::prices::{Amounts, Prices, could_reach};

/// A branch's parts start from its best prices, so few tries are needed.
const TRIES: u32 = 6;
/// Polyak's step converges with a factor below 2, which shrinks after each try that gains nothing.
const FIRST_STEP: f64 = 1.5;
const STEP_DECAY: f64 = 0.7;

pub struct Relaxation {
    pub bound: f64,
    pub prices: Prices,
    /// For each area, the share of the tries that entered it.
    pub usage: Vec<f64>,
    /// The last tree met that the life allows.
    pub affordable: Option<Tree>,
}

/// Stops as soon as the bound shows that the branch can't beat `best_value`.
pub fn relax(
    sub: &Subproblem<'_>,
    heroes: Heroes<'_>,
    mut prices: Prices,
    best_value: u64,
    deadline: Deadline,
) -> Relaxation {
    let graph = sub.graph;
    let [slots, weight, life] = owned(sub, graph.hero);
    let on_offer: Vec<Loot> = sub.loot().take_while(|loot| loot.weight as f64 <= weight).collect();
    // Shortages are measured in what a typical item takes of each.
    let units = [slots, weight, life].map(|amount| (amount / slots.max(1.0)).max(1.0));

    let (mut duals, mut profits) = (DualAscent::new(&graph.links, EXIT), vec![0.0; graph.len()]);
    let mut best = Relaxation { bound: f64::INFINITY, prices, usage: profits.clone(), affordable: None };
    let mut is_required = vec![false; graph.len()];
    sub.required.iter().for_each(|&area| is_required[area] = true);
    let mut step_factor = FIRST_STEP;
    for _ in 0..TRIES {
        let profitable = || on_offer.iter().filter(|loot| prices.profit(loot) > 0.0);
        profits.fill(0.0);
        profitable().for_each(|loot| profits[graph.holding(loot)] += prices.profit(loot));
        let owned = richest(sub, heroes, prices);
        let gains = value_of(&sub.taken) as f64 + prices.of(owned) + profits.iter().sum::<f64>();
        let terms = (0..graph.len()).map(|area| Terms {
            cost: if sub.cost[area] < CLOSED {
                prices.life * f64::from(sub.cost[area])
            } else {
                f64::INFINITY
            },
            repeated: prices.life * f64::from(graph.trap[area]),
            prize: if is_required[area] { f64::INFINITY } else { profits[area] },
        });
        let bound = gains - duals.run(terms, [sub.source].into_iter(), deadline);
        if bound < best.bound {
            (best.bound, best.prices) = (bound, prices);
        } else {
            step_factor *= STEP_DECAY;
        }
        if !could_reach(bound, best_value + sub.problem.gcd) || deadline.has_passed() {
            break;
        }

        let tree = Tree::most_profitable(sub, &duals.reduced, &profits, prices.life);
        let fetched = profitable().filter(|loot| tree.holds(graph.holding(loot)));
        let used = fetched.fold([0.0, 0.0, tree.cost.into()], |[slots, weight, life], loot| {
            [slots + 1.0, weight + loot.weight as f64, life]
        });
        tree.areas().for_each(|area| best.usage[area] += 1.0 / f64::from(TRIES));
        if tree.cost <= sub.left() && tree.holds(EXIT) {
            best.affordable = Some(tree);
        }
        let shortage = [0, 1, 2].map(|i| used[i] - owned[i]);
        let Some(next) = step(prices, shortage, step_factor * (bound - best_value as f64), units) else {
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

fn owned(sub: &Subproblem<'_>, hero: Stats) -> Amounts {
    amounts(sub.capacity(hero), f64::from(hero.life - 1) - f64::from(sub.spent))
}

/// What the hero owns who is richest at these prices.
fn richest(sub: &Subproblem<'_>, heroes: Heroes<'_>, prices: Prices) -> Amounts {
    let richer = |a: Amounts, b: Amounts| if prices.of(b) > prices.of(a) { b } else { a };
    heroes.extremes().map(|hero| owned(sub, hero)).fold(owned(sub, heroes.lowest()), richer)
}
