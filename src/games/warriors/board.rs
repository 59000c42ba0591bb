//! One map, and the hero's place on it.

use serde::{Deserialize, Serialize};

use super::roll;
use crate::engine::{Dice, Direction};

pub const MAX_SIDE: usize = 10;

const PLAYER: char = 'P';

/// A board is a rectangle of two cells or more. It is stored as its rows of letters.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "Vec<String>", into = "Vec<String>")]
pub struct Board {
    rows: Vec<Vec<Cell>>,
    player: Place,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub struct Place {
    pub row: usize,
    pub column: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cell {
    Void,
    /// The cell is empty, whatever it once held.
    Visited,
    Sanctuary,
    Enemy,
    Portal,
}

/// A cell as the player knows it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Seen {
    Player,
    Visited,
    Unknown,
}

/// A board lists its exits in this order.
const EXITS: [Direction; 4] = [Direction::North, Direction::South, Direction::East, Direction::West];

impl Cell {
    const ALL: [Self; 5] = [Self::Void, Self::Visited, Self::Sanctuary, Self::Enemy, Self::Portal];

    fn letter(self) -> char {
        match self {
            Self::Void => 'N',
            Self::Visited => 'V',
            Self::Sanctuary => 'S',
            Self::Enemy => 'E',
            Self::Portal => 'F',
        }
    }
}

impl Seen {
    pub fn letter(self) -> char {
        match self {
            Self::Player => PLAYER,
            Self::Visited => Cell::Visited.letter(),
            Self::Unknown => Cell::Void.letter(),
        }
    }
}

impl Board {
    /// Early maps are small, so that the first portal is near.
    pub fn random(map: u32, dice: &mut Dice) -> Self {
        let longest = map.saturating_add(5).min(MAX_SIDE as u32);
        let [height, width] = [(); 2].map(|()| roll(dice, 4..=longest) as usize);
        let size = height * width;
        let mut cells = vec![Cell::Visited, Cell::Portal];
        cells.extend([Cell::Sanctuary].repeat((size / 12).max(2)));
        cells.extend([Cell::Enemy].repeat((size / 6).max(4)));
        cells.resize(size, Cell::Void);
        dice.shuffle(&mut cells);
        let start = cells.iter().take_while(|&&cell| cell != Cell::Visited).count();
        let player = Place { row: start / width, column: start % width };
        Self { rows: cells.chunks(width).map(<[Cell]>::to_vec).collect(), player }
    }

    pub fn player(&self) -> Place {
        self.player
    }

    /// Counts the rows and the columns.
    pub fn size(&self) -> (usize, usize) {
        (self.rows.len(), self.rows[0].len())
    }

    pub fn count(&self, kind: Cell) -> usize {
        self.rows.iter().flatten().filter(|&&cell| cell == kind).count()
    }

    /// Gives `None` at the edge.
    pub fn beyond(&self, direction: Direction) -> Option<Place> {
        let Place { row, column } = self.player;
        let (down, right) = direction.step();
        let (row, column) =
            (row.checked_add_signed(down as isize)?, column.checked_add_signed(right as isize)?);
        self.rows.get(row)?.get(column).map(|_| Place { row, column })
    }

    pub fn exits(&self) -> impl Iterator<Item = (Direction, Place)> {
        EXITS.into_iter().filter_map(|direction| Some((direction, self.beyond(direction)?)))
    }

    /// Gives what the cell held.
    pub fn enter(&mut self, place: Place) -> Cell {
        self.player = place;
        std::mem::replace(&mut self.rows[place.row][place.column], Cell::Visited)
    }

    pub fn seen(&self, place: Place) -> Seen {
        match self.rows[place.row][place.column] {
            _ if place == self.player => Seen::Player,
            Cell::Visited => Seen::Visited,
            _ => Seen::Unknown,
        }
    }

    /// Lists the places row by row.
    pub fn places(&self) -> impl Iterator<Item = impl Iterator<Item = Place>> {
        let (height, width) = self.size();
        (0..height).map(move |row| (0..width).map(move |column| Place { row, column }))
    }

    /// Gives the rows of letters that the player may see.
    pub fn known(&self) -> Vec<String> {
        self.places().map(|row| row.map(|place| self.seen(place).letter()).collect()).collect()
    }

    /// Reads rows of capital letters, with nothing between them.
    pub fn from_letters(lines: &[String]) -> Result<Self, BadBoard> {
        let (mut rows, mut player) = (Vec::<Vec<Cell>>::new(), None);
        for (row, line) in lines.iter().enumerate() {
            let bad = |flaw| BadBoard { row: Some(row), flaw };
            let mut cells = Vec::new();
            for (column, letter) in line.chars().enumerate() {
                let cell = match letter {
                    PLAYER if player.replace(Place { row, column }).is_some() => Err(Flaw::SecondPlayer),
                    PLAYER => Ok(Cell::Visited),
                    _ => {
                        Cell::ALL.into_iter().find(|cell| cell.letter() == letter).ok_or(Flaw::Letter(letter))
                    }
                };
                cells.push(cell.map_err(bad)?);
            }
            if row >= MAX_SIDE || cells.len() > MAX_SIDE {
                return Err(bad(Flaw::TooLarge));
            }
            if let Some(first) = rows.first().filter(|first| first.len() != cells.len()) {
                return Err(bad(Flaw::Ragged { found: cells.len(), expected: first.len() }));
            }
            rows.push(cells);
        }
        let board = Self { rows, player: player.ok_or(BadBoard { row: None, flaw: Flaw::NoPlayer })? };
        if board.size() == (1, 1) { Err(BadBoard { row: Some(0), flaw: Flaw::NoRoom }) } else { Ok(board) }
    }
}

#[derive(Debug, thiserror::Error)]
#[error("{flaw}")]
pub struct BadBoard {
    pub row: Option<usize>,
    flaw: Flaw,
}

#[derive(Debug, thiserror::Error)]
enum Flaw {
    #[error("{0:?} is not one of a map's letters")]
    Letter(char),
    #[error("the map has a second P, but there is one player")]
    SecondPlayer,
    #[error("the map has no P to start from")]
    NoPlayer,
    #[error("a map has at most {MAX_SIDE} rows and {MAX_SIDE} columns")]
    TooLarge,
    #[error("a row of the map is {found} wide, but the first is {expected}")]
    Ragged { found: usize, expected: usize },
    #[error("a map needs a second cell to walk to")]
    NoRoom,
}

impl TryFrom<Vec<String>> for Board {
    type Error = BadBoard;

    fn try_from(lines: Vec<String>) -> Result<Self, BadBoard> {
        Self::from_letters(&lines)
    }
}

impl From<Board> for Vec<String> {
    fn from(board: Board) -> Self {
        let letter = |place: Place| {
            if place == board.player { PLAYER } else { board.rows[place.row][place.column].letter() }
        };
        board.places().map(|row| row.map(letter).collect()).collect()
    }
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use super::*;
    use crate::engine::Seed;

    #[test]
    fn a_random_map_has_its_minimum_counts_hides_them_and_reads_back_from_its_letters() {
        let (mut dice, mut sides) = (Dice::new(Seed(1)), BTreeSet::new());
        for map in (1..500).map(|round| round % 9 + 1).chain([u32::MAX]) {
            let board = Board::random(map, &mut dice);
            assert!(board.count(Cell::Sanctuary) >= 2 && board.count(Cell::Enemy) >= 4);
            assert_eq!((board.count(Cell::Portal), board.count(Cell::Visited)), (1, 1));
            assert_eq!(board.known().concat().replace('N', ""), "P");
            assert_eq!(Board::from_letters(&Vec::from(board.clone())).unwrap(), board);
            sides.extend(<[usize; 2]>::from(board.size()));
        }
        assert!(sides.into_iter().eq(4..=10));
    }
}
