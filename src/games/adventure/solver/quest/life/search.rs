//! Branch and bound, highest bound first, in turns with the heuristic search for good wins.

use std::collections::BTreeMap;

use rayon::prelude::*;

use super::branch::{Branch, Progress};
use super::heuristic::HeuristicSearch;
use super::splits::PseudoCosts;
use super::stages::Stages;
use crate::games::adventure::solver::quest::{SearchGoal, Win};

/// One pass over all of a hero's wins settles most small towers. The narrower is tried at once, and the wider
/// after the heuristic's first round, whose win prunes it.
const WHOLE_WIDTHS: [usize; 2] = [128, 4096];
/// Where life is short, a still wider pass does. Each is this many times wider, and waits until the proof has
/// cost as much.
const WIDENING: usize = 4;
/// The heuristic gets this many times the work of the proof while it is fruitful, and as many times less after.
const FAVOUR: usize = 3;
/// A pass takes about as long as this many changes, for each node and each unit of its width.
const WORK_PER_STATE: usize = 4;
/// This many branches are worked on at once. It does not follow the cores, so that the answer doesn't.
const BATCH: usize = 4;
/// Once the waiting branches take this much memory, they are searched without further splits.
const MOST_BYTES: usize = 128 << 20;

pub struct Search<'a> {
    goal: SearchGoal,
    heroes: Vec<Hero<'a>>,
    /// Each branch with its hero's position, by its bound and then by its age.
    waiting: BTreeMap<(u64, usize), (usize, Branch<'a>)>,
    serial: usize,
    bytes: usize,
    /// The highest bound of the branches that were given up for lack of memory.
    abandoned: Option<u64>,
    /// The incumbent, with its hero's position.
    pub best: Option<(usize, Win)>,
}

/// Work is counted in changes that annealing tries.
struct Hero<'a> {
    stages: &'a Stages<'a>,
    bound: u64,
    heuristic: HeuristicSearch<'a>,
    costs: PseudoCosts,
    /// The heuristic's work so far, and that until its latest improvement.
    heuristic_work: usize,
    fruitful_work: usize,
    /// The proof's work so far, and its share.
    proof_work: usize,
    proof_share: usize,
    /// The width of the next pass over all wins.
    whole_width: usize,
    /// The width of the next pass near the incumbent, unless they have stopped paying.
    near_width: Option<usize>,
}

impl<'a> Search<'a> {
    /// Each hero comes with a bound.
    pub fn new(heroes: &'a [(Stages<'a>, u64)], goal: SearchGoal) -> Self {
        let (waiting, abandoned, best) = (BTreeMap::new(), None, None);
        let mut search = Self { goal, heroes: Vec::new(), waiting, serial: 0, bytes: 0, abandoned, best };
        for &(ref stages, bound) in heroes {
            search.add(search.heroes.len(), Branch::whole(stages, bound));
            search.heroes.push(Hero {
                stages,
                bound,
                heuristic: HeuristicSearch::new(stages),
                costs: PseudoCosts::default(),
                heuristic_work: 0,
                fruitful_work: 0,
                proof_work: 0,
                proof_share: 0,
                whole_width: WIDENING * WHOLE_WIDTHS[1],
                near_width: Some(WHOLE_WIDTHS[0]),
            });
        }
        search
    }

    pub fn run(&mut self) {
        (0..self.heroes.len()).for_each(|hero| self.try_whole(hero, WHOLE_WIDTHS[0]));
        while let Some((_, &(hero, _))) = self.waiting.last_key_value().filter(|_| !self.must_stop()) {
            let Hero { proof_work, proof_share, .. } = self.heroes[hero];
            if proof_work >= proof_share {
                self.improve(hero);
                if self.heroes[hero].heuristic.rounds == 1 {
                    self.try_whole(hero, WHOLE_WIDTHS[1]);
                }
                continue;
            }
            self.branch();
            let Hero { proof_work, whole_width, .. } = self.heroes[hero];
            if proof_work >= whole_width {
                self.heroes[hero].whole_width *= WIDENING;
                self.try_whole(hero, whole_width);
            }
        }
    }

    fn must_stop(&self) -> bool {
        self.goal.deadline.has_passed() || (self.goal.stops_at_first && self.best.is_some())
    }

    /// Gives the most that a plan which was not ruled out might be worth.
    pub fn unexplored(&self) -> Option<u64> {
        self.waiting.last_key_value().map(|(key, _)| key.0).max(self.abandoned)
    }

    fn add(&mut self, hero: usize, branch: Branch<'a>) {
        if branch.bound >= self.goal.target {
            (self.serial, self.bytes) = (self.serial + 1, self.bytes + branch.bytes());
            self.waiting.insert((branch.bound, self.serial), (hero, branch));
        }
    }

    fn keep(&mut self, hero: usize, win: Option<Win>) {
        let Some(win) = win.filter(|win| win.value >= self.goal.target) else { return };
        self.heroes[hero].heuristic.keep(&win, self.goal);
        self.heroes[hero].fruitful_work = self.heroes[hero].heuristic_work;
        (self.goal.target, self.best) = (win.value + self.goal.step, Some((hero, win)));
        while let Some(entry) = self.waiting.first_entry().filter(|entry| entry.key().0 < self.goal.target) {
            self.bytes -= entry.remove().1.bytes();
        }
    }

    /// Tries to settle all of a hero's wins in one pass.
    fn try_whole(&mut self, hero: usize, width: usize) {
        if !self.must_stop() {
            let pass =
                Branch::whole(self.heroes[hero].stages, self.heroes[hero].bound).pass(self.goal, width, true);
            let settled =
                self.waiting.extract_if(.., |_, (own, _)| *own == hero && pass.unexplored.is_none());
            self.bytes -= settled.map(|(_, (_, branch))| branch.bytes()).sum::<usize>();
            self.keep(hero, pass.win);
        }
    }

    /// Runs a round of the heuristic, and any pass near its best win that would take no longer than it has.
    fn improve(&mut self, position: usize) {
        let hero = &mut self.heroes[position];
        let work = hero.heuristic.work();
        hero.heuristic_work += work;
        hero.heuristic.run(self.goal);
        let mut win = hero.heuristic.pool.best.clone();
        if let (Some(best), Some(width), false) = (&win, hero.near_width, self.goal.stops_at_first)
            && hero.heuristic_work >= WORK_PER_STATE * hero.stages.problem.map.len() * width
        {
            // The bound steers a beam well in some towers. In others it falls a twentieth short, and is given up.
            let goal = SearchGoal { target: best.value - best.value / 20, ..self.goal };
            let found = Branch::near(hero.stages, best, goal).pass(goal, width, false).win;
            hero.near_width = found.is_some().then_some(2 * width);
            win = found.filter(|found| found.value > best.value).or(win);
        }
        self.keep(position, win);
        let hero = &mut self.heroes[position];
        let is_fruitful = hero.heuristic_work <= (1 + FAVOUR) * hero.fruitful_work.max(work);
        hero.proof_share += if is_fruitful { work / FAVOUR } else { work * FAVOUR };
    }

    /// Works on the branches with the highest bounds. A wide pass runs alone, since it may fill the memory.
    pub fn branch(&mut self) {
        let narrow =
            self.waiting.values().rev().take(BATCH).take_while(|(_, branch)| branch.is_narrow()).count();
        let taken: Vec<_> = (0..narrow.max(1)).filter_map(|_| Some(self.waiting.pop_last()?.1)).collect();
        self.bytes -= taken.iter().map(|(_, branch)| branch.bytes()).sum::<usize>();
        let advance = |(hero, branch): (usize, Branch<'a>)| {
            (hero, branch.advance(self.goal, &self.heroes[hero].costs, self.bytes < MOST_BYTES))
        };
        let done: Vec<_> = taken.into_par_iter().map(advance).collect();
        for (hero, Progress { parts, win, abandoned, drops, work }) in done {
            self.heroes[hero].proof_work += work;
            self.heroes[hero].costs.learn(&drops);
            self.abandoned = self.abandoned.max(abandoned);
            self.keep(hero, win);
            for part in parts {
                self.add(hero, part);
            }
        }
    }
}
