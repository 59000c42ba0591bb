//! The rooms round the hero, with what has been seen in each.

use std::collections::BTreeSet;

use super::{Scene, sight};
use crate::engine::Tone;
use crate::engine::view::{Map, Row};
use crate::games::adventure::wording::map::{self, Window};

const WINDOW: Window = (31, 61);

/// A room that has not been seen keeps its name and its contents to itself.
pub fn draw(scene: Scene<'_>) -> Map {
    let Scene { game, language, .. } = scene;
    let mut map = map::of_rooms(game, WINDOW, language);
    for node in &mut map.nodes {
        let room = map::room_at(game.motor(), node.spot).filter(|&room| game.has_seen(room));
        node.is_destination = room.is_some_and(|room| room != game.room());
        if let Some(room) = room {
            scene.translate(&game.motor().grid[room].description).clone_into(&mut node.row.note);
            node.details = sight::contents(scene, room);
        }
    }
    let letters: BTreeSet<_> = map.links.iter().filter_map(|link| Some(link.door?.0)).collect();
    if !letters.is_empty() {
        map.legend.push(Row::new(Tone::Bad, &String::from_iter(letters), language.pick("puertas", "doors")));
    }
    map
}
