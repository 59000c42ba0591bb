use std::path::PathBuf;

/// What a player would lose by leaving now.
#[derive(Default)]
pub struct Progress {
    /// These were accepted since the game was started or resumed, and not undone.
    answers: usize,
    was_ever_saved: bool,
    /// This file holds the game as it stands.
    saved_in: Option<PathBuf>,
    /// The player has been told that the game as it stands can't be saved.
    is_warned: bool,
}

impl Progress {
    pub fn advance(&mut self) {
        (self.answers, self.saved_in, self.is_warned) = (self.answers + 1, None, false);
    }

    pub fn go_back(&mut self) {
        (self.answers, self.saved_in, self.is_warned) = (self.answers.saturating_sub(1), None, false);
    }

    pub fn saved(&mut self, path: PathBuf) {
        (self.was_ever_saved, self.saved_in) = (true, Some(path));
    }

    pub fn saved_in(&self) -> Option<PathBuf> {
        self.saved_in.clone()
    }

    pub fn is_blank(&self) -> bool {
        self.answers == 0 && !self.was_ever_saved
    }

    /// Gives true only the first time since the game last changed.
    pub fn warn_once(&mut self) -> bool {
        !std::mem::replace(&mut self.is_warned, true)
    }
}
