//! Bounds a state by its life: a Lagrangian relaxation in which every fight costs its least toll.

use super::moves::Source;
use super::node::{DEADLY, GOLD, Node, Supplies};
use super::node_set::NodeSet;
use super::problem::Problem;
use crate::engine::Deadline;
use crate::games::adventure::Goal;
use crate::games::adventure::solver::dual_ascent::{DualAscent, Terms};
use crate::games::adventure::solver::loot::value_of;
use crate::games::adventure::solver::prices::{Prices, ROUNDING, best_within, could_reach, lp_prices};

/// Tuning scales one price at a time by these factors in turn.
const FACTORS: [f64; 3] = [2.0, 1.3, 1.08];
/// The price of life stays within this factor of its first value, which keeps rounding errors small.
const LIFE_PRICE_RANGE: f64 = 1e3;

/// The hero is given this much, so that rounding never takes the last point of life.
const SPARE_LIFE: f64 = 1e-3;

#[derive(Clone)]
pub struct PricedBound<'a> {
    problem: &'a Problem<'a>,
    prices: Prices,
    first_life_price: f64,
    /// What gold and each kind of key are worth in life.
    stock_prices: Vec<f64>,
    /// What each node's profitable items and keys are worth in coins. A door's is negative.
    worth: Vec<f64>,
    /// What the bag's room and the keys in hand are worth.
    owned: f64,
    /// Counts the changes of price that were tried.
    trials: usize,
    deadline: Deadline,
}

impl<'a> PricedBound<'a> {
    pub fn new(problem: &'a Problem<'a>, deadline: Deadline) -> Self {
        // At first the loot is priced at twice the life that all of it takes, and a key at half a fight.
        let tolls = problem.least_toll.iter().filter(|&&toll| toll < DEADLY).sum::<i64>();
        let life = (value_of(&problem.loot) as f64 + 1.0) / (tolls as f64 + 1.0) / 2.0;
        let life = if problem.objective == Goal::Life { 1.0 } else { life };
        let mut stock_prices = vec![problem.usual_toll() / 2.0; problem.stock.len()];
        stock_prices[GOLD] = f64::from(problem.map.takes_gold);
        let mut bound = Self {
            problem,
            prices: Prices { life, ..lp_prices(&problem.loot, problem.capacity) },
            first_life_price: life,
            stock_prices,
            worth: Vec::new(),
            owned: 0.0,
            trials: 0,
            deadline,
        };
        bound.apply_prices();
        bound
    }

    pub fn buffers(&self) -> DualAscent<'a> {
        DualAscent::new(&self.problem.map.links, self.problem.map.exit)
    }

    /// Gives the most coins that these states could leave with, or `None` if that is below the target.
    pub fn of(
        &self,
        cleared: &NodeSet,
        sources: &[Source],
        target: u64,
        buffers: &mut DualAscent<'_>,
    ) -> Option<u64> {
        let (gains, costs) =
            self.relax(cleared, sources, |node| self.problem.least_toll[node] as f64, buffers);
        let bound = gains * (1.0 + ROUNDING) - costs;
        could_reach(bound, target).then(|| best_within(bound, 1))
    }

    /// Guesses how good these states are. A fight is taken to cost between its toll now and its least.
    pub fn estimate(&self, cleared: &NodeSet, sources: &[Source], buffers: &mut DualAscent<'_>) -> f64 {
        let Problem { map, least_toll, stats: first, .. } = self.problem;
        let stats = self.problem.state_after(cleared).stats;
        let toll = |node: Node| {
            let now = map.contents[node].toll(stats).min(3 * least_toll[node] + i64::from(first.life));
            (now + least_toll[node]) as f64 / 2.0
        };
        let (gains, costs) = self.relax(cleared, sources, toll, buffers);
        gains - costs
    }

    /// Tries some changes of price, and keeps each that leaves these states less life to spare on the way
    /// to the target. Any prices give a true bound.
    pub fn tune(&mut self, samples: &[(&NodeSet, &[Source])], target: u64, trials: usize) {
        let mut buffers = self.buffers();
        let mut spare_life = |bound: &Self| -> f64 {
            let spare = samples.iter().map(|(cleared, sources)| {
                let (gains, costs) =
                    bound.relax(cleared, sources, |node| bound.problem.least_toll[node] as f64, &mut buffers);
                gains - costs - target as f64
            });
            spare.sum::<f64>() / bound.prices.life
        };
        let mut least = spare_life(self);
        for _ in 0..trials {
            if self.deadline.has_passed() {
                break;
            }
            let mut changed = self.clone();
            changed.change_price();
            let spare = spare_life(&changed);
            if spare < least {
                (*self, least) = (changed, spare);
            } else {
                self.trials += 1;
            }
        }
    }

    /// Makes the change whose turn it is. The prices of keys share one turn in four.
    fn change_price(&mut self) {
        let (is_raised, which, round) = (self.trials.is_multiple_of(2), self.trials / 2 % 4, self.trials / 8);
        let factor = FACTORS[round % FACTORS.len()];
        let factor = if is_raised { factor } else { factor.recip() };
        let first_kind = usize::from(!self.problem.map.takes_gold);
        let kinds = self.stock_prices.len() - first_kind;
        match which {
            _ if self.problem.objective == Goal::Life => {
                let factor = FACTORS[self.trials / 2 / kinds.max(1) % FACTORS.len()];
                if let Some(kind) = (self.trials / 2).checked_rem(kinds) {
                    self.stock_prices[first_kind + kind] *= if is_raised { factor } else { factor.recip() };
                }
            }
            1 => self.prices.slot *= factor.sqrt(),
            2 => self.prices.weight *= factor.sqrt(),
            3 if kinds > 0 => self.stock_prices[first_kind + round / FACTORS.len() % kinds] *= factor,
            _ => {
                let first = self.first_life_price;
                self.prices.life =
                    (self.prices.life * factor).clamp(first / LIFE_PRICE_RANGE, first * LIFE_PRICE_RANGE);
            }
        }
        self.apply_prices();
    }

    fn apply_prices(&mut self) {
        let (Problem { map, loot, capacity, .. }, prices) = (self.problem, self.prices);
        let keys = |&(kind, count): &(usize, i32)| prices.life * self.stock_prices[kind] * f64::from(count);
        let worth = |supplies: &Supplies| supplies.iter().map(keys).sum::<f64>();
        let net = |node: Node| worth(&map.contents[node].supplies) - worth(map.least_fee(node));
        self.worth = (0..map.len()).map(net).collect();
        for loot in loot {
            self.worth[map.node_of(loot.room)] += prices.profit(loot).max(0.0);
        }
        self.owned = prices.of([capacity.slots as f64, capacity.weight as f64, 0.0])
            + self.problem.stock.iter().copied().enumerate().map(|held| keys(&held)).sum::<f64>();
    }

    /// Gives what all that is held or could be gained is worth, and what must be paid or given up of it.
    fn relax(
        &self,
        cleared: &NodeSet,
        sources: &[Source],
        toll: impl Fn(Node) -> f64,
        buffers: &mut DualAscent<'_>,
    ) -> (f64, f64) {
        let (problem, price) = (self.problem, self.prices.life);
        let life = sources.iter().map(|source| source.life).max().unwrap_or(1);
        // A hero who plays for coins can spend all life but the last point.
        let kept = i32::from(problem.objective == Goal::Coins);
        let mut gains = self.owned + price * (f64::from(life - kept) + SPARE_LIFE);
        let terms = self.worth.iter().enumerate().map(|(node, &worth)| {
            let trap = price * problem.trap[node] as f64;
            if cleared.contains(node) {
                gains += worth;
                Terms { cost: trap, repeated: trap, prize: 0.0 }
            } else if problem.least_toll[node] == DEADLY {
                Terms { cost: f64::INFINITY, ..Terms::default() }
            } else if node == problem.map.exit {
                gains += worth + f64::from((1 - kept) * problem.map.contents[node].gain.life);
                Terms { cost: price * toll(node) + trap, repeated: 0.0, prize: f64::INFINITY }
            } else {
                let net =
                    worth + price * (f64::from(problem.map.contents[node].gain.life) - toll(node)) - trap;
                gains += net.max(0.0);
                Terms { cost: (-net).max(0.0), repeated: trap.min(-net).max(0.0), prize: net.max(0.0) }
            }
        });
        let costs = buffers.run(terms, sources.iter().map(|source| source.at as Node), self.deadline);
        (gains, costs)
    }
}
