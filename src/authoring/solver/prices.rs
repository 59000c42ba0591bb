//! An upper bound on a branch, by putting a price in coins on slots, weight and life (a Lagrangian
//! relaxation). Any prices give a true bound; a few steps against the shortages make it a low one.

use super::heroes::Heroes;
use super::maze::Area;
use super::moats::Moats;
use super::problem::{Loot, Problem};
use super::situation::Situation;
use super::tour::Record;
use super::tree::Tree;
use crate::games::adventure::Stats;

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
    /// The most promising tree met that the life allows.
    pub affordable: Option<Tree>,
    /// What the moats left of each area's cost, at these prices.
    pub remaining: Vec<f64>,
}

/// Stops as soon as the bound shows that the branch can't beat the record.
pub fn appraise(
    record: &Record<'_>,
    situation: &Situation<'_>,
    heroes: Heroes<'_>,
    mut prices: Prices,
    tries: u32,
) -> Appraisal {
    let (problem, maze) = (record.problem, situation.maze);
    let ideal = amounts(problem, maze.hero, situation.spent);
    let on_offer = problem.loot.iter().map(|loot| (maze.holding(loot), loot));
    let on_offer: Vec<(Area, &Loot)> =
        on_offer.filter(|&(area, loot)| situation.offers(area) && loot.weight as f64 <= ideal[1]).collect();
    // Shortages are measured in what a typical item uses of each.
    let slots = ideal[0].max(1.0);
    let units =
        [1.0, (ideal[1] / slots).max(1.0) * tune("UW", 1.0), (ideal[2] / slots).max(1.0) * tune("UL", 2.0)];

    let (mut moats, mut prizes) = (Moats::new(situation), vec![0.0; maze.len()]);
    let mut best = Appraisal {
        bound: f64::INFINITY,
        prices,
        popularity: prizes.clone(),
        affordable: None,
        remaining: Vec::new(),
    };
    let (mut heading, mut boldness, mut best_prize) = ([0.0; 3], tune("BOLD", 1.5), -1.0);
    for _ in 0..tries {
        prizes.fill(0.0);
        for &(area, loot) in &on_offer {
            prizes[area] += prices.profit(loot).max(0.0);
        }
        let owned = richest(problem, heroes, situation.spent, prices);
        let bound =
            prices.of(owned) + prizes.iter().sum::<f64>() - moats.dig(prices.life, &prizes, record.deadline);
        if bound < best.bound {
            (best.bound, best.prices) = (bound, prices);
            best.remaining.clone_from(&moats.remaining);
        } else {
            boldness *= tune("SHRINK", 0.7);
        }
        if !could_reach(bound, record.to_beat()) || record.deadline.has_passed() {
            break;
        }

        let tree = Tree::most_profitable(situation, &moats.remaining, &prizes, prices.life);
        let (mut used, mut prize) = ([0.0, 0.0, f64::from(tree.cost)], 0.0);
        for &(area, loot) in on_offer.iter().filter(|(area, _)| tree.holds(*area) || situation.walked[*area])
        {
            let _ = area;
            prize += best.prices.profit(loot).max(0.0);
            if prices.profit(loot) > 0.0 {
                used[0] += 1.0;
                used[1] += loot.weight as f64;
            }
        }
        for area in tree.areas() {
            best.popularity[area] += 1.0 / f64::from(tries);
        }
        if tree.cost <= situation.left() && tree.holds(super::maze::EXIT) && prize > best_prize {
            (best.affordable, best_prize) = (Some(tree), prize);
        }
        let shortage = [0, 1, 2].map(|i| (used[i] - owned[i]) / units[i]);
        let Some(next) =
            step(prices, shortage, &mut heading, boldness * (bound - record.value as f64), units)
        else {
            break;
        };
        prices = next;
    }
    best
}

pub fn bound_without_rooms(problem: &Problem<'_>, heroes: Heroes<'_>, loot: &[Loot], prices: Prices) -> f64 {
    prices.of(richest(problem, heroes, 0, prices))
        + loot.iter().map(|loot| prices.profit(loot).max(0.0)).sum::<f64>()
}

pub fn tune(name: &str, default: f64) -> f64 {
    use std::sync::LazyLock;
    static VARS: LazyLock<Vec<(String, f64)>> = LazyLock::new(|| {
        std::env::vars()
            .filter_map(|(k, v)| Some((k.strip_prefix("T_")?.to_owned(), v.parse().ok()?)))
            .collect()
    });
    VARS.iter().find(|v| v.0 == name).map_or(default, |v| v.1)
}

/// Raises the prices of what ran short, far enough to lower the bound by `drop` if it were linear.
/// The last heading is mixed in when the new one turns back on it, which damps the zigzag.
fn step(
    prices: Prices,
    mut shortage: Amounts,
    heading: &mut Amounts,
    drop: f64,
    units: Amounts,
) -> Option<Prices> {
    let dot = |a: Amounts, b: Amounts| a[0] * b[0] + a[1] * b[1] + a[2] * b[2];
    let old = [prices.slot, prices.weight, prices.life];
    for i in (0..3).filter(|&i| old[i] == 0.0) {
        shortage[i] = shortage[i].max(0.0);
        heading[i] = heading[i].max(0.0);
    }
    let turn = dot(shortage, *heading);
    let mix = if turn < 0.0 { -tune("MIX", 1.0) * turn / dot(*heading, *heading) } else { 0.0 };
    *heading = [0, 1, 2].map(|i| shortage[i] + mix * heading[i]);
    if dot(*heading, *heading) < dot(shortage, shortage) / 100.0 {
        *heading = shortage;
    }
    let length = Some(dot(*heading, *heading)).filter(|&length| length > 1e-9)?;
    let [slot, weight, life] = [0, 1, 2].map(|i| (old[i] + drop / length * heading[i] / units[i]).max(0.0));
    Some(Prices { slot, weight, life })
}

fn amounts(problem: &Problem<'_>, hero: Stats, spent: u32) -> Amounts {
    let capacity = problem.capacity(hero);
    [capacity.slots as f64, capacity.weight as f64, f64::from(hero.life - 1) - f64::from(spent)]
}

/// What the hero owns who is richest at these prices. Attack buys weight at a steady rate, two points
/// at a time, so only the two lowest and the two highest attacks can be best.
fn richest(problem: &Problem<'_>, heroes: Heroes<'_>, spent: u32, prices: Prices) -> Amounts {
    let (plainest, ideal) = (heroes.plainest(), heroes.ideal());
    let mut best = amounts(problem, plainest, spent);
    for &dexterity in heroes.dexterities {
        let (low, high) = (
            plainest.attack,
            ideal.attack.min(plainest.attack + heroes.spare() - (dexterity - plainest.dexterity)),
        );
        for attack in
            [low, low + 1, high - 1, high].into_iter().filter(|attack| (low..=high).contains(attack))
        {
            let owned =
                heroes.hero(attack, plainest.defence, dexterity).map(|hero| amounts(problem, hero, spent));
            best = owned.filter(|&owned| prices.of(owned) > prices.of(best)).unwrap_or(best);
        }
    }
    best
}
