//! What the game has said, with one turn for each key, so that an undo can take its words back too.

use std::collections::VecDeque;

use crate::engine::Page;
use crate::session::Session;

/// Further back than this, undo takes one answer at a time and the log is blank.
const TURNS_KEPT: usize = 1000;

#[derive(Default)]
pub struct Log {
    turns: VecDeque<Turn>,
    /// The text is scrolled by this many rows from where it would rest.
    pub scroll: isize,
}

pub struct Turn {
    pub page: Page,
    /// How many answers the game accepted from the key.
    pub answers: usize,
}

impl Log {
    /// Starts with what the game has said so far.
    pub fn retraced(session: &mut Session) -> Self {
        let mut blank = session.frame().response.page.clone();
        blank.clear();
        let Some(game) = session.game() else { return Self::default() };
        let answers = game.answers().to_owned();
        Self::of_pages(&blank, |each| _ = game.retrace(&answers, &blank, each))
    }

    /// Takes a page for the start and one for each answer. The keys are not known, so an answer that says
    /// nothing counts as part of the next one's key.
    pub fn of_pages(blank: &Page, tell: impl FnOnce(&mut dyn FnMut(&Page))) -> Self {
        let (mut log, mut answers) = (Self::default(), 0);
        tell(&mut |page| {
            answers += usize::from(!log.turns.is_empty());
            if !page.text().is_empty() || log.turns.is_empty() {
                log.push(Turn { page: page.clone(), answers: std::mem::take(&mut answers) });
            }
        });
        log.push(Turn { page: blank.clone(), answers });
        log
    }

    pub fn push(&mut self, turn: Turn) {
        if self.turns.len() == TURNS_KEPT {
            self.turns.pop_front();
        }
        self.turns.push_back(turn);
        self.scroll = 0;
    }

    fn last_played(&self) -> Option<usize> {
        self.turns.iter().rposition(|turn| turn.answers > 0)
    }

    /// Counts the answers that an undo should take back.
    pub fn last_answers(&self) -> usize {
        self.last_played().map_or(1, |last| self.turns[last].answers)
    }

    pub fn take_back(&mut self) {
        self.turns.truncate(self.last_played().unwrap_or(0));
        self.scroll = 0;
    }

    /// Gives the oldest first.
    pub fn pages(&self) -> impl DoubleEndedIterator<Item = &Page> {
        self.turns.iter().map(|turn| &turn.page)
    }
}
