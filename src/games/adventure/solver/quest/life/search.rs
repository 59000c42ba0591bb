//! Branch and bound over final stats, in turns with the heuristic search for good wins.

use std::sync::Arc;

use rayon::prelude::*;

use super::branch::Branch;
use super::heuristic::HeuristicSearch;
use super::stages::Stages;
use crate::games::adventure::solver::quest::{Pass, Problem, SearchGoal, Win};

const FIRST_WIDTH: usize = 4;
const WIDENING: usize = 4;
/// A task's priority is divided by its width to this power, so cheap tasks go first among similar bounds.
const WIDTH_PENALTY: f64 = 0.25;
/// Two tasks run at once while their beams are no wider than this. A wider beam runs its own layers in parallel.
const WIDEST_PAIRED: usize = 1024;
/// The waiting tasks may take this much memory.
const MOST_BYTES: usize = 48 << 20;
/// A pass over all final stats at once is tried before the heuristic at the first of these widths. Later it may be
/// the second, for each unit of the heuristic's effort.
const EXHAUSTIVE_WIDTHS: [usize; 2] = [128, 4096];
const ROUNDS_PER_EXHAUSTIVE: u32 = 8;
const ROUNDS_PER_DIVE: u32 = 3;
/// A dive is this wide for each unit of the heuristic's effort.
const DIVE_WIDTH: usize = 128;
const DIVE_TUNINGS: usize = 3;
/// Dives end with the first that gets less than this share of the best.
const GOOD_DIVE: f64 = 0.95;
/// Work is counted in the states of a beam's layer. A split costs this much.
const SPLIT_WORK: usize = 8;
/// The tasks get this much work for each unit of the heuristic's effort: more once a proof is in sight.
const TASK_WORK: [usize; 2] = [64, 256];
/// A proof is in sight when no bound is more than this many times the target.
const IN_SIGHT: f64 = 1.3;

struct Task<'a> {
    /// The position of its hero's heuristic search.
    hero: usize,
    branch: Branch<'a>,
    bound: u64,
    /// The width of its next beam.
    width: usize,
}

pub struct Search<'a> {
    goal: SearchGoal,
    heuristics: Vec<HeuristicSearch<'a>>,
    waiting: Vec<Task<'a>>,
    /// The highest bound of the tasks that were given up for lack of memory.
    abandoned: Option<u64>,
    best: Option<(usize, Win)>,
    /// The bound steers a beam well in some towers, and badly in others.
    dives_pay: bool,
}

impl<'a> Search<'a> {
    /// Each hero's problem comes with a bound on it.
    pub fn new(problems: Vec<(Problem<'a>, u64)>, goal: SearchGoal) -> Self {
        let mut search = Self {
            goal,
            heuristics: Vec::new(),
            waiting: Vec::new(),
            abandoned: None,
            best: None,
            dives_pay: true,
        };
        for (hero, (problem, bound)) in problems.into_iter().enumerate() {
            let stages = Arc::new(Stages::new(problem));
            search.waiting.push(Task {
                hero,
                branch: Branch::whole(Arc::clone(&stages)),
                bound,
                width: FIRST_WIDTH,
            });
            search.heuristics.push(HeuristicSearch::new(stages));
        }
        search
    }

    pub fn run(&mut self) {
        for hero in 0..self.heuristics.len() {
            self.exhaust(hero, EXHAUSTIVE_WIDTHS[0]);
        }
        while !self.is_over() {
            let heroes = self.waiting.iter().map(|task| task.hero);
            let Some(hero) = heroes.min_by_key(|&hero| (self.heuristics[hero].rounds, hero)) else { break };
            let effort = self.heuristics[hero].effort();
            self.heuristics[hero].run(self.goal);
            self.keep(hero, self.heuristics[hero].pool.best.clone());
            let rounds = self.heuristics[hero].rounds;
            // The first rounds have the time to themselves, since a win matters more than a bound.
            if rounds == 1 || (self.best.is_none() && rounds < 4) {
                continue;
            }
            if rounds.is_multiple_of(ROUNDS_PER_DIVE) && self.dives_pay {
                self.dive(hero, effort * DIVE_WIDTH);
            }
            if rounds % ROUNDS_PER_EXHAUSTIVE == 2 {
                self.exhaust(hero, effort * EXHAUSTIVE_WIDTHS[1]);
            }
            let is_in_sight = |search: &Self| {
                (search.unexplored().unwrap_or(0) as f64) < IN_SIGHT * search.goal.target as f64
            };
            let mut work = 0;
            while work < effort * TASK_WORK[usize::from(is_in_sight(self))] && !self.is_over() {
                work += self.run_tasks();
            }
        }
    }

    pub fn is_over(&self) -> bool {
        self.waiting.is_empty()
            || self.goal.deadline.has_passed()
            || (self.goal.stops_at_first && self.best.is_some())
    }

    /// Gives the most that a plan which was not ruled out might be worth.
    pub fn unexplored(&self) -> Option<u64> {
        self.waiting.iter().map(|task| task.bound).chain(self.abandoned).max()
    }

    pub fn into_best(self) -> Option<(Problem<'a>, Win)> {
        self.best.map(|(hero, win)| (self.heuristics[hero].stages.problem.clone(), win))
    }

    fn keep(&mut self, hero: usize, win: Option<Win>) {
        if let Some(win) = win {
            self.heuristics[hero].keep(&win, self.goal);
            if win.value >= self.goal.target {
                self.goal.target = win.value + self.goal.step;
                self.best = Some((hero, win));
            }
        }
        self.waiting.retain(|task| task.bound >= self.goal.target);
    }

    /// Runs a beam that the bound steers to final stats near the incumbent's, and keeps a win that beats it.
    fn dive(&mut self, hero: usize, width: usize) {
        let heuristic = &self.heuristics[hero];
        let Some(best) = heuristic.pool.best.as_ref().filter(|_| !self.is_over()) else { return };
        let mut branch = Branch::near(Arc::clone(&heuristic.stages), best);
        for _ in 0..DIVE_TUNINGS {
            branch.bound(self.goal);
        }
        let win = branch.search(SearchGoal { target: 1, ..self.goal }, width, u64::MAX).win;
        self.dives_pay = win.as_ref().is_some_and(|win| win.value as f64 >= GOOD_DIVE * best.value as f64);
        self.keep(hero, win);
    }

    /// Where life is short, few states can be reached at all, and to split them by final stats only repeats them.
    fn exhaust(&mut self, hero: usize, width: usize) {
        if !self.is_over() {
            let pass = Branch::whole(Arc::clone(&self.heuristics[hero].stages)).exhaust(self.goal, width);
            self.waiting.retain(|task| task.hero != hero || pass.unexplored.is_some());
            self.keep(hero, pass.win);
        }
    }

    /// Runs the tasks whose bounds are highest above the target for what they cost, and gives their work.
    pub fn run_tasks(&mut self) -> usize {
        let goal = self.goal;
        let priority = |task: &Task<'_>| {
            (task.bound + 1).saturating_sub(goal.target) as f64 / (task.width as f64).powf(WIDTH_PENALTY)
        };
        self.waiting.sort_by_cached_key(|task| priority(task).to_bits());
        let narrow = self.waiting.iter().rev().take(2).take_while(|task| task.width <= WIDEST_PAIRED).count();
        let taken = self.waiting.split_off(self.waiting.len().saturating_sub(narrow.max(1)));
        let work = taken.iter().map(|task| SPLIT_WORK + task.width).sum();
        let can_split = self.waiting.iter().map(|task| task.branch.bytes()).sum::<usize>() < MOST_BYTES;
        let done: Vec<_> = taken.into_par_iter().map(|task| (task.hero, task.run(goal, can_split))).collect();
        for (hero, (mut tasks, pass)) in done {
            if pass.ran_out_of_memory {
                self.abandoned = self.abandoned.max(tasks.pop().map(|task| task.bound));
            }
            self.waiting.append(&mut tasks);
            self.keep(hero, pass.win);
        }
        work
    }
}

impl Task<'_> {
    /// Splits a range of final stats, or runs a beam. Gives the tasks that take its place.
    fn run(self, goal: SearchGoal, can_split: bool) -> (Vec<Self>, Pass) {
        let Some(halves) = self.branch.halves().filter(|_| can_split) else {
            let pass = self.branch.search(goal, self.width, self.bound);
            let bound = pass.unexplored.unwrap_or(0).min(self.bound);
            return (vec![Self { bound, width: self.width.saturating_mul(WIDENING), ..self }], pass);
        };
        let halves =
            halves.map(|mut branch| Self { bound: branch.bound(goal).min(self.bound), branch, ..self });
        (halves.into(), Pass::default())
    }
}
