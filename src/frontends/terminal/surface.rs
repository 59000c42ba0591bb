//! The whole window, to draw ratatui's buffers on.
//!
//! It drives ratatui's backend itself: ratatui's `Terminal` asks for the size on every frame, and
//! panics when it is dropped after a hang-up.

use std::io::{self, BufWriter, Stdout};
use std::time::Instant;

use ratatui::backend::{Backend, CrosstermBackend};
use ratatui::buffer::{Buffer, Cell};
use ratatui::crossterm::style::force_color_output;
use ratatui::layout::{Rect, Size};

use super::event::{Event, Signal};
use super::handle::Terminal;
use super::modes::Mode;

/// No more of a window than this is used.
const LARGEST: Size = Size::new(1000, 300);

pub struct Surface {
    backend: CrosstermBackend<BufWriter<Stdout>>,
    shown: Buffer,
    next: Buffer,
    /// A write has failed, which `wait` reports as a hang-up.
    is_gone: bool,
    terminal: Terminal,
}

impl Surface {
    /// The caller has checked `Terminal::is_screen`.
    pub fn open() -> io::Result<Self> {
        // Whoever draws has already followed `NO_COLOR`, which `--color always` overrides.
        force_color_output(true);
        let mut terminal = Terminal::open()?;
        terminal.set_mode(Mode::FullScreen)?;
        // A frame goes out in one write, so that it is never seen half drawn.
        let backend = CrosstermBackend::new(BufWriter::with_capacity(1 << 18, io::stdout()));
        let (shown, next) = (Buffer::default(), Buffer::default());
        let mut surface = Self { backend, shown, next, is_gone: false, terminal };
        surface.invalidate();
        Ok(surface)
    }

    pub fn area(&self) -> Rect {
        self.shown.area
    }

    /// Has a blank buffer painted, and sends the cells that differ from the last frame.
    pub fn draw(&mut self, paint: impl FnOnce(&mut Buffer)) {
        self.next.reset();
        paint(&mut self.next);
        let changes = self.shown.diff(&self.next);
        let sent = if changes.is_empty() { Ok(()) } else { self.backend.draw(changes.into_iter()) };
        self.is_gone |= sent.and_then(|()| self.backend.flush()).is_err();
        std::mem::swap(&mut self.shown, &mut self.next);
    }

    /// Sleeps until something happens. After `Resized` and `Resumed`, the caller must draw again.
    pub fn wait(&mut self, deadline: Option<Instant>) -> Event {
        let event = if self.is_gone { Event::Signal(Signal::HANG_UP) } else { self.terminal.wait(deadline) };
        if matches!(event, Event::Resized | Event::Resumed) {
            self.invalidate();
        }
        event
    }

    /// Leaves the full screen for a moment, so that what is printed can be read after the program ends.
    pub fn on_main_screen<T>(&mut self, print: impl FnOnce() -> T) -> T {
        self.is_gone |= self.terminal.set_mode(Mode::Raw).is_err();
        let result = print();
        self.is_gone |= self.terminal.set_mode(Mode::FullScreen).is_err();
        self.invalidate();
        result
    }

    /// Takes up the window's size, and has the next frame drawn whole.
    fn invalidate(&mut self) {
        let size = Terminal::size();
        let area = Rect::new(0, 0, size.width.min(LARGEST.width), size.height.min(LARGEST.height));
        if area.as_size() != size {
            // No frame will cover the rest of so large a window.
            self.is_gone |= self.backend.clear().is_err();
        }
        // No frame holds this symbol, so every cell will differ.
        (self.shown, self.next) = (Buffer::filled(area, Cell::new("\u{fffe}")), Buffer::empty(area));
    }
}
