use serde::Serialize;

use super::command::Target;
use super::maze::{Letter, RoomNumber};
use super::state::{Ending, Labyrinth, VisibleRoom};
use super::things::{Item, Things};
use super::troll::TrollName;

#[derive(Serialize)]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum Event<'a> {
    Welcome,
    Room(VisibleRoom),
    Bag {
        items: Things,
        full: bool,
    },
    Approached {
        #[serde(flatten)]
        target: Target,
        /// The wording uses the game to say what can come next.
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
