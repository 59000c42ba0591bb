//! The score file of a game that appends a line to one.

use std::cell::Cell;
use std::ffi::OsString;
use std::path::{Path, PathBuf};

use super::launcher::Launcher;
use crate::disk::{self, ScoreLog, home};
use crate::engine::save::{Attempt, Scoring, StoredPath, WorldLabel};
use crate::engine::{Date, Wording, trim};
use crate::files::{Diagnostic, Report, TextFile};
use crate::session::{Host, Opening, Policy, Response, SaveFile};
use crate::system;

/// The folder of the default score files, inside the data folder.
pub const FOLDER: &str = "scores";

/// Each score is an object, whose fields are the columns of a table. A file may hold millions.
pub type Scores<'a> = Box<dyn Iterator<Item = serde_json::Value> + 'a>;

/// Where one game's score goes, if anywhere.
pub struct Scorebook {
    log: Option<ScoreLog>,
    scoring: Scoring,
    date: Option<Date>,
    appended: Cell<Option<String>>,
    pub policy: Policy,
}

#[derive(Clone, Default, clap::Args)]
pub struct ScoreOptions {
    /// The score file
    #[arg(long, value_name = "FILE")]
    pub scores: Option<PathBuf>,
    /// The date on the score line [default: today]
    #[arg(long, value_name = "YYYY-MM-DD")]
    pub date: Option<Date>,
}

/// The world of a new game, as far as its scores go.
pub struct ScoredWorld<'a> {
    pub game: &'static str,
    pub label: WorldLabel,
    /// The world is read from these, so no score may be appended to one.
    pub files: Vec<&'a Path>,
}

impl Scorebook {
    /// Opens the file that was given, or else the world's default one if the policy keeps progress.
    pub fn open(
        world: ScoredWorld<'_>,
        options: &ScoreOptions,
        policy: Policy,
        response: &mut Response,
    ) -> Result<Self, Report> {
        let file = options.scores.as_deref();
        let log = match file {
            _ if !policy.uses_files() => None,
            Some(file) if world.files.iter().any(|data| disk::is_same_file(data, file)) => {
                let problem =
                    Diagnostic::error("not_scores", "the score file is one of the world's data files");
                return Err(problem.help("name another file, such as puntuaciones.txt").about(file));
            }
            Some(file) => Some(ScoreLog::open(file)?),
            None if policy.keeps_progress() => {
                let path = home::create_folder(FOLDER)
                    .map(|folder| folder.join(file_name(world.game, &world.label)));
                // A data folder that can't be used is no reason not to play.
                let warn = |report| {
                    response.warn(report);
                    response.notes.push("warning: this game's score will not be kept".to_owned());
                };
                path.and_then(|path| ScoreLog::open(&path)).map_err(warn).ok()
            }
            None => None,
        };
        let file = file.and_then(|file| std::path::absolute(file).ok()).map(stored_path);
        let date = world.label.date().filter(|_| policy.keeps_progress());
        let attempt = date.map(|date| Attempt { on_time: date == system::today(), undos: 0 });
        Ok(Self {
            log,
            scoring: Scoring { world: world.label, file, attempt },
            date: options.date,
            appended: Cell::default(),
            policy,
        })
    }

    /// Plays on from a save. Saves get passed around, so the file that one names is used only if it is
    /// empty or holds scores.
    pub fn resume<G: Wording, H: Host<G> + From<Self> + 'static>(
        file: &SaveFile,
        mut launcher: Launcher,
        response: &mut Response,
        scores: fn(&TextFile) -> Scores<'_>,
    ) -> Result<Opening, Report> {
        let mut save = launcher.restore::<G>(file, &mut response.page)?;
        let Scoring { world: label, file: named, attempt } = save.scores.take().unwrap_or_default();
        let world = ScoredWorld { game: G::NAME, label, files: vec![file.path()] };
        let is_trusted = |file: &Path| {
            file.is_file()
                && ScoreLog::open(file).is_ok()
                && ScoreLog::read(file)
                    .is_ok_and(|text| trim(text.text()).is_empty() || scores(&text).next().is_some())
        };
        let (mut options, mut policy) = (launcher.scores.clone(), launcher.policy);
        match named.and_then(path_of).filter(|_| options.scores.is_none()) {
            Some(named) if policy.uses_files() && !is_trusted(&named) => {
                let message =
                    "the save's score file is missing or holds no scores, so the default one is used";
                let warning = Diagnostic::warning("untrusted", message).help("--scores FILE names another");
                response.warn(warning.about(&named));
                policy = Policy::Terminal;
            }
            named => options.scores = options.scores.or(named),
        }
        let mut scorebook =
            Self { policy: launcher.policy, ..Self::open(world, &options, policy, response)? };
        if let Some(Attempt { on_time, undos }) = attempt {
            let now = scorebook.scoring.attempt.get_or_insert_default();
            (now.on_time, now.undos) = (now.on_time || on_time, undos);
        }
        save.scores = Some(scorebook.scoring());
        launcher.resume(file, save, H::from(scorebook), &response.page).map(Opening::Game)
    }

    /// Tells a save where the score will go.
    pub fn scoring(&self) -> Scoring {
        self.scoring.clone()
    }

    /// Reads the scores that a game opens with. The full screen leaves them to the menu.
    pub fn earlier(&self) -> Result<TextFile, Report> {
        self.log
            .as_ref()
            .filter(|_| self.policy != Policy::Screen)
            .map_or_else(|| Ok(TextFile::new("", "")), |log| ScoreLog::read(log.path()))
    }

    /// Appends the line made for this date. If that fails, the line becomes a note, so that it is not lost.
    pub fn append(&self, response: &mut Response, line: impl FnOnce(&str) -> String) -> Result<(), Report> {
        let Some(log) = &self.log else { return Ok(()) };
        let line = line(&self.date.unwrap_or_else(system::today).to_string());
        log.append(&line).inspect_err(|_| response.notes.push(line.clone()))?;
        self.appended.set(Some(line));
        Ok(())
    }

    /// Takes back the last line that was appended, unless another game's has followed it.
    pub fn take_back(&self) {
        self.log.as_ref().and_then(|log| log.take_back(&self.appended.take()?));
    }
}

fn stored_path(path: PathBuf) -> StoredPath {
    path.into_os_string().into_string().map_or_else(|native| serde_json::json!(native), StoredPath::String)
}

pub fn path_of(stored: StoredPath) -> Option<PathBuf> {
    match stored {
        StoredPath::String(text) => Some(text.into()),
        native => serde_json::from_value::<OsString>(native).ok().map(PathBuf::from),
    }
}

/// Reads a world's default score file, which is empty if there is none.
pub fn read_default(game: &str, label: &str) -> Option<TextFile> {
    ScoreLog::read(&home::folder(FOLDER).ok()?.join(file_name(game, label))).ok()
}

/// Names the file that the data folder keeps for a world or a book.
pub fn file_name(game: &str, label: &str) -> String {
    let world: String = label.chars().take(50).map(|c| if c.is_alphanumeric() { c } else { '-' }).collect();
    format!("{game}-{world}.txt")
}
