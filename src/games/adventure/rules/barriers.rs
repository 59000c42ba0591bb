//! Which barriers still stand, and paying to pass one.

use std::sync::Arc;

use serde::Serialize;
use serde::ser::SerializeMap;

use crate::games::adventure::{Adventure, Barrier, Cost, Event, Id, Key, Motor, Refusal, Sala, Way};

/// A cost, with the world that names its keys.
#[derive(Clone, Copy)]
pub struct NamedCost<'a> {
    pub cost: &'a Cost,
    pub motor: &'a Motor,
}

impl<'a> NamedCost<'a> {
    pub fn keys(self) -> impl Iterator<Item = (&'a str, i32)> {
        self.cost.keys.iter().map(move |&(key, count)| (self.motor.key_name(key), count))
    }
}

impl Serialize for NamedCost<'_> {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut map = serializer.serialize_map(None)?;
        map.serialize_entry("life", &self.cost.life)?;
        map.serialize_entry("gold", &self.cost.gold)?;
        map.serialize_entry("keys", &self.keys().collect::<serde_json::Value>())?;
        map.end()
    }
}

/// What a tile's barrier still asks for.
#[derive(Clone, Copy)]
pub struct Terms<'a> {
    game: &'a Adventure,
    barrier: &'a Barrier,
}

impl<'a> Terms<'a> {
    /// Those that look like wall are among them.
    pub fn guards(self) -> impl Iterator<Item = Id<Sala>> {
        self.game.guards_left(&self.barrier.guards)
    }

    /// A door's key is left out, since the door is named by it.
    pub fn cost(self) -> Option<NamedCost<'a>> {
        let Self { game, barrier } = self;
        (barrier.key.is_none() && game.is_unpaid(barrier))
            .then(|| NamedCost { cost: &barrier.cost, motor: game.motor() })
    }
}

impl Serialize for Terms<'_> {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut map = serializer.serialize_map(None)?;
        let guards = Some(self.guards().count()).filter(|&count| count > 0);
        guards.iter().try_for_each(|count| map.serialize_entry("guards_left", count))?;
        self.cost().iter().try_for_each(|cost| map.serialize_entry("costs", cost))?;
        map.end()
    }
}

impl Adventure {
    pub fn terms(&self, room: Id<Sala>) -> Option<Terms<'_>> {
        self.barrier_in(room).map(|barrier| Terms { game: self, barrier })
    }

    /// Gives the barrier in that way out of a room, if it still stands.
    pub fn barrier(&self, room: Id<Sala>, way: impl Into<Way>) -> Option<&Barrier> {
        self.motor.barrier(room, way).filter(|barrier| self.stands(barrier))
    }

    /// Gives the barrier that fills a tile, if it still stands.
    pub fn barrier_in(&self, room: Id<Sala>) -> Option<&Barrier> {
        self.motor.barrier_in(room).filter(|barrier| self.stands(barrier))
    }

    fn stands(&self, barrier: &Barrier) -> bool {
        self.is_unpaid(barrier) || self.is_guarded(barrier)
    }

    pub fn is_unpaid(&self, barrier: &Barrier) -> bool {
        !barrier.cost.is_free() && !self.progress.opened.contains(barrier.id)
    }

    pub fn is_guarded(&self, barrier: &Barrier) -> bool {
        self.guards_left(&barrier.guards).next().is_some()
    }

    /// Keeps the guards that are not gone yet.
    pub fn guards_left(&self, guards: &[Id<Sala>]) -> impl Iterator<Item = Id<Sala>> {
        guards.iter().copied().filter(|&room| !self.progress.cleared.contains(room))
    }

    /// Gives the key of the door in that way out of a room, if it is still locked.
    pub fn locked_door(&self, room: Id<Sala>, way: impl Into<Way>) -> Option<Id<Key>> {
        self.barrier(room, way)?.key
    }

    pub fn can_pay(&self, cost: &Cost) -> bool {
        cost.is_affordable(self.hero.stats, &self.progress.purse)
    }

    /// Says why a barrier keeps the hero from going that way out of a room.
    pub fn refusal(&self, room: Id<Sala>, way: impl Into<Way>) -> Option<Refusal> {
        let direction = way.into().side()?;
        let barrier = self.barrier(room, direction)?;
        let refusal = match barrier.key {
            _ if self.is_guarded(barrier) => Refusal::Shut { direction },
            _ if self.can_pay(&barrier.cost) => return None,
            Some(_) => Refusal::Locked { direction },
            None => Refusal::CannotPay { direction },
        };
        let is_concealed = self.motor.beyond(room, direction).is_some_and(|next| self.is_concealed(next));
        Some(if is_concealed { Refusal::Blocked { direction } } else { refusal })
    }

    /// Gives the ways out of a room that the rules allow now, secret ones included.
    pub fn open_ways(&self, room: Id<Sala>) -> impl Iterator<Item = (Way, Id<Sala>)> + Clone {
        // Most worlds have no barrier, and `simulate` is quicker for not looking.
        let has_none = self.motor.barriers.count() == 0;
        self.motor.ways(room).filter(move |&(way, _)| has_none || self.refusal(room, way).is_none())
    }

    /// Gives the moves that the hero knows can be made now.
    pub fn exits(&self) -> impl Iterator<Item = (Way, Id<Sala>)> + Clone {
        self.open_ways(self.room).filter(|&(_, next)| !self.is_concealed(next))
    }

    /// Pays for the barrier before that neighbour, and tells whether there was anything to pay.
    pub(super) fn pay_to_enter(&mut self, room: Id<Sala>, emit: &mut impl FnMut(Event<'_>)) -> bool {
        let motor = &*self.motor;
        if motor.barriers.count() == 0 {
            return false;
        }
        let way = motor.ways(self.room).find(|&(_, next)| next == room);
        let barrier = way.and_then(|(way, _)| motor.barrier(self.room, way));
        let Some(Barrier { id, cost, key, .. }) = barrier.filter(|barrier| self.is_unpaid(barrier)) else {
            return false;
        };
        self.progress.opened.insert(*id);
        cost.take_from(&mut self.hero.stats, &mut self.progress.purse);
        emit(match *key {
            Some(key) => Event::DoorOpened { key: motor.key_name(key), left: self.keys()[key.index()] },
            None => Event::Paid { name: motor.tile_name(room), costs: NamedCost { cost, motor } },
        });
        true
    }

    /// Reveals and announces each gate whose last guard was in the hero's room, which has just been cleared.
    pub(super) fn open_gates(&mut self, emit: &mut impl FnMut(Event<'_>)) {
        if self.motor.floors.gates.is_empty() {
            return;
        }
        let motor = Arc::clone(&self.motor);
        for gate in &motor.floors.gates {
            if gate.guards.binary_search(&self.room).is_err()
                || self.guards_left(&gate.guards).next().is_some()
            {
                continue;
            }
            self.reveal(gate.tiles.iter().copied());
            let Some(&tile) = gate.tiles.iter().find(|&&tile| !self.is_concealed(tile)) else { continue };
            let is_gone = self.sighting(tile).is_none();
            emit(Event::GateOpened { name: motor.tile_name(tile), is_gone });
            if is_gone {
                self.tell_after(tile, emit);
            }
        }
    }
}
