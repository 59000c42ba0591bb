//! The trolls, and what one does in its turn.

use std::fmt;

use serde::{Deserialize, Serialize};

use super::event::Event;
use super::maze::{Door, Locks, Maze, RoomNumber};
use super::rules::Player;
use crate::engine::Dice;

/// In the order in which they act.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum TrollName {
    Michaelangelo,
    Donatelo,
    Leonardo,
    Raphael,
}

impl TrollName {
    pub const ALL: [Self; 4] = [Self::Michaelangelo, Self::Donatelo, Self::Leonardo, Self::Raphael];
}

impl fmt::Display for TrollName {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Debug::fmt(self, f)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Troll {
    pub name: TrollName,
    pub room: RoomNumber,
    /// Never so in the player's room, where a troll throws its axe at once.
    pub armed: bool,
}

impl Troll {
    /// Only what happens in the player's room is told.
    pub fn act(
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
