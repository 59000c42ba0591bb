//! The search for the most life. Its bound knows that skill comes in stages, and has to be earned.

// The bound. Each layer imports only from itself and from those listed before it.
pub mod limits;
mod linear_bound;
mod multipliers;
mod relaxation;
pub mod stages;
mod table;
mod tree;
mod tuning;

// Good wins.
mod guide;
mod guided_beam;
pub mod local_search;

// The proof.
pub mod branch;
mod filter;
mod search;
pub mod splits;

pub use search::Search;
