//! Branch and bound, highest bound first, in turns with the local search for good wins.

use std::collections::BTreeMap;

use rayon::prelude::*;

use super::branch::{Branch, Progress};
use super::local_search::LocalSearch;
use super::splits::PseudoCosts;
use super::stages::Stages;
use crate::engine::Seed;
use crate::games::adventure::solver::quest::{SearchGoal, Win};

/// The local search gets this many times the work of the proof while it is fruitful, and as many times less after.
const FAVOUR: usize = 3;
/// Its first turn has this much work for each node, which finds the best win of most small towers.
const FIRST_TURN: usize = 32;
/// This many branches are worked on at once. It does not follow the cores, so that the answer doesn't.
const BATCH: usize = 8;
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

/// A unit of work is one state that a guided beam goes on from.
struct Hero<'a> {
    local_searches: [LocalSearch<'a>; 2],
    costs: PseudoCosts,
    first_turn: usize,
    /// The work of each local search so far, and that until the latest improvement.
    local_work: usize,
    fruitful_work: usize,
    /// The work that the proof may do before their next turn.
    proof_allowance: isize,
}

impl<'a> Search<'a> {
    /// Each hero comes with a bound.
    pub fn new(heroes: &'a [(Stages<'a>, u64)], goal: SearchGoal) -> Self {
        let (waiting, abandoned, best) = (BTreeMap::new(), None, None);
        let mut search = Self { goal, heroes: Vec::new(), waiting, serial: 0, bytes: 0, abandoned, best };
        for &(ref stages, bound) in heroes {
            search.add(search.heroes.len(), Branch::whole(stages, bound));
            search.heroes.push(Hero {
                local_searches: [0, 1].map(|seed| LocalSearch::new(stages, Seed(seed))),
                costs: PseudoCosts::default(),
                local_work: 0,
                fruitful_work: 0,
                proof_allowance: 0,
                first_turn: FIRST_TURN * stages.problem.map.len(),
            });
        }
        search
    }

    pub fn run(&mut self) {
        while let Some((_, &(hero, _))) = self.waiting.last_key_value().filter(|_| !self.must_stop()) {
            if self.heroes[hero].proof_allowance > 0 { self.branch() } else { self.improve(hero) }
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

    fn keep(&mut self, position: usize, win: Option<Win>) {
        let Some(win) = win.filter(|win| win.value >= self.goal.target) else { return };
        let hero = &mut self.heroes[position];
        hero.local_searches.iter_mut().for_each(|search| search.best = Some(win.clone()));
        hero.fruitful_work = hero.local_work;
        (self.goal.target, self.best) = (win.value + self.goal.step, Some((position, win)));
        while let Some(entry) = self.waiting.first_entry().filter(|entry| entry.key().0 < self.goal.target) {
            self.bytes -= entry.remove().1.bytes();
        }
    }

    /// Gives a hero's local searches a turn. The turns grow, so that a core seldom waits for the other.
    fn improve(&mut self, position: usize) {
        let hero = &mut self.heroes[position];
        let before = hero.local_work;
        let until = before + hero.first_turn.max(before / FAVOUR);
        hero.local_searches.par_iter_mut().for_each(|search| search.run_until(until, self.goal));
        hero.local_work = hero.local_searches.iter().map(|search| search.work).fold(0, usize::max);
        let wins = hero.local_searches.iter().filter_map(|search| search.best.clone());
        let best = wins.max_by_key(|win| win.value);
        self.keep(position, best);
        let hero = &mut self.heroes[position];
        let work = hero.local_searches.len() * (hero.local_work - before);
        let is_fruitful = hero.local_work <= (1 + FAVOUR) * hero.fruitful_work.max(hero.first_turn);
        hero.proof_allowance += if is_fruitful { work / FAVOUR } else { work * FAVOUR } as isize;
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
            self.heroes[hero].proof_allowance -= work as isize;
            self.heroes[hero].costs.learn(&drops);
            self.abandoned = self.abandoned.max(abandoned);
            self.keep(hero, win);
            for part in parts {
                self.add(hero, part);
            }
        }
    }
}
