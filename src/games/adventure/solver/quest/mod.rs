//! A quest or a tower, where what is won in one room changes the price of the next.

// The problem. Each layer imports only from itself and from those listed before it.
mod map;
mod moves;
mod node_set;
mod opening;
mod problem;

// Bounds.
mod door_bound;
mod priced_bound;

// Search.
mod beam;
mod coins;
mod greedy;
mod imitation;
mod layers;
mod life;
mod route;
mod solve;
#[cfg(test)]
mod tests;

pub use solve::{solve, survivor};
