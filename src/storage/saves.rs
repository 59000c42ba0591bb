//! Saves on disk.

use std::cmp::Reverse;
use std::fs::{self, File};
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use crate::engine::save::{FORMAT, Save, Scoring, Stamp};
use crate::engine::{Game, Language, Playthrough, Text};
use crate::files::atomic::{self, Readers};
use crate::files::{self, Diagnostic, Ledger, Report, check_overwrite, home};
use crate::session::Saver;

const FOLDER: &str = "saves";

/// Saves one playthrough, again and again.
pub struct SaveSlot {
    /// Its file in the data folder, once it has one.
    slot: Option<PathBuf>,
    scoring: Option<Scoring>,
}

impl SaveSlot {
    /// A game that was resumed from the data folder goes on saving to the same file.
    pub fn new(scoring: Option<Scoring>, resumed_from: Option<&SaveFile>) -> Self {
        let is_slot = |path: &&Path| {
            home::folder(FOLDER)
                .is_ok_and(|slots| same_file::is_same_file(slots, atomic::folder_of(path)).unwrap_or(false))
        };
        Self { slot: resumed_from.map(SaveFile::path).filter(is_slot).map(Path::to_owned), scoring }
    }
}

impl<G: Game> Saver<G> for SaveSlot {
    fn save(
        &mut self,
        playthrough: &Playthrough<G>,
        language: Language,
        path: Option<&Path>,
    ) -> Result<PathBuf, Report> {
        let path = match path.or(self.slot.as_deref()) {
            Some(path) => path.to_owned(),
            None => self.slot.insert(new_slot(G::NAME)?).clone(),
        };
        check_overwrite(&path, "a save", |_| SaveFile::read(&path).is_ok())
            .map_err(|problem| problem.about(&path))?;
        if self
            .scoring
            .iter()
            .flat_map(|scoring| &scoring.file)
            .any(|scores| files::is_same_file(scores, &path))
        {
            return Err(Diagnostic::error("not_replaced", "this is the score file, not a save").about(&path));
        }
        let save = Save {
            format: FORMAT,
            game: G::NAME.into(),
            language,
            scores: self.scoring.clone(),
            dice: playthrough.dice().clone(),
            state: playthrough.game().save(),
        };
        atomic::replace(&path, Readers::Usual, |file| {
            serde_json::to_writer(&mut *file, &save)?;
            writeln!(file)
        })?;
        // `resume` trusts only a score file that exists.
        if let Some(scores) = save.scores.and_then(|scoring| scoring.file) {
            Ledger::create_if_missing(&scores);
        }
        Ok(path)
    }
}

/// Claims an unused name, so that no game overwrites another's save.
fn new_slot(game: &str) -> Result<PathBuf, Report> {
    let folder = home::create_folder(FOLDER)?;
    let mut number = 0;
    loop {
        number += 1;
        let path = folder.join(format!("{game}-{number}.json"));
        match File::create_new(&path) {
            Ok(_) => return Ok(path),
            Err(error) if error.kind() == io::ErrorKind::AlreadyExists => {}
            Err(error) => return Err(Diagnostic::io("cannot write this file", &error).about(&path)),
        }
    }
}

/// The saves in the data folder, the latest first.
pub fn latest_first() -> Result<Vec<PathBuf>, Report> {
    let written = |path: &Path| fs::metadata(path).ok().filter(|found| found.len() > 0)?.modified().ok();
    let mut saves: Vec<_> = (home::files_in(&home::folder(FOLDER)?, "json").into_iter())
        .filter_map(|path| Some((Reverse(written(&path)?), path)))
        .collect();
    saves.sort();
    Ok(saves.into_iter().map(|(_, path)| path).collect())
}

/// A save of some game, read but not yet restored.
#[derive(Clone)]
pub struct SaveFile {
    path: PathBuf,
    json: Vec<u8>,
    game: Text,
}

impl SaveFile {
    pub fn read(path: &Path) -> Result<Self, Report> {
        let json =
            read_object(path).map_err(|error| Diagnostic::io("cannot read this save", &error).about(path))?;
        let json =
            json.ok_or_else(|| Diagnostic::error("not_a_save", "this file is not a save").about(path))?;
        let refuse = |code, message: &str| Err(Diagnostic::error(code, message).about(path));
        match serde_json::from_slice(&json).map_err(|error| damaged(path, &error))? {
            Stamp { format: FORMAT, game: Some(game), state: Some(_) } => {
                Ok(Self { path: path.to_owned(), json, game })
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

    pub fn restore<G: Game>(&self) -> Result<Save<G>, Report> {
        let Save { format, game, language, scores, dice, state } =
            serde_json::from_slice(&self.json).map_err(|error| damaged(&self.path, &error))?;
        let inconsistent = |cause| {
            Diagnostic::error("inconsistent", format!("this save is inconsistent: {cause}")).about(&self.path)
        };
        let state = G::restore(state).map_err(inconsistent)?;
        Ok(Save { format, game, language, scores, dice, state })
    }
}

/// `None` unless it starts as a JSON object does. A save has no size limit, so this comes first.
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
