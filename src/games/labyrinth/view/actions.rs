//! Each intention as the commands that walk up and then act.

use super::map;
use super::room_spots::RoomSpots;
use crate::engine::view::{Choice, Choices, Intent, Row, Shortcut};
use crate::engine::{Language, Tone, capitalized, tr};
use crate::games::labyrinth::command::{Command, Refusal, Target};
use crate::games::labyrinth::maze::{Beyond, Letter};
use crate::games::labyrinth::state::VisibleDoor;
use crate::games::labyrinth::things::{BAG_SLOTS, Item};
use crate::games::labyrinth::words::{counted, nouns};
use crate::games::labyrinth::{Labyrinth, advice};

pub fn go_through(door: Letter, is_locked: bool) -> Vec<Command> {
    let walk = Command::MoveTo(Target::Door(door));
    let unlock = is_locked.then_some([walk, Command::OpenDoor(door)]);
    unlock.into_iter().flatten().chain([walk, Command::Exit]).collect()
}

fn take(item: Item) -> Vec<Command> {
    vec![Command::MoveTo(Target::Item(item)), Command::PickUp(item)]
}

fn answers(commands: &[Command]) -> Intent {
    Intent::Answers(commands.iter().map(Command::to_string).collect())
}

/// Gives the commands, or why the rules would refuse the first that acts.
fn intent(game: &Labyrinth, commands: &[Command], language: Language) -> Intent {
    let act = commands.iter().find(|command| !matches!(command, Command::MoveTo(_) | Command::Exit));
    let reason = match act.and_then(|&command| game.check(command).err()) {
        Some(Refusal::BagFull) => tr!(
            language,
            "La mochila está llena. Suelta algo con d.",
            "Your bag is full. Drop something with d."
        ),
        Some(refusal @ (Refusal::Guarded | Refusal::NoKey | Refusal::NoAxe)) => {
            advice::cause(refusal, language)
        }
        _ => return answers(commands),
    };
    Intent::Refused(reason.into())
}

fn door_row(
    layout: &RoomSpots,
    game: &Labyrinth,
    VisibleDoor { door, to, locked }: VisibleDoor,
    language: Language,
) -> Row {
    let side = game.here().door(door).and_then(|real| map::side(layout, game.player.room, real));
    let (tone, beyond) = match to {
        Some(Beyond::Exit) => (Tone::Good, tr!(language, "¡la salida!", "the way out!")),
        Some(Beyond::Room(room)) => (Tone::Normal, tr!(language, "sala {room}", "room {room}")),
        None => (Tone::Normal, tr!(language, "sin explorar", "unexplored")),
    };
    let (arrow, lock) = (
        side.map_or(" ", |side| side.arrow()),
        if locked { language.pick(", cerrada", ", locked") } else { "" },
    );
    Row::new(tone, &tr!(language, "{arrow} Puerta {door}{lock}", "{arrow} Door {door}{lock}"), beyond)
}

/// What lies here comes first, so that Enter never leaves it behind.
pub fn choices(game: &Labyrinth, layout: &RoomSpots, language: Language) -> Choices {
    let visible_room = game.visible_room();
    let trolls = visible_room.trolls.iter().map(|&troll| {
        let row = Row::new(
            Tone::Bad,
            &tr!(language, "Trol {troll}", "Troll {troll}"),
            language.pick("lanzar hacha", "throw an axe"),
        );
        Choice::new(row, intent(game, &[Command::ThrowAxe(troll)], language))
    });
    let items = visible_room.items.present().map(|(item, count)| {
        let row = Row::new(
            if item.is_treasure() { Tone::Treasure } else { Tone::Normal },
            &capitalized(nouns(item, language)[usize::from(count > 1)]),
            format_args!("×{count}"),
        );
        Choice::new(row, intent(game, &take(item), language))
    });
    let doors = visible_room.doors.iter().map(|&seen| {
        Choice::new(
            door_row(layout, game, seen, language),
            intent(game, &go_through(seen.door, seen.locked), language),
        )
    });
    Choices {
        title: language.pick("En la sala", "In the room").into(),
        list: trolls.chain(items).chain(doors).collect(),
    }
}

pub fn shortcuts(game: &Labyrinth, layout: &RoomSpots, language: Language) -> Vec<Shortcut> {
    let (bag, here) = (game.bag(), game.here());
    let mut shortcuts: Vec<_> = (here.doors())
        .filter_map(|(letter, door)| {
            Some(Shortcut::arrow(
                map::side(layout, game.player.room, door)?,
                intent(game, &go_through(letter, door.locked), language),
                language,
            ))
        })
        .collect();

    let is_guarded = game.trolls_here().next().is_some();
    let treasure =
        here.floor.present().map(|(item, _)| item).filter(|item| item.is_treasure() && !is_guarded);
    let tools = [Item::Key, Item::Potion, Item::Axe]
        .into_iter()
        .flat_map(|item| std::iter::repeat_n(item, here.floor[item] as usize));
    let all: Vec<_> = treasure
        .chain(tools.take(BAG_SLOTS.saturating_sub(bag.slots_used()) as usize))
        .flat_map(take)
        .collect();
    if !all.is_empty() {
        shortcuts.push(Shortcut::letter('a', language.pick("coger todo", "take all"), answers(&all)));
    }

    let mut offer = |letter, label: &str, title: &str, list: Vec<Choice>| {
        if !list.is_empty() {
            shortcuts.push(Shortcut::letter(
                letter,
                label,
                Intent::Choose(Choices { title: title.into(), list }),
            ));
        }
    };
    let drop = |(item, count): (Item, u32)| {
        let things = counted(item, if item.is_treasure() { count } else { 1 }, language);
        Choice::new(
            Row::new(Tone::Normal, &tr!(language, "Soltar {things}", "Drop {things}"), ""),
            answers(&[Command::Drop(item)]),
        )
    };
    let mut drops: Vec<_> = bag.present().collect();
    drops.sort_by_key(|(item, _)| item.is_treasure());
    offer(
        'd',
        language.pick("soltar", "drop"),
        language.pick("¿Qué sueltas?", "Drop what?"),
        drops.into_iter().map(drop).collect(),
    );
    let lock = |seen: VisibleDoor| {
        Choice::new(
            door_row(layout, game, seen, language),
            answers(&[Command::MoveTo(Target::Door(seen.door)), Command::CloseDoor(seen.door)]),
        )
    };
    let locks = game
        .visible_room()
        .doors
        .into_iter()
        .filter(|seen| !seen.locked && bag.potions > 0)
        .map(lock)
        .collect();
    offer(
        'c',
        language.pick("cerrar", "lock"),
        language.pick("Cerrar gasta una poción", "Locking spends a potion"),
        locks,
    );
    shortcuts
}
