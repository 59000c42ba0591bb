//! A world as a picture: in a terminal, or as an SVG.

mod card;
pub mod svg;
pub mod text;

use crate::engine::count;
use crate::games::adventure::Motor;

/// Gives a line such as `5×4, 13 rooms, 20 items, 13 monsters, 6 traps`.
pub fn summary(motor: &Motor) -> String {
    let counts = [
        count(motor.grid.room_count(), "room"),
        count(motor.items.count(), "item"),
        count(motor.monsters.count(), "monster"),
        count(motor.traps.count(), "trap"),
    ];
    let of_quest = motor.quest.iter().flat_map(|quest| {
        let doors = quest.doors.all().iter().filter(|door| door.key.is_some()).count();
        let bonuses = quest.bonuses.count();
        [count(doors, "door"), format!("{bonuses} bonus{}", if bonuses == 1 { "" } else { "es" })]
    });
    format!("{}, {}", motor.grid.size(), counts.into_iter().chain(of_quest).collect::<Vec<_>>().join(", "))
}
