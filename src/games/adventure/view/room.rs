//! What can be done in the hero's room.

use super::Scene;
use super::{floor, sight, travel};
use crate::engine::view::{Choice, Choices, Intent, Panel, Row, Shortcut};
use crate::engine::{Direction, Tone, capitalized, tr};
use crate::games::adventure::rules::{MONSTERS_COMMAND, all_answer, no_item};
use crate::games::adventure::wording::{amounts, map};
use crate::games::adventure::world::{Overload, Sight};
use crate::games::adventure::{Action, Id, Item, Phase, Way};

pub fn choices(scene: Scene<'_>) -> Choices {
    let Scene { game, language, .. } = scene;
    let (title, list) = match game.phase() {
        Phase::Fight => (language.pick("Ataca", "Fight"), monsters(scene)),
        Phase::Loot => (language.pick("Coge", "Take"), loot(scene)),
        // The map and the panels show each way, with what lies beyond.
        _ if game.motor().conventions.sight != Sight::Nothing => return floor::choices(scene),
        _ => (language.pick("¿Adónde vas?", "Which way?"), ways(scene)),
    };
    Choices { title: title.into(), list }
}

fn monsters(scene: Scene<'_>) -> Vec<Choice> {
    let Scene { game, language, .. } = scene;
    let choice = |(number, forecast): (usize, _)| {
        let row = sight::monster(scene, &forecast);
        let detail = amounts::monster(forecast.monster, language);
        Choice::new(row, Intent::answer(number)).with_detail(detail)
    };
    (1..).zip(game.forecasts(game.room())).map(choice).collect()
}

fn loot(scene: Scene<'_>) -> Vec<Choice> {
    let Scene { game, language, .. } = scene;
    let items = (1_usize..).zip(game.items_here()).map(|(number, (_, item))| {
        let intent = match game.hero().can_take(item) {
            Ok(()) => Intent::answer(number),
            Err(_) if let Some(choices) = swaps(scene, number, item) => Intent::Choose(choices),
            Err(Overload::NoSlot) => {
                Intent::Refused(tr!(language, "No te queda ningún hueco.", "You have no slot left.").into())
            }
            Err(Overload::TooHeavy) => {
                Intent::Refused(tr!(language, "Pesa demasiado.", "It is too heavy.").into())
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

/// Lists what the hero could drop to make room for an item, the least valuable first.
fn swaps(scene: Scene<'_>, number: usize, wanted: &Item) -> Option<Choices> {
    let Scene { game, language, .. } = scene;
    let mut swaps = Vec::new();
    for (action, answer) in game.drops(language) {
        let Action::Drop(id) = action else { continue };
        let (mut hero, item) = (game.hero().clone(), &game.motor().items[id]);
        hero.drop(id, item);
        swaps.extend(hero.can_take(wanted).is_ok().then_some((item, answer)));
    }
    swaps.sort_by_key(|(item, _)| item.value);
    let choice =
        |(item, drop)| Choice::new(sight::item(scene, item), Intent::Answers(vec![drop, number.to_string()]));
    let title = language.pick("No cabe. ¿Por qué lo cambias?", "No room. Swap it for what?").into();
    (!swaps.is_empty()).then(|| Choices { title, list: swaps.into_iter().map(choice).collect() })
}

/// The room that the hero came from is last, so that Enter goes on.
fn ways(scene: Scene<'_>) -> Vec<Choice> {
    let Scene { game, language, .. } = scene;
    let mut doors: Vec<_> = game.exits().collect();
    doors.sort_by_key(|&(_, room)| (game.has_visited(room), room == game.previous_room()));
    let choice = |(side, room): (Way, _)| {
        let (tone, beyond) = match game.has_visited(room) {
            _ if room == game.motor().exit => (Tone::Good, language.pick("la salida", "the exit")),
            true => (Tone::Normal, scene.translate(&game.motor().grid[room].description)),
            false => (Tone::Normal, language.pick("sin visitar", "not visited")),
        };
        Choice::new(
            Row::new(tone, &format!("{} {}", side.key(), capitalized(side.word(language))), beyond),
            Intent::answer(side.answer(language)),
        )
    };
    doors.into_iter().map(choice).collect()
}

pub fn shortcuts(scene: Scene<'_>) -> Vec<Shortcut> {
    let Scene { game, language, .. } = scene;
    if matches!(game.phase(), Phase::Over(_)) {
        return Vec::new();
    }
    let mut shortcuts: Vec<_> =
        Direction::ALL.map(|side| Shortcut::arrow(side, travel::step(scene, side), language)).into();
    shortcuts.extend(travel::floor_shortcuts(scene));
    if game.phase() == Phase::Loot {
        shortcuts.push(Shortcut::letter('a', language.pick("coger todo", "take all"), take_all(scene)));
    } else if game.phase() == Phase::Move && game.motor().floors.of(game.room()).is_some() {
        let all = Intent::answer(all_answer(language));
        shortcuts.push(Shortcut::letter('a', language.pick("coger lo gratis", "take all free"), all));
    }
    if game.knows_of_any(&game.motor().monsters) {
        let (title, command) =
            (language.pick("Monstruos", "Monsters").into(), MONSTERS_COMMAND.name.en.into());
        shortcuts.push(Shortcut::letter(
            'b',
            language.pick("bestiario", "monsters"),
            Intent::Read { title, command },
        ));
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

/// In a world with no items there is no bag to show, only the keys.
pub fn bag(scene: Scene<'_>) -> Option<Panel> {
    let Scene { game, language, .. } = scene;
    let hero = game.hero();
    let (used, slots) = (hero.bag.len(), hero.initial.slots());
    let [weight, limit] =
        [hero.weight, hero.initial.weight_limit()].map(|weight| amounts::kilos(weight, language));
    let keys = game.motor().keys.iter().zip(game.keys()).enumerate().filter(|&(_, (_, &count))| count > 0);
    // A tower has its keys in the top line.
    let keys = keys.filter(|_| game.motor().floors.all.is_empty()).map(|(index, (key, count))| {
        let name = format!("{} ({})", scene.translate(&key.name), map::door_letter(Id::new(index)));
        Row::new(Tone::Good, &name, format_args!("×{count}"))
    });
    let items = game.carried().map(|item| Row { tone: Tone::Normal, ..sight::item(scene, item) });
    let rows: Vec<_> = keys.chain(items).collect();
    if !game.knows_of_any(&game.motor().items) && hero.bag.is_empty() {
        return (!rows.is_empty()).then(|| Panel::new(language.pick("Llaves", "Keys"), rows));
    }
    Some(Panel::new(
        tr!(
            language,
            "Mochila {used}/{slots} · {weight}/{limit} kg",
            "Bag {used}/{slots} · {weight}/{limit} kg"
        ),
        rows,
    ))
}
