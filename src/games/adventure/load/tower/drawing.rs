//! Reads the drawing of each floor.

use super::legend::{self, Legend};
use super::symbols::{self, Symbol};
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
    /// Where the key `map` is in the file.
    pub span: Span,
    /// Where its string is, with the quotes.
    pub string: Span,
}

pub struct Mark {
    pub symbol: Symbol,
    pub cell: Cell,
    pub span: Span,
}

/// Gives `None` if a floor could not be read whole, since what it lacks would then be blamed falsely.
pub fn read_all(top: &mut Fields<'_>, legend: &mut Legend) -> Option<Vec<Drawing>> {
    let floors = top.tables("floors");
    if !top.has("floors") {
        let problem = Diagnostic::error("missing_key", "this tower has no floors");
        top.problems.add(&(0..0), problem.help("add [[floors]], and under it a `map`"));
        return None;
    }
    if let Some(extra) = floors.get(MOST_FLOORS) {
        top.problems.error(&extra.span, "too_large", format!("a tower has at most {MOST_FLOORS} floors"));
        return None;
    }
    let drawings: Vec<_> = (1..).zip(floors).map(|(number, fields)| read(fields, number, legend)).collect();
    drawings.into_iter().collect()
}

fn read(mut fields: Fields<'_>, number: usize, legend: &mut Legend) -> Option<Drawing> {
    fields.require(&["map"]);
    let numbered =
        || Translated { es: format!("Piso {number}").into(), en: format!("Floor {number}").into() };
    let name = legend.read_name(&mut fields, "name").unwrap_or_else(numbered);
    let (name, description) = legend.describe(name, legend::text(&mut fields, "text").unwrap_or_default());
    let (map, problems) = (fields.get("map"), fields.problems);
    fields.finish();
    let (span, string) = (map?.key_span(), map?.span());
    let drawing = Drawing { name, description, rows: 1, columns: 1, marks: Vec::new(), span, string };
    drawing.trace(symbols::of(map.and_then(Value::quoted)?), problems)
}

impl Drawing {
    fn trace(
        mut self,
        symbols: impl Iterator<Item = (Symbol, Span)>,
        problems: &Problems<'_>,
    ) -> Option<Self> {
        let (mut cell, mut tab) = (Cell::default(), None);
        for (symbol, span) in symbols {
            if symbol.is_one_of("\n") {
                (cell, tab) = (Cell { row: cell.row + 1, column: 0 }, None);
                continue;
            }
            if symbol.is_one_of("\t") {
                tab = tab.or(Some(span));
            } else if !symbol.is_blank() {
                if let Some(tab) = tab.take() {
                    let problem =
                        Diagnostic::error("bad_symbol", "a tab has no one width, so the map can't be read");
                    problems.add(&tab, problem.help("type `#` or a space for each tile of wall"));
                }
                if cell.row.max(cell.column) >= LONGEST_SIDE {
                    problems.error(
                        &span,
                        "too_large",
                        format!("a floor is at most {LONGEST_SIDE} by {LONGEST_SIDE}"),
                    );
                    return None;
                }
                (self.rows, self.columns) = (cell.row + 1, self.columns.max(cell.column + 1));
                self.marks.extend((!symbol.is_one_of("#")).then_some(Mark { symbol, cell, span }));
            }
            cell.column += 1;
        }
        Some(self)
    }

    /// Refuses a backslash that TOML has read as an escape, where that joins two rows or takes the place of a tile.
    pub fn check_backslashes(&self, is_a_tile: bool, problems: &Problems<'_>) {
        let Some(body) = problems.text()[self.string.clone()].strip_prefix("\"\"\"") else { return };
        let body = body.replace(r"\\", "..");
        let is_misread = |&at: &usize| {
            let rest = body[at + 1..].trim_start_matches([' ', '\t']);
            let ends_a_row = rest.starts_with('\n') && rest.trim() != "\"\"\"";
            at > 0 && (is_a_tile || ends_a_row)
        };
        if let Some(at) = body.match_indices('\\').map(|(at, _)| at).find(is_misread) {
            let start = self.string.start + "\"\"\"".len() + at;
            let problem =
                Diagnostic::error("bad_symbol", "between double quotes, TOML takes this `\\` for an escape");
            problems.add(&(start..start + 1), problem.help("put the map between ''' and '''"));
        }
    }
}
