//! Puts the rooms on the grid, and finds the room of everything else.

use std::collections::HashSet;

use super::sheet::Sheet;
use crate::files::Diagnostic;
use crate::games::adventure::world::{Grid, Misplaced, Unsorted};
use crate::games::adventure::{Cell, Sala, Size};

/// The rooms as read, and the cells that faulty lines may have meant.
pub struct Placement {
    pub grid: Grid,
    /// A thing in one of these gets no error, since its room already has one.
    faulty_cells: HashSet<(Option<u32>, Option<u32>)>,
}

impl Placement {
    pub fn new(rooms: &mut Sheet<Sala>, size: Option<Size>) -> Option<Self> {
        let origin = &mut rooms.origin;
        if !origin.was_read || (rooms.things.is_empty() && origin.report.has_errors()) {
            return None;
        }
        let span =
            |of: fn(&Cell) -> u32| rooms.cells.iter().map(of).max().map_or(1, |last| u64::from(last) + 1);
        let needed = || (span(|cell| cell.row), span(|cell| cell.column));
        let size = size.or_else(|| {
            let (rows, columns) = needed();
            let furthest =
                (0..rooms.cells.len()).max_by_key(|&at| rooms.cells[at].row.max(rooms.cells[at].column));
            let too_large =
                |bad| origin.flag(furthest.unwrap_or(0), Diagnostic::error("too_large", format!("{bad}")));
            Size::new(rows, columns).map_err(too_large).ok()
        })?;

        let (grid, misplaced) = Grid::new(size, std::mem::take(&mut rooms.things));
        let mut placement = Self { grid, faulty_cells: rooms.faulty.iter().copied().collect() };
        let mut enough = None;
        for (room, why) in misplaced {
            let cell = rooms.cells[room.index()];
            let problem = match why {
                Misplaced::Taken(first) => {
                    Diagnostic::error("repeated_room", format!("room {cell} is given twice"))
                        .help(format!("the first is on line {}", origin.lines[first.index()]))
                }
                Misplaced::Outside => {
                    placement.faulty_cells.insert((Some(cell.row), Some(cell.column)));
                    let (rows, columns) = *enough.get_or_insert_with(needed);
                    Diagnostic::error("outside_grid", format!("room {cell} is outside the {size} grid")).help(format!(
                        "rows and columns count from 0; a grid of {rows} rows and {columns} columns would hold every room"
                    ))
                }
            };
            origin.flag(room.index(), problem);
        }
        for (end, cell) in [("start", Cell::default()), ("exit", size.last_cell())] {
            if placement.lacks(cell) {
                let problem = Diagnostic::error("no_end", format!("there is no room at the {end}, {cell}"));
                origin.flag_file(
                    problem.help(format!(
                        "the start is the first cell of the {size} grid, and the exit its last"
                    )),
                );
            }
        }
        Some(placement)
    }

    pub fn lacks(&self, cell: Cell) -> bool {
        let (row, column) = (Some(cell.row), Some(cell.column));
        let readings = [(row, column), (row, None), (None, column), (None, None)];
        self.grid.room_at(cell).is_none()
            && !readings.iter().any(|reading| self.faulty_cells.contains(reading))
    }

    pub fn find_rooms<T>(&self, sheet: &mut Sheet<T>) -> Unsorted<T> {
        let rooms: Vec<_> = sheet.cells.iter().map(|&cell| self.grid.room_at(cell)).collect();
        for (index, &cell) in sheet.cells.iter().enumerate() {
            if rooms[index].is_none() && self.lacks(cell) {
                let message =
                    format!("this {} is at {cell}, where there is no room", sheet.origin.kind.noun());
                let problem = Diagnostic::error("no_room", message)
                    .help("expected the row and column of one of the rooms");
                sheet.origin.flag(index, problem);
            }
        }
        Unsorted { things: std::mem::take(&mut sheet.things), rooms }
    }
}
