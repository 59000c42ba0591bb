use std::borrow::Cow;
use std::path::Path;
use std::sync::Arc;

use encoding_rs::{Encoding, UTF_8, WINDOWS_1252};
use memchr::{memchr2, memrchr2};

use super::worksheet::Worksheet;
use super::{Diagnostic, LINE_LIMIT, Report, decode, fields};
use crate::engine::{sanitize, trim};

/// A decoded file, with the name by which the user knows it.
#[derive(Clone, Debug)]
pub struct TextFile {
    name: String,
    text: Cow<'static, str>,
    encoding: &'static Encoding,
    /// The cells, if this is a sheet of a workbook.
    pub(super) sheet: Option<Arc<Worksheet>>,
    pub provenance: Provenance,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Provenance {
    #[default]
    Author,
    /// A game has been played on the file, so it is read as it was then, whatever an author would be told now.
    Save,
}

/// A line does not include its ending. Its text is raw: make a `Text` of whatever will be shown.
#[derive(Clone, Copy, Debug, Default)]
pub struct Line<'a> {
    pub number: u32,
    pub text: &'a str,
    /// The line starts at this offset in the file's text.
    pub start: usize,
}

impl<'a> Line<'a> {
    /// If this is Excel's `sep=;` line, gives what follows the `=`.
    pub fn announced_separator(self) -> Option<&'a str> {
        let (key, separator) = self.text.split_once('=')?;
        trim(trim(key).trim_start_matches('"')).eq_ignore_ascii_case("sep").then_some(separator)
    }
}

impl TextFile {
    pub fn new(name: &str, text: impl Into<Cow<'static, str>>) -> Self {
        Self {
            name: sanitize(name).into_owned(),
            text: text.into(),
            encoding: UTF_8,
            sheet: None,
            provenance: Provenance::Author,
        }
    }

    pub fn of_sheet(workbook: &Path, mut sheet: Worksheet) -> Self {
        let file =
            Self::new(&format!("{}[{}]", workbook.display(), sheet.name), std::mem::take(&mut sheet.lines));
        Self { sheet: Some(Arc::new(sheet)), ..file }
    }

    pub fn decode(path: &Path, bytes: Vec<u8>) -> Result<Self, Report> {
        let Some((text, encoding)) = decode::file(bytes) else {
            let problem = Diagnostic::error("damaged", "this UTF-16 file is cut short or damaged");
            return Err(problem.help("save it again").about(path));
        };
        Ok(Self { encoding, ..Self::new(&path.to_string_lossy(), text) })
    }

    /// Refuses a file that has a line over the limit.
    pub fn within_line_limit(self) -> Result<Self, Report> {
        let Some(offset) = self.overlong_line() else { return Ok(self) };
        let problem = Diagnostic::error("line_too_long", "this line is too long: the limit is 64 KiB");
        Err(self.report(problem.at_bytes(&self, offset..offset)))
    }

    /// If the file is not UTF-8, names its encoding and the first accented name from this line on, so
    /// that an author sees whether it was read rightly.
    pub fn encoding_note(&self, first_line: u32) -> Option<Diagnostic> {
        let encoding = match self.encoding {
            encoding if encoding == UTF_8 => return None,
            encoding if encoding == WINDOWS_1252 => "Windows-1252",
            _ => "UTF-16",
        };
        let message = format!("this file is not UTF-8, and was read as {encoding}");
        let mut lines = self.lines().filter(|line| line.number >= first_line && !line.text.starts_with('#'));
        let accented = lines.find_map(|line| {
            Some((
                line,
                fields::split(line.text, |c| ";\t,=".contains(c)).find(|name| !name.inner().is_ascii())?,
            ))
        });
        let Some((line, name)) = accented else { return Some(Diagnostic::note("encoding", message)) };
        let note = Diagnostic::note("encoding", format!("{message}, which gives `{}`", name.inner()));
        Some(note.at_span(line, name.span()).help("if that looks wrong, save the file as UTF-8 or CSV UTF-8"))
    }

    pub fn name(&self) -> &str {
        &self.name
    }

    pub fn is_saved(&self) -> bool {
        self.provenance == Provenance::Save
    }

    pub fn text(&self) -> &str {
        &self.text
    }

    pub fn lines(&self) -> Lines<'_> {
        Lines { text: &self.text, start: 0, number: 0 }
    }

    /// Makes a report of one problem in this file.
    pub fn report(&self, problem: Diagnostic) -> Report {
        let mut report = Report::default();
        report.add(self, problem);
        report
    }

    /// Finds where the first line over the limit starts, by leaping a whole limit at a time.
    fn overlong_line(&self) -> Option<usize> {
        let mut start = 0;
        while let Some(window) = self.text.as_bytes().get(start..=start + LINE_LIMIT) {
            match memrchr2(b'\n', b'\r', window) {
                Some(end) => start += end + 1,
                None => return Some(start),
            }
        }
        None
    }
}

/// A line may end in LF, CRLF or CR.
#[derive(Clone)]
pub struct Lines<'a> {
    text: &'a str,
    start: usize,
    number: u32,
}

impl Lines<'_> {
    /// Passes over the lines that start before this offset.
    #[inline]
    pub(super) fn skip_to(&mut self, offset: usize) {
        while self.start < offset && self.next().is_some() {}
    }
}

impl<'a> Iterator for Lines<'a> {
    type Item = Line<'a>;

    fn next(&mut self) -> Option<Line<'a>> {
        let start = self.start;
        let rest = self.text.get(start..).filter(|rest| !rest.is_empty())?;
        let (text, rest) = rest.split_at(memchr2(b'\n', b'\r', rest.as_bytes()).unwrap_or(rest.len()));
        self.start += text.len() + if rest.starts_with("\r\n") { 2 } else { 1 };
        self.number += 1;
        Some(Line { number: self.number, text, start })
    }
}
