//! Where a game is saved. No save replaces progress that another game made.

use std::hash::{DefaultHasher, Hasher};
use std::io::Write;
use std::path::{Path, PathBuf};

use super::saves::{FOLDER, SaveFile};
use crate::engine::save::{FORMAT, Save, Scoring};
use crate::engine::{Game, History, Language};
use crate::files::atomic::{self, Readers};
use crate::files::{Diagnostic, Report, ScoreLog, check_overwrite, home, is_same_file};
use crate::session::Saver;

/// Saves one game, again and again.
pub struct SaveSlot {
    /// This is the game's file in the data folder, with a hash of what the game last saw in it.
    slot: Option<(PathBuf, u64)>,
    scoring: Option<Scoring>,
}

impl SaveSlot {
    /// A game that was resumed from the data folder goes on saving to the same file.
    pub fn new(scoring: Option<Scoring>, resumed_from: Option<&SaveFile>) -> Self {
        let is_slot = |file: &&SaveFile| {
            home::folder(FOLDER).is_ok_and(|slots| {
                same_file::is_same_file(slots, atomic::folder_of(file.path())).unwrap_or(false)
            })
        };
        Self {
            slot: resumed_from.filter(is_slot).map(|file| (file.path().to_owned(), hash(&file.json))),
            scoring,
        }
    }

    fn score_file(&self) -> Option<PathBuf> {
        self.scoring.as_ref()?.file.clone().map(PathBuf::from)
    }

    fn write_named(&mut self, path: &Path, json: &[u8]) -> Result<PathBuf, Report> {
        // No shell has seen a path that is typed at the prompt.
        let at_home = path.strip_prefix("~").ok().and_then(|rest| Some(std::env::home_dir()?.join(rest)));
        let path = at_home.unwrap_or_else(|| path.to_owned());
        let is_own_slot = self.slot.as_ref().is_some_and(|(slot, _)| is_same_file(slot, &path));
        if self.score_file().is_some_and(|scores| is_same_file(&scores, &path)) {
            return Err(Diagnostic::error("not_replaced", "this is the score file, not a save").about(&path));
        }
        check_overwrite(&path, "a save", |_| SaveFile::read(&path).is_ok())
            .map_err(|problem| problem.about(&path))?;
        atomic::replace(&path, Readers::Usual, |file| file.write_all(json))?;
        if is_own_slot {
            self.slot = Some((path.clone(), hash(json)));
        }
        Ok(path)
    }

    fn write_slot(&mut self, game: &str, json: &[u8]) -> Result<PathBuf, Report> {
        let (folder, write) = (home::create_folder(FOLDER)?, |file: &mut dyn Write| file.write_all(json));
        // The same save may have been resumed in another terminal, and played on there.
        let replace_own = |(path, seen): &(PathBuf, u64)| {
            let is_as_seen = SaveFile::read(path).is_ok_and(|file| hash(&file.json) == *seen);
            is_as_seen
                .then(|| atomic::replace(path, Readers::Usual, write).map(|()| path.clone()))
                .transpose()
        };
        let mut written = match &self.slot {
            Some(slot) => atomic::locked(&folder, || replace_own(slot))?,
            None => None,
        };
        let mut number = 0;
        loop {
            if let Some(path) = written {
                return Ok(self.slot.insert((path, hash(json))).0.clone());
            }
            number += 1;
            let path = folder.join(format!("{game}-{number}.json"));
            written = (!path.exists() && atomic::create_new(&path, write)?).then_some(path);
        }
    }
}

impl<G: Game> Saver<G> for SaveSlot {
    fn start_over(&mut self) {
        self.slot = None;
    }

    fn save(
        &mut self,
        history: &History<G>,
        language: Language,
        path: Option<&Path>,
    ) -> Result<PathBuf, Report> {
        let (dice, state) = (history.dice().clone(), history.game().save());
        let save = Save {
            format: FORMAT,
            game: G::NAME.into(),
            language,
            scores: self.scoring.clone(),
            dice,
            state,
        };
        let mut json = serde_json::to_vec(&save).map_err(|error| {
            Diagnostic::io("cannot save this game", &error.into()).about(Path::new(G::NAME))
        })?;
        json.push(b'\n');
        let path = match path {
            Some(path) => self.write_named(path, &json),
            None => self.write_slot(G::NAME, &json),
        }?;
        // `resume` trusts only a score file that exists.
        if let Some(scores) = self.score_file() {
            ScoreLog::create_if_missing(&scores);
        }
        Ok(path)
    }
}

fn hash(json: &[u8]) -> u64 {
    let mut hasher = DefaultHasher::new();
    hasher.write(json);
    hasher.finish()
}
