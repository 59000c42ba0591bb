use serde::Serialize;

use super::Labyrinth;
use super::command::{Target, Verb};
use super::maze::{Beyond, Letter, RoomNumber};
use super::things::{Item, Things};
use super::troll::TrollName;

#[derive(Serialize)]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum Event<'a> {
    Welcome,
    Room(Sight),
    Bag {
        items: Things,
        full: bool,
    },
    Approached {
        #[serde(flatten)]
        target: Target,
        /// For saying what can come next.
        #[serde(skip)]
        game: &'a Labyrinth,
    },
    PickedUp {
        item: Item,
        count: u32,
    },
    Dropped {
        item: Item,
        count: u32,
    },
    DoorOpened {
        door: Letter,
    },
    DoorLocked {
        door: Letter,
    },
    Entered {
        door: Letter,
        room: RoomNumber,
    },
    TrollSlain {
        troll: TrollName,
    },
    TrollArrived {
        troll: TrollName,
    },
    TrollLeft {
        troll: TrollName,
    },
    TrollArmed {
        troll: TrollName,
    },
    AxeBlocked {
        troll: TrollName,
    },
    AxeHit {
        troll: TrollName,
        gold: u32,
        diamonds: u32,
    },
    Ending {
        cause: Ending,
        score: u64,
    },
}

/// The player's room, as far as the player knows it.
#[derive(Serialize)]
pub struct Sight {
    pub room: RoomNumber,
    pub doors: Vec<SeenDoor>,
    pub items: Things,
    pub trolls: Vec<TrollName>,
}

#[derive(Clone, Copy, Serialize)]
pub struct SeenDoor {
    pub door: Letter,
    /// `None` for a room that has not been visited.
    pub to: Option<Beyond>,
    pub locked: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Ending {
    Escaped,
    Trapped,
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
