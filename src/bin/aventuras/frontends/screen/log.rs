//! Wraps and scrolls the log.

use std::collections::VecDeque;

use ratatui::layout::Rect;
use ratatui::text::Line;

use super::canvas::{Canvas, Columns, Theme};
use crate::engine::Tone;
use crate::screen::Log;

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

/// Counts the rows of the page that rests at its heading.
pub fn page_height(log: &Log, theme: Theme, width: u16) -> usize {
    let (lines, _, heading) = lines(log, theme, width.into(), 0, Rest::Heading);
    lines.len() - heading
}

pub fn draw(log: &mut Log, canvas: &mut Canvas<'_>, area: Rect, rest: Rest) -> Overflow {
    let height = usize::from(area.height);
    let (lines, newest, heading) =
        lines(log, canvas.theme, area.width.into(), height + 1 + log.scroll.min(0).unsigned_abs(), rest);
    let last_top = lines.len().saturating_sub(height);
    // The newest words are read from their start, even if they don't all fit.
    let resting = match rest {
        Rest::End => last_top.min(newest),
        Rest::Heading => last_top.min(newest).max(heading),
    };
    let top = resting.saturating_add_signed(log.scroll).min(last_top.max(resting));
    log.scroll = top as isize - resting as isize;
    canvas.lines(area, &lines[top..lines.len().min(top + height)]);
    Overflow { above: top > if rest == Rest::Heading { heading } else { 0 }, below: top < last_top }
}

/// Gives at least `wanted` of the last rows, the row of the newest words, and the row of the last heading.
fn lines(
    log: &Log,
    theme: Theme,
    width: usize,
    wanted: usize,
    rest: Rest,
) -> (Vec<Line<'static>>, usize, usize) {
    let (mut lines, mut newest, mut heading) = (VecDeque::new(), None, None);
    for page in log.pages().rev() {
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
            lines.push_front(if is_old { theme.span(Tone::Aside, line.to_string()).into() } else { line });
        }
    }
    let from_start = |from_end: Option<usize>| from_end.map_or(0, |rows| lines.len() - rows);
    let (newest, heading) = (from_start(newest), from_start(heading));
    (lines.into(), newest, heading)
}
