//! The endings that a reader has found, which the menu shows.

use std::path::PathBuf;

use super::show::endings;
use super::{Book, Gamebook};
use crate::disk::{ScoreLog, home};
use crate::engine::{Game, History, Language, Outcome};
use crate::files::Report;
use crate::games::launch::Record;
use crate::session::{Host, Policy, Response};
use crate::storage::scorebook::file_name;

const FOLDER: &str = "endings";

/// Notes each new ending, if the policy keeps progress.
pub struct FoundEndings(pub Policy);

impl FoundEndings {
    fn note(&self, game: &Gamebook, response: &mut Response) {
        if let Some(id) = game
            .ending()
            .filter(|id| self.0.keeps_progress() && !found(&game.book).iter().any(|known| known == id))
        {
            let noted =
                home::create_folder(FOLDER).and_then(|_| ScoreLog::open(&path(&game.book)?)?.append(id));
            // The story is told by now, so this is no reason to fail.
            noted.unwrap_or_else(|report| response.warn(report));
        }
    }
}

impl Host<Gamebook> for FoundEndings {
    fn reach_ending(&mut self, history: &History<Gamebook>, response: &mut Response) {
        let game = history.game();
        self.note(game, response);
        if self.0.keeps_progress() && game.ending().is_some() {
            endings::tell(&game.book, &found(&game.book), &mut response.page);
        }
    }

    /// A book may open at an ending, which no answer reaches.
    fn finish(&mut self, game: &Gamebook, _: Outcome, response: &mut Response) -> Result<(), Report> {
        self.note(game, response);
        Ok(())
    }
}

/// A book is known by its title, since a save holds its text and not its path.
fn path(book: &Book) -> Result<PathBuf, Report> {
    Ok(home::folder(FOLDER)?.join(file_name(Gamebook::NAME, &book.title.es)))
}

fn found(book: &Book) -> Vec<String> {
    let file = path(book).and_then(|path| ScoreLog::read(&path));
    file.map(|file| file.lines().map(|line| line.text.to_owned()).collect()).unwrap_or_default()
}

pub fn record(book: &Book, language: Language) -> Option<Record> {
    let panel = endings::found(book, &found(book), language)?;
    Some(Record { summary: panel.title, rows: panel.rows })
}
