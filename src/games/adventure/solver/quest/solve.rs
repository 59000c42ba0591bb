//! Branch and bound over heroes. Each gets ever wider beams, until one of them is exact.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use super::beam::{Pass, SearchGoal};
use super::greedy::WaysOut;
use super::life::stages::Stages;
use super::map::Map;
use super::problem::{Instance, Problem};
use super::route::{self, Win};
use super::{coins, greedy, life, shops, warm_start};
use crate::engine::{Deadline, Limit};
use crate::games::adventure::solver::heroes::{self, Candidates, Heroes};
use crate::games::adventure::solver::knapsack;
use crate::games::adventure::solver::loot::{self, Capacity, value_of};
use crate::games::adventure::solver::plan::Hero;
use crate::games::adventure::solver::verdict::{Luck, Query, Solution, Survival};
use crate::games::adventure::{Adventure, Effect, Goal, Score, Stats, Weight};

/// Each beam is this many times wider than the last, so all the earlier ones cost little beside it.
const WIDENING: usize = 8;
/// A range of heroes that this beam can't settle is split.
const WIDEST_FOR_RANGE: usize = 64;
/// A beam this narrow is cheap enough to run again whenever it finds a better plan.
const WIDEST_REPEATED: usize = 8;
/// On a larger map a greedy plan comes first. It counts as a beam of width 0.
const FEW_NODES: usize = 200;
/// On a larger map one step of a beam takes longer than any time limit allows for.
const MOST_NODES: usize = 10_000;
/// The searches by stages hold all their heroes at once, and take about 200 MB for this many nodes in all.
const MOST_STAGED_NODES: usize = 1 << 17;
/// The bound by stages has a row of prices for each kind of key.
const MOST_KINDS_OF_KEY: usize = 200;

/// This many choices of hero take about 100 MB while they wait.
const MOST_WAITING: usize = 1 << 19;
/// The time to free the tables and write out the plan is kept back.
const SEARCH_SHARE: f64 = 0.97;

#[derive(Clone, Copy)]
enum Choice<'c> {
    One(Hero),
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
    instance: Instance<'a>,
    goal: SearchGoal,
    best: Option<(Problem<'a>, Win)>,
    /// The most that the heroes who were given up for lack of memory might win.
    abandoned: Option<u64>,
    /// No win is worth more.
    ceiling: u64,
}

pub fn solve(game: &Adventure, query: Query<'_>) -> Solution {
    let (map, objective) = (Map::new(game), game.motor().settings.goal);
    let loot = if objective == Goal::Coins { loot::left_in(game, Weight(u64::MAX)) } else { Vec::new() };
    let unit = if objective == Goal::Life { Score::life(1).thousandths } else { 1 };
    let mut search =
        Search::new(Instance { map: &map, objective, luck: Luck::Worst, loot: &loot }, query.deadline);
    search.ceiling = query.ceiling.map_or(u64::MAX, |ceiling| ceiling.thousandths / unit);
    if let Some(score) = query.to_beat {
        search.goal.target =
            score.thousandths / unit / search.goal.step * search.goal.step + search.goal.step;
    }
    for plan in query.earlier.iter().filter(|_| game.phase().has_hero()) {
        let problem = Problem::new(search.instance, Hero::of(game));
        if let Some(win) = warm_start::follow(&problem, plan, search.goal.target) {
            search.keep(problem, win);
        }
    }
    let bound = search.run(query.hero).map(|bound| bound / search.goal.step * search.goal.step);
    let mut plan = search.best.as_ref().map(|(problem, win)| route::plan(problem, win));
    // The walk may put off a fight or cross a potion, and so beat an outline that is not the best.
    if let Some(plan) = plan.as_mut().filter(|_| bound.is_some() && objective == Goal::Life) {
        plan.score = plan.played(game).present_score();
    }
    let bound = bound.map(|bound| objective.thousandths(bound * unit));
    Solution { bound: bound.max(plan.as_ref().map(|plan| plan.score)), plan, limit: search.limit() }
}

pub fn survivor(game: &Adventure, hero: Option<Hero>, luck: Luck, deadline: Deadline) -> Survival<Stats> {
    let map = Map::new(game);
    let mut search = Search::new(Instance { map: &map, objective: Goal::Life, luck, loot: &[] }, deadline);
    search.goal.stops_at_first = true;
    let unexplored = search.run(hero);
    match (&search.best, unexplored) {
        (Some((problem, _)), _) => Survival::Possible(problem.hero.stats),
        (None, None) => Survival::Impossible,
        (None, Some(_)) => Survival::Unknown(search.limit()),
    }
}

impl<'a> Search<'a> {
    fn new(instance: Instance<'a>, deadline: Deadline) -> Self {
        let (target, step) = (u64::from(instance.objective == Goal::Life), loot::gcd(instance.loot));
        let goal = SearchGoal { target, step, stops_at_first: false, deadline: deadline.share(SEARCH_SHARE) };
        Self { instance, goal, best: None, abandoned: None, ceiling: u64::MAX }
    }

    fn limit(&self) -> Limit {
        if self.goal.deadline.has_passed() { Limit::Time } else { Limit::Memory }
    }

    /// No hero leaves with more life than this.
    fn most_life(&self, given: Option<Hero>) -> u64 {
        let (game, motor) = (self.instance.map.game, self.instance.map.game.motor());
        let new = motor.heroes().iter().map(|hero| hero.stats.life).max().unwrap_or(motor.points().0);
        let life = if game.phase().has_hero() {
            game.hero().stats.life
        } else {
            given.map_or(new, |hero| hero.stats.life)
        };
        let lying = self.instance.map.contents.iter().filter(|node| node.sale.is_none());
        let lying = lying.map(|node| i64::from(node.gain.life)).sum::<i64>();
        (i64::from(life) + lying + shops::on_sale(game, Effect::Life)).min(i32::MAX.into()) as u64
    }

    /// Gives the most that a plan which it did not rule out might be worth.
    fn run(&mut self, given: Option<Hero>) -> Option<u64> {
        let Instance { map, loot, .. } = self.instance;
        let game = map.game;
        let monsters = || map.contents.iter().flat_map(|node| &node.monsters).copied();
        let toughest = monsters().map(|monster| i64::from(monster.life) + i64::from(monster.defence)).max();
        let is_quicker = |attack| Some(i64::from(attack)) <= toughest;
        let fixed = given.map(|hero| hero.stats);
        let candidates = Candidates::new(game, fixed, loot, heroes::fiercest(monsters()), is_quicker);
        let choices: Vec<Choice<'_>> = match (given, game.motor().heroes().len()) {
            _ if game.phase().has_hero() => vec![Choice::One(Hero::of(game))],
            (Some(hero), _) => vec![Choice::One(hero)],
            (None, 0) => candidates.families().map(Choice::from).collect(),
            (None, listed) => {
                (0..listed).map(|position| Choice::One(Hero::listed(game.motor(), position))).collect()
            }
        };
        let ceiling = if self.instance.objective == Goal::Life { self.most_life(given) } else { u64::MAX };

        if !map.is_whole {
            self.abandoned =
                Some(if self.instance.objective == Goal::Life { ceiling } else { value_of(loot) });
        }

        let is_staged = self.instance.objective == Goal::Life
            && choices.iter().all(|choice| matches!(choice, Choice::One(_)))
            && map.len() <= MOST_NODES
            && map.len() * choices.len() <= MOST_STAGED_NODES
            && game.keys().len() <= MOST_KINDS_OF_KEY;
        let mut staged = Vec::new();

        // The narrowest beams go first, and among them the highest bound, and then the newest.
        let (mut waiting, mut serial) = (BTreeMap::new(), 0);
        let mut found: Vec<Task<'_>> = choices
            .into_iter()
            .rev()
            .filter_map(|choice| self.task(choice, ceiling.min(self.ceiling)))
            .collect();
        loop {
            for task in found {
                serial += 1;
                waiting.insert((Reverse(task.width), task.bound, serial), task);
            }
            let is_done = self.goal.stops_at_first && self.best.is_some();
            if is_done || self.goal.deadline.has_passed() || waiting.len() > MOST_WAITING {
                break;
            }
            let Some((_, task)) = waiting.pop_last() else { break };
            found = match task.choice {
                _ if task.bound < self.goal.target => Vec::new(),
                Choice::One(hero) if is_staged && task.width > self.first_width() => {
                    let mut problem = Problem::new(self.instance, hero);
                    problem.refine();
                    staged.push((Stages::new(problem), task.bound));
                    Vec::new()
                }
                Choice::One(hero) => Vec::from_iter(self.examine_one(hero, task)),
                Choice::Range(heroes) => self.examine_range(heroes, task),
            };
        }
        if !(self.goal.stops_at_first && self.best.is_some()) {
            let mut search = life::Search::new(&staged, self.goal);
            search.run();
            self.abandoned = self.abandoned.max(search.unexplored());
            if let Some((hero, win)) = search.best {
                self.keep(staged[hero].0.problem.clone(), win);
            }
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
            Choice::One(hero) => hero.stats,
            Choice::Range(heroes) => heroes.ideal(),
        };
        Some(Task { choice, width: self.first_width(), bound: bound.min(self.bag_bound(hero)?) })
    }

    fn first_width(&self) -> usize {
        usize::from(self.instance.map.len() <= FEW_NODES)
    }

    /// Gives what is left to do for this hero.
    fn examine_one<'c>(&mut self, hero: Hero, task: Task<'c>) -> Option<Task<'c>> {
        let target = self.goal.target;
        let pass = self.try_hero(hero, task.width);
        let task = Task { bound: task.bound.min(pass.unexplored?), ..task };
        if pass.ran_out_of_memory || self.instance.map.len() > MOST_NODES {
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
        let (_, pass) =
            self.pass(heroes.ideal().into(), task.width, SearchGoal { stops_at_first: true, ..self.goal });
        let Some(bound) = pass.unexplored.max(pass.win.as_ref().map(|win| win.value)) else {
            return Vec::new();
        };
        let task = Task { bound: task.bound.min(bound), ..task };
        if pass.win.is_none() && task.width < WIDEST_FOR_RANGE && self.instance.map.len() <= MOST_NODES {
            return vec![task.widened()];
        }
        self.try_hero(heroes.midpoint().into(), self.first_width());
        heroes.split_for_life().filter_map(|half| self.task(half.into(), task.bound)).collect()
    }

    fn bag_bound(&self, hero: Stats) -> Option<u64> {
        match self.instance.objective {
            Goal::Coins => {
                knapsack::bound(self.instance.loot.iter().copied(), Capacity::of(hero), self.goal.target)
            }
            Goal::Life => Some(u64::MAX),
        }
    }

    /// Keeps what the hero wins, if it is the best so far.
    fn try_hero(&mut self, hero: Hero, width: usize) -> Pass {
        let (problem, mut pass) = self.pass(hero, width, self.goal);
        if let Some(win) = pass.win.take() {
            self.keep(problem, win);
        }
        pass
    }

    fn keep(&mut self, problem: Problem<'a>, win: Win) {
        self.goal.target = win.value + self.goal.step;
        self.best = Some((problem, win));
    }

    fn pass(&self, hero: Hero, width: usize, goal: SearchGoal) -> (Problem<'a>, Pass) {
        let mut problem = Problem::new(self.instance, hero);
        if width > 1 {
            problem.refine();
        }
        let could_be_packed = knapsack::could_be_packed(&problem.loot, problem.capacity, goal.target);
        problem.keep_loot(could_be_packed);
        let pass = if width > 0 {
            coins::search(&problem, goal, width, self.ceiling)
        } else {
            // The larger the map, the less a beam can be relied on.
            let walks = if problem.map.len() > MOST_NODES {
                u64::MAX
            } else {
                (problem.map.len() as u64 / 100).pow(2)
            };
            let ways_out = WaysOut::new(&problem);
            let unexplored = ways_out.most_life(&problem).and_then(|life| match problem.objective {
                Goal::Coins => knapsack::bound(problem.loot.iter().copied(), problem.capacity, goal.target),
                Goal::Life => Some(life),
            });
            let win =
                unexplored.and_then(|ceiling| greedy::search(&problem, &ways_out, goal, walks, ceiling));
            Pass { win, unexplored, ran_out_of_memory: false }
        };
        (problem, pass)
    }
}

impl<'c> From<Heroes<'c>> for Choice<'c> {
    fn from(heroes: Heroes<'c>) -> Self {
        if heroes.is_one() { Self::One(heroes.ideal().into()) } else { Self::Range(heroes) }
    }
}
