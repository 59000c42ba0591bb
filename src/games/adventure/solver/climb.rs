//! A good first answer, by moving points between skills while a greedy tour improves.
//! On a world too large to search, it is the answer.

use std::collections::HashSet;
use std::rc::Rc;

use super::heroes::Candidates;
use super::maze::Maze;
use super::situation::Situation;
use super::survival::Luck;
use super::tour::Record;
use crate::engine::Deadline;
use crate::games::adventure::{Skill, Stats};

pub fn improve(record: &mut Record<'_>, candidates: &Candidates, deadline: Deadline) {
    let (heroes, mut tried) = (candidates.all(), HashSet::new());
    let mut try_near = |record: &mut Record<'_>, wish| {
        if let Some(hero) = heroes.nearest(wish).filter(|&hero| !deadline.has_passed() && tried.insert(hero))
        {
            try_hero(record, hero);
        }
    };
    // Defence opens the world, and the rest of the points carry it off.
    let armoured = heroes.ideal().defence.min(heroes.spare() * 2 / 3);
    for defence in [armoured, armoured * 2 / 3] {
        let rest = heroes.spare() - defence;
        try_near(record, Stats { attack: rest / 3, defence, dexterity: rest * 2 / 3 + 3, ..Stats::LEAST });
    }
    for points in [16, 8, 4] {
        let mut before = None;
        while before.replace(record.value) != Some(record.value) {
            for (from, to) in Skill::ALL.into_iter().flat_map(|from| Skill::ALL.map(|to| (from, to))) {
                let best = record.best.maze.hero;
                let wish = best.with(from, best[from] - points);
                try_near(record, wish.with(to, wish[to] + points));
            }
        }
    }
}

fn try_hero(record: &mut Record<'_>, hero: Stats) {
    let maze = Rc::new(Maze::new(record.problem, hero, Luck::Worst));
    let mut situation = Situation::at_outset(record.problem, &maze);
    if let Some(loot) = situation.narrow().then(|| record.best_bag(&situation)).flatten() {
        record.try_for(&maze, &situation, &loot);
    }
}
