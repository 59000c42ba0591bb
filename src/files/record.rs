//! Reads the rows of a table as typed values.

use super::fields::{Field, Form};
use super::number::{self, Caveat, Number, NumberError};
use super::rows::{TableRow, is_error_value};
use super::{Diagnostic, Report, Table};
use crate::engine::Text;

/// One row, whose fields are asked for by their index in the table's columns.
/// Each getter gives `None` after reporting what is wrong.
pub struct Record<'a, 'r> {
    table: &'r Table<'a>,
    row: &'r TableRow<'a>,
    report: &'r mut Report,
}

impl<'a> Table<'a> {
    /// Visits each row that has the right number of fields, and reports the others.
    pub fn for_each(&self, report: &mut Report, mut visit: impl FnMut(&mut Record<'a, '_>)) {
        let required = self.placed().filter(|(column, _)| !column.is_optional);
        let fewest = required.map(|(_, at)| at + 1).max().unwrap_or(0);
        let ends_in_prose = self.placed().any(|(column, at)| column.is_prose && at + 1 == self.width);
        let most = if ends_in_prose { usize::MAX } else { self.width };
        let (mut rows, mut row) = (self.rows.clone(), TableRow::default());
        while rows.read(&mut row) {
            if !(fewest..=most).contains(&row.fields.len()) {
                report.add(self.file, self.wrong_width(&row));
                continue;
            }
            if row.fields.len() > self.width
                && let Some(prose) =
                    Field::join(&row.fields[self.width - 1..], &self.file.text()[row.line.start..])
            {
                row.fields[self.width - 1] = prose;
            }
            visit(&mut Record { table: self, row: &row, report });
        }
    }

    fn wrong_width(&self, row: &TableRow<'_>) -> Diagnostic {
        let (found, width) = (row.fields.len(), self.width);
        let problem = if let Some(field) = row.fields.iter().find(|&&field| is_error_value(field)) {
            error_value(*field)
        } else if found > width {
            let separator = self.rows.separator.escape_default();
            Diagnostic::error("too_many_fields", format!("too many fields: expected {width}, found {found}"))
                .help(format!("{}; put a field that holds `{separator}` in double quotes", self.expected()))
        } else {
            let next = self.placed().filter(|&(_, at)| at >= found).min_by_key(|&(_, at)| at);
            let missing = next.map_or("", |(column, _)| column.name);
            let message =
                format!("too few fields: expected {width}, found {found}; `{missing}` is missing or empty");
            Diagnostic::error("too_few_fields", message).help(self.expected())
        };
        problem.on_line(row.line.number)
    }
}

fn error_value(field: Field<'_>) -> Diagnostic {
    Diagnostic::error("error_value", format!("`{}` is a spreadsheet's error value", field.inner()))
        .help("mend the formula in that cell, then save the file again")
}

impl<'a> Record<'a, '_> {
    pub fn line_number(&self) -> u32 {
        self.row.line.number
    }

    pub fn text(&mut self, column: usize) -> Option<Text> {
        let field = self.field(column);
        if is_error_value(field) {
            return self.refuse(column, error_value(field));
        }
        if field.inner().is_empty() {
            let problem = Diagnostic::error("empty_name", format!("`{}` is empty", self.name(column)));
            return self.refuse(column, problem.help(self.table.expected()));
        }
        Some(Text::from(&*field.unquoted()))
    }

    /// Gives `None`, and reports nothing, for a field that is empty or missing.
    pub fn optional_text(&mut self, column: usize) -> Option<Text> {
        if self.field(column).inner().is_empty() { None } else { self.text(column) }
    }

    #[inline]
    pub fn thousandths(&mut self, column: usize) -> Option<u64> {
        match number::parse(self.field(column).inner()) {
            Ok(Number { thousandths, caveat: None }) => Some(thousandths),
            unusual => self.unusual_number(column, unusual),
        }
    }

    #[inline]
    pub fn whole(&mut self, column: usize) -> Option<u32> {
        match number::parse(self.field(column).inner()) {
            Ok(Number { thousandths, .. }) if thousandths % 1000 != 0 => self.fractional(column),
            Ok(Number { thousandths, caveat: None }) => Some(thousandths),
            unusual => self.unusual_number(column, unusual),
        }
        .map(|thousandths| (thousandths / 1000) as u32)
    }

    /// Reports a problem with a field.
    pub fn refuse<T>(&mut self, column: usize, problem: Diagnostic) -> Option<T> {
        self.flag(column, problem);
        None
    }

    fn flag(&mut self, column: usize, problem: Diagnostic) {
        self.report.add(self.table.file, problem.at_field(self.row, self.table.layout[column]));
    }

    #[cold]
    fn fractional(&mut self, column: usize) -> Option<u64> {
        let message = format!(
            "`{}` must be a whole number, but is `{}`",
            self.name(column),
            self.field(column).inner()
        );
        self.refuse(
            column,
            Diagnostic::error("not_whole", message).help("write it without decimals or a thousands mark"),
        )
    }

    #[cold]
    fn unusual_number(&mut self, column: usize, number: Result<Number, NumberError>) -> Option<u64> {
        let (field, name) = (self.field(column), self.name(column));
        let written = field.inner();
        let number = match number {
            Ok(number) => number,
            Err(_) if is_error_value(field) => return self.refuse(column, error_value(field)),
            Err(cause) => {
                let found = if written.is_empty() {
                    "it is empty".to_owned()
                } else {
                    format!("`{written}` {cause}")
                };
                let message =
                    format!("expected a number from 0 to {} for `{name}`, but {found}", number::LIMIT);
                return self
                    .refuse(column, Diagnostic::error("bad_number", message).help(self.table.expected()));
            }
        };
        let read = number.thousandths as f64 / 1000.0;
        let warning = match number.caveat? {
            Caveat::MaybeThousands if field.form == Form::Number => return Some(number.thousandths),
            Caveat::Rounded => Diagnostic::warning("rounded", format!("`{written}` was rounded to {read}"))
                .help("three decimals are kept"),
            Caveat::MaybeThousands => {
                let help = format!(
                    "write {} if you meant that; one more 0 at the end silences this",
                    number.thousandths
                );
                Diagnostic::warning("maybe_thousands", format!("`{written}` was read as {read}")).help(help)
            }
        };
        self.flag(column, warning);
        Some(number.thousandths)
    }

    #[inline]
    fn field(&self, column: usize) -> Field<'a> {
        self.table.layout[column].and_then(|at| self.row.fields.get(at)).copied().unwrap_or_default()
    }

    fn name(&self, column: usize) -> &'static str {
        self.table.columns[column].name
    }
}
