//! A thing on a floor in a few words, for a legend or a list.

use std::borrow::Borrow;

use super::amounts;
use crate::engine::{KeyColour, Language, Threat, Tone, capitalized, tr};
use crate::games::adventure::rules::{Forecast, Lock, Sighting, Terms, Thing};
use crate::games::adventure::world::Place;
use crate::games::adventure::{Adventure, Bonus, Effect, Motor, Way, fight};

/// A gate's label names no more of its guards, and an obstacle's no more of what lies behind it.
const GUARDS_NAMED: usize = 2;
const OPENED_NAMED: usize = 5;

/// A label reads no more guards, so that a huge tower is quick to draw.
const GUARDS_READ: usize = 100;

/// A fight is dear if this many like it would take all of the hero's life.
const DEAR_SHARE: i64 = 5;

const KEY_COLOURS: [(KeyColour, &str); 6] = [
    (KeyColour::Yellow, "amarilla dorada oro latón yellow golden gold brass"),
    (KeyColour::Blue, "azul blue"),
    (KeyColour::Red, "roja cobre red copper"),
    (KeyColour::Green, "verde green"),
    (KeyColour::Violet, "violeta morada violet purple"),
    (KeyColour::Grey, "gris blanca plata hierro grey gray white silver iron"),
];

pub struct Label {
    pub tone: Tone,
    pub name: String,
    /// What it costs or gives now.
    pub price: String,
}

pub fn tone(game: &Adventure, thing: &Thing<'_>) -> Tone {
    match thing {
        Thing::Monster(forecast) => threat(game, forecast),
        Thing::Sign { .. } => Tone::Normal,
        Thing::Trap(_) => Tone::Bad,
        Thing::Gate { .. } => Tone::Refusal,
        Thing::Door(Lock { key, .. }) => key_tone(game.motor(), key),
        Thing::Bonus { bonuses } if let [Bonus { effect: Effect::Key(key), .. }] = bonuses[..] => {
            key_tone(game.motor(), game.motor().key_name(*key))
        }
        Thing::Bonus { .. } => Tone::Good,
        Thing::Shop { price, .. } if price.is_none_or(|price| price > game.gold()) => Tone::Normal,
        Thing::Lever { .. } | Thing::Item(_) | Thing::Shop { .. } => Tone::Treasure,
        Thing::Stairs { .. } | Thing::Passage { .. } | Thing::Exit => Tone::Title,
    }
}

pub fn threat(game: &Adventure, forecast: &Forecast<'_>) -> Tone {
    let life = i64::from(game.hero().stats.life);
    Tone::Threat(match forecast.cost.filter(|&cost| cost < life) {
        None => Threat::Deadly,
        Some(0) => Threat::Free,
        Some(cost) if cost * DEAR_SHARE < life => Threat::Cheap,
        Some(_) => Threat::Dear,
    })
}

/// A key has the colour that its name says. The others take the colours that are left, in order.
pub fn key_tone(motor: &Motor, key: &str) -> Tone {
    let named = |key: &str| {
        let says = |words: &str| {
            key.split(' ').any(|own| words.split(' ').any(|word| word.eq_ignore_ascii_case(own)))
        };
        KEY_COLOURS.iter().find(|(_, words)| says(words)).map(|&(colour, _)| colour)
    };
    let colour = named(key).or_else(|| {
        let keys = motor.keys.iter().take(KEY_COLOURS.len()).map(|key| (&*key.name, named(&key.name)));
        let mut left =
            KEY_COLOURS.iter().filter(|(colour, _)| keys.clone().all(|(_, own)| own != Some(*colour)));
        let position = keys.clone().filter(|(_, own)| own.is_none()).position(|(name, _)| name == key)?;
        left.nth(position).map(|&(colour, _)| colour)
    });
    Tone::Key(colour.unwrap_or(KeyColour::Grey))
}

pub fn label(
    game: &Adventure,
    Sighting { thing, terms: own_terms, .. }: &Sighting<'_>,
    language: Language,
) -> Label {
    let translate = |name| game.translate(name, language).to_owned();
    let (name, price) = match *thing {
        Thing::Door(Lock { key, held }) => {
            let key = translate(key);
            (
                tr!(language, "Puerta: {key}", "Door: {key}").into(),
                tr!(language, "tienes {held}", "you have {held}").into(),
            )
        }
        Thing::Monster(ref forecast) => {
            (translate(&forecast.monster.name), fight_price(game, forecast, language))
        }
        Thing::Trap(trap) => (translate(&trap.description), life_price(trap.damage.into(), language)),
        Thing::Bonus { ref bonuses } => {
            let gains: Vec<_> = bonuses.iter().map(|bonus| amounts::bonus(bonus, language)).collect();
            (bonuses.first().map(|bonus| translate(&bonus.description)).unwrap_or_default(), gains.join(", "))
        }
        Thing::Item(item) => (translate(&item.description), amounts::item(item, language)),
        Thing::Shop { shop, price } => (translate(&shop.name), shop_price(price, language)),
        Thing::Sign { name } | Thing::Gate { name } | Thing::Lever { name } => {
            (translate(name), String::new())
        }
        Thing::Passage { name, to: Place { floor, cell } } => {
            let floor = floor.unwrap_or(1);
            (translate(name), tr!(language, "al piso {floor}, {cell}", "to floor {floor}, {cell}").into())
        }
        Thing::Stairs { direction } => (stairs(direction, language), String::new()),
        Thing::Exit => (language.pick("La salida", "The exit").into(), String::new()),
    };
    let terms = own_terms.map(|own| terms(game, own, language)).unwrap_or_default();
    // What is shut, or has a cost, must not look free for the taking.
    let is_shut = own_terms.is_some() && !matches!(thing, Thing::Door(_) | Thing::Monster(_));
    Label {
        tone: if is_shut { Tone::Refusal } else { tone(game, thing) },
        name,
        price: joined([price, terms]),
    }
}

/// Says what a barrier still asks for. A guard that looks like wall is counted, but not named.
pub fn terms(game: &Adventure, terms: Terms<'_>, language: Language) -> String {
    let guards: Vec<_> = terms.guards().take(GUARDS_READ).collect();
    let seen = guards.iter().copied().filter(|&room| !game.is_concealed(room));
    let verb = if seen.clone().all(|room| game.monsters_in(room).next().is_some()) {
        language.pick("vence a", "beat")
    } else {
        language.pick("antes", "first")
    };
    let mut names: Vec<_> = seen.map(|room| game.translate(game.motor().tile_name(room), language)).collect();
    names.sort_unstable();
    names.dedup();
    let count = format!("{}{}", guards.len(), if guards.len() == GUARDS_READ { "+" } else { "" });
    let guards = match (guards.len(), first_few(&names, GUARDS_NAMED)) {
        (0, _) => "".into(),
        (_, names) if names.is_empty() => tr!(language, "guardianes: {count}", "guards: {count}"),
        (1, names) => format!("{verb}: {names}").into(),
        (_, names) => tr!(language, "{verb}: {names} (quedan {count})", "{verb}: {names} ({count} left)"),
    };
    let cost = terms
        .cost()
        .map(|cost| format!("{} {}", language.pick("cuesta", "costs"), amounts::cost(cost, language)));
    joined([guards.into(), cost.unwrap_or_default()])
}

/// Says what an obstacle opens the way to.
pub fn opens(game: &Adventure, opened: &[Sighting<'_>], language: Language) -> String {
    format!("→ {}", summary(opened.iter().map(|sighting| label(game, sighting, language).name)))
}

/// Lists the first few names, each once and with its count.
pub fn summary(names: impl Iterator<Item = String>) -> String {
    let mut counts: Vec<(String, usize)> = Vec::new();
    for name in names {
        match counts.iter_mut().find(|(earlier, _)| *earlier == name) {
            Some((_, count)) => *count += 1,
            None => counts.push((name, 1)),
        }
    }
    let counted = |(name, count)| if count > 1 { format!("{name} ×{count}") } else { name };
    first_few(&counts.into_iter().map(counted).collect::<Vec<_>>(), OPENED_NAMED)
}

fn first_few(names: &[impl Borrow<str>], most: usize) -> String {
    names[..names.len().min(most)].join(", ") + if names.len() > most { "…" } else { "" }
}

fn joined(parts: [String; 2]) -> String {
    parts.into_iter().filter(|part| !part.is_empty()).collect::<Vec<_>>().join("; ")
}

pub fn stairs(way: Way, language: Language) -> String {
    let word = way.word(language);
    capitalized(&tr!(language, "{word}", "stairs {word}"))
}

pub fn life_price(life: i64, language: Language) -> String {
    if life == 0 {
        tr!(language, "gratis", "free")
    } else {
        tr!(language, "−{life} de vida", "−{life} life")
    }
    .into()
}

pub fn fight_price(
    game: &Adventure,
    Forecast { monster, cost }: &Forecast<'_>,
    language: Language,
) -> String {
    let hero = game.hero().stats;
    match *cost {
        Some(cost) if cost < hero.life.into() => return life_price(cost, language),
        Some(cost) => tr!(language, "−{cost}: te mata", "−{cost}: kills you"),
        None if fight::harm_per_turn(hero.defence, monster) == 0 => {
            tr!(language, "no le haces daño", "can't be hurt")
        }
        None => tr!(language, "invencible: te mata", "unbeatable: kills you"),
    }
    .into()
}

pub fn shop_price(price: Option<i32>, language: Language) -> String {
    price
        .map_or(tr!(language, "agotado", "sold out"), |price| tr!(language, "{price} de oro", "{price} gold"))
        .into()
}

/// Says what one of a shop's offers gives.
pub fn offer(bonuses: &[Bonus], translate: impl Fn(&str) -> String, language: Language) -> String {
    let gain = |bonus: &Bonus| match bonus.effect {
        Effect::Key(_) => format!("{} ×{}", translate(&bonus.description), bonus.amount),
        _ => amounts::bonus(bonus, language),
    };
    bonuses.iter().map(gain).collect::<Vec<_>>().join(", ")
}

/// Says what every purchase that is left will cost, since a plan has to know when a shop runs out.
pub fn shop_prices(prices: &[i32], language: Language) -> String {
    let next = shop_price(prices.first().copied(), language);
    match prices {
        [] => next,
        [_] => tr!(language, "{next} (la última venta)", "{next} (the last sale)").into(),
        [_, later @ ..] => {
            let later = later.iter().map(i32::to_string).collect::<Vec<_>>().join(", ");
            tr!(language, "{next} (luego {later}, y se agota)", "{next} (then {later}, and it sells out)")
                .into()
        }
    }
}
