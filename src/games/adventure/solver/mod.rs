//! The hero, walk and loot that win the most coins whatever the dice do. See `docs/solver.md`.

// The problem. Each layer imports only from itself and from those listed before it.
mod graph;
mod heroes;
mod problem;
mod subproblem;
mod tree;
mod walk;

// Bounds.
mod dual_ascent;
mod knapsack;
mod lagrangian;
mod prices;

// Search.
mod branch_and_bound;
mod entry;
mod hint;
mod incumbent;
mod local_search;
mod plan;
mod survival;
#[cfg(test)]
mod tests;

pub use entry::{Solution, solve};
pub use graph::Luck;
pub use hint::Hints;
pub use plan::Plan;
pub use survival::{Survival, survivor};
