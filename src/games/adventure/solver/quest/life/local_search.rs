//! Looks for good wins by iterated local search. Each step is a beam that the present walk guides.

use super::guide::{Guide, Pricing, random_factor, random_share};
use super::guided_beam::{self, Settings, Walk};
use super::stages::Stages;
use crate::engine::{Dice, Seed};
use crate::games::adventure::solver::quest::{Problem, SearchGoal, Win};

/// Many narrow beams find more than one wide one. They widen after each failure, and slowly with the kicks.
const FIRST_WIDTH: usize = 6;
/// A walk is given up after this many steps in a row that fail to improve it, or twice as many if it is the best.
const PATIENCE: usize = 2;
/// A kick usually starts from the best win. One in this many starts anew, since that win may be a dead end.
const KICKS_PER_RESTART: usize = 4;
/// A loan costs this many times its price at first, and as many times more after each step that still needs one.
const INTEREST: f64 = 2.0;
/// A state loses up to this many usual prices for each node by which it differs from the guide's.
const PULL: f64 = 0.15;

pub struct LocalSearch<'a> {
    stages: &'a Stages<'a>,
    dice: Dice,
    /// Each step takes one of the two, at random.
    pricings: [Pricing; 2],
    walk: Option<Walk>,
    /// Counts the steps since the walk last improved.
    failures: usize,
    kicks: usize,
    interest: f64,
    pub best: Option<Win>,
    /// Counts the states that its beams have gone on from.
    pub work: usize,
}

impl<'a> LocalSearch<'a> {
    pub fn new(stages: &'a Stages<'a>, seed: Seed) -> Self {
        let (dice, pricings, interest) = (Dice::new(seed), Pricing::both(stages), INTEREST);
        Self { stages, dice, pricings, walk: None, failures: 0, kicks: 0, interest, best: None, work: 0 }
    }

    pub fn run_until(&mut self, work: usize, goal: SearchGoal) {
        let is_done =
            |best: &Option<Win>| goal.deadline.has_passed() || (goal.stops_at_first && best.is_some());
        while self.work < work && !is_done(&self.best) {
            let life = self.walk.as_ref().filter(|walk| walk.debt == 0.0).map(|walk| walk.win.value);
            let is_best = self.best.as_ref().is_some_and(|best| Some(best.value) == life);
            let is_kick = self.failures >= PATIENCE * (1 + usize::from(is_best));
            if is_kick {
                self.give_up_walk();
            }
            // This stands for the pricing, and for a beam that dies at once.
            self.work += self.stages.problem.map.len();
            self.step(is_kick, goal);
        }
    }

    fn give_up_walk(&mut self) {
        (self.failures, self.kicks) = (0, self.kicks + 1);
        if let Some(win) = self.best.clone() {
            (self.walk, self.interest) = (Some(Walk { win, debt: 0.0 }), INTEREST);
        }
        if self.kicks.is_multiple_of(KICKS_PER_RESTART) {
            self.walk = None;
        }
    }

    /// A kick does not keep to the guide and may borrow, so it ends somewhere else and often lower.
    fn step(&mut self, is_kick: bool, goal: SearchGoal) {
        let (stages, dice) = (self.stages, &mut self.dice);
        let pricing = &mut self.pricings[dice.index(2)];
        let may_borrow = is_kick || self.walk.as_ref().is_none_or(|walk| walk.debt > 0.0);
        let credit = may_borrow.then(|| pricing.credit(stages, self.interest));
        let problem = Problem { credit, ..stages.problem.clone() };
        let win = self.walk.as_ref().map(|walk| &walk.win);
        let guide = win.and_then(|win| pricing.guide(stages, &problem, win, is_kick, dice, goal));
        let keeps_guide = guide.is_some() && !is_kick;
        let width = ((FIRST_WIDTH * (1 + self.failures)).pow(2) * (1 + self.kicks)).isqrt();
        let most_pull = PULL * stages.usual_price;
        let settings = Settings {
            width: if guide.is_some() { width } else { 1 },
            crowding: stages.usual_price * random_factor(dice),
            pull: if is_kick { 0.0 } else { most_pull * random_share(dice) * random_share(dice) },
            keeps_guide,
            seeks_gold: dice.chance(1, 2),
        };
        let guide = guide.unwrap_or_else(|| Guide::none(stages, self.failures > 0));
        let found = guided_beam::search(stages, &problem, &guide, settings, goal.deadline, &mut self.work);
        self.failures += 1;
        let Some(walk) = found else { return };
        let before = guide.walk.last().filter(|_| keeps_guide);
        if before.is_none_or(|(_, end)| walk.win.value as f64 - walk.debt > end.net_life()) {
            self.failures = 0;
        }
        if walk.debt != 0.0 {
            self.interest = (self.interest * INTEREST).min(i32::MAX.into());
        } else if self.best.as_ref().is_none_or(|best| best.value <= walk.win.value) {
            self.best = Some(walk.win.clone());
        }
        self.walk = Some(walk);
    }
}
