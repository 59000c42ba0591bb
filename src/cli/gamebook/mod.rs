//! `gamebook`, and what `check` does with a book.

mod menu;

use std::path::{Path, PathBuf};
use std::sync::Arc;

use anyhow::Result;

use super::options::GameOptions;
use super::session::{Argument, NewGame, Session};
use crate::console::saves::SaveFile;
use crate::engine::{Game, Outcome, trim};
use crate::files::{Diagnostic, Report, TextFile};
use crate::games::gamebook::load::{self, BUILTIN, Format};
use crate::games::gamebook::survey::{self, Purpose};
use crate::games::gamebook::{Book, Gamebook};

#[derive(clap::Args)]
pub struct Args {
    /// A .toml, .world or .save file, or vegalumbre, the built-in book [default: a menu]
    book: Option<PathBuf>,
    #[command(flatten)]
    pub game: GameOptions,
}

pub fn play(args: &Args, session: &mut Session<'_>) -> Result<Outcome> {
    match &args.book {
        Some(word) => Shelved::find(word, session.locate(word)).open(session)?.play(session),
        None => menu::run(session),
    }
}

pub fn resume(file: &SaveFile, session: &mut Session<'_>) -> Result<Outcome> {
    let save = session.restore::<Gamebook>(file)?;
    session.resume(file, save, &mut ())
}

/// For `check`: a one-line summary of the book and its warnings, or its errors.
/// `None` if the word is neither a file, nor named like a book, nor the built-in book's name.
pub fn inspect(book: &Path) -> Option<Result<(String, Report), Report>> {
    let is_book = book.exists() || book == BUILTIN || Format::named_by(book).is_some();
    (is_book && !book.is_dir()).then(|| {
        let (book, warnings) = Shelved::find(book, book.to_owned()).read(Purpose::Check)?;
        Ok((survey::summary(&book), warnings))
    })
}

/// Something to play, not yet read.
enum Shelved {
    Builtin,
    File(PathBuf),
}

enum Opened {
    New(Arc<Book>, Argument),
    Saved(SaveFile),
}

impl Shelved {
    /// A file wins over the built-in book of its name.
    fn find(word: &Path, path: PathBuf) -> Self {
        if word == BUILTIN && !path.is_file() { Self::Builtin } else { Self::File(path) }
    }

    /// One of our own saves, whole or not, whatever it is called: `/save` may be given a name that ends
    /// in `.save`. No book opens as JSON does.
    fn as_save(&self) -> Option<&Path> {
        let opens_as_json =
            |text: &str| trim(text).strip_prefix('{').is_some_and(|rest| trim(rest).starts_with('"'));
        let Self::File(path) = self else { return None };
        // A pipe can be read only once.
        (path.is_file() && opens_as_json(TextFile::read_any_lines(path).ok()?.text())).then_some(path)
    }

    fn read(&self, purpose: Purpose) -> Result<(Arc<Book>, Report), Report> {
        let file = match self {
            Self::Builtin => load::builtin(),
            Self::File(path) if self.as_save().is_some() => {
                let problem = Diagnostic::error("not_a_book", "this is a saved game, not a book");
                return Err(problem.help("`aventuras resume` goes on with it").about(path));
            }
            Self::File(path) => TextFile::read(path)?,
        };
        let (book, mut report) = load::parse(&file, Format::of(&file))?;
        survey::survey(&book, &file, purpose, &mut report);
        report.or_fail(book)
    }

    fn open(&self, session: &Session<'_>) -> Result<Opened, Report> {
        if let Some(file) = self.as_save().map(SaveFile::read).transpose()?
            && &**file.game() == Gamebook::NAME
        {
            // Here a menu can still offer another.
            file.restore::<Gamebook>()?;
            return Ok(Opened::Saved(file));
        }
        let argument = match self {
            Self::Builtin => BUILTIN.into(),
            Self::File(path) => Argument::Path(path.clone()),
        };
        Ok(Opened::New(session.heed(self.read(Purpose::Play)?), argument))
    }
}

impl Opened {
    fn play(self, session: &mut Session<'_>) -> Result<Outcome> {
        match self {
            Self::Saved(file) => resume(&file, session),
            Self::New(book, argument) => {
                let (game, dice) = (Gamebook::new(book), session.dice());
                session.play(NewGame { game, dice, arguments: vec![argument], scoring: None }, &mut ())
            }
        }
    }
}
