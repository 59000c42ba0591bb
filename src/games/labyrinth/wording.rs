//! What the labyrinth says of all that happens.

use std::borrow::Cow;

use super::advice;
use super::command::{Refusal, VERBS};
use super::event::Event;
use super::maze::Beyond;
use super::state::{Ending, Labyrinth, VisibleDoor, VisibleRoom};
use super::things::{BAG_SLOTS, DIAMOND_WORTH, Item, Things};
use super::words::{counted, treasure};
use crate::engine::{Language, Page, Tone, Wording, say, tr};

impl Wording for Labyrinth {
    fn narrate(event: &Event<'_>, page: &mut Page) {
        match *event {
            Event::Welcome => welcome(page),
            Event::Room(ref visible_room) => describe(visible_room, page),
            Event::Bag { items, full } => open_bag(items, full, page),
            Event::Approached { target, game } => advice::approach(game, target, page),
            Event::PickedUp { item, count } => {
                let things = counted(item, count, page.language);
                say!(page, Good, "Recoges {things}.", "You pick up {things}.");
            }
            Event::Dropped { item, count } => {
                let things = counted(item, count, page.language);
                say!(page, "Dejas {things} en el suelo.", "You leave {things} on the floor.");
            }
            Event::DoorOpened { door } => {
                say!(
                    page,
                    Good,
                    "Abres la puerta {door} y te guardas la llave.",
                    "You unlock door {door} and keep the key."
                );
                say!(
                    page,
                    Aside,
                    "Para cruzarla: moveTo {door} door, y luego exit.",
                    "To go through: moveTo {door} door, then exit."
                );
            }
            Event::DoorLocked { door } => {
                say!(
                    page,
                    "Gastas una poción y la puerta {door} queda cerrada.",
                    "You spend a potion, and door {door} is locked."
                )
            }
            Event::Entered { door, room } => {
                say!(
                    page,
                    "Cruzas la puerta {door} y entras en la sala {room}.",
                    "You go through door {door} into room {room}."
                )
            }
            Event::TrollSlain { troll } => {
                say!(
                    page,
                    Good,
                    "¡Lanzas un hacha y acabas con {troll}!",
                    "You throw an axe and slay {troll}!"
                )
            }
            Event::TrollArrived { troll } => {
                say!(page, Bad, "El trol {troll} entra en la sala.", "{troll} the troll comes in.")
            }
            Event::TrollLeft { troll } => {
                say!(page, "El trol {troll} se marcha de la sala.", "{troll} the troll wanders off.")
            }
            Event::TrollArmed { troll } => {
                say!(
                    page,
                    Bad,
                    "El trol {troll} coge un hacha del suelo.",
                    "{troll} the troll takes an axe from the floor."
                )
            }
            Event::AxeBlocked { troll } => {
                say!(
                    page,
                    Bad,
                    "¡{troll} te lanza un hacha! Gastas una poción y te salvas.",
                    "{troll} throws an axe at you! You spend a potion and are safe."
                )
            }
            Event::AxeHit { troll, gold: 0, diamonds: 0 } => {
                say!(
                    page,
                    Bad,
                    "¡{troll} te lanza un hacha! No llevas ningún tesoro que perder.",
                    "{troll} throws an axe at you! You have no treasure to lose."
                )
            }
            Event::AxeHit { troll, gold, diamonds } => {
                let lost = treasure(gold, diamonds, page.language);
                say!(
                    page,
                    Bad,
                    "¡{troll} te lanza un hacha! Pierdes {lost}.",
                    "{troll} throws an axe at you! You lose {lost}."
                );
            }
            Event::Ending { cause, score } => end(cause, score, page),
        }
    }

    fn explain(&self, refusal: &Refusal, page: &mut Page) {
        advice::explain(self, *refusal, page);
    }

    fn question(&self, language: Language) -> Cow<'static, str> {
        tr!(language, "jugador> ", "player> ")
    }

    fn help(&self, page: &mut Page) {
        list_commands(page);
        say!(
            page,
            "OBJETO es gold (oro), diamond, potion, key (llave) o axe (hacha). X es a, b o c.",
            "ITEM is gold, diamond, potion, key or axe. X is a, b or c."
        );
        say!(
            page,
            "En la mochila caben {BAG_SLOTS} llaves, hachas y pociones en total, y todo el tesoro.",
            "The bag holds {BAG_SLOTS} keys, axes and potions in all, and any amount of treasure."
        );
        say!(
            page,
            "Los troles solo actúan cuando cambias de sala. Un diamante vale {DIAMOND_WORTH} monedas.",
            "Trolls act only when you change room. A diamond is worth {DIAMOND_WORTH} gold coins."
        );
        say!(
            page,
            "Si al cerrar una puerta te quedas sin camino a la salida o a una llave, pierdes.",
            "If you lock yourself away from the exit and from every key, you lose."
        );
        if page.language == Language::Es {
            let verbs = VERBS.map(|(_, spellings)| spellings[1]);
            advice::list(page, Tone::Normal, "También valen:", &verbs);
        }
        advice::offer(self, page);
    }
}

fn list_commands(page: &mut Page) {
    let commands = [
        (["moveTo OBJETO", "moveTo ITEM"], ["Te acerca a un objeto", "Walks up to an item"]),
        (
            ["pickUp OBJETO", "pickUp ITEM"],
            ["Lo recoge, justo después de su moveTo", "Takes it, right after its moveTo"],
        ),
        (["drop OBJETO", "drop ITEM"], ["Lo deja en el suelo", "Leaves it on the floor"]),
        (["moveTo X door"; 2], ["Te acerca a la puerta X", "Walks up to door X"]),
        (["exit"; 2], ["La cruza, justo después de su moveTo", "Goes through it, right after its moveTo"]),
        (
            ["openDoor X"; 2],
            [
                "La abre con una llave, justo después de su moveTo",
                "Unlocks it with a key, right after its moveTo",
            ],
        ),
        (
            ["closeDoor X"; 2],
            [
                "La cierra gastando una poción, justo después de su moveTo",
                "Locks it for a potion, right after its moveTo",
            ],
        ),
        (
            ["throwAxe NOMBRE", "throwAxe NAME"],
            ["Gasta un hacha y acaba con un trol de la sala", "Spends an axe to slay a troll in the room"],
        ),
        (["view"; 2], ["Muestra la sala", "Shows the room"]),
        (["viewKit"; 2], ["Muestra la mochila", "Shows the bag"]),
    ];
    say!(page, "Órdenes:", "Commands:");
    let side = page.language.pick(0, 1);
    two_columns(&commands.map(|(form, purpose)| (form[side], purpose[side])), 16, page);
}

/// Pads the left column to this width. If the rows don't fit the terminal, each takes two lines.
fn two_columns(rows: &[(&str, &str)], width: usize, page: &mut Page) {
    let columns = page.medium.columns();
    let lines: Vec<_> = rows.iter().map(|(left, right)| format!("  {left:<width$} {right}")).collect();
    if lines.iter().all(|line| line.chars().count() <= columns) {
        return lines.iter().for_each(|line| page.line(Tone::Normal, line));
    }
    for (left, right) in rows {
        page.line(Tone::Normal, format_args!("  {left}\n    {right}"));
    }
}

fn welcome(page: &mut Page) {
    say!(page, Title, "El laberinto de los troles", "The troll labyrinth");
    let story = page.language.pick(
        "Encuentra la salida con todo el oro y los diamantes que puedas. Los troles\n\
         vigilan el tesoro, y un hachazo suyo te lo quita todo si no llevas una poción.",
        "Find the way out with all the gold and diamonds that you can. Trolls guard the\n\
         treasure, and one of their axes costs you all of yours unless you have a potion.",
    );
    page.paragraph(Tone::Normal, story);
    let examples = page.language.pick(
        [
            ("Para recoger algo:", "moveTo gold, y luego pickUp gold"),
            ("Para cruzar una puerta:", "moveTo a door, y luego exit"),
        ],
        [
            ("To take something:", "moveTo gold, then pickUp gold"),
            ("To go through a door:", "moveTo a door, then exit"),
        ],
    );
    two_columns(&examples, examples[1].0.len(), page);
}

fn describe(VisibleRoom { room, doors, items, trolls }: &VisibleRoom, page: &mut Page) {
    let language = page.language;
    page.end_line();
    say!(page, Title, "Sala {room}", "Room {room}");
    for &VisibleDoor { door, to, locked } in doors {
        let (tone, beyond) = match to {
            Some(Beyond::Exit) => {
                (Tone::Good, tr!(language, "¡la salida del laberinto!", "the way out of the labyrinth!"))
            }
            Some(Beyond::Room(room)) => (Tone::Normal, tr!(language, "a la sala {room}", "to room {room}")),
            None => (Tone::Normal, tr!(language, "sin explorar", "unexplored")),
        };
        let lock = if locked { language.pick(" (cerrada)", " (locked)") } else { "" };
        page.line(tone, tr!(language, "  Puerta {door}{lock}: {beyond}", "  Door {door}{lock}: {beyond}"));
    }
    if *items == Things::default() {
        say!(page, "  No hay nada en el suelo.", "  There is nothing on the floor.");
    } else {
        say!(page, "  En el suelo:", "  On the floor:");
        list_things(items.present(), "    ", page);
    }
    let names = trolls.iter().map(ToString::to_string).collect::<Vec<_>>().join(", ");
    match trolls.len() {
        0 => {}
        1 => say!(page, Bad, "  Hay 1 trol: {names}", "  There is 1 troll: {names}"),
        count => say!(page, Bad, "  Hay {count} troles: {names}", "  There are {count} trolls: {names}"),
    }
}

fn open_bag(bag: Things, is_full: bool, page: &mut Page) {
    let used = bag.slots_used();
    if is_full {
        say!(
            page,
            "Mochila llena ({used} de {BAG_SLOTS} huecos):",
            "Bag, full ({used} of {BAG_SLOTS} slots):"
        );
    } else {
        say!(page, "Mochila ({used} de {BAG_SLOTS} huecos):", "Bag ({used} of {BAG_SLOTS} slots):");
    }
    list_things(Item::ALL.into_iter().map(|item| (item, bag[item])), "  ", page);
}

/// In Spanish, each line also has the word that the commands use for it.
fn list_things(things: impl Iterator<Item = (Item, u32)>, indent: &str, page: &mut Page) {
    for (item, count) in things {
        let tone = if item.is_treasure() { Tone::Treasure } else { Tone::Normal };
        let things = counted(item, count, page.language);
        page.line(tone, tr!(page.language, "{indent}{things} ({item})", "{indent}{things}"));
    }
}

fn end(cause: Ending, score: u64, page: &mut Page) {
    page.end_line();
    match cause {
        Ending::Escaped => {
            say!(
                page,
                Good,
                "¡Has ganado! Has salido del laberinto. Puntuación: {score}",
                "You have won! You are out of the labyrinth. Score: {score}"
            )
        }
        Ending::Trapped => {
            say!(
                page,
                Bad,
                "¡Has perdido! Ya no puedes llegar ni a la salida ni a una llave.",
                "You have lost! You can no longer reach the exit, or a key."
            )
        }
    }
}
