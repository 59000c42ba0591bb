//! What the hero can tell without moving.

use std::collections::VecDeque;

use serde::Serialize;

use crate::games::adventure::world::Sight;
use crate::games::adventure::{
    Adventure, Bonus, Cell, Direction, Id, IdSet, Item, Monstruo, Phase, Sala, Trampa, fight,
};

/// A neighbouring room, as it is now. An exit that wins on entry looks empty.
#[derive(Serialize)]
pub struct Neighbour<'a> {
    pub direction: Direction,
    #[serde(skip)]
    pub room: Id<Sala>,
    #[serde(flatten)]
    pub cell: Cell,
    pub description: &'a str,
    pub is_exit: bool,
    pub visited: bool,
    pub door: Option<Lock<'a>>,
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

    /// Tells whether the item prompt offers something that does not fit, while there is something to drop.
    pub fn may_need_to_drop(&self) -> bool {
        let can_drop =
            self.motor.conventions.can_drop && self.phase == Phase::Loot && !self.hero.bag.is_empty();
        can_drop && self.items_here().any(|(_, item)| self.hero.can_take(item).is_err())
    }

    /// Looks into each neighbour that no wall hides.
    pub fn sight(&self) -> impl Iterator<Item = Neighbour<'_>> {
        let motor = self.motor();
        motor.ways(self.room).filter(|_| motor.conventions.sight != Sight::Nothing).map(
            move |(direction, room)| {
                let Sala { cell, description } = &motor.grid[room];
                let lock = |(_, key)| Lock { key: motor.key_name(key), held: self.keys()[Id::index(key)] };
                let is_played = motor.is_played(room);
                Neighbour {
                    direction,
                    room,
                    cell: *cell,
                    description,
                    is_exit: room == motor.exit,
                    visited: self.has_visited(room),
                    door: self.lock(self.room, direction).map(lock),
                    monsters: self.forecasts(room).filter(|_| is_played).collect(),
                    traps: motor.traps.of(room).filter(|_| is_played).collect(),
                    bonuses: self.bonuses_in(room).filter(|_| is_played).collect(),
                    items: self.items_in(room).map(|(_, item)| item).filter(|_| is_played).collect(),
                }
            },
        )
    }

    /// Tells whether the exit, a door that a held key opens, a bonus or a fight that can be won is within
    /// reach. If none is, nothing can change any more, however the dice fall.
    pub(super) fn has_anything_left(&self) -> bool {
        let motor = self.motor();
        let (mut seen, mut pending) = (IdSet::from_iter([self.room]), VecDeque::from([self.room]));
        while let Some(room) = pending.pop_front() {
            for (side, next) in motor.ways(room).filter(|&(side, _)| self.missing_key(room, side).is_none()) {
                let is_guarded = motor.is_played(next) && self.monsters_in(next).next().is_some();
                let can_win =
                    || self.cost_of_clearing(next).is_some_and(|cost| cost < self.hero.stats.life.into());
                if is_guarded && !can_win() {
                    continue;
                }
                let is_locked = self.lock(room, side).is_some();
                if is_guarded || is_locked || next == motor.exit || self.bonuses_in(next).next().is_some() {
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
