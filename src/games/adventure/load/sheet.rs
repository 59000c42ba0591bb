//! Reads one file of a world on its own.

use super::{Kind, Source};
use crate::engine::Text;
use crate::files::{Diagnostic, Record, Report, Shape, Table, TextFile};
use crate::games::adventure::{Cell, Coins, Item, Monstruo, Sala, Trampa, Weight};

// Indices into every kind's columns.
const ROW: usize = 0;
const COLUMN: usize = 1;
const NAME: usize = 2;
const FIRST_NUMBER: usize = 3;

const WEIGHT: usize = FIRST_NUMBER;
const VALUE: usize = FIRST_NUMBER + 1;

/// The order of the two numbers of an item.
#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum)]
pub enum ItemColumns {
    #[value(name = "weight,value", alias = "peso,valor")]
    WeightFirst,
    #[value(name = "value,weight", alias = "valor,peso")]
    ValueFirst,
}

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
    file: TextFile,
    lines: Vec<u32>,
    pub(super) report: Report,
    /// This is false if the file could not be opened or its header is unusable.
    pub(super) was_read: bool,
}

impl Origin {
    pub(super) fn line_of(&self, index: usize) -> u32 {
        self.lines[index]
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

    /// The kind that its rows look like, if that is another.
    pub(super) fn apparent_kind(&self) -> Option<(Kind, Shape)> {
        let shape = Shape::of(&self.file)?;
        Kind::with_numbers(shape.numbers).filter(|&kind| kind != self.kind).map(|kind| (kind, shape))
    }
}

impl Sheet<Sala> {
    pub fn rooms(source: Source) -> Self {
        Self::read(
            Kind::Rooms,
            source,
            |_| {},
            |_, cell, name| Some(Sala { cell: cell?, description: name? }),
        )
    }
}

impl Sheet<Item> {
    pub fn items(source: Source, order: Option<ItemColumns>) -> Self {
        let (mut weight_is_first, mut is_declared) = (true, order.is_some());
        let arrange = |table: &mut Table<'_>| {
            weight_is_first = table.precedes(WEIGHT, VALUE);
            is_declared |= weight_is_first && table.has_header();
            if order.is_some_and(|order| (order == ItemColumns::WeightFirst) != weight_is_first) {
                table.swap(WEIGHT, VALUE);
            }
        };
        let mut sheet = Self::read(Kind::Items, source, arrange, |record, _, name| {
            let (weight, value) = (record.thousandths(WEIGHT), record.thousandths(VALUE));
            Some(Item { description: name?, weight: Weight(weight?), value: Coins(value?) })
        });
        if !is_declared {
            sheet.warn_if_swapped(weight_is_first);
        }
        sheet
    }

    fn warn_if_swapped(&mut self, weight_is_first: bool) {
        let is_heavy = |item: &Item| item.weight.0 > item.value.0;
        let (heavy, all) = (self.things.iter().filter(|item| is_heavy(item)).count(), self.things.len());
        if let Some(first) = self.things.iter().position(is_heavy).filter(|_| heavy * 2 > all) {
            let (read, other) = if weight_is_first {
                ("weight,value", "value,weight")
            } else {
                ("value,weight", "weight,value")
            };
            let message = format!(
                "weight and value look swapped: the weight is the larger number in {heavy} of {all} items"
            );
            let help = format!(
                "if they are, add `--item-columns {other}`; if not, `--item-columns {read}` silences this"
            );
            self.origin.flag(first, Diagnostic::warning("swapped_columns", message).help(help));
        }
    }
}

impl Sheet<Monstruo> {
    pub fn monsters(source: Source) -> Self {
        Self::read(
            Kind::Monsters,
            source,
            |_| {},
            |record, _, name| {
                let [life, attack, defence] =
                    [0, 1, 2].map(|nth| record.whole(FIRST_NUMBER + nth).map(|n| n as i32));
                if life == Some(0) {
                    let problem = Diagnostic::error("no_life", "this monster has no life")
                        .help("expected `vida` of 1 or more");
                    return record.refuse(FIRST_NUMBER, problem);
                }
                Some(Monstruo { name: name?, life: life?, attack: attack?, defence: defence? })
            },
        )
    }
}

impl Sheet<Trampa> {
    pub fn traps(source: Source) -> Self {
        Self::read(
            Kind::Traps,
            source,
            |_| {},
            |record, _, name| {
                let damage = record.whole(FIRST_NUMBER)? as i32;
                Some(Trampa { description: name?, damage })
            },
        )
    }
}

impl<T> Sheet<T> {
    fn read(
        kind: Kind,
        source: Source,
        arrange: impl FnOnce(&mut Table<'_>),
        parse: impl Fn(&mut Record<'_, '_>, Option<Cell>, Option<Text>) -> Option<T>,
    ) -> Self {
        let file = match source {
            Source::Path(path) => TextFile::read(&path),
            Source::Text(file) => Ok(file),
        };
        let (file, mut report) =
            file.map_or_else(|report| (TextFile::new("", ""), report), |file| (file, Report::default()));
        let (mut things, mut cells, mut lines, mut faulty) = (Vec::new(), Vec::new(), Vec::new(), Vec::new());
        let table = Table::open(&file, kind.columns(), &mut report);
        let was_read = !report.has_errors();
        if let Some(mut table) = table {
            arrange(&mut table);
            table.for_each(&mut report, |record| {
                let (row, column, name) = (record.whole(ROW), record.whole(COLUMN), record.text(NAME));
                let cell = row.zip(column).map(|(row, column)| Cell { row, column });
                if let Some((thing, cell)) = parse(record, cell, name).zip(cell) {
                    things.push(thing);
                    cells.push(cell);
                    lines.push(record.line_number());
                } else {
                    faulty.push((row, column));
                }
            });
        }
        Self { things, cells, faulty, origin: Origin { kind, file, lines, report, was_read } }
    }
}
