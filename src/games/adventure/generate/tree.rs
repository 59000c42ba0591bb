//! A maze as a tree: the road, and each side room with the room that it is reached from.

use std::collections::{HashMap, VecDeque};

use super::maze::{Maze, Room};
use crate::engine::Direction;

/// Rooms are named by their position in the maze.
pub struct Tree<'l> {
    pub rooms: &'l [Room],
    /// The road runs from the start to the exit.
    pub road: Vec<usize>,
    /// Each room but the start has the room that it is entered from, and that room's side.
    pub entrances: Vec<Option<(usize, Direction)>>,
    /// These are the side rooms that are entered from each room.
    pub branches: Vec<Vec<usize>>,
    /// These passages are not in the tree, so each closes a loop.
    pub loops: Vec<(usize, Direction)>,
}

impl<'l> Tree<'l> {
    pub fn new(maze: &'l Maze) -> Self {
        let rooms = &maze.rooms[..];
        let by_cell: HashMap<_, _> =
            rooms.iter().enumerate().map(|(index, room)| (room.cell, index)).collect();
        let beyond = |room: usize, side| by_cell.get(&rooms[room].cell.toward(side)).copied();
        // The road only goes east and south, so the maze lists it in order.
        let road: Vec<_> = (0..rooms.len()).filter(|&room| rooms[room].is_on_road).collect();
        let (mut entrances, mut branches) = (vec![None; rooms.len()], vec![Vec::new(); rooms.len()]);
        for step in road.windows(2) {
            let side = Direction::ALL.into_iter().find(|&side| beyond(step[0], side) == Some(step[1]));
            entrances[step[1]] = side.map(|side| (step[0], side));
        }
        let mut pending: VecDeque<_> = road.iter().copied().filter(|&room| !rooms[room].is_exit()).collect();
        while let Some(room) = pending.pop_front() {
            for (side, next) in
                Direction::ALL.into_iter().filter_map(|side| Some((side, beyond(room, side)?)))
            {
                if !rooms[next].is_on_road && entrances[next].is_none() {
                    entrances[next] = Some((room, side));
                    branches[room].push(next);
                    pending.push_back(next);
                }
            }
        }
        let leads_to = |from: usize, to: usize| entrances[to].is_some_and(|(room, _)| room == from);
        let loops = (0..rooms.len())
            .flat_map(|room| [(room, Direction::East), (room, Direction::South)])
            .filter(|&(room, side)| {
                beyond(room, side).is_some_and(|next| !leads_to(room, next) && !leads_to(next, room))
            })
            .collect();
        Self { rooms, road, entrances, branches, loops }
    }
}
