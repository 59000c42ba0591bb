//! Whether a game can still change.

use std::collections::VecDeque;

use crate::games::adventure::{Adventure, IdSet};

/// Once it has seen this many rooms, the search takes any stairs for a way on, so that a turn stays quick.
const MOST_ROOMS: usize = 10_000;

impl Adventure {
    /// Tells whether the exit, a barrier that can be paid, a bonus, a lever, a purchase or a fight that can be won
    /// is within reach. If none is, nothing can change any more, however the dice fall.
    pub(super) fn has_anything_left(&self) -> bool {
        let motor = self.motor();
        let (mut seen, mut pending, mut count) =
            (IdSet::from_iter([self.room]), VecDeque::from([self.room]), 0);
        while let Some(room) = pending.pop_front() {
            count += 1;
            if self.affordable_shop(room).is_some() {
                return true;
            }
            for (way, next) in self.open_ways(room).filter(|&(_, next)| self.can_clear(next)) {
                if next == motor.exit
                    || self.monsters_in(next).next().is_some()
                    || self.barrier(room, way).is_some()
                    || self.has_pickup(next)
                    || (way.side().is_none() && count > MOST_ROOMS)
                {
                    return true;
                }
                if seen.insert(next) {
                    pending.push_back(next);
                }
            }
        }
        false
    }
}
