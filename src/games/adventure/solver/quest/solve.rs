//! Branch and bound over heroes. Each gets ever wider beams, until one of them is exact.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use super::beam::{self, Goal, Pass, Win};
use super::map::Map;
use super::problem::Problem;
use super::route;
use crate::engine::Deadline;
use crate::games::adventure::solver::heroes::{self, Candidates, Heroes};
use crate::games::adventure::solver::knapsack;
use crate::games::adventure::solver::loot::{self, Loot, value_of};
use crate::games::adventure::solver::verdict::{Luck, Solution, Survival};
use crate::games::adventure::{Adventure, Coins, Stats, Weight};

/// Each beam is this many times wider than the last, so all the earlier ones cost little beside it.
const WIDENING: usize = 8;
/// A range of heroes that this beam can't settle is split.
const WIDEST_FOR_RANGE: usize = 512;
/// The time to free the tables and write out the plan is kept back.
const SEARCH_SHARE: f64 = 0.97;

#[derive(Clone, Copy)]
enum Choice<'c> {
    One(Stats),
    Range(Heroes<'c>),
}

struct Search<'a> {
    map: &'a Map<'a>,
    loot: &'a [Loot],
    luck: Luck,
    goal: Goal,
    best: Option<(Problem<'a>, Win)>,
}

pub fn solve(game: &Adventure, hero: Option<Stats>, deadline: Deadline) -> Solution {
    let (map, loot) = (Map::new(game), loot::left_in(game, Weight(u64::MAX)));
    let mut search = Search::new(&map, &loot, Luck::Worst, deadline.share(SEARCH_SHARE));
    let unexplored = search.run(hero);
    match (search.best, unexplored) {
        (Some((problem, win)), _) => {
            let plan = route::plan(&problem, &win);
            let bound = Coins(unexplored.unwrap_or(0) / search.goal.step * search.goal.step).max(plan.coins);
            Solution::Found { plan, bound }
        }
        (None, None) => Solution::NoSureWin,
        (None, Some(_)) => Solution::OutOfTime,
    }
}

pub fn survivor(game: &Adventure, hero: Option<Stats>, luck: Luck, deadline: Deadline) -> Survival<Stats> {
    let map = Map::new(game);
    let mut search = Search::new(&map, &[], luck, deadline.share(SEARCH_SHARE));
    let unexplored = search.run(hero);
    match (search.best, unexplored) {
        (Some((problem, _)), _) => Survival::Possible(problem.hero),
        (None, None) => Survival::Impossible,
        (None, Some(_)) => Survival::Unknown,
    }
}

impl<'a> Search<'a> {
    fn new(map: &'a Map<'a>, loot: &'a [Loot], luck: Luck, deadline: Deadline) -> Self {
        let goal = Goal { target: 0, step: loot::gcd(loot), stops_at_first: false, deadline };
        Self { map, loot, luck, goal, best: None }
    }

    /// Gives the most that a plan which it did not rule out might be worth.
    fn run(&mut self, given: Option<Stats>) -> Option<u64> {
        let game = self.map.game;
        let monsters = || self.map.monsters.iter().flatten().copied();
        let toughest = monsters().map(|monster| i64::from(monster.life) + i64::from(monster.defence)).max();
        let is_quicker = |attack| Some(i64::from(attack)) <= toughest;
        let candidates = Candidates::new(game, given, self.loot, heroes::fiercest(monsters()), is_quicker);
        let choices: Vec<Choice<'_>> = match (given, game.motor().heroes()) {
            (Some(hero), _) => vec![Choice::One(hero)],
            _ if game.phase().has_hero() => vec![Choice::One(game.hero().stats)],
            (None, []) => candidates.families().map(Choice::from).collect(),
            (None, listed) => listed.iter().map(|hero| Choice::One(hero.stats)).collect(),
        };

        // The narrowest beams go first, and among them the highest bound, and then the newest.
        let (mut waiting, mut serial, mut abandoned) = (BTreeMap::new(), 0, None);
        let mut wait = |waiting: &mut BTreeMap<_, _>, choice, width: usize, bound: Option<u64>| {
            serial += 1;
            waiting.extend(bound.map(|bound| ((Reverse(width), bound, serial), choice)));
        };
        for choice in choices.into_iter().rev() {
            wait(&mut waiting, choice, 1, self.bag_bound(choice));
        }
        while !self.goal.deadline.has_passed()
            && let Some(((Reverse(width), bound, _), choice)) = waiting.pop_last()
        {
            if bound < self.goal.target {
                continue;
            }
            match choice {
                Choice::One(hero) => {
                    let target = self.goal.target;
                    let pass = self.try_hero(hero, width);
                    let bound = pass.unexplored.min(Some(bound));
                    if pass.ran_out_of_memory {
                        abandoned = abandoned.max(bound);
                    } else {
                        // A higher target steers the same narrow beam to other loot.
                        let is_repeated = self.goal.target > target && width <= WIDENING;
                        wait(&mut waiting, choice, if is_repeated { width } else { width * WIDENING }, bound);
                    }
                }
                Choice::Range(heroes) => {
                    let (_, pass) =
                        self.pass(heroes.ideal(), width, Goal { stops_at_first: true, ..self.goal });
                    let bound = pass
                        .unexplored
                        .max(pass.win.as_ref().map(|win| value_of(&win.loot)))
                        .min(Some(bound));
                    if bound.is_some() && (pass.win.is_some() || width >= WIDEST_FOR_RANGE) {
                        self.try_hero(heroes.midpoint(), 1);
                        for half in heroes.split().map(Choice::from) {
                            wait(&mut waiting, half, 1, bound.min(self.bag_bound(half)));
                        }
                    } else {
                        wait(&mut waiting, choice, width * WIDENING, bound);
                    }
                }
            }
        }
        waiting
            .keys()
            .map(|&(_, bound, _)| bound)
            .chain(abandoned)
            .filter(|&bound| bound >= self.goal.target)
            .max()
    }

    fn bag_bound(&self, choice: Choice<'_>) -> Option<u64> {
        let hero = match choice {
            Choice::One(hero) => hero,
            Choice::Range(heroes) => heroes.ideal(),
        };
        knapsack::bound(self.loot.iter().copied(), self.map.capacity(hero), self.goal.target)
    }

    /// Keeps what the hero wins, if it is the best so far.
    fn try_hero(&mut self, hero: Stats, width: usize) -> Pass {
        let (problem, mut pass) = self.pass(hero, width, self.goal);
        if let Some(win) = pass.win.take() {
            self.goal.target = value_of(&win.loot) + self.goal.step;
            self.best = Some((problem, win));
        }
        pass
    }

    fn pass(&self, hero: Stats, width: usize, goal: Goal) -> (Problem<'a>, Pass) {
        let mut problem = Problem::new(self.map, hero, self.luck, self.loot);
        if width > 1 {
            problem.refine();
        }
        let could_be_packed = knapsack::could_be_packed(&problem.loot, problem.capacity, goal.target);
        problem.keep_loot(could_be_packed);
        let pass = beam::search(&problem, goal, width);
        (problem, pass)
    }
}

impl<'c> From<Heroes<'c>> for Choice<'c> {
    fn from(heroes: Heroes<'c>) -> Self {
        if heroes.is_one() { Self::One(heroes.ideal()) } else { Self::Range(heroes) }
    }
}
