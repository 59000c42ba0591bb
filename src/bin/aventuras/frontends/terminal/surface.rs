//! The whole window, to draw ratatui's buffers on.
//!
//! It drives ratatui's backend itself: ratatui's `Terminal` asks for the size on every frame, and
//! panics when it is dropped after a hang-up.

use std::io::{self, BufWriter, Stdout};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, RecvTimeoutError};
use std::time::{Duration, Instant};

use ratatui::backend::{Backend, CrosstermBackend};
use ratatui::buffer::{Buffer, Cell, CellWidth};
use ratatui::crossterm::style::{Print, force_color_output};
use ratatui::crossterm::{cursor, execute, queue};
use ratatui::layout::{Position, Rect, Size};
use terminput::{MouseEvent, MouseEventKind};

use super::event::{Event, Signal, control};
use super::handle::Terminal;
use super::modes::Mode;

/// No more of a window than this is used.
const LARGEST: Size = Size::new(1000, 300);

/// Work that ends within this time takes no key, so what is typed ahead of it is kept.
const PATIENCE: Duration = Duration::from_millis(200);

/// Longer work is looked at this often, between waits for a key.
const GLANCE: Duration = Duration::from_millis(20);

/// Where the terminal's own cursor rests, which input methods and braille displays follow.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cursor {
    /// A visible cursor, where the next letter will go.
    Caret(Position),
    /// A hidden cursor, since the selection is drawn already.
    Selection(Position),
}

pub struct Surface {
    backend: CrosstermBackend<BufWriter<Stdout>>,
    shown: Buffer,
    next: Buffer,
    cursor: Option<Cursor>,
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
        let mut surface = Self { backend, shown, next, cursor: None, is_gone: false, terminal };
        surface.invalidate();
        Ok(surface)
    }

    pub fn area(&self) -> Rect {
        self.shown.area
    }

    /// Has a blank buffer painted, and sends the cells that differ from the last frame.
    pub fn draw(&mut self, paint: impl FnOnce(&mut Buffer) -> Option<Cursor>) {
        self.next.reset();
        let cursor = paint(&mut self.next);
        self.is_gone |= self.send(cursor).is_err();
        self.cursor = cursor;
        std::mem::swap(&mut self.shown, &mut self.next);
    }

    fn send(&mut self, cursor: Option<Cursor>) -> io::Result<()> {
        let mut changes = self.shown.diff(&self.next);
        if changes.is_empty() && cursor == self.cursor {
            return Ok(());
        }
        // Terminals give an emoji one column or two. Its second cell is cleared first, since the backend would
        // write it wherever the emoji left the cursor, and shift the rest of the row.
        for at in 1..changes.len() {
            let ((x, y, cell), (next_x, next_y, _)) = (changes[at - 1], changes[at]);
            if (next_x, next_y) == (x + 1, y) && cell.cell_width() > 1 {
                changes.swap(at - 1, at);
            }
        }
        if let Some(Cursor::Caret(_)) = self.cursor {
            queue!(self.backend, cursor::Hide)?;
        }
        self.backend.draw(changes.into_iter())?;
        match cursor {
            Some(Cursor::Caret(at)) => queue!(self.backend, cursor::MoveTo(at.x, at.y), cursor::Show)?,
            Some(Cursor::Selection(at)) => queue!(self.backend, cursor::MoveTo(at.x, at.y))?,
            None => {}
        }
        Backend::flush(&mut self.backend)
    }

    pub fn ring(&mut self) {
        self.is_gone |= execute!(self.backend, Print('\x07')).is_err();
    }

    /// Sleeps until something happens. After `Resized` and `Resumed`, the caller must draw again.
    pub fn wait(&mut self, deadline: Option<Instant>) -> Event {
        let event = if self.is_gone { Event::Signal(Signal::HANG_UP) } else { self.terminal.wait(deadline) };
        let event = match event {
            // Ctrl-L draws over whatever another program has written.
            Event::Key(key) if control(key) == Some('l') => Event::Resized,
            other => other,
        };
        if matches!(event, Event::Resized | Event::Resumed) {
            self.invalidate();
        }
        event
    }

    /// Runs work that watches a flag, which any key, click or signal sets. The keys have no other effect.
    pub fn stop_on_key<T>(&mut self, stop: &AtomicBool, work: impl FnOnce() -> T) -> Result<T, Signal> {
        let mut signal = None;
        let (working, done) = mpsc::channel::<()>();
        let watch = |surface: &mut Self, signal: &mut Option<Signal>, done: mpsc::Receiver<()>| {
            let mut wait = PATIENCE;
            while signal.is_none() && done.recv_timeout(wait) == Err(RecvTimeoutError::Timeout) {
                wait = Duration::ZERO;
                match surface.wait(Some(Instant::now() + GLANCE)) {
                    Event::Signal(caught) => *signal = Some(caught),
                    Event::Key(_) | Event::Mouse(MouseEvent { kind: MouseEventKind::Down(_), .. }) => {}
                    _ => continue,
                }
                stop.store(true, Ordering::Relaxed);
            }
        };
        let result = std::thread::scope(|scope| {
            scope.spawn(|| watch(self, &mut signal, done));
            let _working = working;
            work()
        });
        stop.store(false, Ordering::Relaxed);
        signal.map_or(Ok(result), Err)
    }

    /// Changes the terminal's mode for a while. What is printed in `Mode::Raw` outlasts the program.
    pub fn in_mode<T>(&mut self, mode: Mode, work: impl FnOnce(&mut Self) -> T) -> T {
        self.set_mode(mode);
        let result = work(self);
        self.set_mode(Mode::FullScreen);
        result
    }

    fn set_mode(&mut self, mode: Mode) {
        self.is_gone |= self.terminal.set_mode(mode).is_err();
        if mode != Mode::Raw {
            self.invalidate();
        }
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
