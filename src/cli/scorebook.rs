use std::path::{Path, PathBuf};

use super::date::Date;
use super::note;
use super::options::ScoreOptions;
use super::session::Session;
use crate::engine::save::Scoring;
use crate::engine::{Text, trim};
use crate::files::{Diagnostic, Ledger, Report, TextFile, home};

/// The folder of the default score files, inside the data folder.
pub const FOLDER: &str = "scores";

/// Where one game's score goes, if anywhere.
pub struct Scorebook {
    ledger: Option<Ledger>,
    scoring: Scoring,
    date: Option<Date>,
}

impl Scorebook {
    /// The file that was given; else, at a terminal, the default one of this game and world.
    pub fn open(
        session: &Session<'_>,
        game: &str,
        world: Text,
        file: Option<&Path>,
        date: Option<Date>,
    ) -> Result<Self, Report> {
        let ledger = match file {
            _ if session.is_replay() => None,
            Some(file) => Some(Ledger::open(file)?),
            None if session.console.is_terminal() => default_ledger(game, &world),
            None => None,
        };
        let file = file.map(|file| std::path::absolute(file).unwrap_or_else(|_| file.to_owned()));
        Ok(Self {
            ledger,
            scoring: Scoring { world, file: file.filter(|file| file.to_str().is_some()) },
            date,
        })
    }

    /// Saves get passed around, so the file that one names is used only if it is empty or holds scores.
    pub fn resume(
        session: &Session<'_>,
        game: &str,
        saved: Option<&Scoring>,
        options: &ScoreOptions,
        holds_scores: impl Fn(&TextFile) -> bool,
    ) -> Result<Self, Report> {
        let world = saved.map(|saved| saved.world.clone()).unwrap_or_default();
        let named = saved.and_then(|saved| saved.file.as_deref()).filter(|_| !session.is_replay());
        let is_trusted = |file: &Path| {
            file.is_file()
                && Ledger::open(file).is_ok()
                && Ledger::read(file).is_ok_and(|text| trim(text.text()).is_empty() || holds_scores(&text))
        };
        match (options.scores.as_deref(), named) {
            (None, Some(file)) if !is_trusted(file) => {
                let message = "the save names this score file, which is missing or holds no scores; the default one is used";
                Diagnostic::warning("untrusted", message)
                    .help("--scores FILE names another")
                    .about(file)
                    .show();
                Ok(Self {
                    ledger: default_ledger(game, &world),
                    scoring: Scoring { world, file: None },
                    date: options.date,
                })
            }
            (given, named) => Self::open(session, game, world, given.or(named), options.date),
        }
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

/// A data folder that can't be written is no reason not to play.
fn default_ledger(game: &str, world: &str) -> Option<Ledger> {
    default_path(game, world)
        .and_then(|path| Ledger::open(&path))
        .inspect_err(|report| {
            report.show();
            note("warning: this game's score will not be kept");
        })
        .ok()
}

fn default_path(game: &str, world: &str) -> Result<PathBuf, Report> {
    let world: String = world.chars().take(50).map(|c| if c.is_alphanumeric() { c } else { '-' }).collect();
    Ok(home::create_folder(FOLDER)?.join(format!("{game}-{world}.txt")))
}

/// Names the default scores of a world that is read from this file: its name, and a hash of where it is.
pub fn world_label(name: &Path, file: &Path) -> Text {
    let file = file.canonicalize().unwrap_or_else(|_| file.to_owned());
    // FNV-1a, which unlike the standard hasher never changes.
    let hash = (file.to_string_lossy().bytes())
        .fold(0x811c_9dc5_u32, |hash, byte| (hash ^ u32::from(byte)).wrapping_mul(0x0100_0193));
    let name = name.canonicalize().unwrap_or_else(|_| name.to_owned());
    format!("{:.40}-{hash:08x}", name.file_stem().unwrap_or_default().to_string_lossy()).into()
}
