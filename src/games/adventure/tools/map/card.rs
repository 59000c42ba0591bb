//! A room in words, for a legend or a tooltip.

use crate::engine::{Direction, Language, Tone, count};
use crate::games::adventure::{Bonus, Effect, Key};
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
    let bonuses = motor
        .bonuses(room)
        .map(|bonus| (Tone::Good, format!("bonus    {} ({})", bonus.description, gain(bonus))));
    let doors = Direction::ALL.into_iter().filter_map(move |side| {
        let key = motor.key_name(motor.door(room, side)?.1.key?);
        Some((Tone::Normal, format!("locked   {} ({key})", side.word(Language::En))))
    });
    monsters.chain(traps).chain(bonuses).chain(items).chain(doors)
}

pub fn gain(&Bonus { effect, amount, .. }: &Bonus) -> String {
    match effect {
        Effect::Life => format!("+{amount} life"),
        Effect::Attack => format!("+{amount} attack"),
        Effect::Defence => format!("+{amount} defence"),
        Effect::Key(_) => format!("+{}", count(amount, "key")),
    }
}

/// Gives each kind of key, with its name.
pub fn keys(motor: &Motor) -> impl Iterator<Item = (Id<Key>, &str)> {
    motor.keys.iter().enumerate().map(|(index, key)| (Id::new(index), &*key.name))
}
