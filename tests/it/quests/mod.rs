//! Quests, through the binary.
