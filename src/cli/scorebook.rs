//! The score file of a game that appends a line to one.

use std::path::Path;

use anyhow::Result;

use super::date::Date;
use super::note;
use super::options::ScoreOptions;
use super::session::Session;
use crate::console::Host;
use crate::console::saves::SaveFile;
use crate::engine::save::Scoring;
use crate::engine::{Outcome, Text, Wording, trim};
use crate::files::{self, Diagnostic, Ledger, Report, TextFile, home};

/// The folder of the default score files, inside the data folder.
pub const FOLDER: &str = "scores";

/// Where one game's score goes, if anywhere.
pub struct Scorebook {
    ledger: Option<Ledger>,
    scoring: Scoring,
    date: Option<Date>,
}

/// The world of a new game, as far as its scores go.
pub struct Setting<'a> {
    pub game: &'static str,
    pub label: Text,
    /// What it is read from. No score may be appended to one of these.
    pub files: Vec<&'a Path>,
}

impl Scorebook {
    /// The file that was given; else, at a terminal, the default one of this game and world.
    pub fn open(
        session: &Session<'_>,
        setting: Setting<'_>,
        file: Option<&Path>,
        date: Option<Date>,
    ) -> Result<Self, Report> {
        let ledger = match file {
            _ if session.is_replay() => None,
            Some(file) if setting.files.iter().any(|data| files::is_same_file(data, file)) => {
                let problem =
                    Diagnostic::error("not_scores", "the score file is one of the world's data files");
                return Err(problem.help("name another file, such as puntuaciones.txt").about(file));
            }
            Some(file) => Some(Ledger::open(file)?),
            None if session.console.is_terminal() => default_ledger(&setting),
            None => None,
        };
        let file =
            file.and_then(|file| std::path::absolute(file).ok()).filter(|file| file.to_str().is_some());
        Ok(Self { ledger, scoring: Scoring { world: setting.label, file }, date })
    }

    /// Plays on from a save. Saves get passed around, so the file that one names is used only if it is
    /// empty or holds scores.
    pub fn resume<G: Wording>(
        file: &SaveFile,
        options: &ScoreOptions,
        session: &mut Session<'_>,
        holds_scores: fn(&TextFile) -> bool,
    ) -> Result<Outcome>
    where
        Self: Host<G>,
    {
        let mut save = session.restore::<G>(file)?;
        let Scoring { world, file: named } = save.scores.take().unwrap_or_default();
        let setting = Setting { game: G::NAME, label: world.clone(), files: vec![file.path()] };
        let is_trusted = |file: &Path| {
            file.is_file()
                && Ledger::open(file).is_ok()
                && Ledger::read(file).is_ok_and(|text| trim(text.text()).is_empty() || holds_scores(&text))
        };
        let mut scorebook = match (options.scores.as_deref(), named.as_deref()) {
            (None, Some(named)) if !session.is_replay() && !is_trusted(named) => {
                let message =
                    "the save's score file is missing or holds no scores, so the default one is used";
                Diagnostic::warning("untrusted", message)
                    .help("--scores FILE names another")
                    .about(named)
                    .show();
                Self {
                    ledger: default_ledger(&setting),
                    scoring: Scoring { world, file: None },
                    date: options.date,
                }
            }
            (given, named) => Self::open(session, setting, given.or(named), options.date)?,
        };
        save.scores = Some(scorebook.scoring());
        session.resume(file, save, &mut scorebook)
    }

    /// For the game's saves.
    pub fn scoring(&self) -> Scoring {
        self.scoring.clone()
    }

    pub fn earlier(&self) -> Result<TextFile, Report> {
        self.ledger.as_ref().map_or_else(|| Ok(TextFile::new("", "")), |ledger| Ledger::read(ledger.path()))
    }

    /// Appends the line made for this date. If that fails, the line goes to stderr, so that it is not lost.
    pub fn append(&self, line: impl FnOnce(&str) -> String) -> Result<(), Report> {
        let Some(ledger) = &self.ledger else { return Ok(()) };
        let line = line(&self.date.unwrap_or_else(Date::today).to_string());
        ledger.append(&line).inspect_err(|_| note(&line))
    }
}

fn default_ledger(Setting { game, label, .. }: &Setting<'_>) -> Option<Ledger> {
    let world: String = label.chars().take(50).map(|c| if c.is_alphanumeric() { c } else { '-' }).collect();
    open_default(&format!("{game}-{world}"), Ledger::open)
}

/// Opens a file among the default scores. A data folder that can't be used is no reason not to play.
pub fn open_default<T>(name: &str, open: impl FnOnce(&Path) -> Result<T, Report>) -> Option<T> {
    let opened = home::create_folder(FOLDER).and_then(|folder| open(&folder.join(format!("{name}.txt"))));
    if let Err(report) = &opened {
        report.show();
        note("warning: this game's score will not be kept");
    }
    opened.ok()
}
