//! A room in words, for a legend or a tooltip.

use crate::engine::{Direction, Language, Tone, count};
use crate::games::adventure::rules::{Sighting, Thing};
use crate::games::adventure::wording::amounts;
use crate::games::adventure::wording::things::{self, Label};
use crate::games::adventure::{Adventure, Bonus, Effect, Id, Item, Key, Monstruo, Motor, Sala, Trampa};

pub fn heading(motor: &Motor, room: Id<Sala>) -> String {
    let (cell, description) = (motor.place(room), motor.room_name(room, Language::En));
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
    let monsters = motor.monsters.of(room).map(|Monstruo { name, life, attack, defence, .. }| {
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
        let key = motor.key_name(motor.barrier(room, side)?.key?);
        Some((Tone::Normal, format!("locked   {} ({key})", side.word(Language::En))))
    });
    monsters.chain(traps).chain(bonuses).chain(items).chain(doors)
}

pub fn gain(&Bonus { effect, amount, .. }: &Bonus) -> String {
    match effect {
        Effect::Life => format!("+{amount} life"),
        Effect::Attack => format!("+{amount} attack"),
        Effect::Defence => format!("+{amount} defence"),
        Effect::Gold => format!("+{amount} gold"),
        Effect::Key(_) => format!("+{}", count(amount, "key")),
    }
}

/// Gives each kind of key, with its name.
pub fn keys(motor: &Motor) -> impl Iterator<Item = (Id<Key>, &str)> {
    motor.keys.iter().enumerate().map(|(index, key)| (Id::new(index), &*key.name))
}

/// Gives the line of the legend for the thing on a tile.
pub fn tile(game: &Adventure, sighting: &Sighting<'_>) -> (Tone, String) {
    let (Label { name, price, .. }, language) = (things::label(game, sighting, Language::En), Language::En);
    let offer = |offer: &Vec<_>| things::offer(offer, |name| game.translate(name, language).into(), language);
    // A label's price is the player's, and includes the terms. These details are the same for any hero.
    let details = match &sighting.thing {
        Thing::Monster(forecast) => Some(amounts::monster(forecast.monster, language)),
        Thing::Shop { shop, .. } => {
            let prices: Vec<_> = shop.prices.iter().map(i32::to_string).collect();
            let offers: Vec<_> = shop.offers.iter().map(offer).collect();
            Some(format!("{}, for {} gold", offers.join(" or "), prices.join(", then ")))
        }
        Thing::Passage { to, .. } => Some(format!("joins {} and {to}", sighting.place)),
        Thing::Door(_) => Some(String::new()),
        _ => None,
    };
    let terms =
        sighting.terms.filter(|_| details.is_some()).map(|terms| things::terms(game, terms, language));
    let hidden = game.motor().floors.secrets.contains(sighting.room).then(|| "hidden".to_owned());
    let parts: Vec<_> = [details.or(Some(price)), terms, hidden]
        .into_iter()
        .flatten()
        .filter(|part| !part.is_empty())
        .collect();
    (
        tone(game, &sighting.thing),
        if parts.is_empty() { name } else { format!("{name} ({})", parts.join("; ")) },
    )
}

/// Gives each symbol that is drawn, with its line, in the order of the legend.
pub fn legend(game: &Adventure) -> Vec<(&str, Tone, String)> {
    let (floors, mut firsts) = (&game.motor().floors, vec![None; game.motor().floors.legend.len()]);
    for (index, tile) in floors.tiles.iter().enumerate() {
        tile.entry.into_iter().for_each(|entry| _ = firsts[entry.index()].get_or_insert(Id::new(index)));
    }
    let line = |room| {
        let sighting = game.sighting(room)?;
        let (tone, text) = tile(game, &sighting);
        Some((sighting.symbol, tone, text))
    };
    firsts.into_iter().flatten().filter_map(line).collect()
}

/// Gives the tone of a tile's symbol, whoever the hero is.
pub fn tone(game: &Adventure, thing: &Thing<'_>) -> Tone {
    match thing {
        Thing::Monster(_) => Tone::Bad,
        Thing::Shop { .. } => Tone::Treasure,
        _ => things::tone(game, thing),
    }
}
