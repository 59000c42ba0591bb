//! A plain world, where a room costs the same whenever it is entered.

// The problem. Each layer imports only from itself and from those listed before it.
mod graph;
pub mod problem;
mod subproblem;
mod tree;
mod walk;

// Bounds.
mod lagrangian;

// Search.
pub mod branch_and_bound;
pub mod incumbent;
mod local_search;
mod route;
mod solve;
pub mod survival;

pub use solve::solve;
pub use survival::survivor;
