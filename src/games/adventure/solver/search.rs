//! Branch and bound: over heroes first, then over one hero's trees or walks.

use std::collections::BTreeMap;
use std::rc::Rc;

use super::decisions::{Decision, Decisions};
use super::heroes::{Candidates, Heroes};
use super::knapsack::{self, Effort};
use super::maze::{Area, EXIT, Maze};
use super::prices::{self, Appraisal, Prices, best_within};
use super::problem::{DEADLY, Loot};
use super::situation::Situation;
use super::survival::Luck;
use super::tour::{Record, value_of};
use super::walk::Walk;

/// A part of the search that may hold a better tour.
struct Branch<'c> {
    heroes: Heroes<'c>,
    prices: Prices,
    bound: u64,
    /// How it divides.
    parts: Vec<Part<'c>>,
}

enum Part<'c> {
    Heroes(Heroes<'c>),
    /// Some of one hero's tours.
    Tours(Rc<Maze>, Decisions),
}

/// Improves the record until nothing can beat it or the time is up. Gives a bound on every tour.
///
/// It takes the branch with the highest bound and dives from there, which finds tours early.
pub fn prove(record: &mut Record<'_>, candidates: &Candidates) -> u64 {
    record.effort = Effort::Until(record.deadline);
    let families = candidates.families().map(|heroes| Branch::family(record, heroes));
    let mut waiting: BTreeMap<(u64, usize), Branch<'_>> =
        families.enumerate().map(|(serial, branch)| ((branch.bound, serial), branch)).collect();
    let (mut serial, mut diving) = (waiting.len(), None);
    while let Some(branch) = diving.take().or_else(|| waiting.pop_last().map(|(_, branch)| branch)) {
        if branch.bound < record.to_beat() {
            continue;
        }
        let mut children = Vec::new();
        for part in branch.parts {
            let child = Branch { parts: Vec::new(), ..branch }.examine(record, part);
            // What was cut short proves nothing.
            if record.deadline.has_passed() {
                return waiting.keys().next_back().map_or(0, |key| key.0).max(branch.bound).max(record.value);
            }
            children.extend(child);
        }
        children.sort_by_key(|child| child.bound);
        diving = children.pop();
        for child in children {
            serial += 1;
            waiting.insert((child.bound, serial), child);
        }
    }
    record.value
}

impl<'c> Branch<'c> {
    /// Bounded as if all the loot lay at the start.
    fn family(record: &Record<'_>, heroes: Heroes<'c>) -> Self {
        let problem = record.problem;
        let loot = knapsack::shortlist(problem.loot.iter().copied(), problem.capacity(heroes.ideal()));
        let prices = knapsack::fair_prices(&loot, problem.capacity(heroes.middling()));
        let bound = prices::bound_without_rooms(problem, heroes, &loot, prices);
        Self { heroes, prices, bound: best_within(bound, problem.grain), parts: vec![Part::Heroes(heroes)] }
    }

    /// Bounds one part of this branch and divides it. `None` if it holds nothing better than the record.
    fn examine(mut self, record: &mut Record<'_>, part: Part<'c>) -> Option<Self> {
        let (maze, decisions) = match part {
            Part::Heroes(heroes) => {
                self.heroes = heroes;
                (Rc::new(Maze::new(record.problem, heroes.ideal(), Luck::Worst)), Decisions::default())
            }
            Part::Tours(maze, decisions) => (maze, decisions),
        };
        // Ever finer bounds: by the life alone, by prices, then by the exact bag.
        let mut situation = decisions.situation(record.problem, &maze)?;
        situation.narrow().then_some(())?;
        let appraisal = prices::appraise(record, &situation, self.heroes, self.prices);
        self.prices = appraisal.prices;
        self.bound = self.bound.min(best_within(appraisal.bound, record.problem.grain));
        (self.bound >= record.to_beat()).then_some(())?;
        if !self.heroes.is_one() {
            let bound = self.bound.min(record.quick_bound(&situation)?);
            return Some(Self { bound, parts: self.heroes.split().map(Part::Heroes).collect(), ..self });
        }
        let bag = record.best_bag(&situation)?;
        self.bound = self.bound.min(value_of(&bag));

        record.try_for(&maze, &situation, &bag);
        let choice = if maze.has_traps() {
            choose_for_walk(record, &maze, &situation, &bag)?
        } else {
            choose_for_tree(record, &maze, &situation, appraisal)?
        };
        self.parts = choice.map(|decision| Part::Tours(Rc::clone(&maze), decisions.with(decision))).into();
        Some(self)
    }
}

/// The costly area that the prices were least sure about. With none left, the branch is solved.
fn choose_for_tree(
    record: &mut Record<'_>,
    maze: &Rc<Maze>,
    situation: &Situation<'_>,
    appraisal: Appraisal,
) -> Option<[Decision; 2]> {
    if let Some(tree) = appraisal.affordable {
        record.try_areas(maze, &tree.spread(situation));
    }
    let doubt = |&area: &Area| {
        let share = appraisal.popularity[area];
        f64::from(situation.cost[area]) * (share * (1.3 - share) + 0.001)
    };
    let undecided =
        (0..maze.len()).filter(|&area| area != EXIT && (1..DEADLY).contains(&situation.cost[area]));
    let area = undecided.max_by(|a, b| doubt(a).total_cmp(&doubt(b)));
    if area.is_none() {
        record.try_for(maze, situation, &[]);
    }
    area.map(|area| [Decision::Enter(area), Decision::Shun(area)])
}

/// The worst monsters on the walk so far, if it is deadly; else the best item that it leaves out.
/// With neither, the branch is solved.
fn choose_for_walk(
    record: &mut Record<'_>,
    maze: &Rc<Maze>,
    situation: &Situation<'_>,
    bag: &[Loot],
) -> Option<[Decision; 2]> {
    let walk = Walk::past_all_taken(situation)?;
    if !walk.is_survived(situation) {
        let area = walk.0[1..].iter().copied().max_by_key(|&area| situation.toll(area))?;
        return Some([Decision::Enter(area), Decision::Shun(area)]);
    }
    record.try_areas(maze, &walk.0);
    let left_out = bag.iter().filter(|loot| !walk.0.contains(&maze.holding(loot)));
    left_out.max_by_key(|loot| loot.value).map(|&loot| [Decision::Take(loot), Decision::Leave(loot)])
}
