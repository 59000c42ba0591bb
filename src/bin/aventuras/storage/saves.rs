//! Finding and reading saves.

use std::cmp::Reverse;
use std::fs::{self, File};
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use crate::disk::{home, ordinary_files};
use crate::engine::save::{FORMAT, Save, Scoring, Stamp, WorldLabel};
use crate::engine::view::View;
use crate::engine::{Game, Language, Page, Text, Wording};
use crate::files::{Diagnostic, Report};
use crate::session::{AnyGame, Policy, Running, Start};
use crate::system;

pub(super) const FOLDER: &str = "saves";

/// Lists the saves in the data folder, the latest first.
pub fn latest_first() -> Result<Vec<PathBuf>, Report> {
    let written = |path: &Path| fs::metadata(path).ok().filter(|found| found.len() > 0)?.modified().ok();
    let mut saves: Vec<_> = (home::files_in(&home::folder(FOLDER)?, "json").into_iter())
        .filter_map(|path| Some((Reverse(written(&path)?), path)))
        .collect();
    saves.sort();
    Ok(saves.into_iter().map(|(_, path)| path).collect())
}

/// Gives the file that holds the last game finished at a terminal.
pub fn last_game() -> Result<PathBuf, Report> {
    home::folder("last-game.json")
}

/// Lists the files of a folder that may be saves, whatever `/save` was told to call them.
pub fn in_folder(folder: &Path) -> Vec<PathBuf> {
    let is_candidate = |path: &PathBuf| {
        let mut start = [0; 10];
        path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("json"))
            || File::open(path)
                .and_then(|mut file| file.read_exact(&mut start))
                .is_ok_and(|()| &start == b"{\"format\":")
    };
    ordinary_files(folder).into_iter().filter(is_candidate).collect()
}

pub fn delete(path: &Path) -> Result<(), Report> {
    fs::remove_file(path).map_err(|error| Diagnostic::io("cannot delete this save", &error).about(path))
}

/// A save of some game, read but not yet restored.
#[derive(Clone)]
pub struct SaveFile {
    path: PathBuf,
    pub(super) json: Vec<u8>,
    game: Text,
}

impl SaveFile {
    pub fn read(path: &Path) -> Result<Self, Report> {
        Self::read_if_json(path)?
            .ok_or_else(|| Diagnostic::error("not_a_save", "this file is not a save").about(path))
    }

    /// Gives `None` for a file that is plainly something else.
    pub fn read_if_json(path: &Path) -> Result<Option<Self>, Report> {
        let json =
            read_object(path).map_err(|error| Diagnostic::io("cannot read this save", &error).about(path))?;
        let Some(json) = json else { return Ok(None) };
        let refuse = |code, message: &str| Err(Diagnostic::error(code, message).about(path));
        match serde_json::from_slice(&json).map_err(|error| damaged(path, &error))? {
            Stamp { format: 1..=FORMAT, game: Some(game), state: Some(_) } => {
                Ok(Some(Self { path: path.to_owned(), json, game }))
            }
            Stamp { format, .. } if format > FORMAT => {
                refuse("newer", &format!("this save has format {format}, which needs a newer aventuras"))
            }
            _ => refuse("damaged", "this save is damaged: it lacks its format, its game or its state"),
        }
    }

    pub fn path(&self) -> &Path {
        &self.path
    }

    pub fn game(&self) -> &Text {
        &self.game
    }

    /// Gives the view that this save would open with on the full screen.
    pub fn preview<G: Wording>(&self, language: Language) -> Result<View, Report> {
        let Save { state, scores, .. } = self.restore::<G>()?;
        Ok(state.presenter(&Scoring::world_of(scores.as_ref())).view(&state, language))
    }

    /// Opens the game with all its answers, even one that ended it. It stores nothing.
    pub fn open_whole<G: Wording>(&self, page: &mut Page) -> Result<Box<dyn AnyGame>, Report> {
        let save = self.restore::<G>()?;
        page.language = save.language;
        Ok(Box::new(Running::new(
            save.into_whole_history(),
            Start::Resumed,
            Policy::Replay,
            WorldLabel::default(),
            system::CLOCK,
        )))
    }

    pub fn restore<G: Game>(&self) -> Result<Save<G>, Report> {
        let save: Save<G::Saved> =
            serde_json::from_slice(&self.json).map_err(|error| damaged(&self.path, &error))?;
        save.try_map(G::restore).map_err(|cause| {
            Diagnostic::error("inconsistent", format!("this save is inconsistent: {cause}")).about(&self.path)
        })
    }
}

/// Gives `None` unless the file starts as a JSON object does. A save has no size limit, so this comes first.
fn read_object(path: &Path) -> io::Result<Option<Vec<u8>>> {
    let (file, mut json) = (File::open(path)?, Vec::new());
    (&file).take(1024).read_to_end(&mut json)?;
    if json.starts_with("\u{feff}".as_bytes()) {
        json.drain(..3);
    }
    if !json.trim_ascii_start().starts_with(b"{") {
        return Ok(None);
    }
    (&file).read_to_end(&mut json)?;
    Ok(Some(json))
}

fn damaged(path: &Path, error: &serde_json::Error) -> Report {
    Diagnostic::error("damaged", format!("this save is damaged: {error}")).about(path)
}
