//! What a step does to a set of states, forwards and backwards.

use super::layout::Register;
use crate::games::gamebook::proof::sets::space::Space;
use crate::games::gamebook::proof::sets::{Bit, Result, Set, weights};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Direction {
    /// From some states to all that follow from them.
    Forward,
    /// From some states to all that can lead to them.
    Backward,
}

pub enum Operation<'a> {
    /// Only the states in this set go on.
    Require(Set),
    /// These bits take any value that the set allows.
    Assign(Vec<Bit>, Set),
    /// The register takes any next value that the set allows with its present one.
    Update(&'a Register, Set),
    /// The first list runs on the states in the set, and the second on the others.
    If(Set, Vec<Self>, Vec<Self>),
}

impl Operation<'_> {
    pub fn assign(space: &Space, values: impl IntoIterator<Item = (Bit, bool)>, freed: &[Bit]) -> Self {
        let values: Vec<_> = values.into_iter().collect();
        let bits = values.iter().map(|&(bit, _)| bit).chain(freed.iter().copied()).collect();
        Self::Assign(bits, space.with(values))
    }

    fn run(&self, space: &Space, states: &Set, direction: Direction) -> Result<Set> {
        match (self, direction) {
            (Self::Require(set), _) => states.and(set),
            (Self::Assign(bits, values), Direction::Forward) => {
                states.and_forget(&space.all, bits)?.and(values)
            }
            (Self::Assign(bits, values), Direction::Backward) => states.and_forget(values, bits),
            (Self::Update(Register { now, next }, change), _) => {
                let same = &space.sum_in(weights(now, 1).chain(weights(next, -1)), 0..=0)?;
                let (first, second) =
                    if direction == Direction::Forward { (change, same) } else { (same, change) };
                states.and_forget(first, now)?.and_forget(second, next)
            }
            (Self::If(test, then, otherwise), Direction::Forward) => {
                let passed = run(space, then, &states.and(test)?, direction)?;
                passed.or(&run(space, otherwise, &states.minus(test)?, direction)?)
            }
            (Self::If(test, then, otherwise), Direction::Backward) => {
                let passed = run(space, then, states, direction)?.and(test)?;
                passed.or(&run(space, otherwise, states, direction)?.minus(test)?)
            }
        }
    }
}

pub fn run(space: &Space, operations: &[Operation<'_>], states: &Set, direction: Direction) -> Result<Set> {
    let apply = |states: Set, operation: &Operation<'_>| {
        if states.is_empty() { Ok(states) } else { operation.run(space, &states, direction) }
    };
    match direction {
        Direction::Forward => operations.iter().try_fold(states.clone(), apply),
        Direction::Backward => operations.iter().rev().try_fold(states.clone(), apply),
    }
}
