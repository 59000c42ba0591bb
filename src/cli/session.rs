//! One run at the console: what every game's command needs and none should write again.

use std::path::{Path, PathBuf};

use anyhow::Result;

use super::note;
use super::options::GameOptions;
use crate::console::saves::{SaveFile, Saver};
use crate::console::{self, Console, Host, Recorder, Sitting, Start};
pub use crate::engine::recording::Argument;
use crate::engine::recording::Header;
use crate::engine::save::{Save, Scoring};
use crate::engine::{Dice, Language, Look, Outcome, Playthrough, Seed, Wording};
use crate::files::{Report, atomic, resolved};

pub struct Session<'a> {
    pub console: Console<'a>,
    seed: Option<Seed>,
    /// Asked for by the user, and so above a save's own.
    chosen_language: Option<Language>,
    /// Taken by the first game: a recording covers one.
    record: Option<PathBuf>,
    /// The folder of the recording that is being replayed. A replay touches no score, account or save.
    replay_folder: Option<PathBuf>,
}

/// A game that is about to start.
pub struct NewGame<G> {
    pub game: G,
    /// From `Session::dice`, after any rolls that set the game up.
    pub dice: Dice,
    /// What follows the game's name on a command line that starts this same game.
    pub arguments: Vec<Argument>,
    pub scoring: Option<Scoring>,
}

impl<'a> Session<'a> {
    pub fn live(options: &GameOptions) -> Result<Self> {
        let chosen_language = options.display.language.chosen()?;
        let console = Console::standard(options.display.settings(chosen_language.unwrap_or_default()));
        Ok(Self {
            console,
            seed: options.seed,
            chosen_language,
            record: options.record.clone(),
            replay_folder: None,
        })
    }

    pub fn replay(console: Console<'a>, seed: Seed, recording: &Path) -> Self {
        let (chosen_language, replay_folder) =
            (Some(console.language()), recording.parent().map(Path::to_owned));
        Self { console, seed: Some(seed), chosen_language, record: None, replay_folder }
    }

    pub fn is_replay(&self) -> bool {
        self.replay_folder.is_some()
    }

    /// Where a path from the arguments leads.
    pub fn locate(&self, path: &Path) -> PathBuf {
        self.replay_folder.as_ref().map_or_else(|| path.to_owned(), |folder| folder.join(path))
    }

    /// Shows the warnings of something that loaded, and gives it.
    pub fn heed<T>(&self, (loaded, warnings): (T, Report)) -> T {
        if !self.is_replay() {
            warnings.show();
        }
        loaded
    }

    /// Fresh dice for a new game.
    pub fn dice(&self) -> Dice {
        Dice::new(self.seed.unwrap_or_else(Seed::random))
    }

    pub fn play<G: Wording>(&mut self, new: NewGame<G>, host: &mut impl Host<G>) -> Result<Outcome> {
        let seed = new.dice.seed();
        let recorder = self.recorder(G::NAME, new.arguments, Some(seed))?;
        let saver = (!self.is_replay()).then(|| Saver::new(new.scoring, None));
        let playthrough = Playthrough::new(new.game, new.dice);
        let played = self.console.play(Sitting { playthrough, start: Start::New, recorder, saver }, host);
        let went_wrong =
            matches!(played, Ok(Outcome::Lost | Outcome::Quit) | Err(console::Error::InputEnded { .. }));
        if went_wrong && self.seed.is_none() && !self.console.is_terminal() {
            note("");
            note_seed(seed);
        }
        Ok(played?)
    }

    /// Restores a save, and takes up its language.
    pub fn restore<G: Wording>(&mut self, file: &SaveFile) -> Result<Save<G>> {
        let save = file.restore()?;
        self.console.page().language = self.chosen_language.unwrap_or(save.language);
        Ok(save)
    }

    pub fn resume<G: Wording>(
        &mut self,
        file: &SaveFile,
        save: Save<G>,
        host: &mut impl Host<G>,
    ) -> Result<Outcome> {
        let recorder = self.recorder("resume", vec![Argument::Path(file.path().to_owned())], None)?;
        // A recording needs the save to stay as it is.
        let slot = recorder.is_none().then_some(file.path());
        let saver = (!self.is_replay()).then(|| Saver::new(save.scores, slot));
        let playthrough = Playthrough::new(save.state, save.dice);
        Ok(self.console.play(Sitting { playthrough, start: Start::Resumed, recorder, saver }, host)?)
    }

    fn recorder(
        &mut self,
        game: &str,
        mut arguments: Vec<Argument>,
        seed: Option<Seed>,
    ) -> Result<Option<Recorder>> {
        let Some(path) = self.record.take() else { return Ok(None) };
        if self.console.page().look == Look::Plain {
            arguments.push("--plain".into());
        }
        let word = |argument| match argument {
            Argument::Word(word) => word,
            Argument::Path(target) => relative(&target, atomic::folder_of(&path)),
        };
        let arguments = arguments.into_iter().map(word).collect();
        let header = Header { game: game.to_owned(), arguments, language: self.console.language(), seed };
        Ok(Some(Recorder::create(&path, &header)?))
    }
}

pub fn note_seed(seed: Seed) {
    note(format_args!("note: to play this game again with the same dice, add --seed {seed}"));
}

/// With forward slashes, so that a recording moves between systems.
fn relative(target: &Path, folder: &Path) -> String {
    let target = resolved(target);
    let path = pathdiff::diff_paths(&target, resolved(folder)).unwrap_or(target);
    let path = path.to_string_lossy().replace(std::path::MAIN_SEPARATOR, "/");
    if path.is_empty() || path.starts_with('-') { format!("./{path}") } else { path }
}
