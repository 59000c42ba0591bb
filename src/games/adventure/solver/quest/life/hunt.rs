//! Looks for good wins, in rounds that cost more and more.

use std::sync::Arc;

use super::annealing::{self, Candidate};
use super::guess::{self, Weights};
use super::stages::Stages;
use crate::engine::{Dice, Seed};
use crate::games::adventure::solver::quest::beam::Wanted;
use crate::games::adventure::solver::quest::map::Node;
use crate::games::adventure::solver::quest::route::Win;

/// The first round's beam, and the widest, of which two fit in memory.
const WIDTHS: [usize; 2] = [4, 1024];
/// The first round tries this many changes for each node.
const CHANGES_PER_NODE: usize = 40;

pub struct Hunt<'a> {
    pub stages: Arc<Stages<'a>>,
    /// The best win of this hero so far.
    pub best: Option<Win>,
    /// The best order that annealing has ended on, and the weights that led to it.
    candidate: Option<Candidate>,
    weights: Weights,
    pub rounds: u32,
}

impl<'a> Hunt<'a> {
    pub fn new(stages: Arc<Stages<'a>>) -> Self {
        Self { stages, best: None, candidate: None, weights: Weights::usual(), rounds: 0 }
    }

    /// The cost of the next round, with that of the first as 1.
    pub fn effort(&self) -> usize {
        1 << (self.rounds / 3).min(20)
    }

    /// Anneals the order that a beam with new weights finds, and meanwhile the best so far.
    pub fn run(&mut self, wanted: Wanted) {
        let (stages, effort) = (&*self.stages, self.effort());
        let dice = |side: u64| Dice::new(Seed(u64::from(self.rounds) * 2 + side));
        let changes = effort * stages.problem.map.len() * CHANGES_PER_NODE;
        let anneal = |opening, order: &[Node], side| {
            annealing::improve(stages, opening, order, changes, &mut dice(side), wanted)
        };
        // Annealing makes better use of the effort than a wider beam does, wherever it works.
        let width = (WIDTHS[0] * if stages.loan == 0 { effort } else { effort.isqrt() }).min(WIDTHS[1]);
        let anew = |side| {
            let weights = if self.rounds == 0 && side == 0 {
                self.weights
            } else {
                self.weights.varied(&mut dice(side))
            };
            let found = guess::search(stages, weights, width, wanted)?;
            let (candidate, win) = anneal(found.opening, &found.order, side).unzip();
            Some((weights, candidate, win.flatten().or((stages.loan == 0).then_some(found))))
        };
        let again = || {
            let best = self.best.as_ref().map(|win| (win.opening, &win.order));
            let (opening, order) =
                best.or(self.candidate.as_ref().map(|candidate| (candidate.opening, &candidate.order)))?;
            anneal(opening, order, 1).map(|(candidate, win)| (self.weights, Some(candidate), win))
        };
        let (one, other) = rayon::join(|| anew(0), || again().or_else(|| anew(1)));
        let worth = |candidate: &Option<Candidate>| candidate.as_ref().map(|candidate| candidate.worth);
        for (weights, candidate, win) in one.into_iter().chain(other) {
            if worth(&candidate) > worth(&self.candidate) {
                (self.weights, self.candidate) = (weights, candidate);
            }
            self.keep(win);
        }
        self.rounds += 1;
    }

    pub fn keep(&mut self, win: Option<Win>) {
        let value = |win: &Option<Win>| win.as_ref().map(|win| win.value);
        if value(&win) > value(&self.best) {
            self.best = win;
        }
    }
}
