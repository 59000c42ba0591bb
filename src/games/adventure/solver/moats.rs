//! A lower bound on what it costs to reach areas, by dual ascent.
//!
//! A moat is a set of areas that every path from the hero to some goal must cross. Each goal digs
//! moats around itself, and no area is dug deeper in all than its cost. Then any tour pays at least
//! the depth of the moats of the goals that it reaches. A goal stops digging when a path of spent areas
//! joins it to the hero, or when it has dug as much as its prize: then it is as well left alone.
//!
//! A moat that leaves the exit outside is crossed again on the way back. Traps fire at both crossings,
//! so for such a moat they count double.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use super::maze::{Area, EXIT};
use super::problem::DEADLY;
use super::situation::Situation;
use crate::engine::Deadline;

/// Its buffers are kept from one digging to the next.
pub struct Moats<'s> {
    situation: &'s Situation<'s>,
    /// What is left of each area's cost.
    pub remaining: Vec<f64>,
    /// The part of that which is paid at every entry.
    repeated: Vec<f64>,
    /// What each goal can still dig.
    allowance: Vec<f64>,
    /// Joined to the hero by spent areas.
    is_joined: Vec<bool>,
    seen_in: Vec<u32>,
    turn: u32,
    goals: BinaryHeap<Reverse<(u32, u32)>>,
    inside: Vec<Area>,
    moat: Vec<Area>,
    borders_exit: bool,
}

impl<'s> Moats<'s> {
    pub fn new(situation: &'s Situation<'s>) -> Self {
        let areas = situation.maze.len();
        Self {
            situation,
            remaining: vec![0.0; areas],
            repeated: vec![0.0; areas],
            allowance: vec![0.0; areas],
            is_joined: vec![false; areas],
            seen_in: vec![0; areas],
            turn: 0,
            goals: BinaryHeap::new(),
            inside: Vec::new(),
            moat: Vec::new(),
            borders_exit: false,
        }
    }

    /// The depth of all the moats, in coins. It holds as a bound even if the deadline cuts it short.
    pub fn dig(&mut self, life_price: f64, prizes: &[f64], deadline: Deadline) -> f64 {
        let situation = self.situation;
        for (area, &cost) in situation.cost.iter().enumerate() {
            self.remaining[area] = if cost < DEADLY { life_price * f64::from(cost) } else { f64::INFINITY };
            self.repeated[area] = life_price * f64::from(situation.maze.trap[area]);
            self.allowance[area] = prizes[area];
        }
        for &area in &situation.required {
            self.allowance[area] = f64::INFINITY;
        }
        self.is_joined.fill(false);
        (self.remaining[situation.source], self.is_joined[situation.source]) = (0.0, true);
        self.goals.clear();
        self.goals.extend(
            (0..prizes.len())
                .filter(|&area| self.allowance[area] > 0.0)
                .map(|area| Reverse((0, area as u32))),
        );

        // Short moats first: they use up the fewest areas for their depth.
        let mut depth = 0.0;
        while let Some(Reverse((_, goal))) = self.goals.pop() {
            depth += self.dig_around(goal as Area);
            if self.turn.is_multiple_of(64) && deadline.has_passed() {
                break;
            }
        }
        depth
    }

    /// Digs until the goal is done, or another has a shorter moat.
    fn dig_around(&mut self, goal: Area) -> f64 {
        self.turn += 1;
        self.seen_in[goal] = self.turn;
        self.inside.clear();
        self.moat.clear();
        self.moat.push(goal);
        self.borders_exit = goal == EXIT;
        let mut depth = 0.0;
        while self.widen(goal) {
            let rival = self.goals.peek().map_or(u32::MAX, |&Reverse((length, _))| length);
            if self.moat.len() as u32 > rival.saturating_add(rival / 4).max(1) {
                self.goals.push(Reverse((self.moat.len() as u32, goal as u32)));
                return depth;
            }
            let is_crossed_twice = !self.inside.is_empty() && !self.borders_exit;
            let again = |repeated: f64| if is_crossed_twice { repeated } else { 0.0 };
            let depths = self.moat.iter().map(|&area| self.remaining[area] + again(self.repeated[area]));
            let step = depths.fold(self.allowance[goal], f64::min);
            if step == f64::INFINITY {
                break;
            }
            for &area in &self.moat {
                let (remaining, repeated) = (&mut self.remaining[area], &mut self.repeated[area]);
                let twice = again(*repeated).min(step / 2.0);
                *remaining = (*remaining + twice - step).max(0.0);
                *repeated = (*repeated - twice).min(*remaining);
            }
            depth += step;
            self.allowance[goal] -= step;
            if self.allowance[goal] == 0.0 {
                break;
            }
        }
        self.allowance[goal] = 0.0;
        depth
    }

    /// Moves the moat out past its spent areas. False if the goal needs no more moats.
    fn widen(&mut self, goal: Area) -> bool {
        let mut at = 0;
        while let Some(&area) = self.moat.get(at) {
            if self.remaining[area] > 0.0 {
                at += 1;
                continue;
            }
            if self.is_joined[area] {
                // The exit's neighbours are not joined to each other through it.
                for &inside in self.inside.iter().filter(|_| goal != EXIT) {
                    self.is_joined[inside] = true;
                }
                return false;
            }
            if area != goal && self.allowance[area] == f64::INFINITY {
                // That required area will dig the rest of the way.
                return false;
            }
            self.inside.push(self.moat.swap_remove(at));
            for next in self.situation.maze.neighbours(area) {
                let is_new = std::mem::replace(&mut self.seen_in[next], self.turn) != self.turn;
                self.borders_exit |= next == EXIT;
                if is_new && next != EXIT && self.remaining[next] < f64::INFINITY {
                    self.moat.push(next);
                }
            }
        }
        true
    }
}
