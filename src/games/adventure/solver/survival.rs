//! Whether any hero gets out alive. With no loot to fetch, a shortest path decides it for each.

use std::rc::Rc;

use super::heroes::{Candidates, Heroes};
use super::maze::{EXIT, Maze};
use super::problem::Problem;
use super::situation::Situation;
use super::tour::Tour;
use crate::engine::Deadline;
use crate::games::adventure::Stats;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Luck {
    /// Every trap hits that can.
    Worst,
    /// Every trap is dodged.
    Best,
}

#[derive(Debug)]
pub enum Survival<T> {
    Possible(T),
    Impossible,
    /// The time ran out.
    Unknown,
}

pub fn find(
    problem: &Problem<'_>,
    candidates: &Candidates,
    luck: Luck,
    deadline: Deadline,
) -> Survival<Tour> {
    // More dexterity than a family's least only buys slots.
    let mut pending: Vec<Heroes<'_>> = candidates.families().map(Heroes::least_dexterous).collect();
    pending.reverse();
    while let Some(heroes) = pending.pop() {
        if let Some(tour) = way_out(problem, heroes.middling(), luck) {
            return Survival::Possible(tour);
        }
        if heroes.is_one() {
            continue;
        }
        if deadline.has_passed() {
            return Survival::Unknown;
        }
        if way_out(problem, heroes.ideal(), luck).is_some() {
            pending.extend(heroes.split());
        }
    }
    Survival::Impossible
}

fn way_out(problem: &Problem<'_>, hero: Stats, luck: Luck) -> Option<Tour> {
    let maze = Rc::new(Maze::new(problem, hero, luck));
    let outset = Situation::at_outset(problem, &maze);
    let areas = [vec![outset.source], outset.way_to(|area| area == EXIT)?].concat();
    Some(Tour { maze, areas, loot: Vec::new() })
}
