//! Reads the drawing of each floor.

use super::legend::{self, Legend};
use crate::engine::{Text, Translated};
use crate::files::Diagnostic;
use crate::files::toml::{Fields, Problems, Span, Value};
use crate::games::adventure::world::Description;
use crate::games::adventure::{Cell, Id};

const MOST_FLOORS: usize = 200;
const LONGEST_SIDE: u32 = 100;

pub struct Drawing {
    pub name: Text,
    pub description: Id<Description>,
    pub rows: u32,
    pub columns: u32,
    /// Every character that is no wall, in reading order.
    pub marks: Vec<Mark>,
    /// Where its `map` is in the file.
    pub span: Span,
}

#[derive(Clone, Copy)]
pub struct Mark {
    pub symbol: char,
    pub cell: Cell,
    /// The offset in the file.
    offset: usize,
}

impl Mark {
    pub fn span(self) -> Span {
        self.offset..self.offset + self.symbol.len_utf8()
    }
}

pub fn read_all(top: &mut Fields<'_>, legend: &mut Legend) -> Vec<Drawing> {
    let mut floors = top.tables("floors");
    if let Some(extra) = floors.get(MOST_FLOORS) {
        top.problems.error(&extra.span, "too_large", format!("a tower has at most {MOST_FLOORS} floors"));
        floors.truncate(MOST_FLOORS);
    }
    (1..).zip(floors).map(|(number, fields)| read(fields, number, legend)).collect()
}

fn read(mut fields: Fields<'_>, number: usize, legend: &mut Legend) -> Drawing {
    fields.require(&["map"]);
    let numbered =
        || Translated { es: format!("Piso {number}").into(), en: format!("Floor {number}").into() };
    let name = fields.get("name").and_then(Value::phrase).unwrap_or_else(numbered);
    let (name, description) = legend.describe(name, legend::text(&mut fields));
    let map = fields.get("map");
    let span = map.map_or(fields.span.clone(), Value::key_span);
    let mut drawing = Drawing { name, description, rows: 1, columns: 1, marks: Vec::new(), span };
    if let Some(map) = map.and_then(Value::quoted) {
        drawing.trace(super::symbols(map), fields.problems);
    }
    fields.finish();
    drawing
}

impl Drawing {
    fn trace(&mut self, symbols: impl Iterator<Item = (char, Span)>, problems: &Problems<'_>) {
        let (mut cell, mut tab) = (Cell::default(), None);
        for (symbol, span) in symbols {
            if symbol == '\n' {
                (cell, tab) = (Cell { row: cell.row + 1, column: 0 }, None);
                continue;
            }
            if symbol == '\t' {
                tab = tab.or(Some(span));
            } else if !symbol.is_whitespace() {
                if let Some(tab) = tab.take() {
                    let problem =
                        Diagnostic::error("bad_symbol", "a tab has no one width, so the map can't be read");
                    problems.add(&tab, problem.help("type `#` or a space for each tile of wall"));
                }
                if cell.row.max(cell.column) >= LONGEST_SIDE {
                    return problems.error(
                        &span,
                        "too_large",
                        format!("a floor is at most {LONGEST_SIDE} by {LONGEST_SIDE}"),
                    );
                }
                (self.rows, self.columns) = (cell.row + 1, self.columns.max(cell.column + 1));
                self.marks.extend((symbol != '#').then_some(Mark { symbol, cell, offset: span.start }));
            }
            cell.column += 1;
        }
    }
}
