//! A room in words, for a legend or a tooltip.

use crate::engine::Tone;
use crate::games::adventure::{Id, Item, Monstruo, Motor, Sala, Trampa};

pub fn heading(motor: &Motor, room: Id<Sala>) -> String {
    let Sala { cell, description } = &motor.grid[room];
    let role = match (room == motor.start, room == motor.exit) {
        (true, true) => " (start and exit)",
        (true, false) => " (start)",
        (false, true) => " (exit)",
        (false, false) => "",
    };
    format!("{cell} {description}{role}")
}

/// One line for each thing, in the order that a hero meets them.
pub fn contents(motor: &Motor, room: Id<Sala>) -> impl Iterator<Item = (Tone, String)> {
    let monsters = motor.monsters.of(room).map(|Monstruo { name, life, attack, defence }| {
        (Tone::Bad, format!("monster  {name} (life {life}, attack {attack}, defence {defence})"))
    });
    let traps = (motor.traps.of(room)).map(|Trampa { description, damage }| {
        (Tone::Refusal, format!("trap     {description} (damage {damage})"))
    });
    let items = motor.items.of(room).map(|Item { description, weight, value }| {
        (Tone::Treasure, format!("item     {description} ({weight} kg, {})", value.in_words()))
    });
    monsters.chain(traps).chain(items)
}
