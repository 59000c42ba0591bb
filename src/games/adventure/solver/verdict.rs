//! What the solver is asked to assume, and what it answers.

use super::plan::Plan;
use crate::games::adventure::Coins;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Luck {
    /// Every trap hits that can.
    Worst,
    /// Every trap is dodged.
    Best,
}

pub enum Solution {
    /// No plan scores more than the bound: it is proven best if it scores that.
    Found {
        plan: Plan,
        bound: Coins,
    },
    NoSureWin,
    OutOfTime,
}

#[derive(Debug)]
pub enum Survival<T> {
    Possible(T),
    Impossible,
    /// The time ran out.
    Unknown,
}
