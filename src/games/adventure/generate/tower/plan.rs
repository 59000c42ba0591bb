//! The empty floors. In `plans.txt`, `.` is a room's tile, and `+` may become a doorway between two rooms.

use crate::engine::Dice;

/// A row and a column.
pub type Tile = (usize, usize);

#[derive(Clone, Copy)]
pub struct Doorway {
    pub tile: Tile,
    pub rooms: [usize; 2],
}

pub struct Plan {
    pub size: Tile,
    pub rooms: Vec<Vec<Tile>>,
    pub doorways: Vec<Doorway>,
}

pub fn drawings() -> Vec<Vec<&'static str>> {
    let lines: Vec<_> = include_str!("plans.txt").lines().collect();
    lines.split(|line| line.is_empty()).map(<[_]>::to_vec).collect()
}

fn neighbours((row, column): Tile) -> [Tile; 4] {
    [(row - 1, column), (row, column - 1), (row, column + 1), (row + 1, column)]
}

impl Plan {
    /// Reads a drawing, which the dice turn and mirror.
    pub fn new(drawing: &[&str], dice: &mut Dice) -> Self {
        let (height, width) = (drawing.len(), drawing[0].len());
        let [is_flipped, is_mirrored, is_turned] = [(); 3].map(|()| dice.chance(1, 2));
        let turn = |(row, column): Tile| if is_turned { (column, row) } else { (row, column) };
        let tiles_of = |symbol| {
            let all = (0..height).flat_map(|row| (0..width).map(move |column| (row, column)));
            let place = |(row, column)| {
                let row = if is_flipped { height - 1 - row } else { row };
                turn((row, if is_mirrored { width - 1 - column } else { column }))
            };
            all.filter(|&(row, column)| drawing[row].as_bytes()[column] == symbol).map(place).collect()
        };
        let (mut floor, openings): (Vec<Tile>, Vec<Tile>) = (tiles_of(b'.'), tiles_of(b'+'));
        let mut rooms = Vec::new();
        while let Some(first) = floor.pop() {
            let (mut room, mut done) = (vec![first], 0);
            while let Some(&tile) = room.get(done) {
                room.extend(floor.extract_if(.., |other| neighbours(tile).contains(other)));
                done += 1;
            }
            rooms.push(room);
        }
        let doorway = |tile| {
            let touches = |&room: &usize| neighbours(tile).iter().any(|next| rooms[room].contains(next));
            let joined: Vec<_> = (0..rooms.len()).filter(touches).collect();
            Doorway { tile, rooms: joined.try_into().expect("each `+` of the plans joins two rooms") }
        };
        Self { size: turn((height, width)), doorways: openings.into_iter().map(doorway).collect(), rooms }
    }
}
