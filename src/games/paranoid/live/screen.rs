//! The terminal, taken over until this is dropped.
//!
//! It drives ratatui's backend itself: ratatui's `Terminal` asks for the size on every frame, and
//! panics when it is dropped after a hang-up.

use std::io::{self, BufWriter, Stdout};

use ratatui::backend::{Backend, CrosstermBackend};
use ratatui::buffer::{Buffer, Cell};
use ratatui::crossterm::event::{
    DisableFocusChange, EnableFocusChange, KeyboardEnhancementFlags, PopKeyboardEnhancementFlags,
    PushKeyboardEnhancementFlags,
};
use ratatui::crossterm::style::{ResetColor, force_color_output};
use ratatui::crossterm::terminal::{
    self, Clear, ClearType, DisableLineWrap, EnableLineWrap, EnterAlternateScreen, LeaveAlternateScreen,
};
use ratatui::crossterm::{cursor, execute, queue};
use ratatui::layout::{Rect, Size};

use crate::games::paranoid::view::SMALLEST;

/// The most of a window that is used.
const LARGEST: Size = Size::new(1000, 300);

pub struct Screen {
    backend: CrosstermBackend<BufWriter<Stdout>>,
    shown: Buffer,
    next: Buffer,
}

impl Screen {
    pub fn open() -> io::Result<Self> {
        // The palette has already followed `NO_COLOR`, which `--color always` overrides.
        force_color_output(true);
        terminal::enable_raw_mode()?;
        // A frame goes out in one write, so that it is never seen half drawn.
        let backend = CrosstermBackend::new(BufWriter::with_capacity(1 << 18, io::stdout()));
        let mut screen = Self { backend, shown: Buffer::default(), next: Buffer::default() };
        execute!(screen.backend, EnterAlternateScreen, cursor::Hide, DisableLineWrap, EnableFocusChange)?;
        // Asks for key releases. Terminals that have none ignore it, and Windows refuses it but sends them.
        let flags = KeyboardEnhancementFlags::DISAMBIGUATE_ESCAPE_CODES
            | KeyboardEnhancementFlags::REPORT_EVENT_TYPES;
        let _ = execute!(screen.backend, PushKeyboardEnhancementFlags(flags));
        screen.resize()?;
        Ok(screen)
    }

    pub fn area(&self) -> Rect {
        self.shown.area
    }

    /// Takes up the window's size, and has the next frame drawn whole.
    pub fn resize(&mut self) -> io::Result<Rect> {
        // A serial line or a bare pseudo-terminal gives no size.
        let size = Some(self.backend.size()?).filter(|&size| size != Size::ZERO).unwrap_or(SMALLEST);
        let area = Rect::new(0, 0, size.width.min(LARGEST.width), size.height.min(LARGEST.height));
        if area != self.area() {
            queue!(self.backend, Clear(ClearType::All))?;
        }
        // No frame holds this symbol, so every cell will differ.
        (self.shown, self.next) = (Buffer::filled(area, Cell::new("\u{fffe}")), Buffer::empty(area));
        Ok(area)
    }

    /// Sends only the cells that differ from the last frame.
    pub fn show(&mut self, draw: impl FnOnce(&mut Buffer)) -> io::Result<()> {
        draw(&mut self.next);
        let changes = self.shown.diff(&self.next);
        if !changes.is_empty() {
            self.backend.draw(changes.into_iter())?;
        }
        std::mem::swap(&mut self.shown, &mut self.next);
        self.backend.flush()
    }
}

impl Drop for Screen {
    fn drop(&mut self) {
        // These fail only if the terminal is gone.
        let _ = execute!(self.backend, PopKeyboardEnhancementFlags);
        let _ = execute!(
            self.backend,
            DisableFocusChange,
            EnableLineWrap,
            ResetColor,
            cursor::Show,
            LeaveAlternateScreen
        );
        let _ = terminal::disable_raw_mode();
    }
}
