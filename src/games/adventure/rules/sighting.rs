//! The one thing that stands for a room on a map.

use serde::Serialize;

use super::{Forecast, Lock};
use crate::games::adventure::world::{Floor, Place, Shop};
use crate::games::adventure::{Adventure, Barrier, Bonus, Fixture, Id, IdSet, Item, Sala, Trampa, Way};

/// What a hero would meet first in a room, as it is now.
#[derive(Serialize)]
#[serde(tag = "kind", rename_all = "snake_case")]
pub enum Thing<'a> {
    Door(Lock<'a>),
    Gate {
        name: &'a str,
        #[serde(skip)]
        barrier: &'a Barrier,
    },
    Monster(Forecast<'a>),
    Trap(&'a Trampa),
    Bonus {
        bonuses: Vec<&'a Bonus>,
    },
    Item(&'a Item),
    Shop {
        #[serde(flatten)]
        shop: &'a Shop,
        price: Option<i32>,
    },
    Sign {
        name: &'a str,
    },
    Stairs {
        direction: Way,
    },
    Exit,
}

#[derive(Serialize)]
pub struct Sighting<'a> {
    #[serde(flatten)]
    pub place: Place,
    pub symbol: char,
    #[serde(flatten)]
    pub thing: Thing<'a>,
}

impl Thing<'_> {
    /// Gives the symbol of a thing that no legend names.
    fn usual_symbol(&self) -> char {
        match self {
            Self::Monster(_) => '!',
            Self::Trap(_) => '^',
            Self::Item(_) => '$',
            Self::Stairs { direction: Way::Up } => '>',
            Self::Stairs { .. } => '<',
            Self::Exit => 'X',
            _ => '+',
        }
    }
}

impl Adventure {
    /// Gives `None` for a room with nothing in it.
    pub fn sighting(&self, room: Id<Sala>) -> Option<Sighting<'_>> {
        let (motor, thing) = (self.motor(), self.thing_in(room)?);
        // An item may have been dropped on another thing's tile.
        let is_drawn =
            !matches!(thing, Thing::Item(item) if motor.items.of(room).all(|own| !std::ptr::eq(own, item)));
        let symbol =
            motor.floors.entry(room).filter(|_| is_drawn).map_or(thing.usual_symbol(), |entry| entry.symbol);
        Some(Sighting { place: motor.place(room), symbol, thing })
    }

    /// Gives one sighting for each symbol of the legend that is still on the hero's floor. Monsters come
    /// first, the cheapest at the top.
    pub fn kinds_on_floor(&self) -> Vec<Sighting<'_>> {
        let (floors, mut seen, mut kinds) = (&self.motor.floors, IdSet::default(), Vec::new());
        for room in floors.of(self.room).into_iter().flat_map(Floor::rooms) {
            let Some(entry) = floors.tiles[room.index()].entry.filter(|&entry| !seen.contains(entry)) else {
                continue;
            };
            if let Some(sighting) =
                self.sighting(room).filter(|found| found.symbol == floors.legend[entry.index()].symbol)
            {
                seen.insert(entry);
                kinds.push((entry.index(), sighting));
            }
        }
        kinds.sort_by_key(|(entry, sighting)| match sighting.thing {
            Thing::Monster(Forecast { cost, .. }) => (0, cost.unwrap_or(i64::MAX), *entry),
            Thing::Sign { .. } => (2, 0, *entry),
            _ => (1, 0, *entry),
        });
        kinds.into_iter().map(|(_, sighting)| sighting).collect()
    }

    fn thing_in<'a>(&'a self, room: Id<Sala>) -> Option<Thing<'a>> {
        let motor = self.motor();
        let barrier = |barrier: &'a Barrier| match barrier.key {
            Some(key) => Thing::Door(Lock { key: motor.key_name(key), held: self.keys()[key.index()] }),
            None => Thing::Gate { name: motor.tile_name(room), barrier },
        };
        let fixture = motor.floors.fixture(room).and_then(|fixture| match fixture {
            Fixture::Shop(shop) => Some(Thing::Shop {
                shop: &motor.floors.shops[shop.index()],
                price: self.open_shop(room).map(|(_, price)| price),
            }),
            Fixture::Sign => motor.floors.entry(room).map(|entry| Thing::Sign { name: &entry.name }),
            Fixture::Stairs(direction, _) => Some(Thing::Stairs { direction }),
        });
        let bonuses =
            || Some(self.bonuses_in(room).collect::<Vec<_>>()).filter(|bonuses| !bonuses.is_empty());
        (self.barrier_in(room).map(barrier))
            .or(fixture)
            .or_else(|| (room == motor.exit).then_some(Thing::Exit))
            .or_else(|| self.forecasts(room).next().map(Thing::Monster))
            .or_else(|| motor.traps.of(room).next().map(Thing::Trap))
            .or_else(|| bonuses().map(|bonuses| Thing::Bonus { bonuses }))
            .or_else(|| self.items_in(room).next().map(|(_, item)| Thing::Item(item)))
    }
}
