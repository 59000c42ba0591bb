//! The `gamebook` command: one book or save, or a menu of them.

use std::path::PathBuf;

use anyhow::Result;

use super::lobby::{BookMenu, open};
use super::{BookSource, Gamebook};
use crate::games::launch::Launch;
use crate::session::{Opening, Response};
use crate::storage::Launcher;

#[derive(clap::Args)]
pub struct Args {
    /// A .toml, .world or .save file, or vegalumbre, the built-in book [default: a menu]
    book: Option<PathBuf>,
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
}
