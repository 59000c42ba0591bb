//! Branch and bound over finishes, in turns with the hunt for good wins.

use std::sync::Arc;

use rayon::prelude::*;

use super::branch::Branch;
use super::hunt::Hunt;
use super::stages::Stages;
use crate::games::adventure::solver::quest::beam::{Pass, Wanted};
use crate::games::adventure::solver::quest::problem::Problem;
use crate::games::adventure::solver::quest::route::Win;

const FIRST_WIDTH: usize = 4;
const WIDENING: usize = 4;
/// Two tasks run at once while their beams are no wider than this. A wider one shares its own layers out.
const WIDEST_PAIRED: usize = 1024;
/// The waiting tasks may take this much memory.
const MOST_BYTES: usize = 48 << 20;
/// A pass over all finishes at once is tried before any hunt at the first of these widths. Later it may be
/// the second, for each unit of a hunt's effort.
const EXHAUSTIVE_WIDTHS: [usize; 2] = [128, 4096];
const ROUNDS_PER_EXHAUSTIVE: u32 = 8;
const ROUNDS_PER_DIVE: u32 = 3;
/// A dive is this wide for each unit of a hunt's effort.
const DIVE_WIDTH: usize = 128;
const DIVE_TUNINGS: usize = 3;
/// Dives end with the first that gets less than this share of the best.
const GOOD_DIVE: f64 = 0.95;
/// Work is counted in the states of a beam's layer. A split costs this much.
const SPLIT_WORK: usize = 8;
/// The tasks get this much work for each unit of a hunt's effort: more once a proof is in sight.
const TASK_WORK: [usize; 2] = [64, 256];
/// A proof is in sight when no bound is more than this many times the target.
const IN_SIGHT: f64 = 1.3;

struct Task<'a> {
    /// The position of its hero's hunt.
    hero: usize,
    branch: Branch<'a>,
    bound: u64,
    /// The width of its next beam.
    width: usize,
}

pub struct Search<'a> {
    wanted: Wanted,
    hunts: Vec<Hunt<'a>>,
    waiting: Vec<Task<'a>>,
    /// The highest bound of the tasks that were given up for lack of memory.
    abandoned: Option<u64>,
    best: Option<(usize, Win)>,
    /// The bound steers a beam well in some towers, and badly in others.
    dives_pay: bool,
}

impl<'a> Search<'a> {
    /// Each hero's problem comes with a bound on it.
    pub fn new(problems: Vec<(Problem<'a>, u64)>, wanted: Wanted) -> Self {
        let mut search = Self {
            wanted,
            hunts: Vec::new(),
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
            search.hunts.push(Hunt::new(stages));
        }
        search
    }

    pub fn run(&mut self) {
        for hero in 0..self.hunts.len() {
            self.exhaust(hero, EXHAUSTIVE_WIDTHS[0]);
        }
        while !self.is_over() {
            let heroes = self.waiting.iter().map(|task| task.hero);
            let Some(hero) = heroes.min_by_key(|&hero| (self.hunts[hero].rounds, hero)) else { break };
            let effort = self.hunts[hero].effort();
            self.hunts[hero].run(self.wanted);
            self.keep(hero, self.hunts[hero].pool.best.clone());
            let rounds = self.hunts[hero].rounds;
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
                (search.unexplored().unwrap_or(0) as f64) < IN_SIGHT * search.wanted.target as f64
            };
            let mut work = 0;
            while work < effort * TASK_WORK[usize::from(is_in_sight(self))] && !self.is_over() {
                work += self.run_tasks();
            }
        }
    }

    pub fn is_over(&self) -> bool {
        self.waiting.is_empty()
            || self.wanted.deadline.has_passed()
            || (self.wanted.stops_at_first && self.best.is_some())
    }

    /// Gives the most that a plan which was not ruled out might be worth.
    pub fn unexplored(&self) -> Option<u64> {
        self.waiting.iter().map(|task| task.bound).chain(self.abandoned).max()
    }

    pub fn into_best(self) -> Option<(Problem<'a>, Win)> {
        self.best.map(|(hero, win)| (self.hunts[hero].stages.problem.clone(), win))
    }

    fn keep(&mut self, hero: usize, win: Option<Win>) {
        if let Some(win) = win {
            self.hunts[hero].keep(&win, self.wanted);
            if win.value >= self.wanted.target {
                self.wanted.target = win.value + self.wanted.step;
                self.best = Some((hero, win));
            }
        }
        self.waiting.retain(|task| task.bound >= self.wanted.target);
    }

    /// Runs a beam that the bound steers to a finish near the best, and keeps a win that beats it.
    fn dive(&mut self, hero: usize, width: usize) {
        let hunt = &self.hunts[hero];
        let Some(best) = hunt.pool.best.as_ref().filter(|_| !self.is_over()) else { return };
        let mut branch = Branch::near(Arc::clone(&hunt.stages), best);
        for _ in 0..DIVE_TUNINGS {
            branch.bound(self.wanted);
        }
        let win = branch.search(Wanted { target: 1, ..self.wanted }, width, u64::MAX).win;
        self.dives_pay = win.as_ref().is_some_and(|win| win.value as f64 >= GOOD_DIVE * best.value as f64);
        self.keep(hero, win);
    }

    /// Where life is short, few states can be reached at all, and to split them by finish only repeats them.
    fn exhaust(&mut self, hero: usize, width: usize) {
        if !self.is_over() {
            let pass = Branch::whole(Arc::clone(&self.hunts[hero].stages)).exhaust(self.wanted, width);
            self.waiting.retain(|task| task.hero != hero || pass.unexplored.is_some());
            self.keep(hero, pass.win);
        }
    }

    /// Runs the tasks whose bounds are highest above the target for what they cost, and gives their work.
    pub fn run_tasks(&mut self) -> usize {
        let wanted = self.wanted;
        let priority = |task: &Task<'_>| {
            (task.bound + 1).saturating_sub(wanted.target) as f64 / (task.width as f64).powf(0.25)
        };
        self.waiting.sort_by_cached_key(|task| priority(task).to_bits());
        let narrow = self.waiting.iter().rev().take(2).take_while(|task| task.width <= WIDEST_PAIRED).count();
        let taken = self.waiting.split_off(self.waiting.len().saturating_sub(narrow.max(1)));
        let work = taken.iter().map(|task| SPLIT_WORK + task.width).sum();
        let can_split = self.waiting.iter().map(|task| task.branch.bytes()).sum::<usize>() < MOST_BYTES;
        let done: Vec<_> =
            taken.into_par_iter().map(|task| (task.hero, task.run(wanted, can_split))).collect();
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
    /// Splits a range of finishes, or runs a beam. Gives the tasks that take its place.
    fn run(self, wanted: Wanted, can_split: bool) -> (Vec<Self>, Pass) {
        let Some(halves) = self.branch.halves().filter(|_| can_split) else {
            let pass = self.branch.search(wanted, self.width, self.bound);
            let bound = pass.unexplored.unwrap_or(0).min(self.bound);
            return (vec![Self { bound, width: self.width.saturating_mul(WIDENING), ..self }], pass);
        };
        let halves =
            halves.map(|mut branch| Self { bound: branch.bound(wanted).min(self.bound), branch, ..self });
        (halves.into(), Pass::default())
    }
}
