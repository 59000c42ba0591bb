//! Accounts, and the progress that they keep between runs.

mod account;
pub mod course;
mod password;
mod store;

pub use account::{Account, Email, Gains, Owner, Profile};
pub use password::Password;
pub use store::Store;
