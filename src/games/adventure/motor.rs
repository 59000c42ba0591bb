use std::sync::OnceLock;

use serde::{Deserialize, Serialize};

use super::by_room::{ByRoom, Surplus, Unsorted};
use super::grid::Grid;
use super::{Cell, Id, Item, Monstruo, Sala, Stats, Trampa, fight};

/// A world. It never changes: what a hero has done in it is kept by the `Adventure`.
#[derive(Debug)]
pub struct Motor {
    pub grid: Grid,
    pub caps: Caps,
    pub items: ByRoom<Item>,
    pub monsters: ByRoom<Monstruo>,
    pub traps: ByRoom<Trampa>,
    pub start: Id<Sala>,
    pub exit: Id<Sala>,
    pub exit_rule: ExitRule,
    /// For each attack, whether some path avoids every monster that it can't hurt.
    way_on: Vec<OnceLock<bool>>,
}

/// The most that a room holds of each kind; `None` for no limit.
#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Caps {
    pub items: Option<u32>,
    pub monsters: Option<u32>,
    pub traps: Option<u32>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum ExitRule {
    /// The exit is a room like any other, and the game is won after it.
    #[default]
    Played,
    OnEntry,
}

#[derive(Default)]
pub struct Contents {
    pub items: Unsorted<Item>,
    pub monsters: Unsorted<Monstruo>,
    pub traps: Unsorted<Trampa>,
}

impl Motor {
    /// Also gives the items, monsters and traps that the caps left out.
    /// Gives `None` if the grid has no room at the start or at the exit.
    pub fn new(
        grid: Grid,
        contents: Contents,
        caps: Caps,
        exit_rule: ExitRule,
    ) -> Option<(Self, [Vec<Surplus>; 3])> {
        let (start, exit) = (grid.room_at(Cell::default())?, grid.room_at(grid.size().last_cell())?);
        let rooms = grid.room_count();
        let (items, spare_items) = ByRoom::new(contents.items, rooms, caps.items);
        let (monsters, spare_monsters) = ByRoom::new(contents.monsters, rooms, caps.monsters);
        let (traps, spare_traps) = ByRoom::new(contents.traps, rooms, caps.traps);
        let way_on = vec![OnceLock::new(); Stats::POINTS as usize];
        let motor = Self { grid, caps, items, monsters, traps, start, exit, exit_rule, way_on };
        Some((motor, [spare_items, spare_monsters, spare_traps]))
    }

    /// Whether entering this room meets its monsters, traps and items.
    pub fn is_played(&self, room: Id<Sala>) -> bool {
        room != self.exit || self.exit_rule == ExitRule::Played
    }

    /// The rooms that a walk from the start can enter. It tries south and east first, so it meets the
    /// exit early, and it never goes on from there.
    pub fn reachable(&self, is_passable: impl Fn(Id<Sala>) -> bool) -> impl Iterator<Item = Id<Sala>> {
        let mut seen = vec![false; self.grid.room_count()];
        seen[self.start.index()] = true;
        let mut pending = Vec::from_iter(is_passable(self.start).then_some(self.start));
        std::iter::from_fn(move || {
            let room = pending.pop()?;
            if room != self.exit {
                use super::Direction::{East, North, South, West};
                let beyond =
                    [North, West, East, South].into_iter().filter_map(|way| self.grid.beyond(room, way));
                pending.extend(
                    beyond.filter(|next| {
                        !std::mem::replace(&mut seen[next.index()], true) && is_passable(*next)
                    }),
                );
            }
            Some(room)
        })
    }

    /// Whether some path to the exit crosses no monster that this attack can't hurt.
    pub fn has_way_on(&self, attack: i32) -> bool {
        *self.way_on[attack as usize].get_or_init(|| {
            let can_hurt = |monster: &Monstruo| fight::damage(attack, monster.defence) > 0;
            self.reachable(|room| !self.is_played(room) || self.monsters.of(room).all(can_hurt))
                .any(|room| room == self.exit)
        })
    }
}
