//! What the hero can tell without moving.

use serde::Serialize;

use super::{Terms, Thing};
use crate::games::adventure::world::{Floor, Place, Sight};
use crate::games::adventure::{Adventure, Bonus, Id, Item, Monstruo, Phase, Sala, Trampa, Way, fight};

/// A neighbouring room, as it is now. An exit that wins on entry looks empty.
#[derive(Serialize)]
pub struct Neighbour<'a> {
    pub direction: Way,
    #[serde(skip)]
    pub room: Id<Sala>,
    #[serde(flatten)]
    pub place: Place,
    pub description: &'a str,
    pub is_exit: bool,
    pub visited: bool,
    pub door: Option<Lock<'a>>,
    /// The name of a gate that is still shut.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub gate: Option<&'a str>,
    #[serde(flatten)]
    pub terms: Option<Terms<'a>>,
    pub monsters: Vec<Forecast<'a>>,
    pub traps: Vec<&'a Trampa>,
    pub bonuses: Vec<&'a Bonus>,
    pub items: Vec<&'a Item>,
}

/// A door that is still locked.
#[derive(Serialize)]
pub struct Lock<'a> {
    pub key: &'a str,
    /// The hero holds this many of that key.
    pub held: i32,
}

#[derive(Serialize)]
pub struct Forecast<'a> {
    #[serde(flatten)]
    pub monster: &'a Monstruo,
    /// The life that it would cost now, or `None` if the hero can't hurt it.
    pub cost: Option<i64>,
}

impl Adventure {
    pub fn forecasts(&self, room: Id<Sala>) -> impl Iterator<Item = Forecast<'_>> {
        let forecast = |(_, monster)| Forecast { monster, cost: fight::toll(self.hero.stats, monster) };
        self.monsters_in(room).map(forecast)
    }

    /// Gives the life that all a room's monsters would cost now, or `None` if one can't be hurt.
    pub fn cost_of_clearing(&self, room: Id<Sala>) -> Option<i64> {
        self.forecasts(room).try_fold(0_i64, |sum, forecast| Some(sum.saturating_add(forecast.cost?)))
    }

    /// Tells whether the hero would come through a room's monsters alive.
    pub fn can_clear(&self, room: Id<Sala>) -> bool {
        !self.motor.is_played(room)
            || self.cost_of_clearing(room).is_some_and(|cost| cost < self.hero.stats.life.into())
    }

    /// Tells whether the item prompt offers something that does not fit, while there is something to drop.
    pub fn may_need_to_drop(&self) -> bool {
        let can_drop =
            self.motor.conventions.can_drop && self.phase == Phase::Loot && !self.hero.bag.is_empty();
        can_drop && self.items_here().any(|(_, item)| self.hero.can_take(item).is_err())
    }

    /// Looks into each neighbour that no wall hides.
    pub fn sight(&self) -> impl Iterator<Item = Neighbour<'_>> {
        let motor = self.motor();
        motor
            .ways(self.room)
            .filter(|&(_, room)| motor.conventions.sight != Sight::Nothing && !self.is_concealed(room))
            .map(move |(direction, room)| {
                let lock = |key| Lock { key: motor.key_name(key), held: self.keys()[Id::index(key)] };
                let is_played = motor.is_played(room);
                Neighbour {
                    direction,
                    room,
                    place: motor.place(room),
                    description: &motor.grid[room].description,
                    is_exit: room == motor.exit,
                    visited: self.has_visited(room),
                    door: self.locked_door(self.room, direction).map(lock),
                    gate: if let Some(Thing::Gate { name }) = self.thing_in(room) {
                        Some(name)
                    } else {
                        None
                    },
                    terms: self.terms(room),
                    monsters: self.forecasts(room).filter(|_| is_played).collect(),
                    traps: motor.traps.of(room).filter(|_| is_played).collect(),
                    bonuses: self.bonuses_in(room).filter(|_| is_played).collect(),
                    items: self.items_in(room).map(|(_, item)| item).filter(|_| is_played).collect(),
                }
            })
    }

    /// Tells whether the hero knows what a room holds.
    pub fn has_seen(&self, room: Id<Sala>) -> bool {
        let motor = self.motor();
        self.has_visited(room)
            || match motor.conventions.sight {
                Sight::Nothing => false,
                Sight::Neighbours => motor.ways(room).any(|(_, next)| self.progress.cleared.contains(next)),
                Sight::Floor => {
                    !self.is_concealed(room)
                        && motor.floors.of(room).is_some_and(|floor| self.sees_floor(floor))
                }
            }
    }

    pub fn sees_floor(&self, floor: &Floor) -> bool {
        !self.motor.settings.fog || self.has_entered(floor)
    }

    pub fn has_entered(&self, floor: &Floor) -> bool {
        floor.entrances.iter().any(|&room| self.has_visited(room))
    }
}
