//! A quest or a tower, where what is won in one room changes the price of the next.

// The problem. Each layer imports only from itself and from those listed before it.
pub mod map;
mod moves;
mod node;
mod node_set;
mod opening;
pub mod problem;
mod shops;
mod state;
mod trail;

// Bounds.
mod door_bound;
mod priced_bound;

// Search.
pub mod beam;
mod coins;
mod greedy;
mod layers;
pub mod life;
pub mod route;
mod solve;
mod warm_start;

pub use beam::{Filter, Narrowed, Pass, SearchGoal};
pub use layers::Group;
pub use moves::Move;
pub use node::{Contents, DEADLY, GOLD, Gain, Node, Supplies};
pub use node_set::NodeSet;
pub use problem::{Credit, Problem};
pub use route::Win;
pub use solve::{solve, survivor};
pub use state::State;
pub use trail::Trail;
