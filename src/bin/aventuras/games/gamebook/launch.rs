//! The `gamebook` command: one book or save, or a menu of them.

use std::path::{Path, PathBuf};

use anyhow::Result;

use super::load::BUILTINS;
use super::lobby::{BookMenu, Opened, books_here, file_name, open};
use super::{BookSource, Gamebook, endings};
use crate::engine::Language;
use crate::games::launch::{Group, Launch, Listing, Record};
use crate::session::{Opening, Response};
use crate::storage::{Launcher, SaveFile};

#[derive(clap::Args)]
pub struct Args {
    /// A .toml, .world or .save file, or a built-in book: vegalumbre or expreso [default: a menu]
    pub book: Option<PathBuf>,
    /// Play on the full screen, and load the book again whenever it is saved. Nothing is scored or saved
    #[arg(long, conflicts_with_all = ["record", "games", "expect", "json", "plain"])]
    pub watch: bool,
}

impl Launch for Args {
    type Game = Gamebook;

    fn start(&self, mut launcher: Launcher, response: &mut Response) -> Result<Opening> {
        Ok(match &self.book {
            Some(word) => {
                let opened = open(&BookSource::find(word, launcher.locate(word)), response)?;
                Opening::Game(opened.play(&mut launcher, &mut response.page)?)
            }
            None => Opening::Lobby(Box::new(BookMenu::new(launcher))),
        })
    }

    fn resume(file: &SaveFile, mut launcher: Launcher, response: &mut Response) -> Result<Opening> {
        Ok(Opening::Game(Opened::Saved(file.clone()).play(&mut launcher, &mut response.page)?))
    }

    /// A book that does not load is listed by its file's name, so that its author learns why.
    fn listings(language: Language) -> Vec<Listing> {
        let listing = |word: &Path, group| {
            let book = BookSource::find(word, word.to_owned()).load().ok().map(|(book, _)| book);
            let (title, pitch) = book
                .map(|book| (book.title.get(language).clone(), book.pitch.get(language).clone()))
                .unwrap_or_default();
            let title = if title.is_empty() { file_name(word) } else { title };
            Some(Listing { group, ..Listing::new(&title, &pitch, &[word.to_str()?]) })
        };
        (BUILTINS.iter().filter_map(|book| listing(book.name.as_ref(), Group::Stories)))
            .chain(books_here().iter().filter_map(|path| listing(path, Group::Local)))
            .collect()
    }

    fn record(listing: &Listing, language: Language) -> Option<Record> {
        let word = Path::new(listing.arguments.first()?);
        endings::record(&BookSource::find(word, word.to_owned()).load().ok()?.0, language)
    }
}
