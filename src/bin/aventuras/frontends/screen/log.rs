//! Wraps and scrolls the log.

use std::collections::VecDeque;

use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::text::Line;

use super::canvas::{Canvas, Columns, Theme};
use crate::engine::Tone;
use crate::screen::{Input, Log, State};

/// Where a text rests that is not scrolled.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Rest {
    /// The newest line is at the foot.
    End,
    /// The last turn that has a heading is at the top, as a new page.
    Heading,
}

/// Counts the rows of the page that rests at its heading, and the earlier ones that have been scrolled into sight.
pub fn page_height(log: &Log, theme: Theme, width: u16) -> usize {
    let earlier = log.scroll.min(0).unsigned_abs();
    let (page, _, heading) = lines(log, theme, width.into(), 0, Rest::Heading);
    let wanted = page.len() - heading + earlier;
    wanted.min(lines(log, theme, width.into(), wanted, Rest::Heading).0.len())
}

/// Draws the log in a box, with any notice at its foot.
pub fn draw(canvas: &mut Canvas<'_>, frame: Rect, state: &mut State, rest: Rest) {
    let (theme, inner, log) = (canvas.theme, canvas.frame(frame, ""), &mut state.log);
    let notice = state.notice.as_ref().map_or(Vec::new(), |notice| theme.page(notice, inner.width.into()));
    let [area, foot] =
        Layout::vertical([Constraint::Fill(1), Constraint::Length(notice.len() as u16)]).areas(inner);
    let height = usize::from(area.height);
    let (lines, newest, heading) =
        lines(log, theme, area.width.into(), height + 1 + log.scroll.min(0).unsigned_abs(), rest);
    let (first_top, last_top) =
        (if rest == Rest::Heading { heading } else { 0 }, lines.len().saturating_sub(height));
    // The newest words are read from their start, even if they don't all fit.
    let resting = last_top.min(newest).max(first_top);
    let top = resting.saturating_add_signed(log.scroll).min(last_top.max(resting));
    log.scroll = top as isize - resting as isize;
    canvas.lines(area, &lines[top..]);
    canvas.lines(foot, &notice);
    state.next_page = if top < last_top { (height as isize - 1).max(1) } else { 0 };
    if top > first_top {
        canvas.on_border(frame, frame.y, theme.span(Tone::Aside, theme.language.pick("↑ RePág", "↑ PgUp")));
    }
    if top < last_top {
        let page_down = theme.span(Tone::Title, theme.language.pick("↓ AvPág: más", "↓ PgDn: more"));
        canvas.on_border(frame, frame.bottom() - 1, if state.is_typing() { page_down } else { theme.more() });
        canvas.targets.push((frame, Input::Scroll(state.next_page)));
    }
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
