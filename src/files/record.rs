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
    pub(super) row: &'r TableRow<'a>,
    report: &'r mut Report,
}

impl<'a> Table<'a> {
    /// Visits each row that has the right number of fields, and reports the others.
    pub fn for_each(&self, report: &mut Report, mut visit: impl FnMut(&mut Record<'a, '_>)) {
        let fewest = self.fewest_fields();
        let ends_in_prose = self.placed().any(|(column, at)| column.is_prose && at + 1 == self.width);
        let most = if ends_in_prose { usize::MAX } else { self.width };
        let (mut rows, mut row) = (self.rows.clone(), TableRow::default());
        while rows.read(&mut row) {
            if row.fields.len() > self.width {
                self.drop_notes(&mut row, report);
            }
            if self.placed().all(|(_, at)| row.fields.get(at).is_none_or(|field| field.inner().is_empty())) {
                continue;
            }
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

    /// Leaves out the cells beside the table. In plain text, more fields are a mistake or part of a room's text.
    #[cold]
    fn drop_notes(&self, row: &mut TableRow<'_>, report: &mut Report) {
        let next = row.fields[self.width].inner();
        let is_beside = match self.file.sheet {
            Some(_) => self.has_header || !number::is_numeric(next),
            None => next.is_empty() || self.padded_width == Some(row.padded_width),
        };
        if is_beside {
            let note = (self.width..row.fields.len()).find(|&at| !row.fields[at].inner().is_empty());
            let problem =
                Diagnostic::warning("unknown_column", "this is outside the table's columns, and is ignored");
            report.add(self.file, problem.at_field(row, note));
            row.fields.truncate(self.width);
        }
    }

    fn wrong_width(&self, row: &TableRow<'_>) -> Diagnostic {
        let (found, width) = (row.fields.len(), self.width);
        if let Some(at) = row.fields.iter().position(|&field| is_error_value(field)) {
            return error_value(row.fields[at]).at_field(row, Some(at));
        }
        let problem = if found > width {
            let separator = self.rows.separator.escape_default();
            Diagnostic::error("too_many_fields", format!("too many fields: expected {width}, found {found}"))
                .help(format!("{}; put a field that holds `{separator}` in double quotes", self.expected()))
        } else {
            let next = self.placed().filter(|&(_, at)| at >= found).min_by_key(|&(_, at)| at);
            let missing = next.map_or("", |(column, _)| self.name(column));
            let message =
                format!("too few fields: expected {width}, found {found}; `{missing}` is missing or empty");
            Diagnostic::error("too_few_fields", message).help(self.expected())
        };
        problem.on_line(row.line.number)
    }
}

fn error_value(field: Field<'_>) -> Diagnostic {
    if field.form == Form::Uncalculated {
        let help =
            "open the workbook in a spreadsheet, recalculate it (Ctrl+Shift+F9 in LibreOffice), and save it";
        return Diagnostic::error("uncalculated", "this formula has never been calculated").help(help);
    }
    Diagnostic::error("error_value", format!("`{}` is a spreadsheet's error value", field.inner()))
        .help("mend the formula in that cell, then save the file again")
}

impl<'a> Record<'a, '_> {
    pub fn line_number(&self) -> u32 {
        self.row.line.number
    }

    pub fn text(&mut self, column: usize) -> Option<Text> {
        let field = self.field(column);
        if matches!(field.form, Form::Formatted | Form::Date) {
            let message = format!(
                "`{}` must be text, but this is a date, a truth value or a formatted number",
                self.name(column)
            );
            let help = "format the cell as text, and type it again";
            return self.refuse(column, Diagnostic::error("not_text", message).help(help));
        }
        if is_error_value(field) && !self.table.file.is_saved() {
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
                } else if field.form == Form::Date {
                    "the spreadsheet took it for a date, a time or a truth value".to_owned()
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
            Caveat::MaybeThousands if matches!(field.form, Form::Number | Form::Formatted) => {
                return Some(number.thousandths);
            }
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
        self.table.name(&self.table.columns[column])
    }
}
