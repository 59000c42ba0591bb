//! A good first answer, by moving points between skills while a greedy tour improves.
//! On a world too large to search, it is the answer.

use std::collections::HashSet;
use std::rc::Rc;

use super::heroes::Candidates;
use super::maze::Maze;
use super::situation::Situation;
use super::survival::Luck;
use super::tour::Record;
use super::tree::Tree;
use super::walk::Walk;
use crate::authoring::Deadline;
use crate::games::adventure::{Skill, Stats};

pub fn improve(record: &mut Record<'_>, candidates: &Candidates, deadline: Deadline) {
    let mut tried = HashSet::new();
    for points in [0, 32, 16, 8, 4] {
        loop {
            let value = record.value;
            for (from, to) in Skill::ALL.into_iter().flat_map(|from| Skill::ALL.map(|to| (from, to))) {
                let best = record.best.maze.hero;
                let wish = best.with(from, best[from] - points);
                let hero = candidates.all().nearest(wish.with(to, wish[to] + points));
                if let Some(hero) = hero.filter(|&hero| tried.insert(hero)) {
                    try_hero(record, hero);
                }
                if deadline.has_passed() {
                    return;
                }
            }
            if record.value == value {
                break;
            }
        }
    }
}

fn try_hero(record: &mut Record<'_>, hero: Stats) {
    let maze = Rc::new(Maze::new(record.problem, hero, Luck::Worst));
    let mut situation = Situation::at_outset(record.problem, &maze);
    if !situation.narrow() {
        return;
    }
    let Some(loot) = record.pack(&maze, |area| situation.offers(area), record.to_beat()) else { return };
    if !maze.has_traps() {
        record.try_areas(&maze, &Tree::toward(&situation, &loot).spread(&situation));
    } else if let Some(walk) = Walk::default().toward(&situation, &loot) {
        record.try_areas(&maze, &walk.areas(situation.source));
    }
}
