//! The moves between states. `docs/development/solver.md` says why no others are needed.

use std::collections::BinaryHeap;

use super::node::Node;
use super::node_set::NodeSet;
use super::problem::Problem;
use super::state::State;

/// A move clears nodes until one gives something. It stops at this many, to keep the moves few.
const MOST_STEPS: usize = 4;

#[derive(Clone, Copy, Default)]
pub struct Move {
    /// The caller's name for the state that it starts from. With no steps, it is an opening's position.
    pub source: u32,
    nodes: [u32; MOST_STEPS],
    count: u8,
}

impl Move {
    pub fn from(source: u32) -> Self {
        Self { source, ..Self::default() }
    }

    /// Gives the nodes that it clears by choice, in order.
    pub fn steps(&self) -> impl Iterator<Item = Node> {
        self.nodes[..self.count.into()].iter().map(|&node| node as Node)
    }

    pub fn and(mut self, node: Node) -> Self {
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

impl Problem<'_> {
    /// Gives the moves from the states that have cleared these nodes. To each node, only the best goes.
    pub fn for_each_move(
        &self,
        cleared: &NodeSet,
        sources: &[Source],
        on_move: &mut impl FnMut(Move, State),
    ) {
        let (mut state, (best, frontier)) = (self.state_after(cleared), self.walk(cleared, sources));
        if self.has_traps {
            let direct: Vec<_> = best.iter().map(|reach| reach.life).collect();
            for node in frontier {
                self.extend_among_traps(
                    &state,
                    Move::from(best[node].source),
                    best[node].life,
                    node,
                    &direct,
                    on_move,
                );
            }
        } else {
            debug_assert_eq!(sources.len(), 1, "without traps, the cleared nodes are all one place");
            state.near = NodeSet::of(best.len(), |node| best[node].life > 0);
            (state.at, state.stats.life) = (sources[0].at as Node, sources[0].life);
            self.extend(&state, Move::from(sources[0].id), cleared, &|_| true, on_move);
        }
    }

    /// Gives the moves from one state, but may leave out those with a step that is not worth trying.
    pub fn for_some_moves(
        &self,
        state: &State,
        id: u32,
        is_worth_trying: &impl Fn(Node) -> bool,
        on_move: &mut impl FnMut(Move, State),
    ) {
        if self.has_traps {
            self.for_each_move(&state.cleared, &[Source::of(state, id)], &mut |last, next| {
                on_move(last, State { debt: state.debt + next.debt, ..next });
            });
        } else {
            self.extend(state, Move::from(id), &state.cleared, is_worth_trying, on_move);
        }
    }

    /// Replays a move, and tells `on_clear` of each node that it clears.
    pub fn replay(&self, mut state: State, last: Move, mut on_clear: impl FnMut(Node)) -> Option<State> {
        for node in last.steps() {
            state = self.enter(&state, self.life_before(&state, node), node, &mut on_clear)?;
        }
        Some(state)
    }

    /// Gives the most life that the hero can bring to a node.
    pub fn life_before(&self, state: &State, node: Node) -> i32 {
        if self.has_traps {
            self.walk(&state.cleared, &[Source::of(state, 0)]).0[node].life
        } else {
            state.stats.life * i32::from(state.near.contains(node))
        }
    }

    /// Steps that gave nothing can wait, unless they lead the way to the next. So a move goes on only to
    /// the nodes that were not `known` before its last step.
    fn extend(
        &self,
        state: &State,
        so_far: Move,
        known: &NodeSet,
        is_worth_trying: &impl Fn(Node) -> bool,
        on_move: &mut impl FnMut(Move, State),
    ) {
        for node in
            state.near.without(known).filter(|&node| !state.cleared.contains(node) && is_worth_trying(node))
        {
            if let Some(next) = self.take_step(state, so_far.and(node), state.stats.life, node, on_move) {
                self.extend(&next, so_far.and(node), &state.near, is_worth_trying, on_move);
            }
        }
    }

    /// A step also leads the way if it spares a trap. `direct` is the life that reaches each node without the
    /// move's steps, less their tolls.
    fn extend_among_traps(
        &self,
        state: &State,
        so_far: Move,
        life: i32,
        node: Node,
        direct: &[i32],
        on_move: &mut impl FnMut(Move, State),
    ) {
        let Some(next) = self.take_step(state, so_far.and(node), life, node, on_move) else { return };
        let toll = life - next.stats.life - self.trap[node] as i32;
        let (best, mut frontier) = self.walk(&next.cleared, &[Source::of(&next, 0)]);
        frontier.retain(|&node| best[node].life > direct[node] - toll);
        let direct: Vec<_> =
            best.iter().zip(direct).map(|(best, direct)| best.life.max(direct - toll)).collect();
        for beyond in frontier {
            self.extend_among_traps(&next, so_far.and(node), best[beyond].life, beyond, &direct, on_move);
        }
    }

    /// Reports a move that ends with this step. Gives the state after one that must go on.
    #[inline]
    fn take_step(
        &self,
        state: &State,
        so_far: Move,
        life: i32,
        node: Node,
        on_move: &mut impl FnMut(Move, State),
    ) -> Option<State> {
        let mut is_rewarded = false;
        let next = self.enter(state, life, node, |node| is_rewarded |= self.has_reward[node])?;
        if is_rewarded || node == self.map.exit || usize::from(so_far.count) == MOST_STEPS {
            on_move(so_far, next);
            return None;
        }
        Some(next)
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
}
