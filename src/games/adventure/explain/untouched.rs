//! What none of some finished games has used.

use serde::Serialize;

use crate::engine::Text;
use crate::games::adventure::world::Place;
use crate::games::adventure::{Adventure, Barrier, Id, IdSet, Sala};

#[derive(Serialize)]
pub struct Untouched {
    pub kind: Kind,
    /// A door has its key's name.
    pub name: Text,
    #[serde(flatten)]
    pub place: Place,
    #[serde(skip)]
    pub room: Id<Sala>,
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Kind {
    Monster,
    Door,
    Bonus,
    Shop,
    Item,
}

/// Lists the things by kind, and then by room.
pub fn untouched(games: &[&Adventure]) -> Vec<Untouched> {
    let Some(motor) = games.first().map(|game| game.motor()) else { return Vec::new() };
    let none = |has_used: &dyn Fn(&Adventure) -> bool| !games.iter().any(|game| has_used(game));
    let (mut found, mut doors) = (Vec::new(), IdSet::default());
    let mut add = |kind, name: &str, room| {
        found.push(Untouched { kind, name: name.into(), place: motor.place(room), room })
    };
    for room in motor.grid.rooms().filter(|&room| motor.is_played(room)) {
        for &id in
            motor.monsters.ids(room).iter().filter(|&&id| none(&|game| game.progress.slain.contains(id)))
        {
            add(Kind::Monster, &motor.monsters[id].name, room);
        }
        for (way, next) in motor.ways(room) {
            let Some(&Barrier { id: door, key: Some(key), .. }) = games[0].barrier(room, way) else {
                continue;
            };
            if none(&|game| game.progress.opened.contains(door)) && doors.insert(door) {
                add(Kind::Door, motor.key_name(key), next);
            }
        }
        if none(&|game| game.progress.cleared.contains(room)) {
            let mut names: Vec<_> = motor.bonuses(room).map(|bonus| &bonus.description).collect();
            names.dedup();
            for name in names {
                add(Kind::Bonus, name, room);
            }
        }
        let has_bought = |game: &Adventure| game.progress.purchases.iter().any(|&(place, _)| place == room);
        if let Some(shop) = motor.floors.shop(room).filter(|_| none(&has_bought)) {
            add(Kind::Shop, &shop.name, room);
        }
        for &id in motor.items.ids(room).iter().filter(|id| none(&|game| game.hero().bag.contains(id))) {
            add(Kind::Item, &motor.items[id].description, room);
        }
    }
    found.sort_by_key(|thing| thing.kind);
    found
}
