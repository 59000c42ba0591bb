//! The gamebook game.
