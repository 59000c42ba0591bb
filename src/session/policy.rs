/// Whether to save, score and record. It is chosen once, by how the answers arrive.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Policy {
    /// A person plays, so a game that is left is saved, and scores have a default file.
    Terminal,
    /// A person plays on the full screen, where an ending can be undone until they leave it.
    Screen,
    /// A script plays, so only the files that it names are written.
    Pipe,
    /// A recording plays, so no score, account or save is read or written.
    Replay,
}

impl Policy {
    /// Tells whether the game and its score are kept without being asked for.
    pub fn keeps_progress(self) -> bool {
        matches!(self, Self::Terminal | Self::Screen)
    }

    /// Tells whether scores, accounts and saves may be used at all.
    pub fn uses_files(self) -> bool {
        self != Self::Replay
    }
}
