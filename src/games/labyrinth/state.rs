//! Holds a game's state, and says what the player sees and which commands are allowed.

use serde::Serialize;

use super::command::{Command, Refusal, Target};
use super::maze::{Beyond, Door, Letter, Locks, Maze, Room, RoomNumber};
use super::things::{Item, Things};
use super::troll::{Troll, TrollName};
use crate::engine::Dice;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Labyrinth {
    pub(super) maze: Maze,
    pub(super) player: Player,
    /// Only the living are kept, in the order in which they act.
    pub(super) trolls: Vec<Troll>,
    pub(super) ending: Option<Ending>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Player {
    pub room: RoomNumber,
    pub bag: Things,
    /// `moveTo` sets this, for the next command only.
    pub near: Option<Target>,
}

/// The player's room, as far as the player knows it.
#[derive(Serialize)]
pub struct VisibleRoom {
    pub room: RoomNumber,
    pub doors: Vec<VisibleDoor>,
    pub items: Things,
    pub trolls: Vec<TrollName>,
}

#[derive(Clone, Copy, Serialize)]
pub struct VisibleDoor {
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

impl Labyrinth {
    /// Stocks the rooms in the order of their numbers, then places the trolls.
    pub fn new(mut maze: Maze, dice: &mut Dice) -> Self {
        maze.rooms.values_mut().for_each(|room| room.floor.roll_contents(dice));
        maze[RoomNumber::START].visited = true;
        let numbers: Vec<_> = maze.rooms.iter().map(|(number, _)| number).collect();
        let place = |name| Troll { name, room: numbers[dice.index(numbers.len())], armed: false };
        let trolls = TrollName::ALL.map(place).into();
        let player = Player { room: RoomNumber::START, bag: Things::default(), near: None };
        Self { maze, player, trolls, ending: None }
    }

    pub fn bag(&self) -> Things {
        self.player.bag
    }

    pub(super) fn here(&self) -> &Room {
        &self.maze[self.player.room]
    }

    pub(super) fn trolls_here(&self) -> impl Iterator<Item = TrollName> {
        self.trolls.iter().filter(|troll| troll.room == self.player.room).map(|troll| troll.name)
    }

    pub(super) fn can_get_out(&self) -> bool {
        let locks = if self.bag().keys > 0 { Locks::Yield } else { Locks::Hold };
        self.maze.has_way_out(self.player.room, locks)
    }

    /// Treasure counts only once it is out.
    pub(super) fn points(&self) -> u64 {
        if self.ending == Some(Ending::Escaped) { self.bag().worth() } else { 0 }
    }

    pub(super) fn allowed(&self) -> impl Iterator<Item = Command> {
        Command::all().filter(|&command| self.check(command).is_ok())
    }

    /// A missing `moveTo` is the last thing to be refused, so that adding it always works.
    pub(super) fn check(&self, command: Command) -> Result<(), Refusal> {
        let bag = self.bag();
        let near = |target| require(self.player.near == Some(target), Refusal::NotNear(target));
        let lies_here = |item: Item| require(self.here().floor[item] > 0, Refusal::NotHere { item });
        match command {
            Command::MoveTo(Target::Item(item)) => lies_here(item),
            Command::MoveTo(Target::Door(door)) => self.door(door).map(drop),
            Command::PickUp(item) => {
                lies_here(item)?;
                if item.is_treasure() {
                    require(self.trolls_here().next().is_none(), Refusal::Guarded)?;
                } else {
                    require(!bag.is_full(), Refusal::BagFull)?;
                }
                near(Target::Item(item))
            }
            Command::Drop(item) => require(bag[item] > 0, Refusal::NotCarried { item }),
            Command::Exit => match self.player.near {
                Some(Target::Door(door)) => require(!self.door(door)?.locked, Refusal::Locked { door }),
                _ => Err(Refusal::NotAtADoor),
            },
            Command::OpenDoor(door) => {
                require(self.door(door)?.locked, Refusal::NotLocked { door })?;
                require(bag.keys > 0, Refusal::NoKey)?;
                near(Target::Door(door))
            }
            Command::CloseDoor(door) => {
                require(!self.door(door)?.locked, Refusal::AlreadyLocked { door })?;
                require(bag.potions > 0, Refusal::NoPotion)?;
                near(Target::Door(door))
            }
            Command::ThrowAxe(troll) => {
                require(self.trolls_here().any(|name| name == troll), Refusal::TrollNotHere { troll })?;
                require(bag.axes > 0, Refusal::NoAxe)
            }
            Command::View | Command::ViewKit => Ok(()),
        }
    }

    pub(super) fn visible_room(&self) -> VisibleRoom {
        let see = |(door, Door { to, locked })| {
            let is_known = !matches!(to, Beyond::Room(number) if !self.maze[number].visited);
            VisibleDoor { door, to: is_known.then_some(to), locked }
        };
        VisibleRoom {
            room: self.player.room,
            doors: self.here().doors().map(see).collect(),
            items: self.here().floor,
            trolls: self.trolls_here().collect(),
        }
    }

    fn door(&self, door: Letter) -> Result<Door, Refusal> {
        self.here().door(door).ok_or(Refusal::NoSuchDoor { door })
    }
}

fn require(holds: bool, otherwise: Refusal) -> Result<(), Refusal> {
    if holds { Ok(()) } else { Err(otherwise) }
}
