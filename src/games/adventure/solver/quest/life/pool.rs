//! The best order that has been met for each basket of purchases.
//!
//! Another basket seldom pays until the whole order has been fitted to it, so each is improved by itself.

use std::collections::BTreeMap;

use smallvec::SmallVec;

use crate::games::adventure::solver::quest::{Node, Win};

/// Beyond this many baskets, the worse half are forgotten.
const MOST_BASKETS: usize = 400;

/// The purchases that a walk makes, from the lowest node up.
pub type Basket = SmallVec<[Node; 16]>;

/// An order that may need a loan.
#[derive(Clone)]
pub struct Candidate {
    pub opening: usize,
    pub order: Vec<Node>,
    /// Its life, less the cost of its loans.
    pub worth: f64,
}

#[derive(Clone)]
struct Entry {
    candidate: Candidate,
    /// How often it has been picked since it was last improved.
    picks: u32,
}

#[derive(Clone, Default)]
pub struct Pool {
    entries: BTreeMap<Basket, Entry>,
    /// The best order that needs no loan.
    pub best: Option<Win>,
}

impl Pool {
    pub fn offer(&mut self, basket: &Basket, worth: f64, candidate: impl FnOnce() -> Candidate) {
        if self.entries.get(basket).is_none_or(|entry| entry.candidate.worth < worth) {
            self.entries.insert(basket.clone(), Entry { candidate: candidate(), picks: 0 });
        }
        if self.entries.len() > MOST_BASKETS {
            let mut worths: Vec<f64> = self.entries.values().map(|entry| entry.candidate.worth).collect();
            let (_, &mut median, _) = worths.select_nth_unstable_by(MOST_BASKETS / 2, f64::total_cmp);
            self.entries.retain(|_, entry| entry.candidate.worth >= median);
        }
    }

    pub fn is_best(&self, value: u64) -> bool {
        self.best.as_ref().is_none_or(|best| best.value < value)
    }

    pub fn merge(&mut self, other: Self) {
        for (basket, entry) in other.entries {
            let rank = |entry: &Entry| (entry.candidate.worth, entry.picks);
            if self.entries.get(&basket).is_none_or(|own| rank(own) < rank(&entry)) {
                self.entries.insert(basket, entry);
            }
        }
        if let Some(win) = other.best.filter(|win| self.is_best(win.value)) {
            self.best = Some(win);
        }
    }

    /// Gives a good candidate. One that keeps failing to improve counts for less and less, by this much at first.
    pub fn pick(&mut self, patience: f64) -> Option<Candidate> {
        let promise = |entry: &Entry| entry.candidate.worth - patience * f64::from(entry.picks).sqrt();
        let entry = self.entries.values_mut().max_by(|a, b| promise(a).total_cmp(&promise(b)))?;
        entry.picks += 1;
        Some(entry.candidate.clone())
    }
}
