//! Reads commands from what is typed, and writes them back. The state says whether one is allowed now.

use std::fmt;

use serde::{Deserialize, Serialize};

use super::maze::Letter;
use super::things::Item;
use super::troll::TrollName;
use crate::engine::{Language, names, tr};

/// What the player can walk up to.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Target {
    Item(Item),
    Door(Letter),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Command {
    MoveTo(Target),
    PickUp(Item),
    Drop(Item),
    Exit,
    OpenDoor(Letter),
    CloseDoor(Letter),
    ThrowAxe(TrollName),
    View,
    ViewKit,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "camelCase")]
pub enum Verb {
    MoveTo,
    PickUp,
    Drop,
    Exit,
    OpenDoor,
    CloseDoor,
    ThrowAxe,
    View,
    ViewKit,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(tag = "reason", rename_all = "snake_case")]
pub enum Refusal {
    UnknownCommand,
    BadArgument { command: Verb },
    NoSuchDoor { door: Letter },
    NotHere { item: Item },
    NotCarried { item: Item },
    NotNear(Target),
    NotAtADoor,
    Guarded,
    BagFull,
    Locked { door: Letter },
    NotLocked { door: Letter },
    AlreadyLocked { door: Letter },
    NoKey,
    NoPotion,
    NoAxe,
    TrollNotHere { troll: TrollName },
}

/// The verbs are in the order of the enum. The first spelling is the one that the game shows, and the second
/// is Spanish.
pub const VERBS: [(Verb, &[&str]); 9] = [
    (Verb::MoveTo, &["moveTo", "irA", "irAl", "goTo"]),
    (Verb::PickUp, &["pickUp", "coger", "recoger", "take"]),
    (Verb::Drop, &["drop", "soltar"]),
    (Verb::Exit, &["exit", "salir"]),
    (Verb::OpenDoor, &["openDoor", "abrirPuerta", "abrir", "open"]),
    (Verb::CloseDoor, &["closeDoor", "cerrarPuerta", "cerrar", "close"]),
    (Verb::ThrowAxe, &["throwAxe", "lanzarHacha"]),
    (Verb::View, &["view", "ver"]),
    (Verb::ViewKit, &["viewKit", "verMochila"]),
];

impl Verb {
    fn spellings(self) -> &'static [&'static str] {
        VERBS[self as usize].1
    }

    /// Gives the verb that some words open with, and the words after it. A verb may be typed as two: `pick up`.
    fn split_off<'w>(words: &'w [&'w str]) -> Option<(Self, &'w [&'w str])> {
        [2, 1].into_iter().find_map(|length| {
            let (start, rest) = words.split_at_checked(length)?;
            let start = start.concat();
            Some((VERBS.iter().find(|(_, spellings)| names::is_any(&start, spellings))?.0, rest))
        })
    }
}

impl fmt::Display for Verb {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.spellings()[0])
    }
}

impl Item {
    /// The first spelling is the one that the game shows, and the second is Spanish.
    pub fn spellings(self) -> &'static [&'static str] {
        match self {
            Self::Gold => &["gold", "oro"],
            Self::Diamond => &["diamond", "diamante", "diamonds", "diamantes"],
            Self::Potion => &["potion", "poción", "potions", "pociones"],
            Self::Key => &["key", "llave", "keys", "llaves"],
            Self::Axe => &["axe", "hacha", "axes", "hachas"],
        }
    }
}

impl fmt::Display for Item {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.spellings()[0])
    }
}

impl Command {
    /// Lists every command there is, allowed or not.
    pub fn all() -> impl Iterator<Item = Self> {
        (Letter::ALL.map(Target::Door).into_iter().chain(Item::ALL.map(Target::Item)).map(Self::MoveTo))
            .chain(Item::ALL.map(Self::PickUp))
            .chain(Item::ALL.map(Self::Drop))
            .chain([Self::Exit])
            .chain(Letter::ALL.map(Self::OpenDoor))
            .chain(Letter::ALL.map(Self::CloseDoor))
            .chain(TrollName::ALL.map(Self::ThrowAxe))
            .chain([Self::View, Self::ViewKit])
    }

    pub fn verb(self) -> Verb {
        match self {
            Self::MoveTo(_) => Verb::MoveTo,
            Self::PickUp(_) => Verb::PickUp,
            Self::Drop(_) => Verb::Drop,
            Self::Exit => Verb::Exit,
            Self::OpenDoor(_) => Verb::OpenDoor,
            Self::CloseDoor(_) => Verb::CloseDoor,
            Self::ThrowAxe(_) => Verb::ThrowAxe,
            Self::View => Verb::View,
            Self::ViewKit => Verb::ViewKit,
        }
    }

    /// Writes the command as it is typed, with the words of one language.
    pub fn spelled(self, language: Language) -> String {
        let side = language.pick(1, 0);
        let verb = self.verb().spellings()[side];
        match self {
            Self::MoveTo(Target::Door(letter)) => {
                tr!(language, "{verb} puerta {letter}", "{verb} {letter} door").into()
            }
            Self::MoveTo(Target::Item(item)) | Self::PickUp(item) | Self::Drop(item) => {
                format!("{verb} {}", item.spellings()[side])
            }
            Self::OpenDoor(letter) | Self::CloseDoor(letter) => format!("{verb} {letter}"),
            Self::ThrowAxe(troll) => format!("{verb} {troll}"),
            Self::Exit | Self::View | Self::ViewKit => verb.to_owned(),
        }
    }

    pub fn parse(answer: &str) -> Result<Self, Refusal> {
        const ARTICLES: [&str; 7] = ["el", "la", "los", "las", "un", "una", "the"];
        let words: Vec<_> =
            answer.split_whitespace().filter(|word| !names::is_any(word, &ARTICLES)).collect();
        let (verb, rest) = Verb::split_off(&words).ok_or(Refusal::UnknownCommand)?;
        let command = match verb {
            Verb::MoveTo => {
                item(rest).map(Target::Item).or_else(|| door(rest).map(Target::Door)).map(Self::MoveTo)
            }
            Verb::PickUp => item(rest).map(Self::PickUp),
            Verb::Drop => item(rest).map(Self::Drop),
            Verb::Exit => rest.is_empty().then_some(Self::Exit),
            Verb::OpenDoor => door(rest).map(Self::OpenDoor),
            Verb::CloseDoor => door(rest).map(Self::CloseDoor),
            Verb::ThrowAxe => troll(rest).map(Self::ThrowAxe),
            Verb::View => rest.is_empty().then_some(Self::View),
            Verb::ViewKit => rest.is_empty().then_some(Self::ViewKit),
        };
        command.ok_or(Refusal::BadArgument { command: verb })
    }
}

/// A command is shown as it is typed.
impl fmt::Display for Command {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.spelled(Language::En))
    }
}

fn item(words: &[&str]) -> Option<Item> {
    let [word] = words else { return None };
    Item::ALL.into_iter().find(|item| names::is_any(word, item.spellings()))
}

fn door(words: &[&str]) -> Option<Letter> {
    let is_door = |word| names::is_any(word, &["door", "puerta"]);
    match *words {
        [letter] => Letter::named(letter),
        [letter, word] | [word, letter] if is_door(word) => Letter::named(letter),
        _ => None,
    }
}

fn troll(words: &[&str]) -> Option<TrollName> {
    let ([word] | ["a" | "at", word]) = words else { return None };
    TrollName::ALL.into_iter().find(|name| names::same(word, &name.to_string()))
}
