//! A world as a picture: in a terminal, or as an SVG.

mod card;
mod floors;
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
    let (doors, bonuses) =
        (motor.barriers.all().filter(|door| door.key.is_some()).count(), motor.bonuses.count());
    let more = [count(doors, "door"), format!("{bonuses} bonus{}", if bonuses == 1 { "" } else { "es" })];
    let counts = counts.into_iter().chain(more.into_iter().filter(|_| has_doors_or_bonuses(motor)));
    let extent = match motor.floors.all.len() {
        0 => motor.grid.size().to_string(),
        floors => count(floors, "floor"),
    };
    format!("{extent}, {}", counts.collect::<Vec<_>>().join(", "))
}

/// Tells whether the rooms are the tiles of drawn floors.
fn has_tiles(motor: &Motor) -> bool {
    !motor.floors.all.is_empty()
}

/// A map makes room for these only where there are any.
fn has_doors_or_bonuses(motor: &Motor) -> bool {
    motor.barriers.count() > 0 || motor.bonuses.count() > 0
}
