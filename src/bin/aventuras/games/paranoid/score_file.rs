//! Keeps the best five on disk.

use std::path::{Path, PathBuf};

use super::score::{self, BestFive, Score};
use super::view::Ending;
use crate::disk::atomic::{self, Readers};
use crate::disk::{ScoreLog, home};
use crate::engine::view::Row;
use crate::engine::{Language, Tone, tr};
use crate::files::Report;
use crate::frontends::note;
use crate::games::launch::Record;
use crate::storage::scorebook;

const DEFAULT_FILE: &str = "paranoid.txt";

#[derive(Default)]
pub struct ScoreFile {
    /// There is no path if the data folder can't be used.
    path: Option<PathBuf>,
    /// Why there is no path.
    not_opened: Option<Report>,
    best: BestFive,
    unsaved: Vec<Score>,
    failures: Report,
}

impl ScoreFile {
    /// Finds out now, before a game is played, whether the file can be read and written.
    pub fn open(path: &Path) -> Result<Self, Report> {
        ScoreLog::open(path)?;
        Ok(Self { best: read(path)?, path: Some(path.to_owned()), ..Self::default() })
    }

    /// A data folder that can't be used is no reason not to play.
    pub fn open_default() -> Self {
        let opened =
            home::create_folder(scorebook::FOLDER).and_then(|folder| Self::open(&folder.join(DEFAULT_FILE)));
        opened.unwrap_or_else(|report| Self { not_opened: Some(report), ..Self::default() })
    }

    pub fn has_failed(&self) -> bool {
        self.not_opened.is_some() || !self.unsaved.is_empty()
    }

    pub fn best(&self) -> &BestFive {
        &self.best
    }

    /// Takes in what other games have entered. A file that has gone bad is reported by `enter`.
    pub fn refresh(&mut self) {
        if let Some(Ok(best)) = self.path.as_deref().map(read) {
            self.best = best;
        }
    }

    pub fn enter(&mut self, entry: Score) -> Ending {
        match self.path.as_deref().map(|path| store(path, entry.clone())) {
            Some(Ok((best, place))) => {
                self.best = best;
                return Ending { place, is_unsaved: false };
            }
            Some(Err(report)) => self.failures.append(report),
            None => {}
        }
        self.unsaved.push(entry.clone());
        Ending { place: self.best.enter(entry), is_unsaved: true }
    }

    /// The lines that could not be written go to stderr, so that they are not lost.
    pub fn close(self) -> Result<(), Report> {
        if let Some(report) = self.not_opened {
            crate::frontends::show(&report);
            note("warning: no score could be kept");
        }
        self.unsaved.iter().for_each(note);
        self.failures.or_fail(()).map(drop)
    }
}

/// Gives the menu the scores of the default file.
pub fn record(language: Language) -> Option<Record> {
    let file = ScoreLog::read(&home::folder(scorebook::FOLDER).ok()?.join(DEFAULT_FILE)).ok()?;
    let scores = score::ranked(&file);
    let best = scores.first()?.score;
    let rows = scores.iter().map(|score| Row::new(Tone::Normal, &score.name, score.score)).collect();
    Some(Record { summary: tr!(language, "{best} puntos", "{best} points").into(), rows })
}

fn read(path: &Path) -> Result<BestFive, Report> {
    BestFive::read(&ScoreLog::read(path)?)
}

fn store(path: &Path, entry: Score) -> Result<(BestFive, Option<usize>), Report> {
    let update = || {
        let mut best = read(path)?;
        let place = best.enter(entry);
        atomic::replace(path, Readers::Usual, |file| write!(file, "{best}"))?;
        Ok((best, place))
    };
    // A device such as `/dev/null` has no folder of its own for a lock.
    if path.exists() && !path.is_file() { update() } else { atomic::locked(path, update) }
}
