//! What can be done in the hero's room.

use super::Scene;
use super::{map, sight};
use crate::engine::view::{Choice, Choices, Intent, Panel, Row, Shortcut};
use crate::engine::{Direction, Tone, capitalized, tr};
use crate::games::adventure::rules::no_item;
use crate::games::adventure::wording::amounts;
use crate::games::adventure::world::{Overload, Sight};
use crate::games::adventure::{Action, Id, Monstruo, Phase};

pub fn choices(scene: Scene<'_>) -> Choices {
    let Scene { game, language, .. } = scene;
    let (title, list) = match game.phase() {
        Phase::Fight => (language.pick("Ataca", "Fight"), monsters(scene)),
        Phase::Loot => (language.pick("Coge", "Take"), loot(scene)),
        // The panels show each way, with what lies beyond.
        _ if game.motor().conventions.sight != Sight::Nothing => ("", Vec::new()),
        _ => (language.pick("¿Adónde vas?", "Which way?"), ways(scene)),
    };
    Choices { title: title.into(), list }
}

fn monsters(scene: Scene<'_>) -> Vec<Choice> {
    let Scene { game, language, .. } = scene;
    let choice = |(number, forecast): (usize, _)| {
        let row = sight::monster(scene, &forecast);
        let Monstruo { life, attack, defence, .. } = forecast.monster;
        let detail = tr!(
            language,
            "vida {life}, ataque {attack}, def. {defence}",
            "life {life}, attack {attack}, def. {defence}"
        );
        Choice::new(row, Intent::answer(number)).with_detail(detail)
    };
    (1..).zip(game.forecasts(game.room())).map(choice).collect()
}

fn loot(scene: Scene<'_>) -> Vec<Choice> {
    let Scene { game, language, .. } = scene;
    let advice = if game.motor().conventions.can_drop {
        language.pick(" Suelta algo con d.", " Drop something with d.")
    } else {
        ""
    };
    let items = (1_usize..).zip(game.items_here()).map(|(number, (_, item))| {
        let intent = match game.hero().can_take(item) {
            Ok(()) => Intent::answer(number),
            Err(Overload::NoSlot) => Intent::Refused(
                tr!(language, "No te queda ningún hueco.{advice}", "You have no slot left.{advice}").into(),
            ),
            Err(Overload::TooHeavy) => {
                Intent::Refused(tr!(language, "Pesa demasiado.{advice}", "It is too heavy.{advice}").into())
            }
        };
        Choice::new(sight::item(scene, item), intent)
    });
    let is_exit = game.room() == game.motor().exit;
    let leave = is_exit.then(|| {
        Choice::new(
            Row::new(Tone::Good, language.pick("Salir y ganar", "Leave, and win"), ""),
            Intent::answer(no_item(language)),
        )
    });
    items.chain(leave).collect()
}

/// The room that the hero came from is last, so that Enter goes on.
fn ways(scene: Scene<'_>) -> Vec<Choice> {
    let Scene { game, language, .. } = scene;
    let mut doors: Vec<_> = game.exits().collect();
    doors.sort_by_key(|&(_, room)| (game.has_visited(room), room == game.previous_room()));
    let choice = |(side, room): (Direction, _)| {
        let (tone, beyond) = match game.has_visited(room) {
            _ if room == game.motor().exit => (Tone::Good, language.pick("la salida", "the exit")),
            true => (Tone::Normal, scene.form(&game.motor().grid[room].description)),
            false => (Tone::Normal, language.pick("sin visitar", "not visited")),
        };
        Choice::new(
            Row::new(tone, &format!("{} {}", side.arrow(), capitalized(side.word(language))), beyond),
            Intent::answer(side.letter(language)),
        )
    };
    doors.into_iter().map(choice).collect()
}

fn step(scene: Scene<'_>, side: Direction) -> Intent {
    let Scene { game, language, .. } = scene;
    let (motor, room) = (game.motor(), game.room());
    let missing_key = game.missing_key(room, side).map(|key| scene.form(motor.key_name(key)));
    let reason = match (game.phase(), missing_key) {
        (Phase::Fight, _) => tr!(
            language,
            "Antes tienes que luchar (Intro), o volver atrás con u.",
            "You must fight first (Enter), or go back with u."
        ),
        _ if room == motor.exit => tr!(
            language,
            "Estás en la salida: coge lo que quieras, y sal.",
            "You are at the exit: take what you want, and leave."
        ),
        _ if motor.beyond(room, side).is_none() => {
            tr!(language, "Por ahí no hay paso.", "There is no way there.")
        }
        (_, Some(key)) => {
            tr!(language, "La puerta está cerrada. Te falta: {key}.", "The door is locked. You need: {key}.")
        }
        (phase, None) => {
            let stop = (phase == Phase::Loot).then(|| no_item(language));
            return Intent::Answers(
                stop.into_iter().chain([side.letter(language)]).map(str::to_owned).collect(),
            );
        }
    };
    Intent::Refused(reason.into())
}

pub fn shortcuts(scene: Scene<'_>) -> Vec<Shortcut> {
    let Scene { game, language, .. } = scene;
    if matches!(game.phase(), Phase::Over(_)) {
        return Vec::new();
    }
    let mut shortcuts: Vec<_> =
        Direction::ALL.map(|side| Shortcut::arrow(side, step(scene, side), language)).into();
    if game.phase() == Phase::Loot {
        shortcuts.push(Shortcut::letter('a', language.pick("coger todo", "take all"), take_all(scene)));
    }
    let drop = |(action, answer)| match action {
        Action::Drop(item) => {
            Some(Choice::new(sight::item(scene, &game.motor().items[item]), Intent::Answers(vec![answer])))
        }
        _ => None,
    };
    let list: Vec<_> = game.drops(language).into_iter().filter_map(drop).collect();
    if !list.is_empty() {
        let title = language.pick("¿Qué sueltas?", "Drop what?").into();
        shortcuts.push(Shortcut::letter(
            'd',
            language.pick("soltar", "drop"),
            Intent::Choose(Choices { title, list }),
        ));
    }
    shortcuts
}

/// If not all of it fits, the choice of what to leave is the player's.
fn take_all(scene: Scene<'_>) -> Intent {
    let Scene { game, language, .. } = scene;
    let (mut hero, mut answers) = (game.hero().clone(), Vec::new());
    for (id, item) in game.items_here() {
        if hero.can_take(item).is_err() {
            return Intent::Refused(
                tr!(language, "No cabe todo: elige por su número.", "Not all of it fits: choose by number.")
                    .into(),
            );
        }
        hero.take(id, item);
        answers.push("1".to_owned());
    }
    Intent::Answers(answers)
}

pub fn bag(scene: Scene<'_>) -> Panel {
    let Scene { game, language, .. } = scene;
    let hero = game.hero();
    let (used, slots) = (hero.bag.len(), hero.initial.slots());
    let [weight, limit] =
        [hero.weight, hero.initial.weight_limit()].map(|weight| amounts::kilos(weight, language));
    let keys = game.motor().keys.iter().zip(game.keys()).enumerate().filter(|&(_, (_, &count))| count > 0);
    let keys = keys.map(|(index, (key, count))| {
        Row::new(
            Tone::Good,
            &format!("{} ({})", scene.form(&key.name), map::door_letter(Id::new(index))),
            format_args!("×{count}"),
        )
    });
    let items = game.carried().map(|item| Row { tone: Tone::Normal, ..sight::item(scene, item) });
    Panel::new(
        tr!(
            language,
            "Mochila {used}/{slots} · {weight}/{limit} kg",
            "Bag {used}/{slots} · {weight}/{limit} kg"
        ),
        keys.chain(items).collect(),
    )
}
