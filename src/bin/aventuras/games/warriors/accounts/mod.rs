//! Accounts, and the progress that they keep between runs.

mod account;
pub mod course;
mod password;
mod store;

pub use super::{Email, Gains, Owner};
pub use account::{Account, Profile};
pub use password::Password;
pub use store::Store;
