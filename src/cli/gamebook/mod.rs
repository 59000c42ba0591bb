//! `gamebook`, and what `check` does with a book.

mod menu;

use std::path::PathBuf;
use std::sync::Arc;

use anyhow::Result;

use super::options::GameOptions;
use super::session::{Argument, NewGame, Session};
use crate::console::saves::SaveFile;
use crate::engine::{Game, Outcome};
use crate::files::Report;
use crate::games::gamebook::load::BUILTIN;
use crate::games::gamebook::{Book, BookSource, Gamebook};

#[derive(clap::Args)]
pub struct Args {
    /// A .toml, .world or .save file, or vegalumbre, the built-in book [default: a menu]
    book: Option<PathBuf>,
    #[command(flatten)]
    pub game: GameOptions,
}

pub fn play(args: &Args, session: &mut Session<'_>) -> Result<Outcome> {
    match &args.book {
        Some(word) => BookSource::find(word, session.locate(word)).open(session)?.play(session),
        None => menu::run(session),
    }
}

pub fn resume(file: &SaveFile, session: &mut Session<'_>) -> Result<Outcome> {
    let save = session.restore::<Gamebook>(file)?;
    session.resume(file, save, &mut ())
}

enum Opened {
    New(Arc<Book>, Argument),
    Saved(SaveFile),
}

impl BookSource {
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
        Ok(Opened::New(session.heed(self.load()?), argument))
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
