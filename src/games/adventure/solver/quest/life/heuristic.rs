//! Looks for good wins, in rounds that cost more and more.

use super::annealing::{self, Mode, Run};
use super::guess::{self, Weights};
use super::pool::{Candidate, Pool};
use super::stages::Stages;
use crate::engine::{Dice, Seed};
use crate::games::adventure::solver::quest::{SearchGoal, Win};

/// The first round's beam, and the widest, of which two fit in memory.
const WIDTHS: [usize; 2] = [4, 1024];
/// A polish tries this many changes for each node.
const CHANGES_PER_NODE: usize = 5;
/// The first round has the time of this many polishes.
const POLISHES: usize = 8;
/// A run from a new order has at most this effort.
const LONGEST_RUN: usize = 2;

pub struct HeuristicSearch<'a> {
    stages: &'a Stages<'a>,
    pub pool: Pool,
    pub rounds: u32,
}

impl<'a> HeuristicSearch<'a> {
    pub fn new(stages: &'a Stages<'a>) -> Self {
        Self { stages, pool: Pool::default(), rounds: 0 }
    }

    /// The cost of the next round, with that of the first as 1.
    pub fn effort(&self) -> usize {
        1 << (self.rounds / 3).min(20)
    }

    /// Gives about how many changes the next round tries.
    pub fn work(&self) -> usize {
        2 * self.effort() * POLISHES * self.stages.problem.map.len() * CHANGES_PER_NODE
    }

    /// One core starts anew, and the other polishes the pool's orders once there are some.
    pub fn run(&mut self, goal: SearchGoal) {
        let work = |side: u32| {
            let turn = self.rounds * 2 + side;
            let (mut pool, mut dice) = (self.pool.clone(), Dice::new(Seed(turn.into())));
            if side == 0 || self.polish(&mut pool, &mut dice, goal).is_none() {
                // Many short runs find more than one long one. Without annealing, only a wider beam helps.
                let starts = if self.stages.loan == 0 { 1 } else { self.effort().div_ceil(LONGEST_RUN) };
                for _ in 0..starts {
                    let weights =
                        if turn == 0 { Weights::usual() } else { Weights::usual().varied(&mut dice) };
                    self.start_anew(weights, self.effort() / starts, &mut pool, &mut dice, goal);
                    if is_done(&pool, goal) {
                        break;
                    }
                }
            }
            pool
        };
        let (mut pool, other) = rayon::join(|| work(0), || work(1));
        pool.merge(other);
        (self.pool, self.rounds) = (pool, self.rounds + 1);
    }

    /// Takes in a win that was found otherwise.
    pub fn keep(&mut self, win: &Win, goal: SearchGoal) {
        let run = Run { opening: win.opening, order: &win.order, changes: 0, mode: Mode::Polish };
        annealing::improve(self.stages, run, &mut self.pool, &mut Dice::new(Seed(0)), goal);
    }

    fn start_anew(
        &self,
        weights: Weights,
        effort: usize,
        pool: &mut Pool,
        dice: &mut Dice,
        goal: SearchGoal,
    ) {
        let (stages, width) = (self.stages, (effort * WIDTHS[0]).min(WIDTHS[1]));
        let Some(found) = guess::search(stages, weights, width, goal) else { return };
        let changes = effort * POLISHES * stages.problem.map.len() * CHANGES_PER_NODE;
        let run = Run { opening: found.opening, order: &found.order, changes, mode: Mode::Explore };
        annealing::improve(stages, run, pool, dice, goal);
        if stages.loan == 0 && pool.is_best(found.value) {
            pool.best = Some(found);
        }
    }

    /// Gives `None` if the pool is empty.
    fn polish(&self, pool: &mut Pool, dice: &mut Dice, goal: SearchGoal) -> Option<()> {
        let changes = self.stages.problem.map.len() * CHANGES_PER_NODE;
        for _ in 0..self.effort() * POLISHES {
            let Candidate { opening, order, .. } = pool.pick(self.stages.usual_price)?;
            let run = Run { opening, order: &order, changes, mode: Mode::Polish };
            annealing::improve(self.stages, run, pool, dice, goal);
            if is_done(pool, goal) {
                break;
            }
        }
        Some(())
    }
}

fn is_done(pool: &Pool, goal: SearchGoal) -> bool {
    goal.deadline.has_passed() || (goal.stops_at_first && pool.best.is_some())
}
