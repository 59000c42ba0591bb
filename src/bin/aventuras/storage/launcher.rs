use std::path::{Path, PathBuf};

use super::recorder::RecordingFile;
use super::scorebook::ScoreOptions;
use super::slot::SaveSlot;
use crate::engine::recording::Argument;
use crate::engine::save::{Save, Scoring};
use crate::engine::{Clock, Dice, History, Language, Page, Seed, Wording};
use crate::files::Report;
use crate::session::{AnyGame, Host, Policy, Recorder, Running, SaveFile, Start};
use crate::system;

/// Starts games as the options that all games share ask, with the saves and recording that they need.
#[derive(Clone)]
pub struct Launcher {
    pub policy: Policy,
    /// Without one, each game draws its own.
    pub seed: Option<Seed>,
    /// A seed that the user didn't give is named if a script's game goes wrong.
    pub is_seed_given: bool,
    /// The user asked for this language, so it overrides a save's own.
    pub language: Option<Language>,
    /// The first game takes this, since a recording holds one game.
    pub record: Option<PathBuf>,
    /// Relative paths start here: in a replay, at the recording's folder.
    pub folder: PathBuf,
    /// What limits the searches of hints.
    pub clock: Clock,
    /// The `--expect` that a recording keeps.
    pub expect: Option<String>,
    /// A recording keeps `--strict` too.
    pub is_strict: bool,
    /// The game is on the full screen, whatever its policy lets it store.
    pub is_watched: bool,
    /// What `resume` was told about the score.
    pub scores: ScoreOptions,
}

/// A game that is about to start.
pub struct NewGame<G> {
    pub game: G,
    /// The dice of `Launcher::dice`, as any rolls that set the game up left them.
    pub dice: Dice,
    /// The words after the game's name on a command line that starts this same game.
    pub arguments: Vec<Argument>,
    pub scoring: Option<Scoring>,
}

impl Launcher {
    pub fn new(policy: Policy, seed: Option<Seed>, language: Option<Language>) -> Self {
        Self {
            policy,
            seed,
            is_seed_given: seed.is_some(),
            language,
            record: None,
            folder: PathBuf::new(),
            clock: system::clock(),
            expect: None,
            is_strict: false,
            is_watched: false,
            scores: ScoreOptions::default(),
        }
    }

    /// Tells where a path from the arguments leads.
    pub fn locate(&self, path: &Path) -> PathBuf {
        self.folder.join(path)
    }

    /// Makes fresh dice for a new game.
    pub fn dice(&self) -> Dice {
        Dice::new(self.seed.unwrap_or_else(system::random_seed))
    }

    pub fn start<G: Wording>(
        &mut self,
        new: NewGame<G>,
        host: impl Host<G> + 'static,
        page: &Page,
    ) -> Result<Box<dyn AnyGame>, Report> {
        let seed = new.dice.seed();
        let is_unseeded = !self.is_seed_given && self.policy == Policy::Pipe;
        let start = if is_unseeded { Start::Unseeded(seed) } else { Start::New };
        let recorder = self.recorder(G::NAME, new.arguments, Some(seed), page)?;
        Ok(self.run(
            History::new(new.game, new.dice),
            start,
            host,
            SaveSlot::new(new.scoring, None),
            recorder,
        ))
    }

    /// Restores a save, and turns the page to its language.
    pub fn restore<G: Wording>(&self, file: &SaveFile, page: &mut Page) -> Result<Save<G>, Report> {
        let save = file.restore()?;
        page.language = self.language.unwrap_or(save.language);
        Ok(save)
    }

    pub fn resume<G: Wording>(
        &mut self,
        file: &SaveFile,
        save: Save<G>,
        host: impl Host<G> + 'static,
        page: &Page,
    ) -> Result<Box<dyn AnyGame>, Report> {
        let recorder = self.recorder("resume", vec![Argument::Path(file.path().to_owned())], None, page)?;
        // A recording needs the save to stay as it is.
        let slot = SaveSlot::new(save.scores.clone(), recorder.is_none().then_some(file));
        Ok(self.run(save.into_history(), Start::Resumed, host, slot, recorder))
    }

    /// Opens a save with all its answers, even one that ended the game. It stores nothing.
    pub fn open_whole<G: Wording>(file: &SaveFile, page: &mut Page) -> Result<Box<dyn AnyGame>, Report> {
        let launcher = Self::new(Policy::Replay, None, None);
        let history = launcher.restore::<G>(file, page)?.into_whole_history();
        Ok(launcher.run(history, Start::Resumed, (), SaveSlot::new(None, None), None))
    }

    fn run<G: Wording>(
        &self,
        history: History<G>,
        start: Start,
        host: impl Host<G> + 'static,
        slot: SaveSlot,
        recorder: Option<Box<dyn Recorder>>,
    ) -> Box<dyn AnyGame> {
        let world = Scoring::world_of(slot.scoring.as_ref());
        let policy = if self.is_watched { Policy::Screen } else { self.policy };
        let mut running = Running::new(history, start, policy, world, self.clock);
        running.recorder = recorder;
        if self.policy.uses_files() {
            running.host = Box::new(host);
            running.saver = Some(Box::new(slot));
        }
        Box::new(running)
    }

    fn recorder(
        &mut self,
        game: &str,
        mut arguments: Vec<Argument>,
        seed: Option<Seed>,
        page: &Page,
    ) -> Result<Option<Box<dyn Recorder>>, Report> {
        let Some(path) = self.record.take() else { return Ok(None) };
        arguments.extend(self.expect.iter().flat_map(|outcome| ["--expect", outcome].map(Argument::from)));
        arguments.extend(self.is_strict.then(|| "--strict".into()));
        let mut file = RecordingFile::create(&path, game, arguments, seed, page)?;
        file.omits_refusals = self.is_strict && self.policy.keeps_progress();
        Ok(Some(Box::new(file)))
    }
}
