//! A lower bound on what it costs to reach areas. `docs/solver.md` says why it holds.
//!
//! A cut is a set of areas that every path from the hero to some goal must cross. Each goal raises the
//! duals of its cuts until areas with no reduced cost join it to the hero, or they add up to its prize.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use super::graph::{Area, EXIT};
use super::problem::DEADLY;
use super::subproblem::Subproblem;
use crate::engine::Deadline;

/// Reading the clock costs about as much as one goal does.
const GOALS_PER_CLOCK: u32 = 64;

/// Its buffers are kept from one run to the next.
pub struct DualAscent<'s> {
    sub: &'s Subproblem<'s>,
    /// Each area's cost, less the duals of the cuts that hold it.
    pub reduced: Vec<f64>,
    /// The part of that which is paid at every entry.
    repeated: Vec<f64>,
    /// How far each goal can still raise its duals.
    allowance: Vec<f64>,
    /// Whether areas with no reduced cost join it to the hero.
    is_joined: Vec<bool>,
    seen_in: Vec<u32>,
    turn: u32,
    goals: BinaryHeap<Reverse<(u32, u32)>>,
    inside: Vec<Area>,
    cut: Vec<Area>,
    borders_exit: bool,
}

impl<'s> DualAscent<'s> {
    pub fn new(sub: &'s Subproblem<'s>) -> Self {
        let areas = sub.graph.len();
        Self {
            sub,
            reduced: vec![0.0; areas],
            repeated: vec![0.0; areas],
            allowance: vec![0.0; areas],
            is_joined: vec![false; areas],
            seen_in: vec![0; areas],
            turn: 0,
            goals: BinaryHeap::new(),
            inside: Vec::new(),
            cut: Vec::new(),
            borders_exit: false,
        }
    }

    /// The sum of the duals, in coins. It is a bound even if the deadline interrupts it.
    pub fn run(&mut self, life_price: f64, prizes: &[f64], deadline: Deadline) -> f64 {
        let sub = self.sub;
        for (area, &cost) in sub.cost.iter().enumerate() {
            self.reduced[area] = if cost < DEADLY { life_price * f64::from(cost) } else { f64::INFINITY };
            self.repeated[area] = life_price * f64::from(sub.graph.trap[area]);
            self.allowance[area] = prizes[area];
        }
        for &area in &sub.required {
            self.allowance[area] = f64::INFINITY;
        }
        self.is_joined.fill(false);
        (self.reduced[sub.source], self.is_joined[sub.source]) = (0.0, true);
        self.goals.clear();
        self.goals.extend(
            (0..prizes.len())
                .filter(|&area| self.allowance[area] > 0.0)
                .map(|area| Reverse((0, area as u32))),
        );

        // Small cuts go first, since they use up the fewest areas for what they add.
        let mut total = 0.0;
        while let Some(Reverse((_, goal))) = self.goals.pop() {
            total += self.raise_duals(goal as Area);
            if self.turn.is_multiple_of(GOALS_PER_CLOCK) && deadline.has_passed() {
                break;
            }
        }
        total
    }

    /// Raises duals until the goal is done, or another has a cut that is a fifth smaller.
    fn raise_duals(&mut self, goal: Area) -> f64 {
        self.turn += 1;
        self.seen_in[goal] = self.turn;
        self.inside.clear();
        self.cut.clear();
        self.cut.push(goal);
        self.borders_exit = goal == EXIT;
        let mut total = 0.0;
        while self.widen(goal) {
            let rival = self.goals.peek().map_or(u32::MAX, |&Reverse((length, _))| length);
            if self.cut.len() as u32 > rival.saturating_add(rival / 4).max(1) {
                self.goals.push(Reverse((self.cut.len() as u32, goal as u32)));
                return total;
            }
            // A cut that leaves the exit outside is crossed again on the way back.
            let is_crossed_twice = !self.inside.is_empty() && !self.borders_exit;
            let again = |repeated: f64| if is_crossed_twice { repeated } else { 0.0 };
            let slacks = self.cut.iter().map(|&area| self.reduced[area] + again(self.repeated[area]));
            let step = slacks.fold(self.allowance[goal], f64::min);
            if step == f64::INFINITY {
                break;
            }
            for &area in &self.cut {
                let (reduced, repeated) = (&mut self.reduced[area], &mut self.repeated[area]);
                let twice = again(*repeated).min(step / 2.0);
                *reduced = (*reduced + twice - step).max(0.0);
                *repeated = (*repeated - twice).min(*reduced);
            }
            total += step;
            self.allowance[goal] -= step;
            if self.allowance[goal] == 0.0 {
                break;
            }
        }
        self.allowance[goal] = 0.0;
        total
    }

    /// Moves the cut out past its saturated areas. False if the goal needs no more cuts.
    fn widen(&mut self, goal: Area) -> bool {
        let mut at = 0;
        while let Some(&area) = self.cut.get(at) {
            if self.reduced[area] > 0.0 {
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
                // That required area will pay for the rest of the way.
                return false;
            }
            self.inside.push(self.cut.swap_remove(at));
            for next in self.sub.graph.neighbours(area) {
                let is_new = std::mem::replace(&mut self.seen_in[next], self.turn) != self.turn;
                self.borders_exit |= next == EXIT;
                if is_new && next != EXIT && self.reduced[next] < f64::INFINITY {
                    self.cut.push(next);
                }
            }
        }
        true
    }
}
