//! Splits a file into rows of fields, with the separator and the quotes that it turns out to use.

use std::borrow::Cow;

use super::number::is_numeric;
use super::text_file::{Lines, offset_in};
use super::{LINE_LIMIT, Line, TextFile};
use crate::engine::trim;

/// In order of preference.
const SEPARATORS: [u8; 3] = *b";\t,";

/// Rows that are read to find the separator or the shape.
const SAMPLE: usize = 50;

#[derive(Clone)]
pub struct Rows<'a> {
    text: &'a str,
    lines: Lines<'a>,
    pub separator: u8,
}

/// Spare separators at its end are dropped, so its last field is never empty.
#[derive(Clone, Default)]
pub struct Row<'a> {
    /// Its text runs over several lines if a quoted field does.
    pub line: Line<'a>,
    pub fields: Vec<Field<'a>>,
}

#[derive(Clone, Copy)]
pub struct Field<'a> {
    /// As written, with any quotes.
    pub written: &'a str,
    quoted: bool,
}

impl<'a> Field<'a> {
    #[inline]
    pub fn inner(self) -> &'a str {
        if self.quoted { trim(&self.written[1..self.written.len() - 1]) } else { self.written }
    }

    pub fn unquoted(self) -> Cow<'a, str> {
        if self.quoted {
            self.inner().replace("\"\"", "\"").replace("\r\n", " ").into()
        } else {
            self.written.into()
        }
    }

    /// What a spreadsheet writes in place of a formula that failed.
    pub fn is_error_value(self) -> bool {
        const ERRORS: [&str; 16] = [
            "REF!",
            "VALUE!",
            "VALOR!",
            "DIV/0!",
            "N/A",
            "N/D",
            "NAME?",
            "NOMBRE?",
            "NUM!",
            "NÚM!",
            "NULL!",
            "NULO!",
            "SPILL!",
            "DESBORDAMIENTO!",
            "CALC!",
            "ERROR!",
        ];
        let text = self.inner();
        text.strip_prefix('#').is_some_and(|name| ERRORS.contains(&name.trim_start_matches(['¡', '¿'])))
            || text.strip_prefix("Err:").is_some_and(|code| code.len() == 3 && is_numeric(code))
    }
}

impl<'a> Row<'a> {
    pub fn numbers(&self) -> usize {
        self.fields.iter().filter(|field| is_numeric(field.inner())).count()
    }

    /// The fields from this one on, as one.
    pub fn rest_from(&self, first: usize) -> Field<'a> {
        match self.fields[first..] {
            [head, .., tail] => {
                let [start, last] = [head, tail].map(|field| offset_in(self.line.text, field.written));
                Field { written: &self.line.text[start..last + tail.written.len()], quoted: false }
            }
            _ => self.fields[first],
        }
    }
}

impl<'a> Rows<'a> {
    pub fn new(file: &'a TextFile) -> Self {
        let with = |separator, lines| Self { text: file.text(), lines, separator };
        let mut lines = file.lines();
        if let Some(separator) = lines.next().and_then(|first| announced_separator(first.text)) {
            return with(separator, lines);
        }
        let fit = |separator| {
            let sample = with(separator, file.lines()).sample();
            let data = sample.iter().filter(|row| row.numbers() >= 2).count();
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

    /// Fills `row` with the next one that is neither blank nor a comment. False at the end.
    pub fn read(&mut self, row: &mut Row<'a>) -> bool {
        while let Some(line) = self.lines.next() {
            row.line = line;
            let after_line = self.lines.clone();
            if !self.split_plain(row) {
                self.split_quoted(row);
            }
            while row.fields.pop_if(|field| field.inner().is_empty()).is_some() {}
            let Some(first) = row.fields.first() else { continue };
            // `###` is also what a number becomes in a column that is too narrow.
            let is_overflow = || {
                first.inner().starts_with("###")
                    && first.inner().trim_matches('#').is_empty()
                    && row.numbers() > 0
            };
            if !first.inner().starts_with('#') || first.is_error_value() || is_overflow() {
                return true;
            }
            // A quote that opens inside a comment holds no later line.
            if !first.quoted {
                self.lines = after_line;
            }
        }
        false
    }

    fn sample(mut self) -> Vec<Row<'a>> {
        let mut row = Row::default();
        std::iter::from_fn(|| self.read(&mut row).then(|| row.clone())).take(SAMPLE).collect()
    }

    /// False if the line holds a quote.
    fn split_plain(&self, row: &mut Row<'a>) -> bool {
        let text = row.line.text;
        row.fields.clear();
        let mut start = 0;
        for (at, byte) in text.bytes().enumerate() {
            if byte == self.separator {
                row.fields.push(Field { written: trim(&text[start..at]), quoted: false });
                start = at + 1;
            } else if byte == b'"' {
                return false;
            }
        }
        row.fields.push(Field { written: trim(&text[start..]), quoted: false });
        true
    }

    fn split_quoted(&mut self, row: &mut Row<'a>) {
        let separator = char::from(self.separator);
        let row_start = offset_in(self.text, row.line.text);
        let field_end = |from: usize| {
            self.text[from..].find([separator, '\n', '\r']).map_or(self.text.len(), |length| from + length)
        };
        row.fields.clear();
        let mut start = row_start;
        let row_end = loop {
            let bare = trim(&self.text[start..field_end(start)]);
            let opening = offset_in(self.text, bare);
            let wrapped =
                quoted_length(&self.text[opening..]).map(|length| &self.text[opening..opening + length]);
            let wrapped = wrapped.filter(|written| {
                let after = opening + written.len();
                bare.starts_with('"')
                    && trim(&self.text[after..field_end(after)]).is_empty()
                    && !swallows_a_row(written, separator)
            });
            let written = wrapped.unwrap_or(bare);
            row.fields.push(Field { written, quoted: wrapped.is_some() });
            let end = field_end(opening + written.len());
            if !self.text[end..].starts_with(separator) {
                break end;
            }
            start = end + 1;
        };
        row.line.text = &self.text[row_start..row_end];
        while self.text.len() - self.lines.rest().len() < row_end && self.lines.next().is_some() {}
    }
}

/// Excel's `sep=;` line.
fn announced_separator(first_line: &str) -> Option<u8> {
    let (key, separator) = first_line.trim_matches('"').split_once('=')?;
    separator
        .bytes()
        .next()
        .filter(|byte| trim(key).eq_ignore_ascii_case("sep") && byte.is_ascii() && *byte != b'"')
}

/// The length of the `"…"` that `text` starts with, in which `""` is a quote.
fn quoted_length(text: &str) -> Option<usize> {
    let bytes = text.as_bytes().strip_prefix(b"\"")?;
    let bytes = &bytes[..bytes.len().min(LINE_LIMIT)];
    let mut at = 0;
    loop {
        at += memchr::memchr(b'"', &bytes[at..])? + 1;
        if bytes.get(at) != Some(&b'"') {
            return Some(at + 1);
        }
        at += 1;
    }
}

/// Two stray quotes on different lines must not join those lines.
fn swallows_a_row(quoted: &str, separator: char) -> bool {
    quoted.contains(['\n', '\r']) && quoted.split(['\n', '\r']).any(|part| looks_like_data(part, separator))
}

fn looks_like_data(text: &str, separator: char) -> bool {
    text.split(separator).filter(|field| is_numeric(trim(field))).count() >= 2
}

/// Whether this would be a row of data in a file with some other separator.
pub fn is_data_elsewhere(text: &str) -> bool {
    SEPARATORS.iter().any(|&separator| looks_like_data(text, separator.into()))
}

/// What the first rows of data have in common: one text, and so many numbers.
#[derive(Clone, Copy)]
pub struct Shape {
    pub numbers: usize,
    pub first_line: u32,
    pub rows_seen: usize,
}

impl Shape {
    /// `None` unless they all agree.
    pub fn of(file: &TextFile) -> Option<Self> {
        let mut data = Rows::new(file).sample();
        data.retain(|row| row.numbers() >= 2);
        let (numbers, first_line) = data.first().map(|first| (first.numbers(), first.line.number))?;
        let agree = data.iter().all(|row| row.numbers() == numbers && row.fields.len() == numbers + 1);
        agree.then_some(Self { numbers, first_line, rows_seen: data.len() })
    }
}
