//! What looks like wall. A secret changes what the hero is told, and never what a step does.

use crate::games::adventure::world::ByRoom;
use crate::games::adventure::{Adventure, Id, Sala};

impl Adventure {
    /// Gives a copy of this game that hides nothing, for the solver, hints, reviews and an author's tools.
    pub fn with_secrets_known(&self) -> Self {
        let mut game = self.clone();
        game.progress.knows_secrets = true;
        game
    }

    /// Tells whether a room looks like wall.
    #[inline]
    pub fn is_concealed(&self, room: Id<Sala>) -> bool {
        self.motor.floors.concealed.contains(room)
            && !(self.progress.knows_secrets || self.progress.revealed.contains(room))
    }

    /// Tells whether any of these things lies in a room that does not look like wall.
    pub fn knows_of_any<T>(&self, things: &ByRoom<T>) -> bool {
        let concealed = self.motor.floors.concealed.iter().filter(|&room| self.is_concealed(room));
        things.count() > concealed.map(|room| things.ids(room).len()).sum()
    }

    /// A secret is found once the hero has entered it, or the other end of its passage, or its guards are gone.
    fn is_found(&self, secret: Id<Sala>) -> bool {
        let guarded = self.motor.barrier_in(secret).filter(|barrier| !barrier.guards.is_empty());
        self.has_visited(secret)
            || self.motor.floors.stairs(secret).is_some_and(|(_, other_end)| self.has_visited(other_end))
            || guarded.is_some_and(|barrier| !self.is_guarded(barrier))
    }

    /// Shows those of these rooms that no secret hides any longer, and all that lies open behind them.
    pub fn reveal(&mut self, rooms: impl IntoIterator<Item = Id<Sala>>) {
        let motor = &*self.motor;
        let is_in_sight = |&room: &Id<Sala>| {
            self.is_concealed(room)
                && motor.ways(room).any(|(_, next)| next != motor.exit && !self.is_concealed(next))
        };
        let mut pending: Vec<_> = rooms.into_iter().filter(is_in_sight).collect();
        while let Some(room) = pending.pop() {
            if self.is_concealed(room) && (!motor.floors.secrets.contains(room) || self.is_found(room)) {
                self.progress.revealed.insert(room);
                pending.extend(motor.ways(room).map(|(_, next)| next).filter(|_| room != motor.exit));
            }
        }
    }
}
