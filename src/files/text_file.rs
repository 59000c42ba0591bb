use std::borrow::Cow;
use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use memchr::{memchr2, memrchr2};

use super::decode::{self, Decoded};
use super::{Diagnostic, LINE_LIMIT, Report};
use crate::engine::sanitize;

const SIZE_LIMIT: u64 = 512 << 20;

/// Enough to tell text from anything else.
const SNIFF_SIZE: u64 = 8 << 10;

/// A decoded file, and the name by which the user knows it.
#[derive(Clone, Debug)]
pub struct TextFile {
    name: String,
    text: Cow<'static, str>,
    is_legacy: bool,
}

/// A line without its ending. Its text is raw: make a `Text` of whatever will be shown.
#[derive(Clone, Copy, Debug, Default)]
pub struct Line<'a> {
    pub number: u32,
    pub text: &'a str,
}

impl TextFile {
    pub fn new(name: &str, text: impl Into<Cow<'static, str>>) -> Self {
        Self { name: sanitize(name).into_owned(), text: text.into(), is_legacy: false }
    }

    pub fn read(path: &Path) -> Result<Self, Report> {
        let file = Self::read_any_lines(path)?;
        match file.overlong_line() {
            None => Ok(file),
            Some(offset) => Err(file.report(
                Diagnostic::error("line_too_long", "this line is too long: the limit is 64 KiB")
                    .at_bytes(&file, offset..offset),
            )),
        }
    }

    /// As `read`, without the limit on a line's length.
    pub fn read_any_lines(path: &Path) -> Result<Self, Report> {
        let name = path.to_string_lossy();
        match read_bytes(path).map(decode::file).map_err(|problem| problem.about(path))? {
            Decoded::Unicode(text) => Ok(Self::new(&name, text)),
            Decoded::Legacy(text) => Ok(Self { is_legacy: true, ..Self::new(&name, text) }),
            Decoded::DamagedUtf16 => {
                Err(Diagnostic::error("damaged", "this UTF-16 file is cut short or damaged")
                    .help("save it again")
                    .about(path))
            }
        }
    }

    /// A warning, if it seems to be in an encoding that we don't read.
    pub fn encoding_doubt(&self) -> Option<Diagnostic> {
        let at = self.is_legacy.then(|| decode::garbled_letter(&self.text))??;
        let problem =
            Diagnostic::warning("encoding", "this file was read as Windows-1252, but its accents look wrong");
        Some(problem.at_bytes(self, at..at).help("save it as CSV UTF-8, not as Macintosh or MS-DOS CSV"))
    }

    pub fn name(&self) -> &str {
        &self.name
    }

    pub fn text(&self) -> &str {
        &self.text
    }

    pub fn lines(&self) -> Lines<'_> {
        Lines { rest: &self.text, number: 0 }
    }

    /// A report of one problem in this file.
    pub fn report(&self, problem: Diagnostic) -> Report {
        let mut report = Report::default();
        report.add(self, problem);
        report
    }

    /// Where the first line over the limit starts. It leaps a whole limit at a time.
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

fn read_bytes(path: &Path) -> Result<Vec<u8>, Diagnostic> {
    let unreadable = |error: io::Error| Diagnostic::io("cannot read this file", &error);
    let too_large = || Diagnostic::error("too_large", "this file is too large: the limit is 512 MiB");
    if path.is_dir() {
        return Err(Diagnostic::error("folder", "expected a text file, but this is a folder"));
    }
    let file = File::open(path).map_err(unreadable)?;
    let size = file.metadata().map_err(unreadable)?.len();
    let mut bytes = Vec::with_capacity(size.min(SNIFF_SIZE) as usize + 1);
    let sniffed = (&file).take(SNIFF_SIZE).read_to_end(&mut bytes).map_err(unreadable)? as u64;
    if let Some(format) = decode::foreign_format(&bytes) {
        return Err(Diagnostic::error("not_text", format!("expected a text file, but this is {format}"))
            .help("save it as plain text or CSV, in UTF-8"));
    }
    if size > SIZE_LIMIT {
        return Err(too_large());
    }
    if sniffed == SNIFF_SIZE {
        bytes.try_reserve_exact(size as usize).map_err(|error| unreadable(error.into()))?;
        (&file).take(SIZE_LIMIT - sniffed).read_to_end(&mut bytes).map_err(unreadable)?;
        if bytes.len() as u64 == SIZE_LIMIT && (&file).read(&mut [0]).map_err(unreadable)? > 0 {
            return Err(too_large());
        }
    }
    Ok(bytes)
}

/// Lines that end in LF, CRLF or CR.
#[derive(Clone)]
pub struct Lines<'a> {
    rest: &'a str,
    number: u32,
}

impl<'a> Lines<'a> {
    /// The text that is still to come.
    pub(super) fn rest(&self) -> &'a str {
        self.rest
    }
}

impl<'a> Iterator for Lines<'a> {
    type Item = Line<'a>;

    fn next(&mut self) -> Option<Line<'a>> {
        if self.rest.is_empty() {
            return None;
        }
        let end = memchr2(b'\n', b'\r', self.rest.as_bytes()).unwrap_or(self.rest.len());
        let (text, rest) = self.rest.split_at(end);
        self.rest = rest.strip_prefix("\r\n").or(rest.get(1..)).unwrap_or(rest);
        self.number += 1;
        Some(Line { number: self.number, text })
    }
}

/// Where `part`, a slice of `whole`, starts in it.
pub(super) fn offset_in(whole: &str, part: &str) -> usize {
    part.as_ptr().addr().wrapping_sub(whole.as_ptr().addr())
}
