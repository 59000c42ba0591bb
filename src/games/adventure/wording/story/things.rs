//! A thing on a floor in a few words, for a legend or a list.

use super::amounts;
use crate::engine::{Language, Tone, capitalized, tr};
use crate::games::adventure::rules::{Forecast, Lock, NamedCost, Thing};
use crate::games::adventure::{Adventure, Barrier, Bonus, Effect, Way, fight};

/// A gate's label names no more of its guards.
const GUARDS_NAMED: usize = 2;

/// It looks for those names among no more guards, so that a huge tower is quick to draw.
const GUARDS_READ: usize = 100;

pub struct Label {
    pub tone: Tone,
    pub name: String,
    /// What it costs or gives now.
    pub price: String,
}

pub fn tone(game: &Adventure, thing: &Thing<'_>) -> Tone {
    match thing {
        Thing::Monster(Forecast { cost: Some(0), .. }) | Thing::Sign { .. } => Tone::Normal,
        Thing::Monster(_) | Thing::Trap(_) => Tone::Bad,
        Thing::Door(Lock { held: 0, .. }) | Thing::Gate { .. } => Tone::Refusal,
        Thing::Bonus { bonuses } if bonuses.iter().any(|bonus| !matches!(bonus.effect, Effect::Key(_))) => {
            Tone::Good
        }
        Thing::Shop { price, .. } if price.is_none_or(|price| price > game.gold()) => Tone::Normal,
        Thing::Door(_) | Thing::Bonus { .. } | Thing::Item(_) | Thing::Shop { .. } => Tone::Treasure,
        Thing::Stairs { .. } | Thing::Exit => Tone::Title,
    }
}

pub fn label(game: &Adventure, thing: &Thing<'_>, language: Language) -> Label {
    let translate = |name| game.translate(name, language).to_owned();
    let (name, price) = match *thing {
        Thing::Door(Lock { key, held }) => {
            let key = translate(key);
            (
                tr!(language, "Puerta: {key}", "Door: {key}").into(),
                tr!(language, "tienes {held}", "you have {held}").into(),
            )
        }
        Thing::Gate { name, barrier } => (translate(name), terms(game, barrier, language)),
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
        Thing::Sign { name } => (translate(name), String::new()),
        Thing::Stairs { direction } => (stairs(direction, language), String::new()),
        Thing::Exit => (language.pick("La salida", "The exit").into(), String::new()),
    };
    Label { tone: tone(game, thing), name, price }
}

/// Says what a barrier still asks for.
fn terms(game: &Adventure, barrier: &Barrier, language: Language) -> String {
    let motor = game.motor();
    let name = |room| game.translate(motor.tile_name(room), language);
    let mut guards: Vec<_> = game.guards_left(&barrier.guards).take(GUARDS_READ).map(name).collect();
    guards.sort_unstable();
    guards.dedup();
    let more = if guards.len() > GUARDS_NAMED { "…" } else { "" };
    let names = guards[..guards.len().min(GUARDS_NAMED)].join(", ");
    let guards = (!guards.is_empty()).then(|| tr!(language, "vence a: {names}{more}", "beat: {names}{more}"));
    let cost = game.is_unpaid(barrier).then(|| {
        let cost = amounts::cost(NamedCost { cost: &barrier.cost, motor }, language);
        tr!(language, "cuesta {cost}", "costs {cost}")
    });
    guards.into_iter().chain(cost).collect::<Vec<_>>().join("; ")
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
