//! Whether any hero gets out alive. With no loot to fetch, a shortest path decides it for each.

use std::rc::Rc;

use super::graph::{EXIT, Graph, Tour};
use super::problem::Problem;
use super::subproblem::Subproblem;
use crate::engine::{Deadline, Limit};
use crate::games::adventure::solver::heroes::{Candidates, Heroes};
use crate::games::adventure::solver::verdict::{Luck, Survival};
use crate::games::adventure::{Adventure, Stats};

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
        if let Some(tour) = way_out(problem, heroes.midpoint(), luck) {
            return Survival::Possible(tour);
        }
        if heroes.is_one() {
            continue;
        }
        if deadline.has_passed() {
            return Survival::Unknown(Limit::Time);
        }
        if way_out(problem, heroes.ideal(), luck).is_some() {
            pending.extend(heroes.split());
        }
    }
    Survival::Impossible
}

fn way_out(problem: &Problem<'_>, hero: Stats, luck: Luck) -> Option<Tour> {
    let graph = Rc::new(Graph::new(problem, hero, luck));
    let outset = Subproblem::root(problem, &graph);
    let areas = [vec![outset.source], outset.way_to(|area| area == EXIT)?].concat();
    Some(Tour { graph, areas, loot: Vec::new() })
}

pub fn survivor(game: &Adventure, hero: Option<Stats>, luck: Luck, deadline: Deadline) -> Survival<Stats> {
    let problem = Problem::without_loot(game);
    match find(&problem, &problem.candidates(hero), luck, deadline) {
        Survival::Possible(tour) => Survival::Possible(tour.graph.hero),
        Survival::Impossible => Survival::Impossible,
        Survival::Unknown(limit) => Survival::Unknown(limit),
    }
}
