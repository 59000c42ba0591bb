//! A file of rows with known columns: its titles, its header, and its fields as typed values.

use super::fields::{self, Field};
use super::number::{self, Caveat, Number, NumberError};
use super::rows::{Row, Rows, SEPARATORS, is_error_value};
use super::{Diagnostic, Report, TextFile};
use crate::engine::{Text, names, trim};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Column {
    pub name: &'static str,
    /// A header may give the column these names too. They have no case, accents or spacing.
    pub aliases: &'static [&'static str],
    /// The column is free text: if it is the last, it runs to the end of the line.
    pub is_prose: bool,
}

impl Column {
    fn is_called(&self, heading: &str) -> bool {
        // `Peso (kg)` is `peso`, and `Peso (g)` is not.
        const UNITS: [&str; 7] = ["", "kg", "kilos", "monedas", "coins", "puntos", "points"];
        let (heading, unit) =
            heading.trim_end_matches([')', ']']).split_once(['(', '[']).unwrap_or((heading, ""));
        let heading = if names::is_any(unit, &UNITS) { names::fold(heading) } else { return false };
        heading == names::fold(self.name) || self.aliases.contains(&heading.as_str())
    }
}

pub struct Table<'a> {
    file: &'a TextFile,
    columns: &'a [Column],
    rows: Rows<'a>,
    /// This holds the position in a row of each column.
    layout: Vec<usize>,
    /// A row has so many fields, counting those of unknown columns.
    width: usize,
    has_header: bool,
}

/// A record is one row, whose fields are asked for by their index in the table's columns.
/// Each getter gives `None` after reporting what is wrong.
pub struct Record<'a, 'r> {
    table: &'r Table<'a>,
    row: &'r Row<'a>,
    report: &'r mut Report,
}

impl<'a> Table<'a> {
    /// Reads past any title and header, and gives `None` if the header makes the rows unreadable.
    pub fn open(file: &'a TextFile, columns: &'a [Column], report: &mut Report) -> Option<Self> {
        let layout = (0..columns.len()).collect();
        let mut table =
            Self { file, columns, rows: Rows::new(file), layout, width: columns.len(), has_header: false };
        let (mut ahead, mut row) = (table.rows.clone(), Row::default());
        let mut titles = Vec::new();
        while ahead.read(&mut row) {
            if !table.is_title(&row) {
                for &extra in titles.iter().skip(1) {
                    report.add(
                        file,
                        Diagnostic::warning("title", "this line is taken as one more title").on_line(extra),
                    );
                }
                if table.is_header(row.fields.iter().map(|field| field.inner())) {
                    table.rows = ahead;
                    table.read_header(&row, report)?;
                } else {
                    table.warn_of_commented_header(row.line.number, report);
                }
                let first_row = row.line.number + u32::from(table.has_header);
                file.encoding_note(first_row).into_iter().for_each(|note| report.add(file, note));
                return Some(table);
            }
            titles.push(row.line.number);
            table.rows = ahead.clone();
        }
        // Several lines with no row among them are faulty rows, not the titles of an empty table.
        if titles.len() > 1 {
            table.rows = Rows::new(file);
        }
        Some(table)
    }

    pub fn has_header(&self) -> bool {
        self.has_header
    }

    /// Tells whether one column stands to the left of another.
    pub fn precedes(&self, a: usize, b: usize) -> bool {
        self.layout[a] < self.layout[b]
    }

    pub fn swap(&mut self, a: usize, b: usize) {
        self.layout.swap(a, b);
    }

    /// Visits each row that has the right number of fields, and reports the others.
    pub fn for_each(&self, report: &mut Report, mut visit: impl FnMut(&mut Record<'a, '_>)) {
        let fewest = self.layout.iter().max().map_or(0, |last| last + 1);
        let ends_in_prose = (self.columns.iter().zip(&self.layout))
            .any(|(column, at)| column.is_prose && at + 1 == self.width);
        let most = if ends_in_prose { usize::MAX } else { self.width };
        let (mut rows, mut row) = (self.rows.clone(), Row::default());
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

    fn is_title(&self, row: &Row<'_>) -> bool {
        let [only] = row.fields[..] else { return false };
        let text = only.inner();
        let is_row_with = |separator| {
            fields::looks_like_data(text, |c| c == separator) || self.is_header(text.split(separator))
        };
        !(text.starts_with(char::is_numeric)
            || is_error_value(only)
            || SEPARATORS.into_iter().any(is_row_with))
    }

    fn is_header<'h>(&self, mut headings: impl Iterator<Item = &'h str> + Clone) -> bool {
        let known =
            headings.clone().filter(|heading| self.columns.iter().any(|column| column.is_called(heading)));
        known.count() >= 2 && !headings.any(number::is_numeric)
    }

    /// A header that is commented out sets no order, which matters if it shows another.
    fn warn_of_commented_header(&self, first_row: u32, report: &mut Report) {
        for line in self.file.lines().take_while(|line| line.number < first_row) {
            let Some(comment) = trim(line.text).strip_prefix('#') else { continue };
            let headings = comment.split(self.rows.separator);
            let order = headings
                .filter_map(|heading| self.columns.iter().position(|column| column.is_called(trim(heading))));
            if !order.is_sorted() {
                let problem = Diagnostic::warning(
                    "commented_header",
                    "this header is a comment, so its order of columns is not used",
                );
                report.add(
                    self.file,
                    problem
                        .on_line(line.number)
                        .help(format!("remove the `#` to use it; {}", self.expected())),
                );
            }
        }
    }

    fn read_header(&mut self, row: &Row<'a>, report: &mut Report) -> Option<()> {
        let mut found = vec![None; self.columns.len()];
        let mut is_sound = true;
        for (at, field) in row.fields.iter().enumerate() {
            let heading = field.inner();
            let problem = match self.columns.iter().position(|column| column.is_called(heading)) {
                Some(column) if found[column].replace(at).is_none() => continue,
                Some(column) => {
                    is_sound = false;
                    let name = self.columns[column].name;
                    Diagnostic::error("repeated_column", format!("`{heading}` is a second `{name}` column"))
                        .help("remove one, or rename it to have it ignored")
                }
                None if heading.is_empty() => continue,
                None => Diagnostic::warning("unknown_column", format!("the column `{heading}` is ignored")),
            };
            report.add(self.file, problem.at_span(row.line, field.span()));
        }
        for (column, _) in self.columns.iter().zip(&found).filter(|(_, at)| at.is_none()) {
            let problem =
                Diagnostic::error("missing_column", format!("the header has no `{}` column", column.name));
            report.add(self.file, problem.on_line(row.line.number).help(self.expected()));
        }
        self.layout = found.into_iter().collect::<Option<_>>().filter(|_| is_sound)?;
        (self.width, self.has_header) = (row.fields.len(), true);
        Some(())
    }

    fn wrong_width(&self, row: &Row<'_>) -> Diagnostic {
        let (found, width) = (row.fields.len(), self.width);
        let problem = if let Some(field) = row.fields.iter().find(|&&field| is_error_value(field)) {
            error_value(*field)
        } else if found > width {
            let separator = self.rows.separator.escape_default();
            Diagnostic::error("too_many_fields", format!("too many fields: expected {width}, found {found}"))
                .help(format!("{}; put a field that holds `{separator}` in double quotes", self.expected()))
        } else {
            let next = self
                .layout
                .iter()
                .zip(self.columns)
                .filter(|&(&at, _)| at >= found)
                .min_by_key(|&(at, _)| at);
            let missing = next.map_or("", |(_, column)| column.name);
            let message =
                format!("too few fields: expected {width}, found {found}; `{missing}` is missing or empty");
            Diagnostic::error("too_few_fields", message).help(self.expected())
        };
        problem.on_line(row.line.number)
    }

    fn expected(&self) -> String {
        let mut fields = vec!["…"; self.width];
        for (column, &at) in self.columns.iter().zip(&self.layout) {
            fields[at] = column.name;
        }
        let separator = if self.rows.separator == '\t' { '→' } else { self.rows.separator };
        format!("expected `{}`", fields.join(&separator.to_string()))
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
        self.report.add(self.table.file, problem.at_span(self.row.line, self.field(column).span()));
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
        self.row.fields[self.table.layout[column]]
    }

    fn name(&self, column: usize) -> &'static str {
        self.table.columns[column].name
    }
}
