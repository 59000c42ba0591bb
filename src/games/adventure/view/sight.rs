//! What a monster would cost, and what a quest's hero sees next door.

use super::Scene;
use crate::engine::view::{Panel, Row};
use crate::engine::{Tone, tr};
use crate::games::adventure::rules::{Forecast, Lock, Neighbour};
use crate::games::adventure::wording::amounts;
use crate::games::adventure::{Item, fight};

pub fn monster(scene: Scene<'_>, Forecast { monster, cost }: &Forecast<'_>) -> Row {
    let Scene { game, language, .. } = scene;
    let hero = game.hero().stats;
    let note = match *cost {
        Some(0) => tr!(language, "no cuesta vida", "costs no life"),
        Some(cost) if cost < hero.life.into() => tr!(language, "cuesta {cost} de vida", "costs {cost} life"),
        Some(cost) => tr!(language, "cuesta {cost}: ¡te mata!", "costs {cost}: kills you!"),
        None if fight::damage(monster.attack, hero.defence) == 0 => {
            tr!(language, "no le haces daño", "you can't hurt it")
        }
        None => tr!(language, "¡te mata!", "kills you!"),
    };
    Row::new(if *cost == Some(0) { Tone::Normal } else { Tone::Bad }, scene.form(&monster.name), note)
}

pub fn item(scene: Scene<'_>, item: &Item) -> Row {
    let language = scene.language;
    let figures = format_args!(
        "${} {} kg",
        amounts::figure(item.value, language),
        amounts::kilos(item.weight, language)
    );
    Row::new(Tone::Treasure, scene.form(&item.description), figures)
}

/// Lists things in the order that the hero would meet them.
pub fn panel(scene: Scene<'_>, neighbour: &Neighbour<'_>) -> Panel {
    let Scene { game, language, .. } = scene;
    let (hero, form) = (game.hero().stats, |name| scene.form(name));
    let mut rows = Vec::new();
    rows.extend(neighbour.door.as_ref().map(|&Lock { key, held }| match (form(key), held) {
        (key, 0) => Row::new(
            Tone::Refusal,
            &tr!(language, "Puerta: {key}", "Door: {key}"),
            language.pick("te falta", "you have none"),
        ),
        (key, held) => Row::new(
            Tone::Normal,
            &tr!(language, "Puerta: {key}", "Door: {key}"),
            tr!(language, "gasta 1 de {held}", "spends 1 of {held}"),
        ),
    }));
    rows.extend(neighbour.monsters.iter().map(|forecast| monster(scene, forecast)));
    let is_fatal = game.cost_of_clearing(neighbour.room).is_some_and(|cost| cost >= hero.life.into());
    if is_fatal && neighbour.monsters.len() > 1 {
        rows.push(Row::new(
            Tone::Bad,
            language.pick("¡Entre todos te matan!", "Together they kill you!"),
            "",
        ));
    }
    let risk = 100 - amounts::dodge_percent(hero.dexterity, game.motor().trap_die());
    rows.extend(neighbour.traps.iter().map(|trap| match (risk, trap.damage) {
        (0, _) => {
            Row::new(Tone::Aside, form(&trap.description), language.pick("la esquivas", "you dodge it"))
        }
        (_, damage) => Row::new(
            Tone::Bad,
            form(&trap.description),
            tr!(language, "trampa: -{damage}, {risk} %", "trap: -{damage}, {risk}%"),
        ),
    }));
    rows.extend(
        neighbour
            .bonuses
            .iter()
            .map(|bonus| Row::new(Tone::Good, form(&bonus.description), amounts::bonus(bonus, language))),
    );
    rows.extend(neighbour.items.iter().map(|thing| item(scene, thing)));
    if neighbour.is_exit {
        rows.push(Row::new(
            Tone::Good,
            language.pick("La salida: aquí acaba la partida", "The exit: the game ends there"),
            "",
        ));
    }
    if rows.is_empty() {
        rows.push(Row::new(Tone::Aside, language.pick("Nada", "Nothing"), ""));
    }
    let title = format!("{} {}", neighbour.direction.arrow(), form(neighbour.description));
    Panel { title, rows, arrow: Some(neighbour.direction) }
}
