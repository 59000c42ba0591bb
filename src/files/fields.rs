//! Splits a line into fields, as a spreadsheet writes them.

use std::borrow::Cow;
use std::ops::Range;

use super::LINE_LIMIT;
use super::number::is_numeric;
use crate::engine::trim;

#[derive(Clone, Copy, Default)]
pub struct Field<'a> {
    /// The field keeps its quotes here, but not the spaces round it.
    pub written: &'a str,
    pub(super) start: usize,
    pub(super) form: Form,
}

/// How a field is written in a text file, or else the type of a workbook's cell.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Form {
    #[default]
    Text,
    Quoted,
    Number,
    /// A formula failed, as in `#N/A`.
    Error,
    /// A formula has no stored result.
    Uncalculated,
    /// A number is shown in another way than its digits, such as `007`.
    Formatted,
    /// A date, a time or a truth value, whose looks depend on the spreadsheet's language.
    Date,
}

impl<'a> Field<'a> {
    /// Gives the text between the quotes, or all of it if it has none.
    #[inline]
    pub fn inner(self) -> &'a str {
        if self.form == Form::Quoted { trim(&self.written[1..self.written.len() - 1]) } else { self.written }
    }

    /// Gives the value, in which a doubled quote is one and a line break is a space.
    pub fn unquoted(self) -> Cow<'a, str> {
        if self.form == Form::Quoted {
            self.inner().replace("\"\"", "\"").replace("\r\n", " ").into()
        } else {
            self.written.into()
        }
    }

    /// Tells where the field stands in the text that was split.
    pub fn span(self) -> Range<usize> {
        self.start..self.start + self.written.len()
    }

    /// Makes one field of a run of them, with the separators between. `text` is what was split.
    pub fn join(run: &[Self], text: &'a str) -> Option<Self> {
        match *run {
            [first, .., last] => {
                Some(Self { written: &text[first.start..last.span().end], form: Form::Text, ..first })
            }
            _ => run.first().copied(),
        }
    }
}

/// Gives the fields of the first line of `text`. A quoted field may hold separators, and may run on into
/// later lines. A quote that wraps no whole field is an ordinary character. Only ASCII can separate.
pub fn split(text: &str, is_separator: impl Fn(char) -> bool + Copy) -> impl Iterator<Item = Field<'_>> {
    let mut next = Some(0);
    std::iter::from_fn(move || {
        let from = next?;
        let mut end = field_end(text, from, is_separator);
        let padded = &text[from..end];
        let written = trim(padded);
        let start = from + if written.len() == padded.len() { 0 } else { padded.find(written).unwrap_or(0) };
        let mut field = Field { written, start, form: Form::Text };
        if written.starts_with('"')
            && let Some(quoted) = quoted_field(text, start, is_separator)
        {
            (field, end) = quoted;
        }
        next = text.as_bytes().get(end).filter(|byte| !matches!(byte, b'\n' | b'\r')).map(|_| end + 1);
        Some(field)
    })
}

/// Scans bytes, since decoding each character slows the loading of a large world.
#[inline]
fn field_end(text: &str, from: usize, is_separator: impl Fn(char) -> bool) -> usize {
    let rest = &text.as_bytes()[from..];
    let is_end = |&byte: &u8| (is_separator(byte.into()) || matches!(byte, b'\n' | b'\r')) && byte.is_ascii();
    from + rest.iter().position(is_end).unwrap_or(rest.len())
}

/// Gives the field that a quote opens at `start`, and where its separator is.
#[cold]
fn quoted_field(
    text: &str,
    start: usize,
    is_separator: impl Fn(char) -> bool + Copy,
) -> Option<(Field<'_>, usize)> {
    let written = quotation(&text[start..])?;
    let end = field_end(text, start + written.len(), is_separator);
    // Two stray quotes on different lines must not join those lines.
    let swallows_a_row = written.contains(['\n', '\r'])
        && written.split(['\n', '\r']).any(|line| looks_like_data(line, is_separator));
    let is_whole_field = trim(&text[start + written.len()..end]).is_empty();
    (is_whole_field && !swallows_a_row).then_some((Field { written, start, form: Form::Quoted }, end))
}

/// Gives the `"…"` that `text` starts with, in which `""` stands for a quote.
fn quotation(text: &str) -> Option<&str> {
    let bytes = &text.as_bytes()[..text.len().min(LINE_LIMIT)];
    let mut end = 0;
    while bytes.get(end) == Some(&b'"') {
        end += memchr::memchr(b'"', &bytes[end + 1..])? + 2;
    }
    Some(&text[..end])
}

/// A row of data holds at least two numbers, since it starts with a cell's row and column.
pub(super) fn looks_like_data(line: &str, is_separator: impl Fn(char) -> bool) -> bool {
    line.split(is_separator).filter(|field| is_numeric(trim(field))).count() >= 2
}
