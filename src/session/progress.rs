use std::path::PathBuf;

/// What a player would lose by leaving now.
#[derive(Default)]
pub struct Progress {
    /// How many were accepted since the game was started or resumed, and not undone.
    answers: usize,
    /// On the full screen, this many answers only name the hero, and are not worth a save.
    pub naming_answers: usize,
    was_ever_saved: bool,
    /// The file that holds the game as it stands.
    pub saved_in: Option<PathBuf>,
    /// The player has been told that the game as it stands can't be saved.
    is_warned: bool,
    /// The game has changed since it was last autosaved.
    has_changed: bool,
}

impl Progress {
    pub fn advance(&mut self) {
        self.change_to(self.answers + 1);
    }

    pub fn go_back(&mut self) {
        self.change_to(self.answers.saturating_sub(1));
    }

    /// Notes a change that is no answer.
    pub fn touch(&mut self) {
        self.change_to(self.answers);
    }

    fn change_to(&mut self, answers: usize) {
        (self.answers, self.saved_in, self.is_warned, self.has_changed) = (answers, None, false, true);
    }

    /// Gives true only the first time since the game last changed.
    pub fn take_change(&mut self) -> bool {
        std::mem::take(&mut self.has_changed)
    }

    pub fn saved(&mut self, path: PathBuf) {
        (self.was_ever_saved, self.saved_in) = (true, Some(path));
    }

    pub fn is_just_named(&self) -> bool {
        self.naming_answers > 0 && self.answers == 1
    }

    pub fn is_blank(&self) -> bool {
        self.answers <= self.naming_answers && !self.was_ever_saved
    }

    /// Gives true only the first time since the game last changed.
    pub fn warn_once(&mut self) -> bool {
        !std::mem::replace(&mut self.is_warned, true)
    }
}
