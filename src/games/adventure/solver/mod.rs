//! The hero, walk and loot that score the most whatever the dice do. See `docs/development/solver.md`.

// The problem. Each layer imports only from itself and from those listed before it.
mod heroes;
mod links;
mod loot;
mod plan;
mod verdict;

// Bounds.
mod dual_ascent;
mod knapsack;
mod prices;
mod weight_table;

// Search.
#[cfg(test)]
pub mod brute_force;
mod entry;
mod hint;
mod plain;
mod quest;
#[cfg(test)]
mod tests;

pub use entry::{solve, survivor};
pub use hint::{Advice, Hints};
pub use plan::{Hero, Plan};
pub use verdict::{Luck, Query, Solution, Survival};
