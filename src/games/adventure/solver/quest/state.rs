//! What the hero has cleared and holds, and what clearing one more node does.

use smallvec::SmallVec;

use super::node::{DEADLY, Node, Stock};
use super::node_set::NodeSet;
use super::opening::Opening;
use super::problem::Problem;
use crate::games::adventure::Stats;

#[derive(Clone)]
pub struct State {
    pub cleared: NodeSet,
    /// The nodes that the hero can walk between for nothing, and their neighbours.
    pub near: NodeSet,
    pub stats: Stats,
    pub stock: Stock,
    /// Of the nodes that the hero can walk between for nothing, this is the lowest.
    pub at: Node,
    /// The price in life of all that the hero has borrowed.
    pub debt: f64,
}

impl State {
    pub fn net_life(&self) -> f64 {
        f64::from(self.stats.life) - self.debt
    }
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
        let (at, debt) = (self.map.start, 0.0);
        let mut state = State { cleared: self.empty.clone(), near, stats: self.stats, stock, at, debt };
        for node in cleared.without(&self.empty) {
            self.take(&mut state, node);
        }
        state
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
        let mut next = match self.cost_of(state, life, node) {
            Some(cost) => State { stats: Stats { life: life - cost as i32, ..state.stats }, ..state.clone() },
            None => self.borrow(state, life, node)?,
        };
        self.take(&mut next, node);
        on_clear(node);
        if self.has_traps {
            next.at = node;
            self.take_free_nodes(&mut next, on_clear);
        } else if node != self.map.exit {
            self.spread(&mut next, node, self.map.contents[node].frees_others(), on_clear);
        }
        Some(next)
    }

    /// Lends the hero what they lack to clear a node, and takes its toll. Gives `None` if no loan would do.
    fn borrow(&self, state: &State, life: i32, node: Node) -> Option<State> {
        let credit = self.credit.as_ref().filter(|_| life > 0 && self.least_toll[node] < DEADLY)?;
        let fee = self.map.fee(node, &state.cleared).filter(|_| self.is_unguarded(state, node))?;
        let cost = self.map.contents[node].toll(state.stats) + self.trap[node];
        let mut next = (cost < DEADLY).then(|| state.clone())?;
        next.stats.life = (i64::from(life) - cost).max(1) as i32;
        next.debt += (cost + 1 - i64::from(life)).max(0) as f64 * credit.life;
        for &(kind, amount) in fee.iter() {
            next.debt += f64::from((amount - next.stock[kind]).max(0)) * credit.stock[kind];
            next.stock[kind] = next.stock[kind].max(amount);
        }
        Some(next)
    }

    #[inline]
    fn is_unguarded(&self, state: &State, node: Node) -> bool {
        self.map.guards(node).iter().all(|&guard| state.cleared.contains(guard))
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
        self.is_unguarded(state, node)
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
            self.spread(state, state.at, false, on_clear);
        }
    }

    /// Looks beyond a node, and clears each one that no trap keeps the hero from, that will never be
    /// cheaper, and that gives back all the life that it takes. Those that were near already are looked at
    /// again only once something may have freed them.
    fn spread(&self, state: &mut State, from: Node, mut may_be_freed: bool, mut on_clear: impl FnMut(Node)) {
        let (mut pending, mut waiting) =
            (SmallVec::<[Node; 16]>::from_elem(from, 1), SmallVec::<[Node; 32]>::new());
        while !pending.is_empty() {
            while let Some(node) = pending.pop() {
                state.at = state.at.min(node);
                for next in self.map.links.of(node).filter(|&next| state.near.insert(next)) {
                    if !state.cleared.contains(next) {
                        if self.may_be_free.contains(next) {
                            waiting.push(next);
                        }
                    } else if self.trap[next] == 0 {
                        pending.push(next);
                    }
                }
            }
            if std::mem::take(&mut may_be_freed) {
                waiting.clear();
                waiting.extend(state.near.shared_without(&self.may_be_free, &state.cleared));
            }
            while let Some(node) = waiting.pop() {
                let toll = self.cost_of(state, state.stats.life, node);
                if let Some(toll) = toll.filter(|&toll| toll <= self.least_toll[node]) {
                    state.stats.life -= toll as i32;
                    self.take(state, node);
                    on_clear(node);
                    pending.push(node);
                    may_be_freed |= self.map.contents[node].frees_others();
                }
            }
        }
    }
}
