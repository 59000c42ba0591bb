//! Reads one file of a world on its own.

use std::collections::HashSet;

use super::{ItemColumns, Kind, Source};
use crate::engine::Text;
use crate::files::{Diagnostic, Record, Report, Shape, Table, TextFile};
use crate::games::adventure::{Cell, Coins, Item, Monstruo, Sala, Trampa, Weight};

// Indices into every kind's columns.
const ROW: usize = 0;
const COLUMN: usize = 1;
pub const NAME: usize = 2;
pub const FIRST_NUMBER: usize = 3;

const WEIGHT: usize = FIRST_NUMBER;
const VALUE: usize = FIRST_NUMBER + 1;

pub struct Sheet<T> {
    pub things: Vec<T>,
    /// The cell of each thing.
    pub cells: Vec<Cell>,
    pub origin: Origin,
    /// The row and column of each faulty line, as far as they could be read.
    pub faulty: Vec<(Option<u32>, Option<u32>)>,
}

/// A file, what is wrong with it, and the line of each thing read from it.
pub struct Origin {
    pub kind: Kind,
    pub(super) file: TextFile,
    pub(super) lines: Vec<u32>,
    pub(super) report: Report,
    /// This is false if the file could not be opened or its header is unusable.
    pub(super) was_read: bool,
    /// A header names the columns, so the shape of the rows says nothing.
    has_header: bool,
    item_columns: Option<ItemColumns>,
}

impl Origin {
    /// A file that can't be read is reported, and taken as empty.
    pub(super) fn open(kind: Kind, source: Source) -> Self {
        let (file, report) =
            source.map_or_else(|report| (TextFile::new("", ""), report), |file| (file, Report::default()));
        Self { kind, file, lines: Vec::new(), report, was_read: false, has_header: false, item_columns: None }
    }

    /// Keeps the line of each row that `parse` accepts.
    pub(super) fn read_rows(&mut self, mut parse: impl FnMut(&mut Record<'_, '_>) -> Option<()>) {
        let table = Table::open(&self.file, self.kind.columns(), &mut self.report);
        self.was_read = !self.report.has_errors();
        let Some(mut table) = table else { return };
        self.has_header = table.has_header;
        if self.kind == Kind::Items {
            let written = if table.precedes(WEIGHT, VALUE) {
                ItemColumns::WeightFirst
            } else {
                ItemColumns::ValueFirst
            };
            if *self.item_columns.get_or_insert(written) != written {
                table.swap(WEIGHT, VALUE);
            }
        }
        table.for_each(&mut self.report, |record| {
            if parse(record).is_some() {
                self.lines.push(record.line_number());
            }
        });
    }

    /// Gives the file as a save holds it.
    pub(super) fn file_to_save(&self) -> TextFile {
        let table = Table::open(&self.file, self.kind.columns(), &mut Report::default());
        table.and_then(|table| table.to_text()).unwrap_or_else(|| self.file.clone())
    }

    pub(super) fn flag(&mut self, index: usize, problem: Diagnostic) {
        self.report.add(&self.file, problem.on_line(self.lines[index]));
    }

    pub(super) fn flag_file(&mut self, problem: Diagnostic) {
        self.report.add(&self.file, problem);
    }

    /// Reports a problem with one row, into another report.
    pub fn add_to(&self, report: &mut Report, index: usize, problem: Diagnostic) {
        report.add(&self.file, problem.on_line(self.lines[index]));
    }

    /// Works as `add_to` does, but reports only the first problem of each line, which may stand for many things.
    pub fn add_all_to(&self, report: &mut Report, problems: impl IntoIterator<Item = (usize, Diagnostic)>) {
        let mut lines = HashSet::new();
        for (index, problem) in problems.into_iter().filter(|&(index, _)| lines.insert(self.lines[index])) {
            self.add_to(report, index, problem);
        }
    }

    /// The kind that its rows look like, if that is another.
    pub(super) fn apparent_kind(&self) -> Option<(Kind, Shape)> {
        let shape = Shape::of(&self.file).filter(|_| !self.has_header)?;
        Kind::with_numbers(shape.numbers).filter(|&kind| kind != self.kind).map(|kind| (kind, shape))
    }
}

pub fn rooms(source: Source) -> Sheet<Sala> {
    Sheet::read(Origin::open(Kind::Rooms, source), |_, cell, name| {
        Some(Sala { cell: cell?, description: name? })
    })
}

pub fn items(source: Source, order: Option<ItemColumns>) -> Sheet<Item> {
    let origin = Origin { item_columns: order, ..Origin::open(Kind::Items, source) };
    let mut sheet = Sheet::read(origin, |record, _, name| {
        let (weight, value) = (record.thousandths(WEIGHT), record.thousandths(VALUE));
        Some(Item { description: name?, weight: Weight(weight?), value: Coins(value?) })
    });
    let is_settled = sheet.origin.has_header && sheet.origin.item_columns == Some(ItemColumns::WeightFirst);
    if order.is_none() && !is_settled && !sheet.origin.file.is_saved() {
        check_item_columns(&sheet.things, &mut sheet.origin);
    }
    sheet
}

/// Without a header, items that weigh more than they are worth may be written in either order.
fn check_item_columns(items: &[Item], origin: &mut Origin) {
    let is_heavy = |item: &Item| item.weight.0 > item.value.0;
    let Some(first) = items.iter().position(is_heavy) else { return };
    let (heavy, all) = (items.iter().filter(|item| is_heavy(item)).count(), items.len());
    let excess: i128 = items.iter().map(|item| i128::from(item.weight.0) - i128::from(item.value.0)).sum();
    let sign = if heavy * 2 > all {
        format!("the weight is the larger number in {heavy} of {all} items")
    } else if excess > 0 && !origin.has_header {
        "the weights add up to more than the values".to_owned()
    } else {
        return;
    };
    let Item { description, weight, value } = &items[first];
    let message = format!(
        "weight and value look swapped: `{description}` was read as {weight} kg and {}, and {sign}",
        value.in_words()
    );
    let problem = if origin.has_header {
        Diagnostic::warning("swapped_columns", message)
            .help("if they are, add `--item-columns weight,value`; if not, `--item-columns value,weight` silences this")
    } else {
        Diagnostic::error("swapped_columns", message).help(
            "if the value comes first, add `--item-columns value,weight`, or the header `fila;columna;descripcion;valor;peso`; \
             if the weight does, add `--item-columns weight,value`, or the header `fila;columna;descripcion;peso;valor`",
        )
    };
    origin.flag(first, problem);
}

pub fn monsters(source: Source) -> Sheet<Monstruo> {
    Sheet::read(Origin::open(Kind::Monsters, source), |record, _, name| {
        let [life, attack, defence] = [0, 1, 2].map(|nth| record.whole(FIRST_NUMBER + nth).map(|n| n as i32));
        if life == Some(0) {
            let problem =
                Diagnostic::error("no_life", "this monster has no life").help("expected `vida` of 1 or more");
            return record.refuse(FIRST_NUMBER, problem);
        }
        Some(Monstruo::new(name?, life?, attack?, defence?))
    })
}

pub fn traps(source: Source) -> Sheet<Trampa> {
    Sheet::read(Origin::open(Kind::Traps, source), |record, _, name| {
        let damage = record.whole(FIRST_NUMBER)? as i32;
        Some(Trampa { description: name?, damage })
    })
}

impl<T> Sheet<T> {
    pub fn read(
        mut origin: Origin,
        mut parse: impl FnMut(&mut Record<'_, '_>, Option<Cell>, Option<Text>) -> Option<T>,
    ) -> Self {
        let (mut things, mut cells, mut faulty) = (Vec::new(), Vec::new(), Vec::new());
        origin.read_rows(|record| {
            let (row, column, name) = (record.whole(ROW), record.whole(COLUMN), record.text(NAME));
            let cell = row.zip(column).map(|(row, column)| Cell { row, column });
            let Some((thing, cell)) = parse(record, cell, name).zip(cell) else {
                faulty.push((row, column));
                return None;
            };
            things.push(thing);
            cells.push(cell);
            Some(())
        });
        Self { things, cells, origin, faulty }
    }
}
