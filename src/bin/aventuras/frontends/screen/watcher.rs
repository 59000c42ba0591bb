//! A game that is loaded again when its files change.

use ratatui::layout::Rect;

use super::SMALLEST;
use super::canvas::Canvas;
use crate::engine::Page;
use crate::session::Session;

/// The panel takes no more rows than this.
const TALLEST: u16 = 5;

pub trait Watcher {
    /// Tells whether the files or the panel have changed.
    fn has_news(&mut self) -> bool;

    /// Replaces the session if its files have changed and still load, and tells whether it did.
    fn reload(&mut self, session: &mut Session) -> bool;

    /// Gives what stands under the game.
    fn panel(&self) -> Page;
}

/// Draws the panel at the foot of the window, and has the rest painted as if it were the whole.
pub fn draw(canvas: &mut Canvas<'_>, panel: Option<&Page>, paint: impl FnOnce(&mut Canvas<'_>)) {
    let Some(panel) = panel else { return paint(canvas) };
    let window = canvas.buffer.area;
    let mut lines = canvas.theme.page(panel, usize::from(window.width - 2));
    let height = lines.len().min((window.height - SMALLEST.1).clamp(1, TALLEST).into()) as u16;
    if lines.len() > height.into() && height > 1 {
        lines[usize::from(height) - 1] =
            panel.language.pick("… `check` dice el resto.", "… `check` tells the rest.").into();
    }
    canvas.buffer.resize(Rect { height: window.height - height, ..window });
    paint(canvas);
    canvas.buffer.resize(window);
    canvas.lines(Rect::new(1, window.height - height, window.width - 2, height), &lines);
}
