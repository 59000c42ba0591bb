//! The ways that need no fight and no payment, by Dijkstra's algorithm.

use std::cmp::Reverse;
use std::collections::{BinaryHeap, VecDeque};

use rustc_hash::FxHashMap;

use super::{Sighting, Thing, no_item};
use crate::engine::Language;
use crate::games::adventure::{Adventure, Barrier, Id, IdSet, Phase, Sala, Way};

/// Lists the rooms that the hero can walk up to: those with the least harm from traps on the way first, then
/// the nearest, then in reading order. No walk goes on past a monster, a barrier or the exit, and none enters
/// what looks like wall.
pub struct Walks<'g, Known> {
    game: &'g Adventure,
    /// No walk goes on through a room of which this is false.
    is_known: Known,
    came_from: FxHashMap<Id<Sala>, Id<Sala>>,
    barriers_met: IdSet<Barrier>,
    pending: BinaryHeap<Reverse<Pending>>,
}

/// `beyond` looks through no more rooms, since it is asked of every obstacle in a list.
const ROOMS_BEYOND: usize = 200;

/// The harm, the steps, a room and the one before it.
type Pending = (i64, u32, Id<Sala>, Id<Sala>);

/// The last step of a walk.
#[derive(Clone, Copy)]
pub struct Stop {
    pub room: Id<Sala>,
    pub from: Id<Sala>,
    pub way: Way,
    /// The most life that traps can take before this room.
    pub harm: i64,
}

impl<'g, Known: Fn(Id<Sala>) -> bool> Walks<'g, Known> {
    pub fn new(game: &'g Adventure, is_known: Known) -> Self {
        let here = game.room();
        let came_from = FxHashMap::from_iter([(here, here)]);
        let mut walks =
            Self { game, is_known, came_from, barriers_met: IdSet::default(), pending: BinaryHeap::new() };
        if matches!(game.phase(), Phase::Loot | Phase::Move) && here != game.motor().exit {
            walks.go_on(here, 0, 0);
        }
        walks
    }

    /// Gives the answers that walk to a stop which has been listed. They take no item on the way.
    pub fn answers(&self, stop: Stop, language: Language) -> Vec<String> {
        let (game, mut answers, mut room, mut from) = (self.game, Vec::new(), stop.room, stop.from);
        loop {
            answers.extend(self.way(from, room).map(|way| way.answer(language)));
            let is_first = from == game.room();
            if if is_first { game.phase() == Phase::Loot } else { game.items_in(from).next().is_some() } {
                answers.push(no_item(language));
            }
            if is_first {
                return answers.into_iter().rev().map(str::to_owned).collect();
            }
            (room, from) = (from, self.came_from[&from]);
        }
    }

    /// Lists what a monster, a barrier or a lever opens the way to: the tiles that it guards, and then all that
    /// lies behind it up to the next obstacles. Every walk that costs nothing must have been listed.
    pub fn beyond(&self, Stop { room: obstacle, .. }: Stop) -> Vec<Sighting<'g>> {
        let (game, motor) = (self.game, self.game.motor());
        let is_known = |room: &Id<Sala>| (self.is_known)(*room) && !game.is_concealed(*room);
        let blocks = |room| game.monsters_in(room).next().is_some() || game.barrier_in(room).is_some();
        let gates = motor.floors.gates.iter().filter(|gate| gate.guards.binary_search(&obstacle).is_ok());
        let mut found: Vec<_> = gates.filter_map(|gate| gate.tiles.iter().copied().find(is_known)).collect();
        let mut seen: IdSet<_> = found.iter().copied().chain([obstacle]).collect();
        let mut pending = VecDeque::from_iter(blocks(obstacle).then_some(obstacle));
        while let Some(room) = pending.pop_front().filter(|_| found.len() < ROOMS_BEYOND) {
            for next in motor.ways(room).map(|(_, next)| next).filter(is_known) {
                let is_met =
                    motor.barrier_in(next).is_some_and(|barrier| self.barriers_met.contains(barrier.id));
                if !is_met && !self.came_from.contains_key(&next) && seen.insert(next) {
                    found.push(next);
                    pending.extend((!blocks(next) && next != motor.exit).then_some(next));
                }
            }
        }
        let sightings = found.into_iter().filter_map(|room| game.sighting(room));
        sightings
            .filter(|seen| !matches!(seen.thing, Thing::Sign { .. } | Thing::Stairs { direction: Way::Down }))
            .collect()
    }

    fn way(&self, from: Id<Sala>, to: Id<Sala>) -> Option<Way> {
        self.game.motor().ways(from).find(|&(_, next)| next == to).map(|(way, _)| way)
    }

    fn go_on(&mut self, room: Id<Sala>, harm: i64, steps: u32) {
        let unreached = self
            .game
            .motor()
            .ways(room)
            .filter(|(_, next)| !self.came_from.contains_key(next) && !self.game.is_concealed(*next));
        self.pending.extend(unreached.map(|(_, next)| Reverse((harm, steps + 1, next, room))));
    }
}

impl<Known: Fn(Id<Sala>) -> bool> Iterator for Walks<'_, Known> {
    type Item = Stop;

    fn next(&mut self) -> Option<Stop> {
        let (game, motor) = (self.game, self.game.motor());
        loop {
            let Reverse((harm, steps, room, from)) = self.pending.pop()?;
            if self.came_from.contains_key(&room) {
                continue;
            }
            let stop = Stop { room, from, way: self.way(from, room)?, harm };
            if let Some(barrier) = game.barrier(from, stop.way) {
                // The room may yet be reached by another side.
                if self.barriers_met.insert(barrier.id) {
                    return Some(stop);
                }
                continue;
            }
            self.came_from.insert(room, from);
            if game.monsters_in(room).next().is_none() && room != motor.exit && (self.is_known)(room) {
                self.go_on(room, harm + motor.worst_trap_damage(room, game.hero().stats.dexterity), steps);
            }
            return Some(stop);
        }
    }
}
