//! Finds where a file keeps each of its known columns, past its titles and from its header.

use super::rows::{Rows, SEPARATORS, TableRow, is_error_value};
use super::{Diagnostic, Report, TextFile, fields, number};
use crate::engine::{names, trim};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Column {
    pub name: &'static str,
    /// A header may give the column these names too. They have no case, accents or spacing.
    pub aliases: &'static [&'static str],
    /// The column is free text: if it is the last, it runs to the end of the line.
    pub is_prose: bool,
    /// A header may lack the column, and a row may end before it.
    pub is_optional: bool,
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
    pub(super) file: &'a TextFile,
    pub(super) columns: &'a [Column],
    pub(super) rows: Rows<'a>,
    /// The position in a row of each column, unless the header lacks it.
    pub(super) layout: Vec<Option<usize>>,
    /// The number of fields in a row, counting those of unknown columns.
    pub(super) width: usize,
    pub has_header: bool,
    /// The header lacks the first column's own name, so messages use each column's first alias.
    is_in_english: bool,
    /// The header's fields, if some at its end are empty, as where a spreadsheet has notes beside the table.
    pub(super) padded_width: Option<usize>,
}

impl<'a> Table<'a> {
    /// Reads past any title and header, and gives `None` if the header makes the rows unreadable.
    pub fn open(file: &'a TextFile, columns: &'a [Column], report: &mut Report) -> Option<Self> {
        // A table that may end in nothing but prose has no numbers to show its separator.
        let is_text = columns.iter().any(|column| column.is_prose && column.is_optional);
        let rows = if is_text { Rows::fitting(file, |row| row.fields.len() > 2) } else { Rows::new(file) };
        let layout = (0..columns.len()).map(Some).collect();
        let mut table = Self {
            file,
            columns,
            rows: rows.clone(),
            layout,
            width: columns.len(),
            has_header: false,
            is_in_english: false,
            padded_width: None,
        };
        let (mut ahead, mut row) = (table.rows.clone(), TableRow::default());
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
                    if !table.read_header(&row, report) {
                        return None;
                    }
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
            table.rows = rows;
        }
        Some(table)
    }

    /// Tells whether one column stands to the left of another.
    pub fn precedes(&self, a: usize, b: usize) -> bool {
        self.layout[a] < self.layout[b]
    }

    pub fn swap(&mut self, a: usize, b: usize) {
        self.layout.swap(a, b);
    }

    /// Lists the columns that the file has, each with its position in a row.
    pub(super) fn placed(&self) -> impl Iterator<Item = (&Column, usize)> {
        self.columns.iter().zip(&self.layout).filter_map(|(column, &at)| Some((column, at?)))
    }

    fn is_title(&self, row: &TableRow<'_>) -> bool {
        let mut filled = row.fields.iter().filter(|field| !field.inner().is_empty());
        let (Some(&only), None) = (filled.next(), filled.next()) else { return false };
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

    /// Gives false if the header repeats a column or lacks one.
    fn read_header(&mut self, row: &TableRow<'a>, report: &mut Report) -> bool {
        let mut found = vec![None; self.columns.len()];
        let mut is_usable = true;
        self.is_in_english = !row.fields.iter().any(|field| names::same(field.inner(), self.columns[0].name));
        for (at, field) in row.fields.iter().enumerate() {
            let heading = field.inner();
            let problem = match self.columns.iter().position(|column| column.is_called(heading)) {
                Some(column) if found[column].replace(at).is_none() => continue,
                Some(column) => {
                    is_usable = false;
                    let name = self.name(&self.columns[column]);
                    Diagnostic::error("repeated_column", format!("`{heading}` is a second `{name}` column"))
                        .help("remove one, or rename it to have it ignored")
                }
                None if heading.is_empty() => continue,
                None => Diagnostic::warning("unknown_column", format!("the column `{heading}` is ignored")),
            };
            report.add(self.file, problem.at_field(row, Some(at)));
        }
        for (column, _) in
            self.columns.iter().zip(&found).filter(|(column, at)| at.is_none() && !column.is_optional)
        {
            is_usable = false;
            let problem = Diagnostic::error(
                "missing_column",
                format!("the header has no `{}` column", self.name(column)),
            );
            report.add(self.file, problem.on_line(row.line.number).help(self.expected()));
        }
        (self.layout, self.width, self.has_header) = (found, row.fields.len(), true);
        self.padded_width = Some(row.padded_width).filter(|&padded| padded > self.width);
        let starts_with_name = self.placed().any(|(column, at)| at == 0 && column.is_called("name"));
        self.rows.named_width = starts_with_name.then(|| self.fewest_fields().max(3));
        is_usable
    }

    pub(super) fn fewest_fields(&self) -> usize {
        self.placed().filter(|(column, _)| !column.is_optional).map(|(_, at)| at + 1).max().unwrap_or(0)
    }

    /// Gives the table as a save must hold it, unless the file's own text will do. Each row starts with an
    /// empty field, so that none reads as a comment.
    pub fn to_text(&self) -> Option<TextFile> {
        if self.file.is_saved() || (self.file.sheet.is_none() && self.rows.named_width.is_none()) {
            return None;
        }
        let mut text = format!("sep=;\n;{}\n", self.column_names().join(";"));
        self.for_each(&mut Report::default(), |record| {
            let fields = record.row.fields.iter().take(self.width);
            text.extend(fields.map(|field| format!(";\"{}\"", field.unquoted().replace('"', "\"\""))));
            text.push('\n');
        });
        Some(TextFile::new(self.file.name(), text))
    }

    pub(super) fn name(&self, column: &Column) -> &'static str {
        column.aliases.first().filter(|_| self.is_in_english).unwrap_or(&column.name)
    }

    fn column_names(&self) -> Vec<&str> {
        let mut names = vec!["…"; self.width];
        self.placed().for_each(|(column, at)| names[at] = self.name(column));
        names
    }

    pub(super) fn expected(&self) -> String {
        let separator = if self.rows.separator == '\t' { '→' } else { self.rows.separator };
        format!("expected `{}`", self.column_names().join(&separator.to_string()))
    }
}
