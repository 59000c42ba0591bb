//! A walk to improve on, and what a state near it is worth.

use super::linear_bound::{LinearBound, StateView};
use super::multipliers::{LIFE, Multipliers, STOCK};
use super::relaxation::Relaxation;
use super::stages::{Stages, skills_of, total};
use super::table::StageTable;
use super::tree::Tree;
use super::tuning::tune;
use crate::engine::Dice;
use crate::games::adventure::solver::quest::{Credit, GOLD, Move, Problem, SearchGoal, State, Win};

/// The prices of one walk suit the next roughly, and this many tunings fit them to it.
const TUNINGS: usize = 5;

pub struct Guide {
    /// Each move of the walk, with the state that it leads to. Its source is the position of the one before.
    pub walk: Vec<(Move, State)>,
    pub stages: Vec<Stage>,
}

pub struct Stage {
    /// The total of attack and defence at which it starts.
    start: i64,
    pub value: LinearBound,
    /// The gold that the walk spends in it.
    pub spent: i32,
}

impl Guide {
    /// With no walk yet, a thing is worth its usual price wherever it is. Attack can't be borrowed, so a beam
    /// may end at a monster that it can't hurt. After such a failure, attack comes before all else.
    pub fn none(stages: &Stages<'_>, has_failed: bool) -> Self {
        let (Stages { problem, usual_price, .. }, stock) = (stages, stages.stock_prices.clone());
        let attack = if has_failed { problem.most_life() as f64 } else { *usual_price };
        let (stats, nodes) = ([1.0, attack, *usual_price], vec![0.0; problem.map.len()]);
        let value = LinearBound { constant: 0.0, stats, stock, nodes };
        Self { walk: Vec::new(), stages: vec![Stage { start: 0, value, spent: 0 }] }
    }

    #[inline]
    pub fn stage_of(&self, state: &State) -> usize {
        self.stages[1..].partition_point(|stage| stage.start <= total(skills_of(state.stats)))
    }

    /// The relaxation is looser in an earlier stage, so each is shifted until the walk's own states are worth 0.
    fn calibrate(&mut self, stages: &Stages<'_>) {
        let mut worths = vec![Vec::new(); self.stages.len()];
        for [(_, state), (_, next)] in self.walk.array_windows() {
            let position = self.stage_of(state);
            let stage = &mut self.stages[position];
            worths[position].push(stage.value.of(StateView::of(state, &stages.reached(&state.cleared))));
            stage.spent = stage.spent.saturating_add((state.stock[GOLD] - next.stock[GOLD]).max(0));
        }
        for (stage, worths) in self.stages.iter_mut().zip(worths).filter(|(_, worths)| !worths.is_empty()) {
            stage.value.constant -= worths.iter().sum::<f64>() / worths.len() as f64;
        }
    }
}

/// Prices a walk by the relaxation, with the walk's own skills in each stage.
pub struct Pricing {
    /// With the walk's own ways, the prices near it are more exact. With dominators, other ways get a chance.
    keeps_ways: bool,
    multipliers: Multipliers,
}

impl Pricing {
    pub fn both(stages: &Stages<'_>) -> [Self; 2] {
        [true, false].map(|keeps_ways| Self { keeps_ways, multipliers: Multipliers::new(stages) })
    }

    /// A thing is lent at its usual price and its latest one together, times the interest.
    pub fn credit(&self, stages: &Stages<'_>, interest: f64) -> Credit {
        let price = |(&usual, row)| interest * (usual + self.multipliers.first_price(row));
        let stock = stages.stock_prices.iter().zip(STOCK..).map(price).collect();
        Credit { life: price((&1.0, LIFE)), stock }
    }

    /// Each kind of price is scaled at random, and twice as much for a kick, so that each beam finds something
    /// else. Gives `None` if the hero can't follow the win.
    pub fn guide(
        &mut self,
        stages: &Stages<'_>,
        problem: &Problem<'_>,
        win: &Win,
        is_kick: bool,
        dice: &mut Dice,
        goal: SearchGoal,
    ) -> Option<Guide> {
        let walk = replay(problem, win)?;
        let mut path: Vec<_> = walk.iter().map(|(_, state)| skills_of(state.stats)).collect();
        path.dedup();
        let ways = self.keeps_ways.then(|| Tree::along(problem, &stages.tree.firsts, &win.order));
        let (table, starts) = StageTable::along(stages, ways.as_ref().unwrap_or(&stages.tree), &path);
        let (mut relaxation, first) = (Relaxation::new(&table), &walk[0].1);
        let reached = stages.reached(&first.cleared);
        for _ in 0..TUNINGS {
            let (view, goal) = (StateView::of(first, &reached), SearchGoal { target: 0, ..goal });
            tune(&mut relaxation, &mut self.multipliers, view, goal, problem.credit.as_ref(), |_| {});
        }
        let noise = random_share(dice) * if is_kick { 2.0 } else { 1.0 };
        let values = relaxation.values(&self.multipliers.scaled(|| random_factor(dice).powf(noise)));
        let priced = starts.into_iter().zip(values).map(|(start, value)| Stage { start, value, spent: 0 });
        let mut guide = Guide { walk, stages: priced.collect() };
        guide.calibrate(stages);
        Some(guide)
    }
}

fn replay(problem: &Problem<'_>, win: &Win) -> Option<Vec<(Move, State)>> {
    let mut walk = vec![(Move::from(win.opening as u32), problem.first_state(win.opening)?.0)];
    for &node in &win.order {
        let (next, state) = (Move::from(walk.len() as u32 - 1).and(node), &walk.last()?.1);
        if !state.cleared.contains(node) {
            walk.push((next, problem.replay(state.clone(), next, |_| {})?));
        }
    }
    Some(walk)
}

/// Gives a number between 1/e and e, as likely to be under 1 as over.
pub fn random_factor(dice: &mut Dice) -> f64 {
    (2.0 * random_share(dice) - 1.0).exp()
}

pub fn random_share(dice: &mut Dice) -> f64 {
    f64::from(dice.roll(0..=1000)) / 1000.0
}
