//! Puts the four sheets together, and finds what is wrong between them.

use std::collections::HashSet;

use super::sheet::Sheet;
use super::{Kind, Loaded, Origin};
use crate::files::{Diagnostic, Report};
use crate::games::adventure::by_room::{Surplus, Unsorted};
use crate::games::adventure::grid::{Grid, Misplaced};
use crate::games::adventure::motor::Contents;
use crate::games::adventure::{Caps, Cell, ExitRule, Item, Monstruo, Motor, Sala, Size, Trampa};

pub struct Sheets {
    pub rooms: Sheet<Sala>,
    pub items: Sheet<Item>,
    pub monsters: Sheet<Monstruo>,
    pub traps: Sheet<Trampa>,
}

/// The rooms as read, and the cells that faulty lines may have meant.
struct Layout {
    grid: Grid,
    /// A thing in one of these gets no error, since its room already has one.
    faulty_cells: HashSet<(Option<u32>, Option<u32>)>,
}

impl Sheets {
    pub fn assemble(
        self,
        size: Option<Size>,
        caps: Caps,
        exit_rule: ExitRule,
    ) -> Result<(Loaded, Report), Report> {
        let Self { mut rooms, mut items, mut monsters, mut traps } = self;
        let layout =
            if check_order([&mut rooms.origin, &mut items.origin, &mut monsters.origin, &mut traps.origin]) {
                Layout::new(&mut rooms, size)
            } else {
                None
            };
        let built = layout.and_then(|layout| {
            let contents = Contents {
                items: layout.find_rooms(&mut items),
                monsters: layout.find_rooms(&mut monsters),
                traps: layout.find_rooms(&mut traps),
            };
            Motor::new(layout.grid, contents, caps, exit_rule)
        });
        let motor = built.map(|(motor, [spare_items, spare_monsters, spare_traps])| {
            warn_of_surplus(&mut items, &spare_items, caps.items, "MAX_ITEMS, the third argument");
            warn_of_surplus(
                &mut monsters,
                &spare_monsters,
                caps.monsters,
                "MAX_MONSTRUOS, the fourth argument",
            );
            warn_of_surplus(&mut traps, &spare_traps, caps.traps, "MAX_TRAMPAS, the fifth argument");
            if !rooms.origin.report.has_errors() && !motor.reachable(|_| true).any(|room| room == motor.exit)
            {
                let problem = Diagnostic::warning("no_path", "no path leads from the start to the exit")
                    .help("rooms are joined when they share a side; `aventuras map` shows them");
                rooms.origin.flag(motor.exit.index(), problem);
            }
            motor
        });
        let mut origins = [rooms.origin, items.origin, monsters.origin, traps.origin];
        let mut report = Report::default();
        for origin in &mut origins {
            report.append(std::mem::take(&mut origin.report));
        }
        match motor {
            Some(motor) => report.or_fail(Loaded { motor, origins }),
            None => Err(report),
        }
    }
}

/// Flags files that have the shape of another. Gives false if the rooms file is one of them.
fn check_order(mut origins: [&mut Origin; 4]) -> bool {
    let has_errors = origins.iter().any(|origin| origin.report.has_errors());
    // A room's text may hold anything, so only that file can have a wrong shape and no error.
    let is_suspect = |origin: &Origin| origin.kind == Kind::Rooms || origin.report.has_errors();
    let apparent_kinds =
        origins.each_ref().map(|origin| is_suspect(origin).then(|| origin.apparent_kind()).flatten());
    let are_exchanged = apparent_kinds.iter().flatten().count() >= 2;
    // A lone file with a row or two of the wrong shape is more likely a typo.
    let apparent_kinds = apparent_kinds
        .map(|apparent_kind| apparent_kind.filter(|(_, shape)| are_exchanged || shape.rows_seen > 2));
    for (origin, apparent_kind) in origins.iter_mut().zip(apparent_kinds) {
        let Some((found, shape)) = apparent_kind else { continue };
        let message = format!(
            "expected the {} file here, but its rows look like {}: are the files in the wrong order?",
            origin.kind.stem(),
            found.stem()
        );
        let problem = if has_errors {
            Diagnostic::error("wrong_order", message)
        } else {
            Diagnostic::warning("wrong_order", message)
        };
        let mut earlier = std::mem::take(&mut origin.report);
        origin.flag_file(
            problem
                .on_line(shape.first_line)
                .help("the order is salas, items, monstruos, trampas, puntuaciones"),
        );
        if are_exchanged {
            // Every row is wrong for that one reason.
            earlier = Report::default();
        }
        origin.report.append(earlier);
    }
    !(has_errors && apparent_kinds[Kind::Rooms as usize].is_some())
}

impl Layout {
    fn new(rooms: &mut Sheet<Sala>, size: Option<Size>) -> Option<Self> {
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
        let mut layout = Self { grid, faulty_cells: rooms.faulty.iter().copied().collect() };
        let mut enough = None;
        for (room, why) in misplaced {
            let cell = rooms.cells[room.index()];
            let problem = match why {
                Misplaced::Taken(first) => {
                    Diagnostic::error("repeated_room", format!("room {cell} is given twice"))
                        .help(format!("the first is on line {}", origin.line_of(first.index())))
                }
                Misplaced::Outside => {
                    layout.faulty_cells.insert((Some(cell.row), Some(cell.column)));
                    let (rows, columns) = *enough.get_or_insert_with(needed);
                    Diagnostic::error("outside_grid", format!("room {cell} is outside the {size} grid")).help(format!(
                        "rows and columns count from 0; a grid of {rows} rows and {columns} columns would hold every room"
                    ))
                }
            };
            origin.flag(room.index(), problem);
        }
        for (end, cell) in [("start", Cell::default()), ("exit", size.last_cell())] {
            if layout.lacks(cell) {
                let problem = Diagnostic::error("no_end", format!("there is no room at the {end}, {cell}"));
                origin.flag_file(
                    problem.help(format!(
                        "the start is the first cell of the {size} grid, and the exit its last"
                    )),
                );
            }
        }
        Some(layout)
    }

    fn lacks(&self, cell: Cell) -> bool {
        let (row, column) = (Some(cell.row), Some(cell.column));
        let readings = [(row, column), (row, None), (None, column), (None, None)];
        self.grid.room_at(cell).is_none()
            && !readings.iter().any(|reading| self.faulty_cells.contains(reading))
    }

    fn find_rooms<T>(&self, sheet: &mut Sheet<T>) -> Unsorted<T> {
        let rooms: Vec<_> = sheet.cells.iter().map(|&cell| self.grid.room_at(cell)).collect();
        for (index, &cell) in sheet.cells.iter().enumerate() {
            if rooms[index].is_none() && self.lacks(cell) {
                let message =
                    format!("this {} is at {cell}, where there is no room", sheet.origin.kind.noun());
                let problem = Diagnostic::error("no_room", message)
                    .help("expected the row and column of a line in salas");
                sheet.origin.flag(index, problem);
            }
        }
        Unsorted { things: std::mem::take(&mut sheet.things), rooms }
    }
}

fn warn_of_surplus<T>(sheet: &mut Sheet<T>, surplus: &[Surplus], cap: Option<u32>, argument: &str) {
    let (noun, cap) = (sheet.origin.kind.noun(), cap.unwrap_or(u32::MAX));
    for &Surplus { index, wanted } in surplus {
        let message = format!(
            "this {noun} is left out: room {} has {wanted}, and the cap is {cap}",
            sheet.cells[index]
        );
        let problem = Diagnostic::warning("over_cap", message).help(format!("raise {argument}, to {wanted}"));
        sheet.origin.flag(index, problem);
    }
}
