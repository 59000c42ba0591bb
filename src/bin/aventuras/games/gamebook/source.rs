//! BOOK on a command line: a file, or a built-in book.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::load::{self, BUILTINS, Builtin, Format};
use crate::disk;
use crate::engine::recording::Header;
use crate::engine::{names, trim};
use crate::files::toml::Kind;
use crate::files::{Diagnostic, Report, TextFile};
use crate::games::gamebook::book::Book;
use crate::games::gamebook::book::reachability::QuickReachability;

/// A book that has not been read yet.
pub enum BookSource {
    Builtin(Builtin),
    File(PathBuf),
}

impl BookSource {
    /// Gives `None` if the word is neither a file, nor named like a book, nor a built-in book's name.
    pub fn named(word: &Path) -> Option<Self> {
        let is_book = word.exists() || Builtin::named(word).is_some() || Format::named_by(word).is_some();
        (is_book && !word.is_dir()).then(|| Self::find(word, word.to_owned()))
    }

    /// Reads the book to be played, with its warnings.
    pub fn load(&self) -> Result<(Arc<Book>, Report), Report> {
        let Loaded { book, file, mut report } = self.read()?;
        QuickReachability::new(&book).warn(&book, &file, &mut report);
        Ok((book, report))
    }

    /// A file wins over the built-in book of its name.
    pub fn find(word: &Path, path: PathBuf) -> Self {
        Builtin::named(word).filter(|_| !path.is_file()).map_or(Self::File(path), Self::Builtin)
    }

    /// Tells one of our own saves, whole or not, whatever it is called: `/save` may be given a name that ends
    /// in `.save`.
    pub fn as_save(&self) -> Option<&Path> {
        let Self::File(path) = self else { return None };
        // A pipe can be read only once.
        (path.is_file() && is_save(disk::read_any_lines(path).ok()?.text())).then_some(path)
    }

    /// Reads the book, with the warnings about its form.
    pub fn read(&self) -> Result<Loaded, Report> {
        let file = match self {
            Self::Builtin(book) => book.file(),
            Self::File(path) if self.as_save().is_some() => {
                let problem = Diagnostic::error("not_a_book", "this is a saved game, not a book");
                return Err(problem.help("`aventuras resume` goes on with it").about(path));
            }
            Self::File(path) if let Some(name) = misspelt_builtin(path) => {
                let problem = Diagnostic::error("no_book", "this is neither a file nor a built-in book");
                return Err(problem.help(format!("did you mean `{name}`?")).about(path));
            }
            Self::File(path) => disk::read(path).map_err(|report| {
                // A file from another tool may be one long line. Its kind is a better error than its line length.
                let whole = path.is_file().then(|| disk::read_any_lines(path).ok()).flatten();
                whole.and_then(|file| not_a_book(&file)).unwrap_or(report)
            })?,
        };
        let (book, report) =
            load::parse(&file, Format::of(&file)).map_err(|report| not_a_book(&file).unwrap_or(report))?;
        Ok(Loaded { book, file, report })
    }
}

pub struct Loaded {
    pub book: Arc<Book>,
    pub file: TextFile,
    pub report: Report,
}

fn misspelt_builtin(path: &Path) -> Option<&'static str> {
    let word = path.to_str().filter(|_| !path.exists() && path.extension().is_none())?;
    names::closest(word, BUILTINS.iter().map(|book| book.name))
}

fn is_save(text: &str) -> bool {
    let Some(rest) = trim(text).strip_prefix('{').map(trim) else { return false };
    rest.starts_with("\"format\"")
        || ["\"format\"", "\"game\"", "\"state\""].iter().filter(|&key| rest.contains(key)).count() > 1
}

/// Says what a file that doesn't load is, unless it seems to be a book with mistakes.
fn not_a_book(file: &TextFile) -> Option<Report> {
    let (text, path) = (trim(file.text()), Path::new(file.name()));
    let extension = path.extension().unwrap_or_default().to_string_lossy().to_lowercase();
    let has_key = |key| text.lines().any(|line| trim(line).trim_start_matches('[').starts_with(key));
    let books = "a book is a .toml file, or a .world or .save of the original engine";
    let (what, help) = match &*extension {
        _ if Format::of(file) == Format::Original => return None,
        _ if Kind::of(file) == Kind::Tower => ("this is a tower, not a book", "`aventuras play` plays it"),
        _ if has_key("locations") => return None,
        "toml" if text.is_empty() || has_key("title") || has_key("start") => return None,
        "toml" => ("this is not a book: it has no `title`, `start` or `locations`", books),
        _ if text.starts_with('{') || extension == "json" => ("this is JSON, not a book", books),
        "ink" | "twee" | "tw" => ("this is a story for another engine, not a book", books),
        _ if Header::parse(text.lines()).is_ok() => {
            ("this is a recording, not a book", "`aventuras replay` plays it")
        }
        "txt" | "csv" | "tsv" => (
            "this is not a book: it has no `locations`",
            "if it is one of a world's files, name the folder that holds them",
        ),
        _ => ("this is not a book: it has no `locations`", books),
    };
    Some(file.report(Diagnostic::error("not_a_book", what).help(help)))
}
