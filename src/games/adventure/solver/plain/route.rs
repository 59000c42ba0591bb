//! From a tour's outline to its rooms.

use super::graph::{Area, Tour};
use super::problem::Problem;
use crate::games::adventure::paths::Paths;
use crate::games::adventure::solver::loot::{Loot, value_of};
use crate::games::adventure::solver::plan::{Hero, Plan};
use crate::games::adventure::{Coins, Id, Phase, Sala};

pub fn plan(problem: &Problem<'_>, tour: &Tour) -> Plan {
    let graph = &tour.graph;
    let mut is_allowed = vec![false; graph.len()];
    tour.areas.iter().for_each(|&area| is_allowed[area] = true);
    // Without traps, two doors of the hero's room are joined through it for nothing.
    is_allowed[graph.area_of(problem.game.room())] |=
        problem.game.phase() == Phase::Move && !graph.has_traps();

    let exit = problem.game.motor().exit;
    let turn =
        |loot: &Loot| tour.areas.iter().position(|&area| graph.has_traps() && area == graph.holding(loot));
    let mut goals: Vec<_> =
        tour.loot.iter().filter(|loot| loot.room != exit).map(|loot| (turn(loot), loot.room)).collect();
    let mut rooms = Vec::from_iter(problem.is_past_first_traps().then_some(problem.game.room()));
    loop {
        goals.retain(|(_, room)| !rooms.contains(room));
        let first_turn = goals.iter().map(|goal| goal.0).min();
        let is_goal = |room| first_turn.map_or(room == exit, |turn| goals.contains(&(turn, room)));
        rooms.extend(leg(problem, tour, &is_allowed, rooms.last().copied(), is_goal));
        if first_turn.is_none() {
            break;
        }
    }
    let coins = problem.game.hero().coins + Coins(value_of(&tour.loot));
    let hero = if problem.game.phase().has_hero() { Hero::of(problem.game) } else { graph.hero.into() };
    Plan { rooms, items: tour.loot.iter().map(|loot| loot.item).collect(), ..Plan::new(hero, coins.into()) }
}

/// The rooms on the way to the nearest goal: by the least damage from traps, then the fewest steps.
fn leg(
    problem: &Problem<'_>,
    tour: &Tour,
    is_allowed: &[bool],
    from: Option<Id<Sala>>,
    is_goal: impl Fn(Id<Sala>) -> bool,
) -> Vec<Id<Sala>> {
    let motor = problem.game.motor();
    let area = |room| -> Area { tour.graph.area_of(room) };
    let entry = |room| (u64::from(tour.graph.trap[area(room)]) << 32) + 1;
    let mut paths = Paths::new(motor.grid.room_count());
    if let Some(room) = from {
        paths.start(room.index(), 0);
    } else {
        let entrances = problem.entrances.iter().filter(|&&room| is_allowed[area(room)]);
        entrances.for_each(|&room| paths.start(room.index(), entry(room)));
    }
    while let Some((index, cost)) = paths.pop() {
        let room = Id::new(index);
        if is_goal(room) {
            return paths.to(index).into_iter().skip(from.is_some().into()).map(Id::new).collect();
        }
        for (_, next) in
            motor.grid.neighbours(room).filter(|&(_, next)| room != motor.exit && is_allowed[area(next)])
        {
            paths.offer(index, next.index(), cost + entry(next));
        }
    }
    unreachable!("a tour's areas are joined, and hold its loot and the exit")
}
