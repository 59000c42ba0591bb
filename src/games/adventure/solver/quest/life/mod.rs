//! The search for the most life. Its bound knows that skill comes in stages, and has to be earned.

// The bound. Each layer imports only from itself and from those listed before it.
mod dominators;
pub mod limits;
mod multipliers;
mod relaxation;
pub mod stages;
mod table;
mod tuning;

// Good wins.
mod annealing;
mod changes;
mod guess;
pub mod heuristic;
mod loans;
mod pool;
mod replay;

// The proof.
pub mod branch;
mod filter;
mod search;
pub mod splits;

pub use search::Search;
