//! Where the rooms are: a road from the start to the exit, with side passages grown off it.

use crate::engine::Dice;
use crate::games::adventure::{Cell, Direction, Size};

pub struct Maze {
    /// They are listed row by row.
    pub rooms: Vec<Room>,
}

pub struct Room {
    pub cell: Cell,
    /// This is 0 at the start, and 100 only at the exit.
    pub depth: u32,
    pub is_on_road: bool,
    pub is_dead_end: bool,
}

impl Room {
    pub fn is_exit(&self) -> bool {
        self.depth == 100
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Ground {
    Rock,
    Road,
    Passage,
}

struct Digging {
    size: Size,
    ground: Vec<Ground>,
    loops: u32,
}

impl Maze {
    /// It has a loop and a dead end, and no room lies behind the exit.
    pub fn dig(size: Size, dice: &mut Dice) -> Self {
        // Only the smallest grids ever need a second try.
        loop {
            let mut digging = Digging {
                size,
                ground: vec![Ground::Rock; (size.rows() * size.columns()) as usize],
                loops: 0,
            };
            let road = digging.lay_road(dice);
            digging.grow_passages(road, dice);
            let rooms = digging.rooms();
            if digging.loops > 0 && rooms.iter().any(|room| room.is_dead_end) {
                return Self { rooms };
            }
        }
    }
}

impl Digging {
    fn at(&self, cell: Cell) -> Option<Ground> {
        self.size.index_of(cell).map(|index| self.ground[index])
    }

    fn is_dug(&self, cell: Cell) -> bool {
        self.at(cell).is_some_and(|ground| ground != Ground::Rock)
    }

    fn dig(&mut self, cell: Cell, ground: Ground) {
        if let Some(index) = self.size.index_of(cell) {
            self.ground[index] = ground;
        }
    }

    fn dug_neighbours(&self, cell: Cell) -> usize {
        Direction::ALL.into_iter().filter(|&way| self.is_dug(cell.toward(way))).count()
    }

    /// Gives its cells, without the exit.
    fn lay_road(&mut self, dice: &mut Dice) -> Vec<Cell> {
        let (exit, mut cell, mut road) = (self.size.last_cell(), Cell::default(), Vec::new());
        self.dig(exit, Ground::Road);
        while cell != exit {
            self.dig(cell, Ground::Road);
            road.push(cell);
            let (down, across) = (exit.row - cell.row, exit.column - cell.column);
            cell = cell.toward(if dice.chance(down, down + across) {
                Direction::South
            } else {
                Direction::East
            });
        }
        road
    }

    fn grow_passages(&mut self, mut tips: Vec<Cell>, dice: &mut Dice) {
        dice.shuffle(&mut tips);
        while !tips.is_empty() {
            // Going on from the newest room makes corridors, and from any other a fork.
            let tip = if dice.chance(3, 4) { tips.len() - 1 } else { dice.index(tips.len()) };
            let mut ways = Direction::ALL;
            dice.shuffle(&mut ways);
            let mut beyond = ways.into_iter().map(|way| tips[tip].toward(way));
            match beyond
                .find(|&cell| self.at(cell) == Some(Ground::Rock) && self.is_worth_digging(cell, dice))
            {
                Some(cell) => {
                    let by_exit =
                        Direction::ALL.into_iter().any(|way| cell.toward(way) == self.size.last_cell());
                    self.loops += u32::from(self.dug_neighbours(cell) > 1 + usize::from(by_exit));
                    self.dig(cell, Ground::Passage);
                    tips.push(cell);
                }
                None => drop(tips.swap_remove(tip)),
            }
        }
    }

    /// A second door closes a loop, which is dug now and then; seldom if it is only a block of four rooms.
    fn is_worth_digging(&self, cell: Cell, dice: &mut Dice) -> bool {
        let fills_a_block = || {
            let turns = Direction::ALL.into_iter().zip(Direction::ALL.into_iter().cycle().skip(1));
            let corner = |(a, b)| [cell.toward(a), cell.toward(b), cell.toward(a).toward(b)];
            turns.map(corner).any(|block| block.into_iter().all(|cell| self.is_dug(cell)))
        };
        match self.dug_neighbours(cell) {
            1 => true,
            2 => dice.chance(if fills_a_block() { 1 } else { 15 }, 100),
            _ => false,
        }
    }

    fn rooms(&self) -> Vec<Room> {
        let exit = self.size.last_cell();
        let room =
            |cell: Cell| Room {
                cell,
                depth: ((cell.row + cell.column) * 100)
                    .div_ceil(exit.row + exit.column)
                    .min(if cell == exit { 100 } else { 99 }),
                is_on_road: self.at(cell) == Some(Ground::Road),
                is_dead_end: self.at(cell) == Some(Ground::Passage) && self.dug_neighbours(cell) == 1,
            };
        self.size.cells().filter(|&cell| self.is_dug(cell)).map(room).collect()
    }
}
