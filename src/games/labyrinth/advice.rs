//! Why a command does not work, and what would.

use std::borrow::Cow;
use std::fmt::Display;

use super::command::{Command, Refusal, Target, Verb};
use super::state::Labyrinth;
use super::things::{BAG_SLOTS, Item};
use super::words::nouns;
use crate::engine::{Language, Page, Tone, say, tr};

/// A list of commands keeps within this many columns, or within a narrower terminal.
const WIDTH: usize = 79;

pub fn explain(game: &Labyrinth, refusal: Refusal, page: &mut Page) {
    page.line(Tone::Refusal, cause(refusal, page.language));
    let remedies: Vec<_> = game.allowed().filter(|&command| is_remedy(game, command, refusal)).collect();
    if remedies.is_empty() {
        offer(game, page);
    } else {
        list(page, Tone::Aside, page.language.pick("Prueba con:", "Try:"), &remedies);
    }
}

/// Says where the player stands, and what can be done there or what is in the way.
pub fn approach(game: &Labyrinth, target: Target, page: &mut Page) {
    let purpose = match target {
        Target::Door(door) => {
            say!(page, "Estás junto a la puerta {door}.", "You stand by door {door}.");
            let is_locked = game.check(Command::Exit).is_err();
            if is_locked { Command::OpenDoor(door) } else { Command::Exit }
        }
        Target::Item(item) => {
            let things = pick_up_noun(item, page.language);
            say!(page, "Tienes {things} a tu alcance.", "You are within reach of {things}.");
            Command::PickUp(item)
        }
    };
    if let Err(obstacle) = game.check(purpose) {
        return explain(game, obstacle, page);
    }
    say!(page, Aside, "Sigue con: {purpose}", "Go on with: {purpose}");
}

/// Lists every command that would be accepted.
pub fn offer(game: &Labyrinth, page: &mut Page) {
    let commands: Vec<_> = game.allowed().collect();
    list(page, Tone::Aside, page.language.pick("Ahora puedes escribir:", "You can now type:"), &commands);
}

/// Breaks lines between entries, never inside one.
pub fn list(page: &mut Page, tone: Tone, heading: &str, entries: &[impl Display]) {
    let width = page.medium.columns().min(WIDTH);
    let mut line = heading.to_owned();
    for (index, entry) in entries.iter().enumerate() {
        let comma = if index + 1 < entries.len() { "," } else { "" };
        let entry = format!(" {entry}{comma}");
        if line.len() + entry.len() > width {
            page.line(tone, std::mem::replace(&mut line, " ".to_owned()));
        }
        line += &entry;
    }
    page.line(tone, line);
}

/// Tells whether an allowed command is what the player meant, or a step towards it.
fn is_remedy(game: &Labyrinth, command: Command, refusal: Refusal) -> bool {
    let fetches = |item| [Command::MoveTo(Target::Item(item)), Command::PickUp(item)].contains(&command);
    match refusal {
        Refusal::UnknownCommand | Refusal::AlreadyLocked { .. } => false,
        Refusal::BadArgument { command: verb } => command.verb() == verb,
        Refusal::NoSuchDoor { .. } | Refusal::NotAtADoor => {
            matches!(command, Command::MoveTo(Target::Door(_)))
        }
        Refusal::NotHere { .. } => matches!(command, Command::MoveTo(Target::Item(_))),
        Refusal::NotCarried { .. } => command.verb() == Verb::Drop,
        Refusal::NotNear(target) => command == Command::MoveTo(target),
        Refusal::Guarded if game.bag().axes == 0 => fetches(Item::Axe),
        Refusal::Guarded | Refusal::TrollNotHere { .. } => command.verb() == Verb::ThrowAxe,
        Refusal::BagFull => matches!(command, Command::Drop(item) if !item.is_treasure()),
        Refusal::Locked { door } if game.bag().keys > 0 => command == Command::OpenDoor(door),
        Refusal::NotLocked { door } if game.player.near == Some(Target::Door(door)) => {
            command == Command::Exit
        }
        Refusal::NotLocked { door } => command == Command::MoveTo(Target::Door(door)),
        Refusal::Locked { .. } | Refusal::NoKey => fetches(Item::Key),
        Refusal::NoPotion => fetches(Item::Potion),
        Refusal::NoAxe => fetches(Item::Axe),
    }
}

pub fn cause(refusal: Refusal, language: Language) -> Cow<'static, str> {
    match refusal {
        Refusal::UnknownCommand => tr!(
            language,
            "No conozco esa orden. /ayuda las explica todas.",
            "There is no such command. /help explains them all."
        ),
        Refusal::BadArgument { command } => usage(command, language),
        Refusal::NoSuchDoor { door } => {
            tr!(language, "Esta sala no tiene puerta {door}.", "This room has no door {door}.")
        }
        Refusal::NotHere { item } => {
            let [_, things] = nouns(item, language);
            tr!(language, "Aquí no hay {things}.", "There are no {things} here.")
        }
        Refusal::NotCarried { item } => {
            let [_, things] = nouns(item, language);
            tr!(language, "No llevas {things}.", "You carry no {things}.")
        }
        Refusal::NotNear(_) => {
            tr!(language, "Primero tienes que acercarte.", "You must walk up to it first.")
        }
        Refusal::NotAtADoor => {
            tr!(language, "Primero tienes que acercarte a una puerta.", "You must walk up to a door first.")
        }
        Refusal::Guarded => tr!(
            language,
            "Con un trol en la sala no puedes coger oro ni diamantes. Un hacha acaba con él.",
            "You can't take gold or diamonds with a troll in the room. An axe slays one."
        ),
        Refusal::BagFull => tr!(
            language,
            "La mochila está llena: caben {BAG_SLOTS} llaves, hachas y pociones en total.",
            "Your bag is full: it holds {BAG_SLOTS} keys, axes and potions in all."
        ),
        Refusal::Locked { door } => tr!(
            language,
            "La puerta {door} está cerrada, y se abre con una llave.",
            "Door {door} is locked, and a key opens it."
        ),
        Refusal::NotLocked { door } => {
            tr!(language, "La puerta {door} ya está abierta.", "Door {door} is not locked.")
        }
        Refusal::AlreadyLocked { door } => {
            tr!(language, "La puerta {door} ya está cerrada.", "Door {door} is already locked.")
        }
        Refusal::NoKey => tr!(
            language,
            "La puerta está cerrada, y no llevas ninguna llave.",
            "The door is locked, and you carry no key."
        ),
        Refusal::NoPotion => tr!(
            language,
            "Cerrar una puerta cuesta una poción, y no llevas ninguna.",
            "Locking a door takes a potion, and you carry none."
        ),
        Refusal::NoAxe => tr!(language, "No llevas ninguna hacha que lanzar.", "You carry no axe to throw."),
        Refusal::TrollNotHere { troll } => {
            tr!(language, "{troll} no está en esta sala.", "{troll} is not in this room.")
        }
    }
}

fn usage(verb: Verb, language: Language) -> Cow<'static, str> {
    match verb {
        Verb::MoveTo => tr!(
            language,
            "Tras {verb} va una puerta (a, b o c), o bien gold, diamond, potion, key o axe.",
            "{verb} takes a door (a, b or c) or an item: gold, diamond, potion, key or axe."
        ),
        Verb::PickUp | Verb::Drop => tr!(
            language,
            "Tras {verb} va un objeto: gold, diamond, potion, key o axe.",
            "{verb} takes an item: gold, diamond, potion, key or axe."
        ),
        Verb::OpenDoor | Verb::CloseDoor => tr!(
            language,
            "Tras {verb} va la letra de una puerta: a, b o c.",
            "{verb} takes a door's letter: a, b or c."
        ),
        Verb::ThrowAxe => tr!(
            language,
            "Tras {verb} va el nombre de un trol de la sala.",
            "{verb} takes the name of a troll in the room."
        ),
        Verb::Exit | Verb::View | Verb::ViewKit => {
            tr!(language, "Tras {verb} no va nada.", "{verb} takes nothing after it.")
        }
    }
}

/// Names what `pickUp` would take from the floor.
fn pick_up_noun(item: Item, language: Language) -> &'static str {
    match item {
        Item::Gold => language.pick("el oro", "the gold"),
        Item::Diamond => language.pick("los diamantes", "the diamonds"),
        Item::Potion => language.pick("una poción", "a potion"),
        Item::Key => language.pick("una llave", "a key"),
        Item::Axe => language.pick("un hacha", "an axe"),
    }
}
