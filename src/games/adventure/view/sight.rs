//! What a room holds, and what it would cost.

use super::Scene;
use crate::engine::view::{Panel, Row};
use crate::engine::{Tone, tr};
use crate::games::adventure::rules::{Forecast, Lock, Neighbour};
use crate::games::adventure::wording::{amounts, things};
use crate::games::adventure::{Id, Item, Sala, Trampa};

pub fn monster(scene: Scene<'_>, forecast: &Forecast<'_>) -> Row {
    let price = things::fight_price(scene.game, forecast, scene.language);
    Row::new(things::threat(scene.game, forecast), scene.translate(&forecast.monster.name), price)
}

pub fn item(scene: Scene<'_>, item: &Item) -> Row {
    let (value, kilos) =
        (amounts::figure(item.value, scene.language), amounts::kilos(item.weight, scene.language));
    Row::new(Tone::Treasure, scene.translate(&item.description), format_args!("${value} {kilos} kg"))
}

fn trap(scene: Scene<'_>, Trampa { description, damage }: &Trampa) -> Row {
    let (game, language, name) = (scene.game, scene.language, scene.translate(description));
    match amounts::dodge_percent(game.hero().stats.dexterity, game.motor().trap_die()) {
        100 => Row::new(Tone::Aside, name, language.pick("la esquivas", "you dodge it")),
        odds => Row::new(
            Tone::Bad,
            name,
            tr!(language, "−{damage}; esquivas el {odds} %", "−{damage}; you dodge {odds}%"),
        ),
    }
}

/// Lists things in the order that the hero would meet them.
pub fn contents(scene: Scene<'_>, room: Id<Sala>) -> Vec<Row> {
    let (Scene { game, language, .. }, mut rows) = (scene, Vec::new());
    if game.motor().is_played(room) {
        rows.extend(game.forecasts(room).map(|forecast| monster(scene, &forecast)));
        if rows.len() > 1 && game.cost_of_clearing(room).is_some() && !game.can_clear(room) {
            rows.push(Row::new(
                Tone::Bad,
                language.pick("¡Entre todos te matan!", "Together they kill you!"),
                "",
            ));
        }
        rows.extend(game.motor().traps.of(room).map(|own| trap(scene, own)));
        rows.extend(game.bonuses_in(room).map(|bonus| {
            Row::new(Tone::Good, scene.translate(&bonus.description), amounts::bonus(bonus, language))
        }));
        rows.extend(game.items_in(room).map(|(_, thing)| item(scene, thing)));
    }
    if room == game.motor().exit {
        rows.push(Row::new(
            Tone::Good,
            language.pick("La salida: aquí acaba la partida", "The exit: the game ends there"),
            "",
        ));
    }
    if rows.is_empty() {
        rows.push(Row::new(Tone::Aside, language.pick("Nada", "Nothing"), ""));
    }
    rows
}

pub fn panel(scene: Scene<'_>, neighbour: &Neighbour<'_>) -> Panel {
    let (language, mut rows) = (scene.language, contents(scene, neighbour.room));
    if let Some(Lock { key, held }) = neighbour.door {
        let key = scene.translate(key);
        let door = tr!(language, "Puerta: {key}", "Door: {key}");
        rows.insert(
            0,
            match held {
                0 => Row::new(Tone::Refusal, &door, language.pick("te falta", "you have none")),
                _ => Row::new(Tone::Normal, &door, tr!(language, "gasta 1 de {held}", "spends 1 of {held}")),
            },
        );
    }
    let title = format!("{} {}", neighbour.direction.key(), scene.translate(neighbour.description));
    Panel { title, rows, arrow: neighbour.direction.side() }
}
