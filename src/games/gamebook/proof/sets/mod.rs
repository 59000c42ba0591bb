//! Sets of states, as binary decision diagrams, within a limit of time and memory.

pub mod space;

use std::cell::Cell;
use std::collections::BTreeSet;
use std::rc::Rc;

use biodivine_lib_bdd::{Bdd, op_function};

use crate::engine::{Deadline, Limit};

/// One bit of a state.
pub type Bit = biodivine_lib_bdd::BddVariable;

/// All sets together may have this many nodes. A node takes 12 bytes, or 24 with the slack of its vector.
pub const MAX_NODES: usize = 8_000_000;
#[cfg(test)]
thread_local! {
    /// A test lowers this, so that a small book meets the limit on memory at any point of a search.
    pub static NODE_LIMIT: Cell<usize> = const { Cell::new(MAX_NODES) };
}

/// One operation may look at this many pairs of nodes, which keeps its tables under 150 MiB.
const MAX_PAIRS: usize = 1 << 23;

/// An operation looks at the clock once in this many pairs.
const CLOCK_INTERVAL: usize = 1 << 14;

/// Diagrams up to this size combine too quickly to need a `Guard`. The crate's
/// unguarded operations are also the only ones that a debug build optimises.
const SMALL: usize = 1500;

pub type Result<T> = std::result::Result<T, Limit>;

pub struct Budget {
    pub deadline: Cell<Deadline>,
    /// An operation whose result has more nodes than this fails.
    largest_set: Cell<usize>,
    nodes_held: Cell<usize>,
    pub nodes_made: Cell<usize>,
}

/// A set of states. Cloning one is cheap.
#[derive(Clone)]
pub struct Set(Rc<Diagram>);

struct Diagram {
    bdd: Bdd,
    budget: Rc<Budget>,
}

impl Drop for Diagram {
    fn drop(&mut self) {
        self.budget.nodes_held.update(|held| held - cost(&self.bdd));
    }
}

/// Counts the nodes, and a few more for the allocations that hold them.
fn cost(bdd: &Bdd) -> usize {
    bdd.size() + 4
}

type Operator = fn(Option<bool>, Option<bool>) -> Option<bool>;

impl Set {
    pub fn new(bdd: Bdd, budget: &Rc<Budget>) -> Self {
        budget.nodes_held.update(|held| held + cost(&bdd));
        budget.nodes_made.update(|made| made + cost(&bdd));
        Self(Rc::new(Diagram { bdd, budget: Rc::clone(budget) }))
    }

    /// Gives the states of `set` in which the bit is set, and those of `unset` in which it isn't.
    pub fn branch(bit: &Self, set: &Self, unset: &Self) -> Result<Self> {
        bit.watched(|_| Bdd::if_then_else(&bit.0.bdd, &set.0.bdd, &unset.0.bdd))
    }

    pub fn is_empty(&self) -> bool {
        self.0.bdd.is_false()
    }

    pub fn is_all(&self) -> bool {
        self.0.bdd.is_true()
    }

    pub fn not(&self) -> Self {
        Self::new(self.0.bdd.not(), &self.0.budget)
    }

    pub fn and(&self, other: &Self) -> Result<Self> {
        match () {
            () if self.is_empty() || other.is_all() => Ok(self.clone()),
            () if other.is_empty() || self.is_all() => Ok(other.clone()),
            () => self.combine(other, Bdd::and, op_function::and),
        }
    }

    pub fn or(&self, other: &Self) -> Result<Self> {
        match () {
            () if self.is_all() || other.is_empty() => Ok(self.clone()),
            () if other.is_all() || self.is_empty() => Ok(other.clone()),
            () => self.combine(other, Bdd::or, op_function::or),
        }
    }

    pub fn minus(&self, other: &Self) -> Result<Self> {
        if self.is_empty() || other.is_empty() {
            return Ok(self.clone());
        }
        self.combine(other, Bdd::and_not, op_function::and_not)
    }

    pub fn meets(&self, other: &Self) -> Result<bool> {
        Ok(!self.and(other)?.is_empty())
    }

    /// Gives the states that are in both sets, with these bits free to have any value.
    pub fn and_forget(&self, other: &Self, bits: &[Bit]) -> Result<Self> {
        let both = self.and(other)?;
        let bdd = &both.0.bdd;
        if bits.is_empty() || both.is_empty() || both.is_all() {
            Ok(both)
        } else if bits.len() == 1 && bdd.size() <= SMALL {
            self.watched(|_| bdd.exists(bits))
        } else {
            // Each bit that is forgotten can square a diagram's size, however small it was.
            let bits: BTreeSet<Bit> = bits.iter().copied().collect();
            self.watched(|watch| {
                let [and, or] = [op_function::and, op_function::or].map(|operator| watch.over(operator));
                Bdd::binary_op_nested(bdd, bdd, |bit| bits.contains(&bit), and, or)
            })
        }
    }

    /// Reads numbers from one state of the set, which is the one with the most zeros in its first bits.
    pub fn pick<const N: usize>(&self, numbers: [&[Bit]; N]) -> Option<[i64; N]> {
        let state = self.0.bdd.first_valuation()?;
        Some(
            numbers
                .map(|bits| weights(bits, 1).filter(|&(bit, _)| state[bit]).map(|(_, weight)| weight).sum()),
        )
    }

    fn combine(&self, other: &Self, unwatched: fn(&Bdd, &Bdd) -> Bdd, operator: Operator) -> Result<Self> {
        let (left, right) = (&self.0.bdd, &other.0.bdd);
        self.watched(|watch| match left.size().saturating_mul(right.size()) {
            pairs if pairs <= SMALL * SMALL => unwatched(left, right),
            _ => Bdd::binary_op(left, right, watch.over(operator)),
        })
    }

    fn watched(&self, operation: impl FnOnce(&Guard) -> Bdd) -> Result<Self> {
        let budget = &self.0.budget;
        budget.check()?;
        let watch = Guard { deadline: budget.deadline.get(), pairs: Cell::new(0), stopped: Cell::new(None) };
        let bdd = operation(&watch);
        let is_too_large = bdd.size() > budget.largest_set.get();
        watch
            .stopped
            .get()
            .or(is_too_large.then_some(Limit::Memory))
            .map_or_else(|| Ok(Self::new(bdd, budget)), Err)
    }
}

impl PartialEq for Set {
    fn eq(&self, other: &Self) -> bool {
        self.0.bdd == other.0.bdd
    }
}

impl Budget {
    pub fn new(deadline: Deadline) -> Rc<Self> {
        Rc::new(Self {
            deadline: deadline.into(),
            largest_set: usize::MAX.into(),
            nodes_held: 0.into(),
            nodes_made: 0.into(),
        })
    }

    pub fn check(&self) -> Result<()> {
        let max_nodes = cfg_select! { test => NODE_LIMIT.get(), _ => MAX_NODES, };
        match () {
            () if self.deadline.get().has_passed() => Err(Limit::Time),
            () if self.nodes_held.get() > max_nodes => Err(Limit::Memory),
            () => Ok(()),
        }
    }
}

/// Stops one operation at a limit. The crate has no way to cancel one, so the operator starts to answer
/// "empty" for every pair of nodes, which ends it at once with a result that is thrown away.
struct Guard {
    deadline: Deadline,
    pairs: Cell<usize>,
    stopped: Cell<Option<Limit>>,
}

impl Guard {
    fn over(&self, operator: Operator) -> impl Fn(Option<bool>, Option<bool>) -> Option<bool> {
        move |left, right| {
            self.pairs.update(|pairs| pairs + 1);
            if self.pairs.get() == MAX_PAIRS {
                self.stopped.set(Some(Limit::Memory));
            } else if self.pairs.get().is_multiple_of(CLOCK_INTERVAL) && self.deadline.has_passed() {
                self.stopped.set(Some(Limit::Time));
            }
            if self.stopped.get().is_some() { Some(false) } else { operator(left, right) }
        }
    }
}

/// Gives each bit of a number, lowest first, its weight in a sum.
pub fn weights(number: &[Bit], sign: i64) -> impl Iterator<Item = (Bit, i64)> {
    (0..).zip(number).map(move |(place, &bit)| (bit, sign << place))
}

/// Gives each bit of a number, lowest first, its part of a value.
pub fn digits(number: &[Bit], value: i64) -> impl Iterator<Item = (Bit, bool)> {
    weights(number, 1).map(move |(bit, weight)| (bit, value & weight != 0))
}
