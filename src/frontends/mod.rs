//! The loops that put a session in front of a user. They know no game.

pub mod colour;
