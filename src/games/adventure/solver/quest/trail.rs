//! The moves that led to each state that a search has gone on from.

use super::moves::Move;
use super::node::Node;
use super::problem::Problem;

#[derive(Default)]
pub struct Trail(Vec<Move>);

impl Trail {
    /// Gives a name for the state that the move leads to.
    pub fn add(&mut self, last: Move) -> u32 {
        self.0.push(last);
        self.0.len() as u32 - 1
    }

    pub fn bytes(&self) -> usize {
        size_of_val(&self.0[..])
    }

    /// Gives the opening and the order of nodes that end with this move.
    pub fn order(&self, problem: &Problem<'_>, mut last: Move) -> (usize, Vec<Node>) {
        let mut moves = Vec::new();
        while last.steps().next().is_some() {
            moves.push(last);
            last = self.0[last.source as usize];
        }
        let (first, order) = problem.first_state(last.source as usize).unzip();
        let mut order = order.unwrap_or_default();
        let replay = |state: Option<_>, next| problem.replay(state?, next, |node| order.push(node));
        let end = moves.into_iter().rfold(first, replay);
        debug_assert!(end.is_some_and(|end| end.cleared.contains(problem.map.exit)));
        (last.source as usize, order)
    }
}
