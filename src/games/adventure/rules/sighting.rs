//! The one thing that stands for a room on a map.

use serde::Serialize;

use super::{Forecast, Lock, Terms};
use crate::games::adventure::world::{Floor, Place, Shop};
use crate::games::adventure::{Adventure, Bonus, Fixture, Id, IdSet, Item, Sala, Trampa, Way};

/// What a hero would meet first in a room, as it is now.
#[derive(Serialize)]
#[serde(tag = "kind", rename_all = "snake_case")]
pub enum Thing<'a> {
    Door(Lock<'a>),
    Gate {
        name: &'a str,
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
    Lever {
        name: &'a str,
    },
    Passage {
        name: &'a str,
        to: Place,
    },
    Stairs {
        direction: Way,
    },
    Exit,
}

#[derive(Serialize)]
pub struct Sighting<'a> {
    #[serde(skip)]
    pub room: Id<Sala>,
    #[serde(flatten)]
    pub place: Place,
    pub symbol: &'a str,
    #[serde(flatten)]
    pub thing: Thing<'a>,
    #[serde(flatten)]
    pub terms: Option<Terms<'a>>,
}

impl Thing<'_> {
    /// Gives the symbol of a thing that no legend names.
    fn usual_symbol(&self) -> &'static str {
        match self {
            Self::Monster(_) => "!",
            Self::Trap(_) => "^",
            Self::Item(_) => "$",
            Self::Stairs { direction: Way::Up } => ">",
            Self::Stairs { .. } => "<",
            Self::Exit => "X",
            _ => "+",
        }
    }
}

impl Adventure {
    /// Gives `None` for a room with nothing in it, or one that looks like wall.
    pub fn sighting(&self, room: Id<Sala>) -> Option<Sighting<'_>> {
        let (motor, thing) = (self.motor(), self.thing_in(room).filter(|_| !self.is_concealed(room))?);
        // An item may have been dropped on another thing's tile.
        let is_drawn =
            !matches!(thing, Thing::Item(item) if motor.items.of(room).all(|own| !std::ptr::eq(own, item)));
        let symbol =
            motor.floors.entry(room).filter(|_| is_drawn).map_or(thing.usual_symbol(), |entry| &entry.symbol);
        Some(Sighting { room, place: motor.place(room), symbol, thing, terms: self.terms(room) })
    }

    /// Gives one sighting for each symbol of the legend that is still on a floor. Monsters come
    /// first, the cheapest at the top.
    pub fn kinds_on_floor(&self, floor: &Floor) -> Vec<Sighting<'_>> {
        let (floors, mut seen, mut kinds) = (&self.motor.floors, IdSet::default(), Vec::new());
        for room in floor.rooms() {
            let Some(entry) = floors.tiles[room.index()].entry.filter(|&entry| !seen.contains(entry)) else {
                continue;
            };
            if let Some(sighting) =
                self.sighting(room).filter(|found| found.symbol == &*floors.legend[entry.index()].symbol)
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

    pub(super) fn thing_in(&self, room: Id<Sala>) -> Option<Thing<'_>> {
        let (motor, barrier, name) = (self.motor(), self.barrier_in(room), self.motor.tile_name(room));
        let door =
            |key: Id<_>| Thing::Door(Lock { key: motor.key_name(key), held: self.keys()[key.index()] });
        let fixture = motor.floors.fixture(room).and_then(|fixture| match fixture {
            Fixture::Shop(shop) => Some(Thing::Shop {
                shop: &motor.floors.shops[shop.index()],
                price: self.open_shop(room).map(|(_, price)| price),
            }),
            Fixture::Sign => Some(Thing::Sign { name }),
            Fixture::Lever => self.has_pickup(room).then_some(Thing::Lever { name }),
            Fixture::Stairs(Way::Through, to) => Some(Thing::Passage { name, to: motor.place(to) }),
            Fixture::Stairs(direction, _) => Some(Thing::Stairs { direction }),
        });
        let bonuses =
            || Some(self.bonuses_in(room).collect::<Vec<_>>()).filter(|bonuses| !bonuses.is_empty());
        (barrier.and_then(|barrier| barrier.key).map(door))
            .or(fixture)
            .or_else(|| (room == motor.exit).then_some(Thing::Exit))
            .or_else(|| self.forecasts(room).next().map(Thing::Monster))
            .or_else(|| motor.traps.of(room).next().map(Thing::Trap))
            .or_else(|| bonuses().map(|bonuses| Thing::Bonus { bonuses }))
            .or_else(|| self.items_in(room).next().map(|(_, item)| Thing::Item(item)))
            .or(barrier.map(|_| Thing::Gate { name }))
    }
}
