//! The warriors game.
