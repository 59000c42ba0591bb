//! Branch and bound: over heroes first, then over one hero's trees or walks.

use std::cell::RefCell;
use std::collections::BTreeMap;
use std::rc::Rc;

use super::heroes::{Candidates, Heroes};
use super::knapsack;
use super::maze::{Area, EXIT, Maze};
use super::prices::{self, Appraisal, Prices, best_within, could_reach, tune};
use super::problem::DEADLY;
use super::situation::Situation;
use super::survival::Luck;
use super::tour::{Record, value_of};
use super::tree::{Decisions, Tree};
use super::walk::{Walk, Walked};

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
    Trees(Rc<Maze>, Decisions),
    Walks(Rc<Maze>, Walk, Rc<RefCell<Walked>>),
}

/// Improves the record until nothing can beat it or the time is up. Gives a bound on every tour.
///
/// It takes the branch with the highest bound and dives from there, which finds tours early.
pub fn prove(record: &mut Record<'_>, candidates: &Candidates) -> u64 {
    let families = candidates.families().map(|heroes| Branch::family(record, heroes));
    let mut waiting: BTreeMap<(u64, usize), Branch<'_>> =
        families.enumerate().map(|(serial, branch)| ((branch.bound, serial), branch)).collect();
    let (mut serial, mut diving) = (waiting.len(), None);
    let mut counts = [0; 3];
    while let Some(branch) = diving.take().or_else(|| waiting.pop_last().map(|(_, branch)| branch)) {
        if branch.bound < record.to_beat() {
            continue;
        }
        let mut children = Vec::new();
        for part in branch.parts {
            counts[match part {
                Part::Heroes(_) => 0,
                Part::Trees(..) => 1,
                Part::Walks(..) => 2,
            }] += 1;
            let child = Branch { parts: Vec::new(), ..branch }.examine(record, part);
            // What was cut short proves nothing.
            if record.deadline.has_passed() {
                if tune("LOG", 0.0) > 0.0 {
                    eprintln!("{counts:?}");
                }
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
    if tune("LOG", 0.0) > 0.0 {
        eprintln!("{counts:?}");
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
        self.parts = match part {
            Part::Heroes(heroes) => {
                self.heroes = heroes;
                self.examine_heroes(record)?
            }
            Part::Trees(maze, decisions) => self.examine_trees(record, &maze, decisions)?,
            Part::Walks(maze, walk, walked) => self.examine_walks(record, &maze, &walk, &walked)?,
        };
        Some(self)
    }

    fn examine_heroes(&mut self, record: &mut Record<'_>) -> Option<Vec<Part<'c>>> {
        let maze = Rc::new(Maze::new(record.problem, self.heroes.ideal(), Luck::Worst));
        if self.heroes.is_one() && maze.has_traps() {
            return self.examine_walks(record, &maze, &Walk::default(), &Rc::default());
        }
        if self.heroes.is_one() {
            return self.examine_trees(record, &maze, Decisions::default());
        }
        let mut situation = Situation::at_outset(record.problem, &maze);
        self.appraise(record, &mut situation, tune("HT", 12.0) as u32)?;
        Some(self.heroes.split().map(Part::Heroes).collect())
    }

    fn examine_trees(
        &mut self,
        record: &mut Record<'_>,
        maze: &Rc<Maze>,
        mut decisions: Decisions,
    ) -> Option<Vec<Part<'c>>> {
        let mut situation = Situation::at_outset(record.problem, maze);
        decisions.apply(&mut situation).then_some(())?;
        let (appraisal, loot) = self.appraise(record, &mut situation, tune("TT", 8.0) as u32)?;
        let greedy = Tree::toward(&situation, &loot);
        for tree in [Some(greedy), appraisal.affordable].into_iter().flatten() {
            record.try_areas(maze, &tree.spread(&situation));
        }
        (self.bound >= record.to_beat()).then_some(())?;

        // An area is out of the question if the undug cost of the way there exceeds what the bound can spare.
        let detours = situation.detours(&appraisal.remaining);
        let mut undecided = Vec::new();
        for area in
            (0..maze.len()).filter(|&area| area != EXIT && (1..DEADLY).contains(&situation.cost[area]))
        {
            if could_reach(appraisal.bound - detours[area], record.to_beat()) || tune("FIX", 1.0) == 0.0 {
                undecided.push(area);
            } else {
                decisions.shun(area);
            }
        }
        let doubt = |&area: &Area| {
            let share = appraisal.popularity[area];
            f64::from(situation.cost[area]) * (share * (tune("DOUBT", 1.3) - share) + 0.001)
        };
        let ways = match undecided.into_iter().max_by(|a, b| doubt(a).total_cmp(&doubt(b))) {
            Some(area) => decisions.either_way(area).into(),
            None => vec![decisions],
        };
        Some(ways.into_iter().map(|decisions| Part::Trees(Rc::clone(maze), decisions)).collect())
    }

    fn examine_walks(
        &mut self,
        record: &mut Record<'_>,
        maze: &Rc<Maze>,
        walk: &Walk,
        walked: &Rc<RefCell<Walked>>,
    ) -> Option<Vec<Part<'c>>> {
        let mut situation = Situation::at_outset(record.problem, maze);
        let outset = situation.source;
        if walk.is_over() {
            record.try_areas(maze, &walk.areas(outset));
            return None;
        }
        walk.apply(&mut situation);
        let (_, loot) = self.appraise(record, &mut situation, tune("WT", 6.0) as u32)?;
        if let Some(greedy) = walk.toward(&situation, &loot) {
            record.try_areas(maze, &greedy.areas(outset));
        }
        let walks = walk.continuations(&situation, &mut walked.borrow_mut());
        Some(walks.into_iter().map(|walk| Part::Walks(Rc::clone(maze), walk, Rc::clone(walked))).collect())
    }

    /// Lowers the bound by the life, then by the bag, then by both. Gives the best bag, life aside.
    fn appraise(
        &mut self,
        record: &Record<'_>,
        situation: &mut Situation<'_>,
        tries: u32,
    ) -> Option<(Appraisal, Vec<super::problem::Loot>)> {
        situation.narrow().then_some(())?;
        let loot = record.pack(situation.maze, |area| situation.offers(area), record.to_beat())?;
        let appraisal = prices::appraise(record, situation, self.heroes, self.prices, tries);
        self.prices = appraisal.prices;
        self.bound = self.bound.min(value_of(&loot)).min(best_within(appraisal.bound, record.problem.grain));
        (self.bound >= record.to_beat()).then_some((appraisal, loot))
    }
}
