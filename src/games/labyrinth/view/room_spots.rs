//! Gives each room a spot on a grid, as the player comes to know of it.

use std::collections::{BTreeMap, HashSet, VecDeque};

use crate::engine::Direction;
use crate::engine::view::Spot;
use crate::games::labyrinth::maze::{Maze, RoomNumber};

/// The sides of a room are tried in this order, so that a maze grows as text is read.
const SIDES: [Direction; 4] = [Direction::East, Direction::South, Direction::West, Direction::North];

pub struct RoomSpots {
    spots: BTreeMap<RoomNumber, Spot>,
    taken: HashSet<Spot>,
    /// Many mazes are numbered row by row, and are then drawn as their author drew them.
    row_length: Option<i32>,
}

impl RoomSpots {
    pub fn new(maze: &Maze) -> Self {
        let pairs = || maze.doors().filter_map(|(from, _, door)| Some((from.index(), door.room()?.index())));
        let longest = pairs().map(|(from, to)| to - from).max().unwrap_or(1);
        let is_grid = pairs().all(|(from, to)| {
            (to - from).abs() == longest || ((to - from).abs() == 1 && to / longest == from / longest)
        });
        let mut layout = Self {
            spots: BTreeMap::new(),
            taken: HashSet::new(),
            row_length: Some(longest).filter(|&length| is_grid && length > 1),
        };
        layout.put(RoomNumber::START, Spot { row: 0, column: 0 });
        layout.explore(maze, RoomNumber::START);
        layout
    }

    pub fn spot(&self, room: RoomNumber) -> Option<Spot> {
        self.spots.get(&room).copied()
    }

    /// Places the rooms behind every door that has been seen, starting from a room that has its spot.
    pub fn explore(&mut self, maze: &Maze, from: RoomNumber) {
        let mut pending = VecDeque::from([from]);
        while let Some(room) = pending.pop_front() {
            let Some(here) = self.spot(room) else { continue };
            for next in maze[room].doors().filter_map(|(_, door)| door.room()) {
                if self.spot(next).is_none() {
                    let on_grid = self
                        .row_length
                        .map(|length| Spot { row: next.index() / length, column: next.index() % length });
                    self.put(next, on_grid.unwrap_or_else(|| self.free_spot_near(here)));
                    pending.extend(maze[next].visited.then_some(next));
                }
            }
        }
    }

    /// Finds a side of a spot on which there is no room, for a way out.
    pub fn free_side(&self, spot: Spot) -> Option<Direction> {
        Direction::ALL.into_iter().find(|&side| !self.taken.contains(&spot.toward(side)))
    }

    fn put(&mut self, room: RoomNumber, spot: Spot) {
        self.spots.insert(room, spot);
        self.taken.insert(spot);
    }

    /// A room that is boxed in sends its neighbour further along the row, where no line joins them.
    fn free_spot_near(&self, spot: Spot) -> Spot {
        let along_the_row = (1..).map(|step| Spot { column: spot.column + step, ..spot });
        SIDES
            .map(|side| spot.toward(side))
            .into_iter()
            .chain(along_the_row)
            .find(|spot| !self.taken.contains(spot))
            .unwrap_or(spot)
    }
}
