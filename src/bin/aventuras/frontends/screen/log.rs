//! What the game has said, with one turn for each key, so that an undo can take its words back too.

use std::collections::VecDeque;

use ratatui::layout::Rect;
use ratatui::text::Line;

use super::canvas::{Canvas, Columns, Theme};
use crate::engine::{Page, Tone};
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

/// Where a text rests that is not scrolled.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Rest {
    /// The newest line is at the foot.
    End,
    /// The last turn that has a heading is at the top, as a new page.
    Heading,
}

/// Whether there is more text on each side of what was drawn.
pub struct Overflow {
    pub above: bool,
    pub below: bool,
}

impl Log {
    /// Starts with what the game has said so far.
    pub fn retraced(session: &mut Session) -> Self {
        let mut blank = session.frame().response.page.clone();
        blank.clear();
        session
            .game()
            .map_or_else(Self::default, |game| Self::of_pages(&blank, |each| game.retrace(&blank, each)))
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

    /// Counts the rows of the page that rests at its heading.
    pub fn page_height(&self, theme: Theme, width: u16) -> usize {
        let (lines, _, heading) = self.lines(theme, width.into(), 0, Rest::Heading);
        lines.len() - heading
    }

    pub fn draw(&mut self, canvas: &mut Canvas<'_>, area: Rect, rest: Rest) -> Overflow {
        let height = usize::from(area.height);
        let (lines, newest, heading) =
            self.lines(canvas.theme, area.width.into(), height + 1 + self.scroll.min(0).unsigned_abs(), rest);
        let last_top = lines.len().saturating_sub(height);
        // The newest words are read from their start, even if they don't all fit.
        let resting = match rest {
            Rest::End => last_top.min(newest),
            Rest::Heading => last_top.min(newest).max(heading),
        };
        let top = resting.saturating_add_signed(self.scroll).min(last_top.max(resting));
        self.scroll = top as isize - resting as isize;
        canvas.lines(area, &lines[top..lines.len().min(top + height)]);
        Overflow { above: top > if rest == Rest::Heading { heading } else { 0 }, below: top < last_top }
    }

    /// Gives at least so many of the last rows, where the newest words start, and where the last heading is.
    fn lines(
        &self,
        theme: Theme,
        width: usize,
        wanted: usize,
        rest: Rest,
    ) -> (Vec<Line<'static>>, usize, usize) {
        let (mut lines, mut newest, mut heading) = (VecDeque::new(), None, None);
        for Turn { page, .. } in self.turns.iter().rev() {
            if lines.len() >= wanted && newest.is_some() && (heading.is_some() || rest == Rest::End) {
                break;
            }
            let is_old = newest.is_some() && (rest == Rest::End || heading.is_some());
            let own = theme.page(page, width);
            let first_words = own.iter().position(|line| line.columns() > 0);
            // It is counted from the end, since older rows are still to be put before it.
            let start = first_words.map(|row| lines.len() + own.len() - row);
            newest = newest.or(start);
            heading = heading.or(start.filter(|_| page.has_heading()));
            for line in own.into_iter().rev() {
                lines.push_front(if is_old {
                    theme.span(Tone::Aside, line.to_string()).into()
                } else {
                    line
                });
            }
        }
        let from_start = |from_end: Option<usize>| from_end.map_or(0, |rows| lines.len() - rows);
        let (newest, heading) = (from_start(newest), from_start(heading));
        (lines.into(), newest, heading)
    }
}
