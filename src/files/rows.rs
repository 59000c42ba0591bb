//! Splits a file into rows of fields, with the separator and the quotes that it turns out to use.

use super::fields::{self, Field, Form};
use super::number::is_numeric;
use super::text_file::Lines;
use super::{Line, TextFile};
use crate::engine::trim;

/// The earlier of two separators wins if they fit a file equally well.
pub const SEPARATORS: [char; 3] = [';', '\t', ','];

/// How many rows are read to find the separator or the shape.
const SAMPLE: usize = 50;

#[derive(Clone)]
pub struct Rows<'a> {
    file: &'a TextFile,
    lines: Lines<'a>,
    pub separator: char,
    /// Where names come first, a row of this many fields may be named like `#1 Dragon`.
    pub named_width: Option<usize>,
}

/// A row's last field is never empty, since spare separators are dropped.
#[derive(Clone, Default)]
pub struct TableRow<'a> {
    /// The row starts on this line, and goes on past it if a quoted field does.
    pub line: Line<'a>,
    pub fields: Vec<Field<'a>>,
    /// The number of fields, with the empty ones at its end.
    pub padded_width: usize,
}

impl TableRow<'_> {
    fn numbers(&self) -> usize {
        self.fields.iter().filter(|field| is_numeric(field.inner())).count()
    }
}

/// Tells whether a spreadsheet wrote this in place of a formula that failed.
pub fn is_error_value(field: Field<'_>) -> bool {
    // These are English, Spanish, French, German, Italian and Portuguese, without their punctuation.
    const ERRORS: &str = "REF VALUE DIV/0 NAME NUM NULL SPILL CALC ERROR VALOR NOMBRE NÚM NULO DESBORDAMIENTO \
                          VALEUR RÉF NOM NUL EPARS WERT BEZUG ZAHL ÜBERLAUF KALK VALORE RIF NOME";
    let text = field.inner();
    let is_error = |name: &str| match name.strip_suffix(['!', '?']) {
        Some(name) => ERRORS.split(' ').any(|error| error == trim(name.trim_start_matches(['¡', '¿']))),
        None => ["N/A", "N/D", "NV"].contains(&name),
    };
    let code = || ["Err:", "Err :", "Fehler:"].iter().find_map(|start| text.strip_prefix(start));
    matches!(field.form, Form::Error | Form::Uncalculated)
        || text.strip_prefix('#').is_some_and(is_error)
        || code().is_some_and(|code| code.len() == 3 && is_numeric(code))
}

impl<'a> Rows<'a> {
    /// Reads a file whose rows each hold at least two numbers.
    pub fn new(file: &'a TextFile) -> Self {
        Self::fitting(file, |row| row.numbers() >= 2)
    }

    /// Takes the separator that the file announces, or else the one under which most rows look like data.
    pub fn fitting(file: &'a TextFile, is_data: fn(&TableRow<'_>) -> bool) -> Self {
        let with = |separator, lines| Self { file, lines, separator, named_width: None };
        if file.sheet.is_some() {
            return with(SEPARATORS[0], file.lines());
        }
        let mut lines = file.lines();
        let announced = lines.next().and_then(|first| first.announced_separator()?.chars().next());
        if let Some(separator) = announced.filter(|&separator| separator.is_ascii() && separator != '"') {
            return with(separator, lines);
        }
        let fit = |separator| {
            let sample = with(separator, file.lines()).sample();
            let data = sample.iter().filter(|row| is_data(row)).count();
            (data, sample.iter().filter(|row| row.fields.len() > 2).count(), sample.len())
        };
        let mut best = (SEPARATORS[0], (0, 0));
        for separator in SEPARATORS {
            let (data, split, rows) = fit(separator);
            if (data, split) > best.1 {
                best = (separator, (data, split));
            }
            if data == rows {
                break;
            }
        }
        with(best.0, file.lines())
    }

    /// Fills `row` with the next one that is neither blank nor a comment, and gives false at the end.
    pub fn read(&mut self, row: &mut TableRow<'a>) -> bool {
        let separator = self.separator;
        while let Some(line) = self.lines.next() {
            row.line = line;
            row.fields.clear();
            let text = &self.file.text()[line.start..];
            match &self.file.sheet {
                Some(sheet) => sheet.read_row(line.number - 1, text, &mut row.fields),
                None => fields::split(text, move |c| c == separator).for_each(|field| row.fields.push(field)),
            }
            let end = line.start + row.fields.last().map_or(0, |last| last.span().end);
            row.padded_width = row.fields.len();
            while row.fields.pop_if(|field| field.inner().is_empty()).is_some() {}
            let Some(&first) = row.fields.first() else {
                self.lines.skip_to(end);
                continue;
            };
            let is_comment = first.inner().starts_with('#') && self.is_comment(first, row);
            // A quote that opens inside a comment holds no later line.
            if !is_comment || first.form == Form::Quoted {
                self.lines.skip_to(end);
            }
            if !is_comment {
                return true;
            }
        }
        false
    }

    /// Judges a row whose first field starts with `#`.
    #[cold]
    fn is_comment(&self, first: Field<'_>, row: &TableRow<'_>) -> bool {
        let text = first.inner();
        // `###` is also what a number becomes in a column that is too narrow.
        let is_overflow = text.starts_with("###") && text.trim_matches('#').is_empty() && row.numbers() > 0;
        let is_name = self.named_width.is_some_and(|width| row.fields.len() >= width)
            && text[1..].starts_with(char::is_alphanumeric);
        self.file.is_saved() || !(is_error_value(first) || is_overflow || is_name)
    }

    fn sample(mut self) -> Vec<TableRow<'a>> {
        let mut row = TableRow::default();
        std::iter::from_fn(|| self.read(&mut row).then(|| row.clone())).take(SAMPLE).collect()
    }
}

/// How many numbers the first rows of a file hold beside one text, which tells the kinds of file apart.
#[derive(Clone, Copy)]
pub struct Shape {
    pub numbers: usize,
    pub first_line: u32,
    pub rows_seen: usize,
}

impl Shape {
    /// Gives `None` unless the rows all agree.
    pub fn of(file: &TextFile) -> Option<Self> {
        let mut data = Rows::new(file).sample();
        data.retain(|row| row.numbers() >= 2);
        let (numbers, first_line) = data.first().map(|first| (first.numbers(), first.line.number))?;
        let agree = data.iter().all(|row| row.numbers() == numbers && row.fields.len() == numbers + 1);
        agree.then_some(Self { numbers, first_line, rows_seen: data.len() })
    }
}
