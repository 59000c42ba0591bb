//! Branch and bound over heroes. Each gets ever wider beams, until one of them is exact.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use super::beam::{self, Goal, Pass};
use super::greedy;
use super::map::{DEADLY, Map};
use super::problem::Problem;
use super::route::{self, Win};
use crate::engine::Deadline;
use crate::games::adventure::solver::heroes::{self, Candidates, Heroes};
use crate::games::adventure::solver::knapsack;
use crate::games::adventure::solver::loot::{self, Loot, value_of};
use crate::games::adventure::solver::verdict::{Luck, Solution, Survival};
use crate::games::adventure::{Adventure, Coins, Stats, Weight};

/// Each beam is this many times wider than the last, so all the earlier ones cost little beside it.
const WIDENING: usize = 8;
/// A range of heroes that this beam can't settle is split.
const WIDEST_FOR_RANGE: usize = 64;
/// A beam this narrow is cheap enough to run again whenever it finds a better plan.
const WIDEST_REPEATED: usize = 64;
/// On a larger map a greedy plan comes first. It counts as a beam of width 0.
const FEW_NODES: usize = 200;
/// On a larger map one step of a beam takes longer than any time limit allows for.
const MOST_NODES: usize = 10_000;
/// This many choices of hero take about 100 MB while they wait.
const MOST_WAITING: usize = 1 << 19;
/// The time to free the tables and write out the plan is kept back.
const SEARCH_SHARE: f64 = 0.97;

#[derive(Clone, Copy)]
enum Choice<'c> {
    One(Stats),
    Range(Heroes<'c>),
}

/// A choice of hero that may still beat the best, and the beam that it gets next.
#[derive(Clone, Copy)]
struct Task<'c> {
    choice: Choice<'c>,
    width: usize,
    bound: u64,
}

impl Task<'_> {
    fn widened(self) -> Self {
        Self { width: self.width.saturating_mul(WIDENING).max(1), ..self }
    }
}

struct Search<'a> {
    map: &'a Map<'a>,
    loot: &'a [Loot],
    luck: Luck,
    goal: Goal,
    best: Option<(Problem<'a>, Win)>,
    /// The most that the heroes who were given up for lack of memory might win.
    abandoned: Option<u64>,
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
        Self { map, loot, luck, goal, best: None, abandoned: None }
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
        let (mut waiting, mut serial) = (BTreeMap::new(), 0);
        let mut found: Vec<Task<'_>> =
            choices.into_iter().rev().filter_map(|choice| self.task(choice, u64::MAX)).collect();
        loop {
            for task in found {
                serial += 1;
                waiting.insert((Reverse(task.width), task.bound, serial), task);
            }
            if self.goal.deadline.has_passed() || waiting.len() > MOST_WAITING {
                break;
            }
            let Some((_, task)) = waiting.pop_last() else { break };
            found = match task.choice {
                _ if task.bound < self.goal.target => Vec::new(),
                Choice::One(hero) => Vec::from_iter(self.examine_one(hero, task)),
                Choice::Range(heroes) => self.examine_range(heroes, task),
            };
        }
        waiting
            .values()
            .map(|task| task.bound)
            .chain(self.abandoned)
            .filter(|&bound| bound >= self.goal.target)
            .max()
    }

    fn task<'c>(&self, choice: Choice<'c>, bound: u64) -> Option<Task<'c>> {
        let hero = match choice {
            Choice::One(hero) => hero,
            Choice::Range(heroes) => heroes.ideal(),
        };
        Some(Task { choice, width: self.first_width(), bound: bound.min(self.bag_bound(hero)?) })
    }

    fn first_width(&self) -> usize {
        usize::from(self.map.len() <= FEW_NODES)
    }

    /// Gives what is left to do for this hero.
    fn examine_one<'c>(&mut self, hero: Stats, task: Task<'c>) -> Option<Task<'c>> {
        let target = self.goal.target;
        let pass = self.try_hero(hero, task.width);
        let task = Task { bound: task.bound.min(pass.unexplored?), ..task };
        if pass.ran_out_of_memory || self.map.len() > MOST_NODES {
            self.abandoned = self.abandoned.max(Some(task.bound));
            return None;
        }
        // A higher target steers the same narrow beam to other loot.
        let is_repeated = self.goal.target > target && (1..=WIDEST_REPEATED).contains(&task.width);
        Some(if is_repeated { task } else { task.widened() })
    }

    /// No member of a range does better than its ideal hero. If that one beats the best, it is split.
    fn examine_range<'c>(&mut self, heroes: Heroes<'c>, task: Task<'c>) -> Vec<Task<'c>> {
        let Some(heroes) = heroes.with_bag(|hero| self.bag_bound(hero).is_some()) else { return Vec::new() };
        let task = Task { choice: heroes.into(), ..task };
        if heroes.is_one() {
            return vec![task];
        }
        let (_, pass) = self.pass(heroes.ideal(), task.width, Goal { stops_at_first: true, ..self.goal });
        let Some(bound) = pass.unexplored.max(pass.win.as_ref().map(|win| value_of(&win.loot))) else {
            return Vec::new();
        };
        let task = Task { bound: task.bound.min(bound), ..task };
        if pass.win.is_none() && task.width < WIDEST_FOR_RANGE && self.map.len() <= MOST_NODES {
            return vec![task.widened()];
        }
        self.try_hero(heroes.midpoint(), self.first_width());
        heroes.split_for_life().filter_map(|half| self.task(half.into(), task.bound)).collect()
    }

    fn bag_bound(&self, hero: Stats) -> Option<u64> {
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
        let pass = if width > 0 {
            beam::search(&problem, goal, width)
        } else {
            let is_open = problem.least_toll[self.map.exit] < DEADLY;
            let unexplored = knapsack::bound(problem.loot.iter().copied(), problem.capacity, goal.target)
                .filter(|_| is_open);
            let win = unexplored.and_then(|_| greedy::search(&problem, goal.target, goal.deadline));
            Pass { win, unexplored, ran_out_of_memory: false }
        };
        (problem, pass)
    }
}

impl<'c> From<Heroes<'c>> for Choice<'c> {
    fn from(heroes: Heroes<'c>) -> Self {
        if heroes.is_one() { Self::One(heroes.ideal()) } else { Self::Range(heroes) }
    }
}
