use std::io;
use std::ops::Range;
use std::path::Path;

use annotate_snippets::{AnnotationKind, Group, Level, Origin, Snippet};
use serde::Serialize;

use super::rows::TableRow;
use super::worksheet::column_name;
use super::{Line, Report, TextFile};
use crate::engine::sanitize;

/// An error, a warning or a note, with its place in a file.
#[derive(Clone, Debug, Serialize)]
pub struct Diagnostic {
    #[serde(skip)]
    pub(super) severity: Severity,
    /// The code names the kind of problem for the programs that read the JSON of `check`.
    pub code: &'static str,
    pub file: String,
    pub(super) line: Option<u32>,
    /// It counts characters from 1. In a workbook it is the cell's column.
    column: Option<usize>,
    message: String,
    help: Option<String>,
    /// The line that the problem is on.
    text: Option<String>,
    #[serde(skip)]
    span: Option<Range<usize>>,
    /// The field's position in its row, which names a workbook's cell.
    #[serde(skip)]
    field: Option<usize>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Severity {
    Note,
    Warning,
    Error,
}

impl Diagnostic {
    pub fn error(code: &'static str, message: impl AsRef<str>) -> Self {
        Self {
            severity: Severity::Error,
            code,
            file: String::new(),
            line: None,
            column: None,
            message: abridged(message.as_ref()),
            help: None,
            text: None,
            span: None,
            field: None,
        }
    }

    pub fn warning(code: &'static str, message: impl AsRef<str>) -> Self {
        Self { severity: Severity::Warning, ..Self::error(code, message) }
    }

    /// Only `check` shows a note, and it never fails `--strict`.
    pub fn note(code: &'static str, message: impl AsRef<str>) -> Self {
        Self { severity: Severity::Note, ..Self::error(code, message) }
    }

    pub fn io(attempt: &str, error: &io::Error) -> Self {
        Self::of_system(attempt, error, cfg!(windows))
    }

    fn of_system(attempt: &str, error: &io::Error, is_windows: bool) -> Self {
        // These are ERROR_SHARING_VIOLATION and ERROR_LOCK_VIOLATION.
        if is_windows && matches!(error.raw_os_error(), Some(32 | 33)) {
            return Self::error("io", format!("{attempt}: another program has it open"))
                .help("close it in the other program, such as Excel, and try again");
        }
        let cause = error.to_string();
        Self::error("io", format!("{attempt}: {}", cause.split(" (os error").next().unwrap_or(&cause)))
    }

    pub fn help(self, help: impl AsRef<str>) -> Self {
        Self { help: Some(sanitize(help.as_ref()).into_owned()), ..self }
    }

    pub fn on_line(self, number: u32) -> Self {
        Self { line: Some(number), ..self }
    }

    /// Points at a range of the line's text.
    pub fn at_span(self, line: Line<'_>, span: Range<usize>) -> Self {
        Self { span: Some(span), ..self.on_line(line.number) }
    }

    /// Points at a field of a row, which may end before it.
    pub(super) fn at_field(self, row: &TableRow<'_>, index: Option<usize>) -> Self {
        let span = index.and_then(|index| row.fields.get(index)).map_or(0..0, |field| field.span());
        Self { field: index, ..self.at_span(row.line, span) }
    }

    /// Points at a range of the file's text.
    pub fn at_bytes(self, file: &TextFile, range: Range<usize>) -> Self {
        match file.lines().take_while(|line| line.start <= range.start).last() {
            Some(line) => self.at_span(line, range.start - line.start..range.end.saturating_sub(line.start)),
            None => self.on_line(1),
        }
    }

    /// Makes a report of this one problem, in a file whose text is not at hand.
    pub fn about(self, path: &Path) -> Report {
        TextFile::new(&path.to_string_lossy(), "").report(self)
    }

    /// Takes a copy of the line to show.
    pub(super) fn quote(&mut self, file: &TextFile) {
        let Some(line) = self.line.and_then(|number| file.lines().find(|line| line.number == number)) else {
            return;
        };
        let text = line.text;
        self.column =
            self.span.as_ref().map(|span| text[..text.floor_char_boundary(span.start)].chars().count() + 1);
        if let Some(sheet) = &file.sheet {
            self.column = self.field.map(|field| sheet.column_of(line.number - 1, field) + 1);
            let cell =
                self.column.map_or("row ".to_owned(), |column| format!("cell {}", column_name(column - 1)));
            self.message = format!("sheet `{}`, {cell}{}: {}", sheet.name, line.number, self.message);
        }
        let span = self.span.clone().unwrap_or(0..text.len());
        let start = text.floor_char_boundary(span.start);
        let end = text.floor_char_boundary(span.end).max(start);
        let shown = |part: &str| sanitize(&part.replace('\t', "→")).into_owned();
        let before = shown(&text[text.floor_char_boundary(start.saturating_sub(LONGEST))..start]);
        let [part, after] = [&text[start..end], &text[end..]].map(|part| abridged(&shown(part)));
        self.span = Some(before.len()..before.len() + part.len());
        self.text = Some(before + &part + &after);
    }

    pub(super) fn headline(&self) -> String {
        format!(
            "{}{}: {}",
            self.file,
            self.line.map(|line| format!(":{line}")).unwrap_or_default(),
            self.message
        )
    }

    pub(super) fn group(&self) -> Group<'_> {
        let level = match self.severity {
            Severity::Note => Level::NOTE,
            Severity::Warning => Level::WARNING,
            Severity::Error => Level::ERROR,
        };
        let title = level.primary_title(&self.message);
        let group = match (self.line, self.text.as_ref().zip(self.span.clone())) {
            (Some(line), Some((text, span))) => title.element(
                Snippet::source(text)
                    .path(&self.file)
                    .line_start(line as usize)
                    .annotation(AnnotationKind::Primary.span(span)),
            ),
            (Some(line), None) => title.element(Origin::path(&self.file).line(line as usize)),
            (None, _) => title.element(Origin::path(&self.file)),
        };
        group.elements(self.help.iter().map(|help| Level::HELP.message(help)))
    }
}

/// A message or a quoted line is cut to so many bytes, since a field can be 64 KiB long.
const LONGEST: usize = 400;

fn abridged(text: &str) -> String {
    let text = sanitize(text);
    if text.len() <= LONGEST {
        return text.into_owned();
    }
    let (head, tail) =
        (text.floor_char_boundary(LONGEST / 2), text.floor_char_boundary(text.len() - LONGEST / 2));
    format!("{}…{}", &text[..head], &text[tail..])
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_file_that_is_open_elsewhere_on_windows_says_to_close_it() {
        let problem = Diagnostic::of_system("cannot append", &io::Error::from_raw_os_error(32), true);
        assert!(problem.about(Path::new("a.txt")).to_string().contains("close it in the other program"));
    }
}
