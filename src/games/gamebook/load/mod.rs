//! From a file, in either format, to a `Book`.

mod conditions;
mod names;
mod native;
mod original;
mod scenes;
mod syntax;
mod tokens;

use std::path::Path;
use std::sync::Arc;

pub use super::book::Format;
use super::book::{Book, Source};
use crate::engine::trim;
use crate::files::toml::{self, Kind, Problems, Span};
use crate::files::{Diagnostic, Report, TextFile};

/// The `format` that a book states.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Version {
    One,
    /// Format 2 adds `if`, text that varies, claims and books without a hero.
    Two,
}

/// A book that is compiled into the program.
#[derive(Clone, Copy)]
pub struct Builtin {
    /// What it is called on the command line.
    pub name: &'static str,
    text: &'static str,
}

pub const BUILTINS: [Builtin; 2] = [
    Builtin { name: "vegalumbre", text: include_str!("../../../../data/gamebook/vegalumbre.toml") },
    Builtin { name: "expreso", text: include_str!("../../../../data/gamebook/expreso.toml") },
];

impl Builtin {
    pub fn named(word: &Path) -> Option<Self> {
        BUILTINS.into_iter().find(|book| word == book.name)
    }

    pub fn file(self) -> TextFile {
        TextFile::new(self.name, self.text)
    }
}

pub const EXTENSIONS: [(&str, Format); 3] =
    [("toml", Format::Toml), ("world", Format::Original), ("save", Format::Original)];

/// The largest book, in bytes, has room for several long novels.
pub const SIZE_LIMIT: usize = 16 << 20;

/// Each choice that happens once copies its scene's id, and each pick-up of a `.world` its item's name.
const LONGEST_NAME: usize = 200;

/// Reports an id or a name that is too long to be copied so often.
fn fits_limit(problems: &Problems<'_>, span: &Span, what: &str, name: &str) -> bool {
    let fits = problems.is_saved() || name.chars().nth(LONGEST_NAME).is_none();
    if !fits {
        problems.error(span, "too_large", format!("{what} has at most {LONGEST_NAME} characters"));
    }
    fits
}

impl Format {
    pub fn named_by(path: &Path) -> Option<Self> {
        let extension = path.extension()?;
        EXTENSIONS
            .into_iter()
            .find(|(known, _)| extension.eq_ignore_ascii_case(known))
            .map(|(_, format)| format)
    }

    /// The extension decides, or else the content does, since Notepad likes to add `.txt`.
    pub fn of(file: &TextFile) -> Self {
        let mut lines = file.lines().map(|line| trim(line.text)).filter(|line| !line.is_empty());
        let mode = lines.nth(2).and_then(|line| line.split_whitespace().next());
        let has_mode = original::MODES.iter().any(|(word, _)| Some(*word) == mode);
        Self::named_by(Path::new(file.name())).unwrap_or(if has_mode { Self::Original } else { Self::Toml })
    }
}

/// Gives the book and its warnings, or its errors.
pub fn parse(file: &TextFile, format: Format) -> Result<(Arc<Book>, Report), Report> {
    if file.text().len() > SIZE_LIMIT {
        return Err(
            file.report(Diagnostic::error("too_large", "this book is too large: the limit is 16 MiB"))
        );
    }
    let file = toml::with_line_feeds(file);
    let source = Source { format, text: file.text().to_owned() };
    let (book, report) = match format {
        Format::Toml => toml::read(&file, Kind::Book, |top| native::read(source, top)),
        Format::Original => {
            let problems = Problems::new(&file, Kind::Book);
            (Some(original::read(source, &problems)), problems.into_report())
        }
    };
    match book.flatten() {
        Some(book) => report.or_fail(Arc::new(book)),
        None => Err(report),
    }
}
