//! The states of the search, and the moves between them. `docs/development/solver.md` says why no others are needed.

use std::collections::BinaryHeap;

use smallvec::{SmallVec, smallvec};

use super::node::{Node, Stock};
use super::node_set::NodeSet;
use super::opening::Opening;
use super::problem::Problem;
use crate::games::adventure::Stats;

/// A move clears nodes until one gives something. It stops at this many, to keep the moves few.
const MOST_STEPS: usize = 4;

#[derive(Clone)]
pub struct State {
    pub cleared: NodeSet,
    /// The nodes that the hero can walk between for nothing, and their neighbours.
    pub near: NodeSet,
    pub stats: Stats,
    pub stock: Stock,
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
    /// Gives the state after the opening at this position, and the free nodes that follow its own.
    pub fn first_state(&self, opening: usize) -> Option<(State, Vec<Node>)> {
        let (mut state, mut order) = (self.open(&self.map.openings[opening])?, Vec::new());
        self.take_free_nodes(&mut state, |node| order.push(node));
        Some((state, order))
    }

    /// Clears an opening's own nodes, and no others.
    pub fn open(&self, opening: &Opening) -> Option<State> {
        let mut state = self.state_after(&self.empty);
        for &node in &opening.nodes {
            let trap = if opening.is_past_traps { 0 } else { self.trap[node] };
            self.clear(&mut state, node, trap)?;
        }
        Some(state)
    }

    /// Gives what the hero has once these nodes are cleared, as if none took life.
    pub fn state_after(&self, cleared: &NodeSet) -> State {
        let (stock, near) = (self.stock.clone(), NodeSet::empty(self.map.len()));
        let mut state =
            State { cleared: self.empty.clone(), near, stats: self.stats, stock, at: self.map.start };
        for node in cleared.without(&self.empty) {
            self.take(&mut state, node);
        }
        state
    }

    /// Gives the moves from the states that have cleared these nodes. To each node, only the best goes.
    pub fn for_each_move(&self, cleared: &NodeSet, sources: &[Source], moves: &mut impl FnMut(Move)) {
        let mut state = self.state_after(cleared);
        let (best, frontier) = self.walk(cleared, sources);
        if !self.has_traps {
            (state.near, state.at) =
                (NodeSet::of(best.len(), |node| best[node].life > 0), sources[0].at as Node);
        }
        let direct: Vec<_> = best.iter().map(|reach| reach.life).filter(|_| self.has_traps).collect();
        for node in frontier {
            self.extend_move(&state, best[node], node, Steps::default(), &direct, moves);
        }
    }

    /// Replays a move, and tells `on_clear` of each node that it clears.
    pub fn replay(&self, mut state: State, steps: Steps, mut on_clear: impl FnMut(Node)) -> Option<State> {
        for node in steps.nodes() {
            let life = self.life_before(&state, node);
            state = self.enter(&state, life, node, &mut on_clear)?;
        }
        Some(state)
    }

    /// Gives the most life that the hero can bring to a node.
    pub fn life_before(&self, state: &State, node: Node) -> i32 {
        self.walk(&state.cleared, &[Source::of(state, 0)]).0[node].life
    }

    /// Steps that gave nothing can wait, unless they lead the way to the next. Where there are traps,
    /// `direct` is the life that reaches each node without those steps, less their tolls.
    fn extend_move(
        &self,
        state: &State,
        reach: Reach,
        node: Node,
        steps: Steps,
        direct: &[i32],
        moves: &mut impl FnMut(Move),
    ) {
        let (Reach { life, source }, steps, mut is_rewarded) = (reach, steps.and(node), false);
        let Some(next) = self.enter(state, life, node, |node| is_rewarded |= self.has_reward[node]) else {
            return;
        };
        if is_rewarded || node == self.map.exit || usize::from(steps.count) == MOST_STEPS {
            moves(Move { source, steps, state: next });
        } else if self.has_traps {
            let toll = life - next.stats.life - self.trap[node] as i32;
            let (best, mut frontier) = self.walk(&next.cleared, &[Source::of(&next, source)]);
            frontier.retain(|&node| best[node].life > direct[node] - toll);
            let direct: Vec<_> =
                best.iter().zip(direct).map(|(best, direct)| best.life.max(direct - toll)).collect();
            for node in frontier {
                self.extend_move(&next, best[node], node, steps, &direct, moves);
            }
        } else {
            let reach = Reach { life: next.stats.life, source };
            for node in next.near.without(&state.near).filter(|&node| !next.cleared.contains(node)) {
                self.extend_move(&next, reach, node, steps, direct, moves);
            }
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

    /// Clears a node that the hero comes to with this much life, and then all that is free. Gives `None` if
    /// the hero can't.
    pub fn enter(
        &self,
        state: &State,
        life: i32,
        node: Node,
        mut on_clear: impl FnMut(Node),
    ) -> Option<State> {
        let cost = self.cost_of(state, life, node)?;
        let mut next = State { stats: Stats { life: life - cost as i32, ..state.stats }, ..state.clone() };
        self.take(&mut next, node);
        on_clear(node);
        if self.has_traps {
            next.at = node;
            self.take_free_nodes(&mut next, on_clear);
        } else if node != self.map.exit {
            self.spread(&mut next, node, on_clear);
        }
        Some(next)
    }

    /// Gives the life that clearing a node takes, or `None` if the hero lacks that or can't open it.
    #[inline]
    pub fn cost_of(&self, state: &State, life: i32, node: Node) -> Option<i64> {
        let cost = self.map.contents[node].toll(state.stats) + self.trap[node];
        (cost < life.into() && self.can_open(state, node)).then_some(cost)
    }

    /// Goes into a node and clears it, if the hero can.
    pub fn clear(&self, state: &mut State, node: Node, trap: i64) -> Option<()> {
        let cost = self.map.contents[node].toll(state.stats) + trap;
        (cost < state.stats.life.into() && self.can_open(state, node)).then(|| {
            (state.stats.life, state.at) = (state.stats.life - cost as i32, node);
            self.take(state, node);
        })
    }

    /// Goes into a neighbour, and adds it to the order if that clears it.
    pub fn step(&self, state: &mut State, node: Node, order: &mut Vec<Node>) -> Option<()> {
        if state.cleared.contains(node) {
            return (self.trap[node] < state.stats.life.into())
                .then(|| state.stats.life -= self.trap[node] as i32);
        }
        self.clear(state, node, self.trap[node]).map(|()| order.push(node))
    }

    #[inline]
    fn can_open(&self, state: &State, node: Node) -> bool {
        self.map.guards(node).iter().all(|&guard| state.cleared.contains(guard))
            && self.map.fee(node, &state.cleared).is_some_and(|fee| fee.is_within(&state.stock))
    }

    /// Pays a node's fee, and takes what it gives.
    #[inline]
    fn take(&self, state: &mut State, node: Node) {
        let contents = &self.map.contents[node];
        if let Some(fee) = self.map.fee(node, &state.cleared) {
            fee.take_from(&mut state.stock);
        }
        state.stats = contents.gain.added_to(state.stats);
        contents.supplies.add_to(&mut state.stock);
        state.cleared.insert(node);
    }

    /// Finds anew what is near the hero, and clears what is free there.
    fn take_free_nodes(&self, state: &mut State, on_clear: impl FnMut(Node)) {
        if self.trap[state.at] == 0 && state.at != self.map.exit {
            state.near = NodeSet::empty(self.map.len());
            state.near.insert(state.at);
            self.spread(state, state.at, on_clear);
        }
    }

    /// Looks beyond a node, and clears each one that no trap keeps the hero from, that will never be
    /// cheaper, and that gives back all the life that it takes.
    fn spread(&self, state: &mut State, from: Node, mut on_clear: impl FnMut(Node)) {
        let mut pending: SmallVec<[Node; 16]> = smallvec![from];
        loop {
            while let Some(node) = pending.pop() {
                state.at = state.at.min(node);
                for next in self.map.links.of(node) {
                    if state.near.insert(next) && state.cleared.contains(next) && self.trap[next] == 0 {
                        pending.push(next);
                    }
                }
            }
            let waiting: SmallVec<[Node; 16]> =
                state.near.shared_without(&self.may_be_free, &state.cleared).collect();
            for node in waiting {
                if let Some(toll) =
                    self.cost_of(state, state.stats.life, node).filter(|&toll| toll <= self.least_toll[node])
                {
                    state.stats.life -= toll as i32;
                    self.take(state, node);
                    on_clear(node);
                    pending.push(node);
                }
            }
            if pending.is_empty() {
                return;
            }
        }
    }
}
