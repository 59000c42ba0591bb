use std::fmt;
use std::ops::{Index, Range};

use serde::{Deserialize, Serialize};

use super::Id;
use crate::engine::{Direction, Text};

#[derive(Clone, Debug)]
pub struct Sala {
    pub cell: Cell,
    pub description: Text,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Cell {
    pub row: u32,
    pub column: u32,
}

/// Writes `row;column`, as a world's files do.
impl fmt::Display for Cell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{};{}", self.row, self.column)
    }
}

impl Cell {
    /// Off the top or the left, it wraps to a cell that no grid holds.
    pub fn toward(self, direction: Direction) -> Self {
        let (rows, columns) = direction.step();
        Self { row: self.row.wrapping_add_signed(rows), column: self.column.wrapping_add_signed(columns) }
    }
}

/// At least one cell, and at most `CELL_LIMIT`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Size {
    rows: u32,
    columns: u32,
}

const CELL_LIMIT: u64 = 16_000_000;

#[derive(Debug, thiserror::Error)]
#[error(
    "a grid of {0}×{1} is not possible: it needs at least 1 row and 1 column, and the limit is 16,000,000 cells"
)]
pub struct BadSize(u64, u64);

impl Size {
    pub fn new(rows: u64, columns: u64) -> Result<Self, BadSize> {
        if (1..=CELL_LIMIT).contains(&rows.saturating_mul(columns)) {
            Ok(Self { rows: rows as u32, columns: columns as u32 })
        } else {
            Err(BadSize(rows, columns))
        }
    }

    pub fn rows(self) -> u32 {
        self.rows
    }

    pub fn columns(self) -> u32 {
        self.columns
    }

    pub fn last_cell(self) -> Cell {
        Cell { row: self.rows - 1, column: self.columns - 1 }
    }

    /// Gives them row by row.
    pub fn cells(self) -> impl Iterator<Item = Cell> {
        (0..self.rows).flat_map(move |row| (0..self.columns).map(move |column| Cell { row, column }))
    }

    /// Gives at most so many rows and columns, centred on a cell as far as the edges allow.
    pub fn window(self, centre: Cell, rows: u32, columns: u32) -> (Range<u32>, Range<u32>) {
        let around = |at: u32, length: u32, span: u32| {
            let start = at.saturating_sub(span / 2).min(length.saturating_sub(span));
            start..length.min(start + span)
        };
        (around(centre.row, self.rows, rows), around(centre.column, self.columns, columns))
    }

    pub fn index_of(self, cell: Cell) -> Option<usize> {
        (cell.row < self.rows && cell.column < self.columns)
            .then(|| (cell.row * self.columns + cell.column) as usize)
    }
}

impl fmt::Display for Size {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}×{}", self.rows, self.columns)
    }
}

/// The rooms, by id and by cell. An empty cell costs four bytes.
#[derive(Clone, Debug)]
pub struct Grid {
    size: Size,
    cells: Vec<Option<Id<Sala>>>,
    salas: Vec<Sala>,
}

pub enum Misplaced {
    Outside,
    /// The cell already holds this room.
    Taken(Id<Sala>),
}

impl Grid {
    /// Also gives the rooms that got no cell. A grid with any is good only for finding more errors.
    pub fn new(size: Size, salas: Vec<Sala>) -> (Self, Vec<(Id<Sala>, Misplaced)>) {
        let mut cells = vec![None; (size.rows * size.columns) as usize];
        let mut misplaced = Vec::new();
        for (index, sala) in salas.iter().enumerate() {
            let id = Id::new(index);
            match size.index_of(sala.cell).map(|at| &mut cells[at]) {
                None => misplaced.push((id, Misplaced::Outside)),
                Some(Some(first)) => misplaced.push((id, Misplaced::Taken(*first))),
                Some(free) => *free = Some(id),
            }
        }
        (Self { size, cells, salas }, misplaced)
    }

    pub fn size(&self) -> Size {
        self.size
    }

    /// Gives the rooms of the first and the last cell, where a world of tables starts and ends.
    pub fn corners(&self) -> Option<(Id<Sala>, Id<Sala>)> {
        self.room_at(Cell::default()).zip(self.room_at(self.size.last_cell()))
    }

    pub fn room_count(&self) -> usize {
        self.salas.len()
    }

    pub fn rooms(&self) -> impl Iterator<Item = Id<Sala>> + Clone + use<> {
        (0..self.salas.len()).map(Id::new)
    }

    pub fn room_at(&self, cell: Cell) -> Option<Id<Sala>> {
        self.cells[self.size.index_of(cell)?]
    }

    /// Gives the rooms of a stretch of one row, which lies inside the grid.
    pub fn row(&self, row: u32, columns: Range<u32>) -> &[Option<Id<Sala>>] {
        let start = (row * self.size.columns) as usize;
        &self.cells[start + columns.start as usize..start + columns.end as usize]
    }

    pub fn beyond(&self, room: Id<Sala>, direction: Direction) -> Option<Id<Sala>> {
        self.room_at(self[room].cell.toward(direction))
    }

    pub fn neighbours(&self, room: Id<Sala>) -> impl Iterator<Item = (Direction, Id<Sala>)> + Clone {
        Direction::ALL
            .into_iter()
            .filter_map(move |direction| Some((direction, self.beyond(room, direction)?)))
    }
}

impl Index<Id<Sala>> for Grid {
    type Output = Sala;

    fn index(&self, room: Id<Sala>) -> &Sala {
        &self.salas[room.index()]
    }
}
