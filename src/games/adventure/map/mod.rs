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
    format!("{}, {}", motor.grid.size(), counts.join(", "))
}
