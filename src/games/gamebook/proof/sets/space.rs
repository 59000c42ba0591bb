//! Makes the simple sets from which all others are combined.

use std::cell::RefCell;
use std::collections::BTreeSet;
use std::ops::RangeInclusive;
use std::rc::Rc;

use biodivine_lib_bdd::{Bdd, BddNode, BddPointer};
use rustc_hash::FxHashMap;

use super::{Bit, Budget, MAX_NODES, Result, Set};
use crate::engine::{Deadline, Limit};

/// The diagrams number their bits with a `u16`.
const MAX_BITS: usize = 65_000;

type Sum = (Vec<(Bit, i64)>, RangeInclusive<i64>);

/// Makes the sets over some number of bits.
pub struct Space {
    bits: u16,
    budget: Rc<Budget>,
    sums: RefCell<FxHashMap<Sum, Set>>,
    pub none: Set,
    pub all: Set,
}

impl Space {
    pub fn new(bits: usize, deadline: Deadline) -> Result<Self> {
        if bits > MAX_BITS {
            return Err(Limit::Memory);
        }
        let (bits, budget) = (bits as u16, Budget::new(deadline));
        let all = chain(bits, [].into_iter(), &budget);
        Ok(Self { bits, budget, sums: RefCell::default(), none: all.not(), all })
    }

    pub fn deadline(&self) -> Deadline {
        self.budget.deadline.get()
    }

    pub fn check_limits(&self) -> Result<()> {
        self.budget.check()
    }

    /// Measures the work done so far, in a way that is the same on every machine.
    pub fn effort(&self) -> usize {
        self.budget.nodes_made.get()
    }

    /// Gives some work only a share of the time that is left.
    pub fn with_share<T>(&self, share: f64, work: impl FnOnce() -> T) -> T {
        let deadline = &self.budget.deadline;
        let whole = deadline.replace(deadline.get().share(share));
        let result = work();
        deadline.set(whole);
        result
    }

    /// Makes some work fail as soon as it needs a set of more nodes than this for each bit.
    pub fn with_small_sets<T>(&self, nodes_per_bit: usize, work: impl FnOnce() -> T) -> T {
        let largest = &self.budget.largest_set;
        let before = largest.replace(largest.get().min(nodes_per_bit * usize::from(self.bits).max(100)));
        let result = work();
        largest.set(before);
        result
    }

    /// Gives the states in which each of these bits has its value.
    pub fn with(&self, values: impl IntoIterator<Item = (Bit, bool)>) -> Set {
        let mut values: Vec<_> = values.into_iter().collect();
        values.sort_unstable();
        values.dedup();
        if values.windows(2).any(|pair| pair[0].0 == pair[1].0) {
            return self.none.clone();
        }
        chain(self.bits, values.into_iter().rev(), &self.budget)
    }

    /// Gives the states in which the weights of the bits that are set add up to something in the range.
    pub fn sum_in(
        &self,
        terms: impl IntoIterator<Item = (Bit, i64)>,
        range: RangeInclusive<i64>,
    ) -> Result<Set> {
        let mut sum: Sum = (terms.into_iter().collect(), range);
        sum.0.sort_unstable();
        if let Some(known) = self.sums.borrow().get(&sum) {
            return Ok(known.clone());
        }
        let set = self.build_sum(&sum)?;
        self.sums.borrow_mut().insert(sum, set.clone());
        Ok(set)
    }

    /// Goes down the bits to find the partial sums that decide nothing yet, then builds their sets upwards.
    fn build_sum(&self, (terms, range): &Sum) -> Result<Set> {
        let mut rest = vec![(0, 0); terms.len() + 1];
        for (index, &(_, weight)) in terms.iter().enumerate().rev() {
            rest[index] = (rest[index + 1].0 + weight.min(0), rest[index + 1].1 + weight.max(0));
        }
        let decided = |index: usize, sum: i64| match (sum + rest[index].0, sum + rest[index].1) {
            (least, most) if range.contains(&least) && range.contains(&most) => Some(&self.all),
            (least, most) if most < *range.start() || least > *range.end() => Some(&self.none),
            _ => None,
        };
        let (mut levels, mut sums, mut count) = (Vec::new(), BTreeSet::from([0]), 0);
        for (index, &(_, weight)) in terms.iter().enumerate() {
            sums.retain(|&sum| decided(index, sum).is_none());
            count += sums.len();
            if count > MAX_NODES / 8 {
                return Err(Limit::Memory);
            }
            let next = sums.iter().flat_map(|&sum| [sum, sum + weight]).collect();
            levels.push(std::mem::replace(&mut sums, next));
        }
        let mut below: FxHashMap<i64, Set> = FxHashMap::default();
        for (index, (&(bit, weight), sums)) in terms.iter().zip(levels).enumerate().rev() {
            let is_set = self.with([(bit, true)]);
            let branch = |sum| decided(index + 1, sum).unwrap_or_else(|| &below[&sum]);
            let node = |sum| Set::branch(&is_set, branch(sum + weight), branch(sum));
            below = sums.into_iter().map(|sum| Ok((sum, node(sum)?))).collect::<Result<_>>()?;
        }
        Ok(decided(0, 0).unwrap_or_else(|| &below[&0]).clone())
    }
}

/// Makes the diagram for these values, last bit first. The crate's own way takes time for every bit of the book.
fn chain(bits: u16, values: impl Iterator<Item = (Bit, bool)>, budget: &Rc<Budget>) -> Set {
    let mut nodes = vec![BddNode::mk_zero(bits), BddNode::mk_one(bits)];
    for (bit, value) in values {
        let (rest, empty) = (BddPointer::from_index(nodes.len() - 1), BddPointer::zero());
        nodes.push(if value {
            BddNode::mk_node(bit, empty, rest)
        } else {
            BddNode::mk_node(bit, rest, empty)
        });
    }
    Set::new(Bdd::from_nodes(&nodes).expect("the bits are in order"), budget)
}
