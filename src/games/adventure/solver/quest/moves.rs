//! The states of the search, and the moves between them. `docs/solver.md` says why no others are needed.

use std::collections::BinaryHeap;

use super::map::{Entrance, Node};
use super::node_set::NodeSet;
use super::problem::Problem;
use crate::games::adventure::Stats;

/// A move clears nodes until one gives something. It stops at this many, to keep the moves few.
const MOST_STEPS: usize = 4;

#[derive(Clone)]
pub struct State {
    pub cleared: NodeSet,
    pub stats: Stats,
    /// Of the nodes that the hero can walk between for nothing, this is the lowest.
    pub at: Node,
}

/// The nodes that a move clears by choice, in order.
#[derive(Clone, Copy, Default)]
pub struct Steps {
    nodes: [u32; MOST_STEPS],
    count: u8,
}

impl Steps {
    pub fn nodes(&self) -> impl Iterator<Item = Node> {
        self.nodes[..self.count.into()].iter().map(|&node| node as Node)
    }

    fn and(mut self, node: Node) -> Self {
        self.nodes[usize::from(self.count)] = node as u32;
        self.count += 1;
        self
    }
}

/// Where the hero stands, and with how much life, in one of the states that have cleared the same nodes.
#[derive(Clone, Copy)]
pub struct Source {
    pub at: u32,
    pub life: i32,
    /// The caller's name for that state.
    pub id: u32,
}

impl Source {
    pub fn of(state: &State, id: u32) -> Self {
        Self { at: state.at as u32, life: state.stats.life, id }
    }
}

/// The most life that a walk brings to a node, and the `id` of its source. It is 0 if none gets there.
#[derive(Clone, Copy, Default)]
pub struct Reach {
    pub life: i32,
    source: u32,
}

pub struct Move {
    pub source: u32,
    pub steps: Steps,
    pub state: State,
}

impl Problem<'_> {
    /// Gives the state after the game's next step, and tells `on_clear` of each node that it clears.
    pub fn set_out(&self, entrance: Entrance, mut on_clear: impl FnMut(Node)) -> Option<State> {
        let mut state = State { cleared: self.empty_rooms(), stats: self.hero, at: entrance.room };
        if let Some(door) = entrance.door {
            state.cleared.insert(door);
            on_clear(door);
        }
        let cost = self.map.toll(entrance.room, state.stats) + self.first_trap(entrance.room);
        (cost < state.stats.life.into()).then(|| {
            self.clear(&mut state, entrance.room, cost, &mut on_clear);
            self.take_free_rooms(&mut state, on_clear);
            state
        })
    }

    /// Gives the attack and defence that these nodes' bonuses lead to.
    pub fn stats_after(&self, cleared: &NodeSet) -> Stats {
        (0..self.map.first_door)
            .filter(|&node| cleared.contains(node))
            .fold(self.hero, |stats, node| self.with_gain(stats, node))
    }

    /// Adds the moves from the states that have cleared these nodes. To each node, only the best goes.
    pub fn add_moves(&self, cleared: &NodeSet, sources: &[Source], moves: &mut Vec<Move>) {
        let state = State { cleared: cleared.clone(), stats: self.stats_after(cleared), at: 0 };
        self.go_on(&state, sources, Steps::default(), &vec![0; self.map.len()], moves);
    }

    /// Replays a move, and tells `on_clear` of each node that it clears.
    pub fn replay(&self, mut state: State, steps: Steps, mut on_clear: impl FnMut(Node)) -> Option<State> {
        for node in steps.nodes() {
            let life = self.walk(&state.cleared, &[Source::of(&state, 0)]).0[node].life;
            state = self.enter(&state, life, node, &mut on_clear)?;
        }
        Some(state)
    }

    /// `direct` is the life that reaches each node without the steps so far, less the tolls of those steps.
    fn go_on(&self, state: &State, sources: &[Source], steps: Steps, direct: &[i32], moves: &mut Vec<Move>) {
        let (best, frontier) = self.walk(&state.cleared, sources);
        // Steps that gave nothing can wait, unless they lead the way to this node.
        for node in frontier.into_iter().filter(|&node| best[node].life > direct[node]) {
            let (Reach { life, source }, steps, mut is_rewarded) = (best[node], steps.and(node), false);
            let Some(next) = self.enter(state, life, node, |node| is_rewarded |= self.has_reward[node])
            else {
                continue;
            };
            if is_rewarded || node == self.map.exit || usize::from(steps.count) == MOST_STEPS {
                moves.push(Move { source, steps, state: next });
                continue;
            }
            let toll = life - next.stats.life - self.trap[node] as i32;
            let direct: Vec<i32> = best
                .iter()
                .zip(direct)
                .map(|(best, &direct)| (best.life.max(direct) - toll).max(0))
                .collect();
            self.go_on(&next, &[Source::of(&next, source)], steps, &direct, moves);
        }
    }

    /// Walks the cleared nodes by Dijkstra's algorithm. Gives the most life that is left in each, or just
    /// before each of the others, with its source; and those others.
    pub fn walk(&self, cleared: &NodeSet, sources: &[Source]) -> (Vec<Reach>, Vec<Node>) {
        let mut best = vec![Reach::default(); self.map.len()];
        let mut queue: BinaryHeap<_> =
            sources.iter().map(|source| (source.life, source.at as Node, source.id)).collect();
        let (mut frontier, mut region) = (Vec::with_capacity(16), Vec::with_capacity(16));
        while let Some((life, first, id)) = queue.pop() {
            if best[first].life > 0 {
                continue;
            }
            best[first] = Reach { life, source: id };
            region.push(first);
            while let Some(node) = region.pop() {
                for next in self.map.links.of(node) {
                    if best[next].life > 0 {
                        continue;
                    }
                    let is_cleared = cleared.contains(next);
                    if !is_cleared || self.trap[next] == 0 {
                        best[next] = Reach { life, source: id };
                        if is_cleared { &mut region } else { &mut frontier }.push(next);
                    } else if self.trap[next] < life.into() {
                        queue.push((life - self.trap[next] as i32, next, id));
                    }
                }
            }
        }
        (best, frontier)
    }

    /// Clears a node that the hero comes to with this much life. Gives `None` if the hero can't.
    pub fn enter(
        &self,
        state: &State,
        life: i32,
        node: Node,
        mut on_clear: impl FnMut(Node),
    ) -> Option<State> {
        let cost = self.cost_of(state, life, node)?;
        let mut next = State { stats: Stats { life, ..state.stats }, ..state.clone() };
        self.clear(&mut next, node, cost, &mut on_clear);
        next.at = node;
        self.take_free_rooms(&mut next, on_clear);
        Some(next)
    }

    /// Gives the life that clearing a node takes, or `None` if the hero lacks that or its key.
    pub fn cost_of(&self, state: &State, life: i32, node: Node) -> Option<i64> {
        let cost = self.map.toll(node, state.stats) + self.trap[node];
        let is_locked =
            self.map.is_door(node) && self.map.keys_held(self.map.lock(node), &state.cleared) == 0;
        (cost < life.into() && !is_locked).then_some(cost)
    }

    fn clear(&self, state: &mut State, node: Node, cost: i64, on_clear: &mut impl FnMut(Node)) {
        state.stats.life -= cost as i32;
        state.stats = self.with_gain(state.stats, node);
        state.cleared.insert(node);
        on_clear(node);
    }

    /// Clears each room that no trap keeps the hero from, that will never be cheaper, and that gives back
    /// all the life that it takes.
    fn take_free_rooms(&self, state: &mut State, mut on_clear: impl FnMut(Node)) {
        let map = self.map;
        if self.trap[state.at] > 0 || state.at == map.exit {
            return;
        }
        let mut seen = self.barriers.clone();
        seen.insert(state.at);
        let (mut pending, mut blocked, mut has_gained) = (Vec::with_capacity(32), Vec::new(), false);
        pending.push(state.at);
        while let Some(node) = pending.pop() {
            let mut is_cleared = state.cleared.contains(node);
            if !is_cleared && !map.is_door(node) && self.least_toll[node] <= self.gain[node].life.into() {
                let toll = map.toll(node, state.stats);
                is_cleared = toll <= self.least_toll[node] && toll < state.stats.life.into();
                if is_cleared {
                    self.clear(state, node, toll, &mut on_clear);
                    has_gained |= self.has_reward[node];
                } else {
                    blocked.push(node);
                }
            }
            if is_cleared {
                state.at = state.at.min(node);
                for next in map.links.of(node) {
                    if !seen.contains(next) {
                        seen.insert(next);
                        pending.push(next);
                    }
                }
            }
            if pending.is_empty() && std::mem::take(&mut has_gained) {
                pending.append(&mut blocked);
            }
        }
    }
}
