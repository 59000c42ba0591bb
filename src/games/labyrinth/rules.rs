//! Carries out a command, and the trolls' turns that follow it.

use super::command::{Command, Target};
use super::event::Event;
use super::maze::{Door, Letter, Locks, Maze};
use super::state::{Ending, Labyrinth, Player};
use super::troll::Troll;
use crate::engine::Dice;

impl Labyrinth {
    /// The command has passed `check`.
    pub(super) fn perform(&mut self, command: Command, dice: &mut Dice, emit: &mut impl FnMut(Event<'_>)) {
        let (room, near) = (self.player.room, self.player.near.take());
        match command {
            Command::MoveTo(target) => {
                self.player.near = Some(target);
                emit(Event::Approached { target, game: self });
            }
            Command::PickUp(item) => {
                let count = self.maze[room].floor.transfer(item, &mut self.player.bag);
                emit(Event::PickedUp { item, count });
            }
            Command::Drop(item) => {
                let count = self.player.bag.transfer(item, &mut self.maze[room].floor);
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
            Command::View => emit(Event::Room(self.visible_room())),
            Command::ViewKit => emit(self.bag_event()),
        }
    }

    pub(super) fn bag_event(&self) -> Event<'_> {
        Event::Bag { items: self.bag(), full: self.bag().is_full() }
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
        emit(Event::Room(self.visible_room()));
    }

    fn end(&mut self, cause: Ending, emit: &mut impl FnMut(Event<'_>)) {
        self.ending = Some(cause);
        emit(Event::Ending { cause, score: self.points() });
        emit(self.bag_event());
    }
}

impl Troll {
    /// Only what happens in the player's room is told.
    fn act(
        &mut self,
        maze: &mut Maze,
        player: &mut Player,
        dice: &mut Dice,
        emit: &mut impl FnMut(Event<'_>),
    ) {
        let (troll, was_met) = (self.name, self.room == player.room);
        self.wander(maze, dice);
        let is_met = self.room == player.room;
        match (was_met, is_met) {
            (false, true) => emit(Event::TrollArrived { troll }),
            (true, false) => emit(Event::TrollLeft { troll }),
            _ => {}
        }

        let floor = &mut maze[self.room].floor;
        if !self.armed && floor.axes > 0 {
            floor.axes -= 1;
            self.armed = true;
            if is_met {
                emit(Event::TrollArmed { troll });
            }
        }
        if self.armed && is_met {
            self.throw(player, emit);
        }
    }

    fn wander(&mut self, maze: &Maze, dice: &mut Dice) {
        let neighbours = maze.passable(self.room, Locks::Hold).filter_map(Door::room);
        let options: Vec<_> = std::iter::once(self.room).chain(neighbours).collect();
        self.room = options[dice.index(options.len())];
    }

    fn throw(&mut self, Player { bag, .. }: &mut Player, emit: &mut impl FnMut(Event<'_>)) {
        self.armed = false;
        if bag.potions > 0 {
            bag.potions -= 1;
            emit(Event::AxeBlocked { troll: self.name });
        } else {
            let (gold, diamonds) = (std::mem::take(&mut bag.gold), std::mem::take(&mut bag.diamonds));
            emit(Event::AxeHit { troll: self.name, gold, diamonds });
        }
    }
}
