//! A plain world, where a room costs the same whenever it is entered.

// The problem. Each layer imports only from itself and from those listed before it.
mod graph;
mod problem;
mod subproblem;
mod tree;
mod walk;

// Bounds.
mod lagrangian;

// Search.
mod branch_and_bound;
mod incumbent;
mod local_search;
mod route;
mod solve;
mod survival;
#[cfg(test)]
mod tests;

pub use solve::solve;
pub use survival::survivor;
