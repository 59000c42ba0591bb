//! Splits a line into fields, as a spreadsheet writes them.

use std::borrow::Cow;
use std::ops::Range;

use super::LINE_LIMIT;
use super::number::is_numeric;
use crate::engine::trim;

#[derive(Clone, Copy)]
pub struct Field<'a> {
    /// The field keeps its quotes here, but not the spaces round it.
    pub written: &'a str,
    start: usize,
    pub(super) is_quoted: bool,
}

impl<'a> Field<'a> {
    /// Gives the text between the quotes, or all of it if it has none.
    #[inline]
    pub fn inner(self) -> &'a str {
        if self.is_quoted { trim(&self.written[1..self.written.len() - 1]) } else { self.written }
    }

    /// Gives the value, in which a doubled quote is one and a line break is a space.
    pub fn unquoted(self) -> Cow<'a, str> {
        if self.is_quoted {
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
                Some(Self { written: &text[first.start..last.span().end], is_quoted: false, ..first })
            }
            _ => run.first().copied(),
        }
    }
}

/// Gives the fields of the first line of `text`. A quoted field may hold separators, and may run on into
/// later lines. A quote that wraps no whole field is an ordinary character.
pub fn split(text: &str, is_separator: impl Fn(char) -> bool + Copy) -> impl Iterator<Item = Field<'_>> {
    let up_to_separator = move |from: usize| {
        let mut characters = text[from..].char_indices();
        match characters.find(|&(_, c)| is_separator(c) || matches!(c, '\n' | '\r')) {
            Some((length, '\n' | '\r')) => (&text[from..from + length], None),
            Some((length, separator)) => {
                (&text[from..from + length], Some(from + length + separator.len_utf8()))
            }
            None => (&text[from..], None),
        }
    };
    let mut next = Some(0);
    std::iter::from_fn(move || {
        let from = next?;
        let (padded, after) = up_to_separator(from);
        next = after;
        let bare = trim(padded);
        let start = from + if bare.len() == padded.len() { 0 } else { padded.find(bare).unwrap_or(0) };
        if bare.starts_with('"')
            && let Some(written) = quotation(&text[start..])
            && let (tail, after_tail) = up_to_separator(start + written.len())
            && trim(tail).is_empty()
            && !swallows_a_row(written, is_separator)
        {
            next = after_tail;
            return Some(Field { written, start, is_quoted: true });
        }
        Some(Field { written: bare, start, is_quoted: false })
    })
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

/// Two stray quotes on different lines must not join those lines.
fn swallows_a_row(quoted: &str, is_separator: impl Fn(char) -> bool + Copy) -> bool {
    quoted.contains(['\n', '\r'])
        && quoted.split(['\n', '\r']).any(|line| looks_like_data(line, is_separator))
}

/// A row of data holds at least two numbers, since it starts with a cell's row and column.
pub(super) fn looks_like_data(line: &str, is_separator: impl Fn(char) -> bool) -> bool {
    line.split(is_separator).filter(|field| is_numeric(trim(field))).count() >= 2
}
