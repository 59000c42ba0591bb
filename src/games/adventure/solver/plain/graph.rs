//! The world as one hero meets it: a graph of areas, each with a cost in life.

use std::rc::Rc;

use super::problem::{CLOSED, Problem};
use crate::games::adventure::solver::links::Links;
use crate::games::adventure::solver::loot::Loot;
use crate::games::adventure::solver::verdict::Luck;
use crate::games::adventure::{Id, Sala, Stats, fight};

/// One room that costs life, or all the joined rooms that cost none.
pub type Area = usize;

/// Stands for the hero before the next entrance. It has no room, and can't be entered.
pub const OUTSIDE: Area = 0;
/// It is never merged with its neighbours, since no walk goes on from it.
pub const EXIT: Area = 1;
/// All the rooms that would kill this hero. It has no neighbours.
const LETHAL: Area = 2;

/// A sure win, in outline.
pub struct Tour {
    pub graph: Rc<Graph>,
    /// All that it may enter. If the graph has traps, in the order walked.
    pub areas: Vec<Area>,
    pub loot: Vec<Loot>,
}

pub struct Graph {
    pub hero: Stats,
    /// The life that the hero can lose.
    pub budget: u32,
    /// What each area's monsters take, once.
    pub toll: Vec<u32>,
    /// What its traps take, at every entry.
    pub trap: Vec<u32>,
    area_of: Vec<u32>,
    pub links: Links,
}

impl Graph {
    pub fn new(problem: &Problem<'_>, hero: Stats, luck: Luck) -> Self {
        let motor = problem.game.motor();
        let traps_hit = luck == Luck::Worst && !hero.dodges_every_trap();
        let trap = |room: Id<Sala>| if traps_hit { problem.traps[room.index()] } else { 0 };
        let mut tolls = vec![0; motor.grid.room_count()];
        for &(room, monster) in &problem.monsters {
            let toll = fight::toll(hero, monster).map_or(CLOSED, |toll| toll.min(CLOSED.into()) as u32);
            tolls[room.index()] = CLOSED.min(tolls[room.index()] + toll);
        }
        let toll = |room: Id<Sala>| tolls[room.index()];
        let is_free = |room| toll(room) + trap(room) == 0 && room != motor.exit;

        let mut graph = Self {
            hero,
            budget: hero.life as u32 - 1,
            toll: vec![CLOSED, toll(motor.exit), CLOSED],
            trap: vec![0, trap(motor.exit), 0],
            area_of: vec![LETHAL as u32; tolls.len()],
            links: Links::default(),
        };
        graph.area_of[motor.exit.index()] = EXIT as u32;
        let mut pending = Vec::new();
        for room in motor.grid.rooms() {
            let is_survivable = toll(room) + trap(room) <= graph.budget || room == problem.game.room();
            if graph.area_of(room) != LETHAL || !is_survivable {
                continue;
            }
            let area = graph.len() as u32;
            graph.toll.push(toll(room));
            graph.trap.push(trap(room));
            graph.area_of[room.index()] = area;
            pending.extend(is_free(room).then_some(room));
            while let Some(inside) = pending.pop() {
                for (_, next) in motor.grid.neighbours(inside) {
                    if is_free(next) && std::mem::replace(&mut graph.area_of[next.index()], area) != area {
                        pending.push(next);
                    }
                }
            }
        }
        graph.join_areas(problem);
        graph
    }

    fn join_areas(&mut self, problem: &Problem<'_>) {
        let grid = &problem.game.motor().grid;
        let mut entrances: Vec<Area> = problem.entrances.iter().map(|&room| self.area_of(room)).collect();
        // Then the graph is the same from anywhere in a free area, so that hints never lead in circles.
        let here = self.area_of(problem.game.room());
        if entrances.contains(&here) && self.toll[here] + self.trap[here] == 0 {
            entrances = vec![here];
        }
        let ways_in = entrances.into_iter().flat_map(|area| [(OUTSIDE, area), (area, OUTSIDE)]);
        let doors = grid.rooms().flat_map(|room| grid.neighbours(room).map(move |(_, next)| (room, next)));
        let links = doors.map(|(room, next)| (self.area_of(room), self.area_of(next))).chain(ways_in);
        self.links =
            Links::new(self.len(), links.filter(|&(from, to)| from != to && from != LETHAL && to != LETHAL));
    }

    pub fn len(&self) -> usize {
        self.toll.len()
    }

    /// An area has two costs, a place in the links and about four neighbours.
    pub fn bytes(&self) -> usize {
        size_of::<u32>() * (self.area_of.len() + 7 * self.len())
    }

    pub fn area_of(&self, room: Id<Sala>) -> Area {
        self.area_of[room.index()] as Area
    }

    pub fn holding(&self, loot: &Loot) -> Area {
        self.area_of(loot.room)
    }

    /// Whether the order of the rooms matters, and not only which are entered.
    pub fn has_traps(&self) -> bool {
        self.trap[EXIT + 1..].iter().any(|&trap| trap > 0)
    }
}
