//! A beam that ranks its states by a guess at what they hold, and bounds nothing.

use rustc_hash::FxHashMap;

use super::stages::{Skills, Stages};
use crate::engine::Dice;
use crate::games::adventure::Stats;
use crate::games::adventure::solver::quest::{Contents, DEADLY, Filter, GOLD, Group, SearchGoal, Win, beam};

/// A toll counts less and less beyond this many usual prices, since the hero would put that fight off.
const HIGH_TOLL: f64 = 4.0;
/// A monster that can't be hurt counts as this many high tolls.
const UNHURT: f64 = 20.0;

/// Life or a key that has been borrowed counts this many times more.
const INTEREST: f64 = 4.0;
/// The cache's size limit.
const MOST_WORTHS: usize = 1 << 22;

/// What things are guessed to be worth.
#[derive(Clone, Copy, Debug)]
pub struct Weights {
    /// The share of the living monsters' tolls that will be paid.
    tolls: f64,
    /// How much more a potion or a key is worth in hand than where it lies.
    in_hand: f64,
    /// A key and a piece of gold, in usual prices.
    key: f64,
    gold: f64,
}

impl Weights {
    pub fn usual() -> Self {
        Self { tolls: 0.4, in_hand: 0.2, key: 1.6, gold: 0.03 }
    }

    pub fn varied(self, dice: &mut Dice) -> Self {
        let [tolls, in_hand, key, gold] = [self.tolls, self.in_hand, self.key, self.gold]
            .map(|weight| weight * (f64::from(dice.roll(-8..=8)) / 8.0).exp2());
        Self { tolls: tolls.min(1.2), in_hand: in_hand.min(1.0), key, gold }
    }
}

struct Guess<'a> {
    stages: &'a Stages<'a>,
    weights: Weights,
    width: usize,
    /// What gold and each kind of key are worth.
    prices: Vec<f64>,
    /// What clearing each node is worth to a hero with these skills, and what it is worth to have none cleared.
    by_skills: FxHashMap<Skills, (Vec<f64>, f64)>,
}

/// Gives the best way out that the beam finds for a hero with a loan of life.
pub fn search(stages: &Stages<'_>, weights: Weights, width: usize, goal: SearchGoal) -> Option<Win> {
    let mut counts = vec![1.0; stages.problem.stock.len()];
    for &(kind, amount) in stages.problem.map.contents.iter().flat_map(|node| node.supplies.iter()) {
        counts[kind] += f64::from(amount);
    }
    // A rarer key is worth more.
    let commonest = counts[1..].iter().copied().fold(1.0, f64::max);
    let mut prices: Vec<f64> =
        counts.iter().map(|count| stages.usual_price * weights.key * (commonest / count).sqrt()).collect();
    prices[GOLD] = stages.problem.most_life() as f64 * weights.gold * 4.0 / counts[GOLD];
    let mut guess = Guess { stages, weights, width, prices, by_skills: FxHashMap::default() };
    beam::search(&stages.lenient, SearchGoal { target: 1, ..goal }, &mut guess, u64::MAX).win
}

impl Guess<'_> {
    /// Gives the price of the keys that a group has borrowed.
    fn keys_owed(&self, group: &Group) -> f64 {
        let loans =
            self.stages.lenient.stock.iter().zip(&self.stages.problem.stock).map(|(lent, own)| lent - own);
        group
            .stock
            .iter()
            .zip(loans)
            .zip(&self.prices)
            .map(|((held, loan), price)| f64::from((loan - held).max(0)) * price)
            .sum()
    }

    fn worths(&self, [attack, defence]: Skills) -> (Vec<f64>, f64) {
        let (problem, Weights { tolls, in_hand, .. }) = (&self.stages.problem, self.weights);
        let (high, mut unpaid) = (HIGH_TOLL * self.stages.usual_price, 0.0);
        let worth = |(node, &least_toll): (&Contents<'_>, &i64)| {
            let toll = node.toll(Stats { attack, defence, ..problem.stats }) as f64;
            let toll =
                if least_toll < DEADLY { tolls * high * (toll / high).min(UNHURT).ln_1p() } else { 0.0 };
            let share = |kind| if kind == GOLD { 1.0 } else { in_hand };
            let found: f64 = node
                .supplies
                .iter()
                .map(|&(kind, amount)| share(kind) * self.prices[kind] * f64::from(amount))
                .sum();
            let paid: f64 =
                node.fee.iter().map(|&(kind, amount)| self.prices[kind] * f64::from(amount)).sum();
            unpaid += toll;
            toll + found - paid - (1.0 - in_hand) * f64::from(node.gain.life)
        };
        (problem.map.contents.iter().zip(&problem.least_toll).map(worth).collect(), -unpaid)
    }
}

impl Filter for Guess<'_> {
    fn narrow(&mut self, groups: &mut Vec<Group>, _: SearchGoal, _: bool) -> Option<u64> {
        if self.by_skills.len() * self.stages.problem.map.len() > MOST_WORTHS {
            self.by_skills.clear();
        }
        let mut ranks = Vec::with_capacity(groups.len());
        for group in groups.iter() {
            if !self.by_skills.contains_key(&group.skills) {
                self.by_skills.insert(group.skills, self.worths(group.skills));
            }
            let (worths, at_first) = &self.by_skills[&group.skills];
            let life = group.sources.iter().map(|source| source.life).fold(0, i32::max);
            let debt = f64::from((self.stages.loan - life).max(0));
            ranks.push(
                f64::from(life) - INTEREST * (debt + self.keys_owed(group))
                    + at_first
                    + group.cleared.iter().map(|node| worths[node]).sum::<f64>(),
            );
        }
        // Each further state with the same skills and keys ranks lower, which keeps the beam varied.
        let (mut order, mut counts) = ((0..groups.len()).collect::<Vec<_>>(), FxHashMap::default());
        order.sort_unstable_by(|&a, &b| ranks[b].total_cmp(&ranks[a]));
        let crowding = self.stages.usual_price;
        for index in order {
            let count = counts.entry((groups[index].skills, &groups[index].stock[1..])).or_insert(0.0);
            ranks[index] -= crowding * f64::ln_1p(*count);
            *count += 1.0;
        }
        beam::keep_best(groups, ranks.into_iter(), self.width)
    }
}
