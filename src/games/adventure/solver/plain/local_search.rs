//! A good first answer, by moving points between skills while a greedy tour improves.
//! On a world too large to search, it is the answer.

use std::collections::HashSet;
use std::rc::Rc;

use super::graph::Graph;
use super::incumbent::Incumbent;
use super::subproblem::Subproblem;
use crate::engine::Deadline;
use crate::games::adventure::solver::heroes::Candidates;
use crate::games::adventure::solver::verdict::Luck;
use crate::games::adventure::{Skill, Stats};

/// The points moved at a time. Four of dexterity make a slot, so less gains little.
const STEPS: [i32; 3] = [16, 8, 4];

pub fn improve(incumbent: &mut Incumbent<'_>, candidates: &Candidates, deadline: Deadline) {
    let (heroes, mut tried) = (candidates.all(), HashSet::new());
    let mut try_near = |incumbent: &mut Incumbent<'_>, target| {
        if let Some(hero) =
            heroes.nearest(target).filter(|&hero| !deadline.has_passed() && tried.insert(hero))
        {
            try_hero(incumbent, hero);
        }
    };
    // The first tries put most points in defence, which opens rooms, and the rest in the bag.
    let armoured = heroes.ideal().defence.min(heroes.spare() * 2 / 3);
    for defence in [armoured, armoured * 2 / 3] {
        let rest = heroes.spare() - defence;
        try_near(incumbent, Stats { attack: rest / 3, defence, dexterity: rest * 2 / 3 + 3, ..Stats::LEAST });
    }
    for points in STEPS {
        let mut before = None;
        while before.replace(incumbent.value) != Some(incumbent.value) {
            for (from, to) in Skill::ALL.into_iter().flat_map(|from| Skill::ALL.map(|to| (from, to))) {
                let best = incumbent.best.graph.hero;
                let target = best.with(from, best[from] - points);
                try_near(incumbent, target.with(to, target[to] + points));
            }
        }
    }
}

fn try_hero(incumbent: &mut Incumbent<'_>, hero: Stats) {
    let graph = Rc::new(Graph::new(incumbent.problem, hero, Luck::Worst));
    let mut sub = Subproblem::root(incumbent.problem, &graph);
    if let Some(loot) = sub.prune_areas().then(|| incumbent.best_bag(&sub)).flatten() {
        incumbent.try_for(&graph, &sub, &loot);
    }
}
