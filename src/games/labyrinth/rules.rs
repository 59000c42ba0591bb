//! The state of a game, which commands it allows, and what they do.

use super::command::{Command, Target};
use super::event::{Ending, Event, Refusal, SeenDoor, Sight};
use super::maze::{Beyond, Door, Letter, Locks, Maze, Room, RoomNumber};
use super::things::{Item, Things};
use super::troll::{Troll, TrollName};
use crate::engine::Dice;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Labyrinth {
    pub(super) maze: Maze,
    pub(super) player: Player,
    /// The living ones, in the order in which they act.
    pub(super) trolls: Vec<Troll>,
    pub(super) ending: Option<Ending>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Player {
    pub room: RoomNumber,
    pub bag: Things,
    /// Set by `moveTo`, for the next command only.
    pub near: Option<Target>,
}

impl Labyrinth {
    /// Stocks the rooms in the order of their numbers, then places the trolls.
    pub fn new(mut maze: Maze, dice: &mut Dice) -> Self {
        maze.rooms.values_mut().for_each(|room| room.floor.scatter(dice));
        maze[RoomNumber::START].visited = true;
        let numbers: Vec<_> = maze.rooms.keys().copied().collect();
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

    /// The command has passed `check`.
    pub(super) fn perform(&mut self, command: Command, dice: &mut Dice, emit: &mut impl FnMut(Event<'_>)) {
        let (room, near) = (self.player.room, self.player.near.take());
        match command {
            Command::MoveTo(target) => {
                self.player.near = Some(target);
                emit(Event::Approached { target, game: self });
            }
            Command::PickUp(item) => {
                let count = self.maze[room].floor.hand_over(item, &mut self.player.bag);
                emit(Event::PickedUp { item, count });
            }
            Command::Drop(item) => {
                let count = self.player.bag.hand_over(item, &mut self.maze[room].floor);
                emit(Event::Dropped { item, count });
            }
            Command::Exit => {
                if let Some(Target::Door(door)) = near {
                    self.go_through(door, dice, emit);
                }
            }
            Command::OpenDoor(door) => {
                self.maze.set_lock(room, door, false);
                emit(Event::DoorOpened { door });
            }
            Command::CloseDoor(door) => {
                self.player.bag.potions -= 1;
                self.maze.set_lock(room, door, true);
                emit(Event::DoorLocked { door });
                // Nothing else can cut the way out: whatever is dropped can be walked back to.
                if !self.can_get_out() {
                    self.end(Ending::Trapped, emit);
                }
            }
            Command::ThrowAxe(troll) => {
                self.player.bag.axes -= 1;
                self.trolls.retain(|other| other.name != troll);
                emit(Event::TrollSlain { troll });
            }
            Command::View => emit(Event::Room(self.sight())),
            Command::ViewKit => emit(self.bag_event()),
        }
    }

    pub(super) fn sight(&self) -> Sight {
        let see = |(door, Door { to, locked })| {
            let is_known = !matches!(to, Beyond::Room(number) if !self.maze[number].visited);
            SeenDoor { door, to: is_known.then_some(to), locked }
        };
        Sight {
            room: self.player.room,
            doors: self.here().doors().map(see).collect(),
            items: self.here().floor,
            trolls: self.trolls_here().collect(),
        }
    }

    pub(super) fn bag_event(&self) -> Event<'_> {
        Event::Bag { items: self.bag(), full: self.bag().is_full() }
    }

    fn door(&self, door: Letter) -> Result<Door, Refusal> {
        self.here().door(door).ok_or(Refusal::NoSuchDoor { door })
    }

    fn go_through(&mut self, door: Letter, dice: &mut Dice, emit: &mut impl FnMut(Event<'_>)) {
        let Some(room) = self.here().door(door).and_then(Door::room) else {
            return self.end(Ending::Escaped, emit);
        };
        self.player.room = room;
        self.maze[room].visited = true;
        emit(Event::Entered { door, room });
        for troll in &mut self.trolls {
            troll.act(&mut self.maze, &mut self.player, dice, emit);
        }
        emit(Event::Room(self.sight()));
    }

    fn end(&mut self, cause: Ending, emit: &mut impl FnMut(Event<'_>)) {
        self.ending = Some(cause);
        emit(Event::Ending { cause, score: self.points() });
        emit(self.bag_event());
    }
}

fn require(holds: bool, otherwise: Refusal) -> Result<(), Refusal> {
    if holds { Ok(()) } else { Err(otherwise) }
}
