//! A lower bound on what it costs to reach nodes. `docs/development/solver.md` says why it holds.
//!
//! A cut is a set of nodes that every path from the hero to some goal must cross. Each goal raises the
//! duals of its cuts until nodes with no reduced cost join it to the hero, or they add up to its prize.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use super::links::Links;
use crate::engine::Deadline;

/// Reading the clock costs about as much as one goal does.
const GOALS_PER_CLOCK: u32 = 64;

/// What a tour pays and gains at one node.
#[derive(Clone, Copy, Default)]
pub struct Terms {
    /// It is infinite if the node can't be entered.
    pub cost: f64,
    /// This part of the cost is paid again at every entry.
    pub repeated: f64,
    /// It is infinite if the node must be reached.
    pub prize: f64,
}

/// Its buffers are kept from one run to the next.
pub struct DualAscent<'s> {
    links: &'s Links,
    exit: usize,
    /// Each node's cost, less the duals of the cuts that hold it.
    pub reduced: Vec<f64>,
    repeated: Vec<f64>,
    /// How far each goal can still raise its duals.
    allowance: Vec<f64>,
    /// Whether nodes with no reduced cost join it to the hero.
    is_joined: Vec<bool>,
    seen_in: Vec<u32>,
    turn: u32,
    goals: BinaryHeap<Reverse<(u32, u32)>>,
    inside: Vec<usize>,
    cut: Vec<usize>,
    borders_exit: bool,
}

impl<'s> DualAscent<'s> {
    pub fn new(links: &'s Links, exit: usize) -> Self {
        let nodes = links.node_count();
        Self {
            links,
            exit,
            reduced: vec![0.0; nodes],
            repeated: vec![0.0; nodes],
            allowance: vec![0.0; nodes],
            is_joined: vec![false; nodes],
            seen_in: vec![0; nodes],
            turn: 0,
            goals: BinaryHeap::new(),
            inside: Vec::new(),
            cut: Vec::new(),
            borders_exit: false,
        }
    }

    /// Gives the sum of the duals, for a hero who stands at any of the sources. It is a bound even if the
    /// deadline interrupts it.
    pub fn run(
        &mut self,
        terms: impl Iterator<Item = Terms>,
        sources: impl Iterator<Item = usize>,
        deadline: Deadline,
    ) -> f64 {
        for (node, Terms { cost, repeated, prize }) in terms.enumerate() {
            (self.reduced[node], self.repeated[node], self.allowance[node]) = (cost, repeated, prize);
        }
        self.is_joined.fill(false);
        for source in sources {
            (self.reduced[source], self.is_joined[source]) = (0.0, true);
        }
        self.goals.clear();
        self.goals.extend(
            (0..self.reduced.len())
                .filter(|&node| self.allowance[node] > 0.0)
                .map(|node| Reverse((0, node as u32))),
        );

        // Small cuts go first, since they use up the fewest nodes for what they add.
        let mut total = 0.0;
        while let Some(Reverse((_, goal))) = self.goals.pop() {
            total += self.raise_duals(goal as usize);
            if self.turn.is_multiple_of(GOALS_PER_CLOCK) && deadline.has_passed() {
                break;
            }
        }
        total
    }

    /// Raises duals until the goal is done, or another has a cut that is a fifth smaller.
    fn raise_duals(&mut self, goal: usize) -> f64 {
        self.turn += 1;
        self.seen_in[goal] = self.turn;
        self.inside.clear();
        self.cut.clear();
        self.cut.push(goal);
        self.borders_exit = goal == self.exit;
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
            let slacks = self.cut.iter().map(|&node| self.reduced[node] + again(self.repeated[node]));
            let step = slacks.fold(self.allowance[goal], f64::min);
            if step == f64::INFINITY {
                break;
            }
            for &node in &self.cut {
                let (reduced, repeated) = (&mut self.reduced[node], &mut self.repeated[node]);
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

    /// Moves the cut out past its saturated nodes. False if the goal needs no more cuts.
    fn widen(&mut self, goal: usize) -> bool {
        let mut at = 0;
        while let Some(&node) = self.cut.get(at) {
            if self.reduced[node] > 0.0 {
                at += 1;
                continue;
            }
            if self.is_joined[node] {
                // The exit's neighbours are not joined to each other through it.
                for &inside in self.inside.iter().filter(|_| goal != self.exit) {
                    self.is_joined[inside] = true;
                }
                return false;
            }
            if node != goal && self.allowance[node] == f64::INFINITY {
                // That required node will pay for the rest of the way.
                return false;
            }
            self.inside.push(self.cut.swap_remove(at));
            for next in self.links.of(node) {
                let is_new = std::mem::replace(&mut self.seen_in[next], self.turn) != self.turn;
                self.borders_exit |= next == self.exit;
                if is_new && next != self.exit && self.reduced[next] < f64::INFINITY {
                    self.cut.push(next);
                }
            }
        }
        true
    }
}
