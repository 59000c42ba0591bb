//! Where a game is saved. No save replaces progress that another game made.

use std::fs::{File, TryLockError};
use std::hash::{DefaultHasher, Hasher};
use std::io::Read;
use std::path::{Path, PathBuf};
use std::sync::mpsc::{self, Receiver, Sender};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use same_file::Handle;

use super::background::Background;
use super::saves::{self, FOLDER};
use crate::disk::atomic::{self, Readers};
use crate::disk::{ScoreLog, check_overwrite, home, is_same_file, not_replaced};
use crate::engine::save::{Save, Scoring};
use crate::engine::{Game, History, Language};
use crate::files::Report;
use crate::session::{SaveFile, Saver};

/// A game waits this long for its first autosave, so that a failure is told at once.
const FIRST_WAIT: Duration = Duration::from_millis(100);

type Channel<T> = (Sender<T>, Receiver<T>);

/// Saves one game, again and again.
pub struct SaveSlot {
    file: Arc<Mutex<OwnFile>>,
    autosaves: Background,
    pub scoring: Option<Scoring>,
    /// Each autosave sends its failure, if it has one. This is closed once the player has been told.
    failures: Option<Channel<Option<Report>>>,
    is_first_awaited: bool,
}

/// A game's file in the data folder.
#[derive(Default)]
struct OwnFile {
    /// Its path, with a hash of what the game last saw in it.
    seen: Option<(PathBuf, u64)>,
    /// What it held before the autosaves, unless they made it.
    deliberate: Option<Vec<u8>>,
}

impl SaveSlot {
    /// A game that was resumed from the data folder goes on saving to the same file.
    pub fn new(scoring: Option<Scoring>, resumed_from: Option<&SaveFile>) -> Self {
        let is_slot = |file: &&SaveFile| {
            home::folder(FOLDER).is_ok_and(|slots| {
                same_file::is_same_file(slots, atomic::folder_of(file.path())).unwrap_or(false)
            })
        };
        let file = resumed_from.filter(is_slot).map(|file| OwnFile::holding(file.path(), file.json.clone()));
        let (file, failures) = (Arc::new(file.unwrap_or_default().into()), Some(mpsc::channel()));
        Self { file, autosaves: Background::default(), scoring, failures, is_first_awaited: false }
    }

    /// No autosave can come after this, to undo what the caller does.
    fn own_file(&mut self) -> MutexGuard<'_, OwnFile> {
        self.autosaves.stop();
        self.file.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn write_named(&mut self, path: &Path, json: Vec<u8>) -> Result<PathBuf, Report> {
        // No shell has seen a path that is typed at the prompt.
        let at_home = path.strip_prefix("~").ok().and_then(|rest| Some(std::env::home_dir()?.join(rest)));
        let path = at_home.unwrap_or_else(|| path.to_owned());
        if score_file(self.scoring.as_ref()).is_some_and(|scores| is_same_file(&scores, &path)) {
            return Err(not_replaced("this is the score file, not a save").about(&path));
        }
        check_overwrite(&path, "a save", |_| saves::read(&path).is_ok())
            .map_err(|problem| problem.about(&path))?;
        let mut own = self.own_file();
        let is_own = own.seen.as_ref().is_some_and(|(slot, _)| is_same_file(slot, &path));
        write(&path, &json)?;
        if is_own {
            *own = OwnFile::holding(&path, json);
        }
        Ok(path)
    }
}

impl OwnFile {
    fn holding(path: &Path, json: Vec<u8>) -> Self {
        Self { seen: Some((path.to_owned(), hash(&json))), deliberate: Some(json) }
    }

    /// Locks the file, unless the same save was resumed in another terminal and played on there.
    fn lock_if_unchanged(&self) -> Option<(&Path, File)> {
        let (path, seen) = self.seen.as_ref()?;
        let (mut file, mut bytes) = (File::options().read(true).write(true).open(path).ok()?, Vec::new());
        let is_free = !matches!(file.try_lock(), Err(TryLockError::WouldBlock));
        // Another game may have replaced the file between the opening and the locking.
        let is_current = file.try_clone().and_then(Handle::from_file).ok() == Handle::from_path(path).ok();
        file.read_to_end(&mut bytes).ok()?;
        (is_free && is_current && hash(SaveFile::json_in(&bytes)?) == *seen).then_some((path, file))
    }

    fn write(&mut self, game: &str, json: &[u8]) -> Result<PathBuf, Report> {
        let path = if let Some((path, _lock)) = self.lock_if_unchanged() {
            write(path, json).map(|()| path.to_owned())?
        } else {
            self.deliberate = None;
            let path = saves::claim_name(game)?;
            write(&path, json).inspect_err(|_| _ = saves::delete(&path))?;
            path
        };
        Ok(self.seen.insert((path, hash(json))).0.clone())
    }
}

impl<G: Game> Saver<G> for SaveSlot {
    fn start_over(&mut self) {
        *self.own_file() = OwnFile::default();
    }

    fn save(
        &mut self,
        game: &History<G>,
        language: Language,
        path: Option<&Path>,
    ) -> Result<PathBuf, Report> {
        let json = Save::of(game, language, self.scoring.clone()).into_bytes();
        let path = if let Some(path) = path {
            self.write_named(path, json)?
        } else {
            let mut own = self.own_file();
            own.write(G::NAME, &json).inspect(|_| own.deliberate = Some(json))?
        };
        create_score_file(self.scoring.as_ref());
        Ok(path)
    }

    fn autosave(&mut self, game: &History<G>, language: Language) {
        let (save, own) = (Save::of(game, language, self.scoring.clone()), Arc::clone(&self.file));
        let failures = self.failures.as_ref().map(|(sender, _)| sender.clone());
        self.autosaves.run(move || {
            create_score_file(save.scores.as_ref());
            if let (json, Ok(mut own)) = (save.into_bytes(), own.lock()) {
                let failure = own.write(G::NAME, &json).err();
                let _ = failures.map(|failures| failures.send(failure));
            }
        });
    }

    fn take_failure(&mut self) -> Option<Report> {
        let (_, failures) = self.failures.as_ref()?;
        let wait =
            if std::mem::replace(&mut self.is_first_awaited, true) { Duration::ZERO } else { FIRST_WAIT };
        let failure = failures.recv_timeout(wait).into_iter().chain(failures.try_iter()).flatten().next()?;
        self.failures = None;
        Some(failure)
    }

    fn keep_as_last(&mut self, game: &History<G>, language: Language) -> Result<(), Report> {
        let Some(save) = Save::of_finished(game, language, self.scoring.clone()) else { return Ok(()) };
        write(&home::create_folder("")?.join(saves::LAST_GAME), &save.into_bytes())
    }

    fn discard_autosave(&mut self) {
        let own = self.own_file();
        let is_autosaved = own.seen.as_ref().map(|&(_, seen)| seen) != own.deliberate.as_deref().map(hash);
        if is_autosaved && let Some((path, _lock)) = own.lock_if_unchanged() {
            // If this fails, one more save is listed, and nothing is lost.
            let _ = own.deliberate.as_ref().map_or_else(|| saves::delete(path), |json| write(path, json));
        }
    }
}

fn write(path: &Path, json: &[u8]) -> Result<(), Report> {
    atomic::replace(path, Readers::Usual, |file| file.write_all(json))
}

fn score_file(scoring: Option<&Scoring>) -> Option<PathBuf> {
    super::scorebook::path_of(scoring?.file.clone()?)
}

/// `resume` trusts only a score file that exists.
fn create_score_file(scoring: Option<&Scoring>) {
    score_file(scoring).inspect(|scores| ScoreLog::create_if_missing(scores));
}

fn hash(json: &[u8]) -> u64 {
    let mut hasher = DefaultHasher::new();
    hasher.write(json);
    hasher.finish()
}
