//! Frames as text or JSON, buffered until the program is about to wait.

use std::io::{self, Write};

use super::{Error, colour, json, wrap};
use crate::engine::Medium;
use crate::files::Report;
use crate::session::{Frame, Next, Response};

/// The most bytes that may wait for a flush while input keeps coming.
const BACKLOG: usize = 64 * 1024;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Format {
    Text,
    ColouredText,
    Json,
}

pub struct Printer<'a> {
    pub(super) format: Format,
    /// A replay prints no warnings, since they were the recorded game's to show.
    pub prints_warnings: bool,
    buffer: Vec<u8>,
    flushed: usize,
    sink: Box<dyn Write + 'a>,
}

impl<'a> Printer<'a> {
    pub fn new(format: Format, sink: impl Write + 'a) -> Self {
        Self { format, prints_warnings: true, buffer: Vec::new(), flushed: 0, sink: Box::new(sink) }
    }

    /// Counts the bytes printed so far.
    pub(super) fn position(&self) -> usize {
        self.flushed + self.buffer.len()
    }

    /// Prints a frame with its question.
    pub fn print(&mut self, frame: Frame<'_>) -> Result<(), Error> {
        self.print_response(frame);
        let Next::Question(question) = frame.next else { return Ok(()) };
        self.put(&question.text(frame.response.page.language));
        if self.buffer.len() > BACKLOG { self.flush() } else { Ok(()) }
    }

    /// Prints a frame, and leaves the text of its question to a line editor.
    pub(super) fn print_response(&mut self, frame: Frame<'_>) {
        let page = match frame.response.page.medium {
            Medium::Terminal { columns } => &wrap::page(&frame.response.page, columns),
            Medium::Pipe => &frame.response.page,
        };
        match self.format {
            Format::Text => self.put(page.text()),
            Format::ColouredText => self.put(&colour::paint(page)),
            Format::Json => json::write(frame, &mut self.buffer),
        }
        if self.prints_warnings && (frame.response.warnings.is_some() || !frame.response.notes.is_empty()) {
            self.print_warnings(frame.response);
        }
    }

    fn print_warnings(&mut self, response: &Response) {
        response.warnings.iter().for_each(show);
        if !response.notes.is_empty() {
            // The notes follow the game's last words. A failure here comes again at the next flush.
            let _ = self.flush();
            response.notes.iter().for_each(note);
        }
    }

    /// Adds text that JSON has no use for, such as an echo.
    pub(super) fn put(&mut self, text: &str) {
        if self.format != Format::Json {
            self.buffer.extend_from_slice(text.as_bytes());
        }
    }

    pub(super) fn flush(&mut self) -> Result<(), Error> {
        self.sink.write_all(&self.buffer).and_then(|()| self.sink.flush()).map_err(Error::Output)?;
        self.flushed += self.buffer.len();
        self.buffer.clear();
        Ok(())
    }

    /// Flushes once the outcome is settled, when a reader that has gone changes nothing.
    pub fn flush_last(&mut self) -> Result<(), Error> {
        match self.flush() {
            Err(Error::Output(error)) if error.kind() == io::ErrorKind::BrokenPipe => Ok(()),
            flushed => flushed,
        }
    }
}

/// Colours pass through this, since they are written only if they are wanted.
pub fn stdout() -> impl Write {
    anstream::AutoStream::always(io::stdout())
}

/// Writes a line on stderr, where a failure has nowhere left to be reported.
pub fn note(line: impl std::fmt::Display) {
    let _ = writeln!(anstream::stderr(), "{line}");
}

/// Prints a report's warnings and errors on stderr, where a failure has nowhere left to be reported.
pub fn show(report: &Report) {
    let _ = anstream::stderr().write_all(report.styled().as_bytes());
}

pub fn show_notes(report: &Report) {
    let _ = anstream::stderr().write_all(report.styled_notes().as_bytes());
}
