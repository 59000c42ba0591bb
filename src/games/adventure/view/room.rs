//! What can be done in the hero's room.

use super::{map, sight};
use crate::engine::view::{Choice, Choices, Intent, Panel, Row, Shortcut};
use crate::engine::{Direction, Language, Tone, capitalized, tr};
use crate::games::adventure::parse::no_item;
use crate::games::adventure::personaje::Overload;
use crate::games::adventure::wording::amounts;
use crate::games::adventure::{Action, Adventure, Id, Monstruo, Phase};

pub fn choices(game: &Adventure, language: Language) -> Choices {
    let (title, list) = match game.phase() {
        Phase::Fight => (language.pick("Ataca", "Fight"), monsters(game, language)),
        Phase::Loot => (language.pick("Coge", "Take"), loot(game, language)),
        // A quest's panels show each way, with what lies beyond.
        _ if game.is_quest() => ("", Vec::new()),
        _ => (language.pick("¿Adónde vas?", "Which way?"), ways(game, language)),
    };
    Choices { title: title.into(), list }
}

fn monsters(game: &Adventure, language: Language) -> Vec<Choice> {
    let choice = |(number, forecast): (usize, _)| {
        let row = sight::monster(game, &forecast, language);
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

fn loot(game: &Adventure, language: Language) -> Vec<Choice> {
    let advice =
        if game.is_quest() { language.pick(" Suelta algo con d.", " Drop something with d.") } else { "" };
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
        Choice::new(sight::item(game, item, language), intent)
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
fn ways(game: &Adventure, language: Language) -> Vec<Choice> {
    let mut doors: Vec<_> = game.exits().collect();
    doors.sort_by_key(|&(_, room)| (game.has_visited(room), room == game.previous_room()));
    let choice = |(side, room): (Direction, _)| {
        let (tone, beyond) = match game.has_visited(room) {
            _ if room == game.motor().exit => (Tone::Good, language.pick("la salida", "the exit")),
            true => (Tone::Normal, game.form(&game.motor().grid[room].description, language)),
            false => (Tone::Normal, language.pick("sin visitar", "not visited")),
        };
        Choice::new(
            Row::new(tone, &format!("{} {}", side.arrow(), capitalized(side.word(language))), beyond),
            Intent::answer(side.letter(language)),
        )
    };
    doors.into_iter().map(choice).collect()
}

fn step(game: &Adventure, side: Direction, language: Language) -> Intent {
    let (motor, room) = (game.motor(), game.room());
    let missing_key = game
        .missing_key(room, side)
        .zip(motor.quest.as_ref())
        .map(|(key, quest)| game.form(quest.key_name(key), language));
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

pub fn shortcuts(game: &Adventure, language: Language) -> Vec<Shortcut> {
    if matches!(game.phase(), Phase::Over(_)) {
        return Vec::new();
    }
    let mut shortcuts: Vec<_> =
        Direction::ALL.map(|side| Shortcut::arrow(side, step(game, side, language), language)).into();
    if game.phase() == Phase::Loot {
        shortcuts.push(Shortcut::letter(
            'a',
            language.pick("coger todo", "take all"),
            take_all(game, language),
        ));
    }
    let drop = |(action, answer)| match action {
        Action::Drop(item) => Some(Choice::new(
            sight::item(game, &game.motor().items[item], language),
            Intent::Answers(vec![answer]),
        )),
        _ => None,
    };
    let list: Vec<_> = if game.is_quest() {
        game.choices(language).into_iter().filter_map(drop).collect()
    } else {
        Vec::new()
    };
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
fn take_all(game: &Adventure, language: Language) -> Intent {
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

pub fn bag(game: &Adventure, language: Language) -> Panel {
    let hero = game.hero();
    let (used, slots) = (hero.bag.len(), hero.initial.slots());
    let [weight, limit] =
        [hero.weight, hero.initial.weight_limit()].map(|weight| amounts::kilos(weight, language));
    let keys = game
        .motor()
        .quest
        .iter()
        .flat_map(|quest| &quest.keys)
        .zip(game.keys())
        .enumerate()
        .filter(|&(_, (_, &count))| count > 0);
    let keys = keys.map(|(index, (key, count))| {
        Row::new(
            Tone::Good,
            &format!("{} ({})", game.form(&key.name, language), map::door_letter(Id::new(index))),
            format_args!("×{count}"),
        )
    });
    let items = game.carried().map(|item| Row { tone: Tone::Normal, ..sight::item(game, item, language) });
    Panel::new(
        tr!(
            language,
            "Mochila {used}/{slots} · {weight}/{limit} kg",
            "Bag {used}/{slots} · {weight}/{limit} kg"
        ),
        keys.chain(items).collect(),
    )
}
