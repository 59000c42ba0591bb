use std::cell::{Cell, RefCell};
use std::ops::Range;

use super::Kind;
use crate::engine::names;
use crate::files::{Diagnostic, Line, Report, TextFile};

/// Bytes of a file's text.
pub type Span = Range<usize>;

/// Where something was written, for a diagnostic that is made after the file has been read.
#[derive(Clone, Debug)]
pub struct Place {
    pub line: u32,
    /// Bytes of that line.
    pub(super) bytes: Range<usize>,
}

impl Place {
    pub fn of(&self, problem: Diagnostic) -> Diagnostic {
        problem.at_span(Line { number: self.line, ..Line::default() }, self.bytes.clone())
    }
}

/// Looking for a likely spelling is slow, and only so many errors are shown.
const SUGGESTIONS: usize = 20;

/// Collects the problems of a file whose lines end in LF.
pub struct Problems<'a> {
    file: &'a TextFile,
    kind: Kind,
    lines: Vec<Line<'a>>,
    report: RefCell<Report>,
    suggestions_left: Cell<usize>,
    /// The keys that the top of the file was asked for, and lacks.
    pub(super) absent_from_top: RefCell<Vec<&'static str>>,
}

impl<'a> Problems<'a> {
    pub fn new(file: &'a TextFile, kind: Kind) -> Self {
        Self {
            file,
            kind,
            lines: file.lines().collect(),
            report: RefCell::default(),
            suggestions_left: SUGGESTIONS.into(),
            absent_from_top: RefCell::default(),
        }
    }

    pub fn text(&self) -> &'a str {
        self.file.text()
    }

    pub fn is_saved(&self) -> bool {
        self.file.is_saved()
    }

    pub(super) fn line_at(&self, offset: usize) -> Line<'a> {
        let after = self.lines.partition_point(|line| line.start <= offset);
        self.lines.get(after.saturating_sub(1)).copied().unwrap_or_default()
    }

    pub fn line_of(&self, span: &Span) -> u32 {
        self.line_at(span.start).number
    }

    pub fn place(&self, span: &Span) -> Place {
        let line = self.line_at(span.start);
        let [from, to] = [span.start, span.end]
            .map(|offset| line.text.floor_char_boundary(offset.saturating_sub(line.start)));
        Place { line: line.number, bytes: from..to.max(from) }
    }

    pub fn add(&self, span: &Span, problem: Diagnostic) {
        self.report.borrow_mut().add(self.file, self.place(span).of(problem));
    }

    pub fn error(&self, span: &Span, code: &'static str, message: impl AsRef<str>) {
        self.add(span, Diagnostic::error(code, message));
    }

    /// Makes an error about the file's form. Programs know all those of a quest's settings by one code.
    pub(super) fn malformed(&self, code: &'static str, message: impl AsRef<str>) -> Diagnostic {
        Diagnostic::error(if self.kind == Kind::Settings { "bad_toml" } else { code }, message)
    }

    /// Asks whether one of the `known` words was meant.
    pub fn suggest<'k>(&self, word: &str, known: impl Iterator<Item = &'k str>) -> Option<String> {
        self.suggestions_left.set(self.suggestions_left.get().checked_sub(1)?);
        let known = known.filter(|name| name.len().max(word.len()) <= 64);
        names::closest(word, known).map(|meant| format!("did you mean `{meant}`?"))
    }

    pub fn has_errors(&self) -> bool {
        self.report.borrow().has_errors()
    }

    pub fn into_report(self) -> Report {
        self.report.into_inner()
    }
}
