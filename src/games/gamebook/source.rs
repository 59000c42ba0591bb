//! BOOK on a command line: a file, or the built-in book.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::book::Book;
use super::faults::{self, Purpose};
use super::load::{self, BUILTIN, Format};
use crate::engine::trim;
use crate::files::{Diagnostic, Report, TextFile};

/// A book that has not been read yet.
pub enum BookSource {
    Builtin,
    File(PathBuf),
}

impl BookSource {
    /// Gives `None` if the word is neither a file, nor named like a book, nor the built-in book's name.
    pub fn named(word: &Path) -> Option<Self> {
        let is_book = word.exists() || word == BUILTIN || Format::named_by(word).is_some();
        (is_book && !word.is_dir()).then(|| Self::find(word, word.to_owned()))
    }

    /// Reads the book to be played, with its warnings.
    pub fn load(&self) -> Result<(Arc<Book>, Report), Report> {
        self.read(Purpose::Play)
    }

    /// A file wins over the built-in book of its name.
    pub fn find(word: &Path, path: PathBuf) -> Self {
        if word == BUILTIN && !path.is_file() { Self::Builtin } else { Self::File(path) }
    }

    /// Tells one of our own saves, whole or not, whatever it is called: `/save` may be given a name that ends
    /// in `.save`. No book opens as JSON does.
    pub fn as_save(&self) -> Option<&Path> {
        let opens_as_json =
            |text: &str| trim(text).strip_prefix('{').is_some_and(|rest| trim(rest).starts_with('"'));
        let Self::File(path) = self else { return None };
        // A pipe can be read only once.
        (path.is_file() && opens_as_json(TextFile::read_any_lines(path).ok()?.text())).then_some(path)
    }

    pub fn read(&self, purpose: Purpose) -> Result<(Arc<Book>, Report), Report> {
        let file = match self {
            Self::Builtin => load::builtin(),
            Self::File(path) if self.as_save().is_some() => {
                let problem = Diagnostic::error("not_a_book", "this is a saved game, not a book");
                return Err(problem.help("`aventuras resume` goes on with it").about(path));
            }
            Self::File(path) => TextFile::read(path)?,
        };
        let (book, mut report) = load::parse(&file, Format::of(&file))?;
        faults::report(&book, &file, purpose, &mut report);
        report.or_fail(book)
    }
}
