//! The full screen: the menu, and any turn-based game from the view that it gives.

mod canvas;
mod controller;
mod draw;
#[cfg(test)]
mod in_process;
mod input;
mod keys;
mod log;
mod looking_back;
mod map;
mod menu;
mod points;
mod sections;
mod state;

use std::ops::ControlFlow;
use std::panic::{self, AssertUnwindSafe};
use std::sync::atomic::{AtomicBool, Ordering};

pub use controller::Exit;
#[cfg(test)]
pub use in_process::InProcess;
pub use menu::{Menu, MenuEntry, Picked};
use ratatui::buffer::Buffer;
use ratatui::layout::Rect;

use self::canvas::{Canvas, Theme};
use self::controller::Controller;
use self::input::{Input, Targets};
use self::state::Mode;
use super::Error;
use super::terminal::{Cursor, Event, Surface};
use crate::engine::{Clock, Language, Tone, tr};
use crate::session::{AnyGame, Session};
use crate::system;

/// Nothing is laid out in a window with fewer columns or rows.
const SMALLEST: (u16, u16) = (56, 16);

static STOP_THINKING: AtomicBool = AtomicBool::new(false);

/// A game on the full screen searches by this clock, so that a key can stop its hints.
pub const CLOCK: Clock =
    Clock::Real { now: system::elapsed, is_interrupted: || STOP_THINKING.load(Ordering::Relaxed) };

pub struct Screen {
    pub surface: Surface,
    pub has_colour: bool,
    pub language: Language,
}

impl Screen {
    pub fn open(language: Language, has_colour: bool) -> Result<Self, Error> {
        Ok(Self { surface: Surface::open().map_err(Error::Input)?, has_colour, language })
    }

    /// Shows a menu until something is picked.
    pub fn choose(&mut self, menu: &mut Menu) -> Result<Picked, Error> {
        let mut is_deleting = false;
        loop {
            let (input, _) = self.ask(|canvas| menu.draw(canvas, is_deleting))?;
            if let Some(picked) = menu.handle(input, &mut is_deleting, self.language) {
                return Ok(picked);
            }
        }
    }

    /// Plays until the player leaves. However that comes about, the game is then saved or scored.
    pub fn play(&mut self, session: &mut Session) -> Result<Exit, Error> {
        let played =
            panic::catch_unwind(AssertUnwindSafe(|| self.take_turns(session))).unwrap_or_else(|_| {
                session.game().into_iter().for_each(AnyGame::recover);
                Err(Error::Panic)
            });
        if session.game().is_some() || session.is_in_lobby() {
            session.interrupt();
        }
        played
    }

    fn take_turns(&mut self, session: &mut Session) -> Result<Exit, Error> {
        let Some(mut controller) = Controller::new(session) else { return Ok(Exit::Back) };
        loop {
            let flow = if let Mode::Thinking(command) = controller.state.mode {
                self.draw(|canvas| draw::game(canvas, &mut controller.state));
                let hinted = self.surface.stop_on_key(&STOP_THINKING, || controller.command(command));
                hinted.map_err(|signal| Error::Signal(signal.0))?
            } else {
                let (input, event) = self.ask(|canvas| draw::game(canvas, &mut controller.state))?;
                // No input is known to cause a panic, so the tests of a debug build ask for one.
                debug_assert!(
                    event != Event::Key(terminput::KeyCode::F(24).into()),
                    "a test asked for this panic"
                );
                controller.handle(input, &event)
            };
            if let ControlFlow::Break(exit) = flow {
                return Ok(exit);
            }
            controller.session.autosave();
        }
    }

    /// Draws, and sleeps until a key or a click comes.
    fn ask(&mut self, mut paint: impl FnMut(&mut Canvas<'_>)) -> Result<(Input, Event), Error> {
        let mut targets = self.draw(&mut paint);
        loop {
            let event = self.surface.wait(None);
            match (input::interpret(&event, &targets), event) {
                (_, Event::Signal(signal)) => return Err(Error::Signal(signal.0)),
                (_, Event::Resized | Event::Resumed) => targets = self.draw(&mut paint),
                // A player who can't see the game may still leave it.
                (Some(input), event) if fits(self.surface.area()) || input == Input::Escape => {
                    return Ok((input, event));
                }
                _ => {}
            }
        }
    }

    fn draw(&mut self, paint: impl FnOnce(&mut Canvas<'_>)) -> Targets {
        let theme = Theme { has_colour: self.has_colour, language: self.language };
        let mut targets = Targets::new();
        self.surface.draw(|buffer| {
            let cursor;
            (targets, cursor) = paint_window(buffer, theme, paint);
            cursor
        });
        targets
    }
}

fn fits(area: Rect) -> bool {
    area.width >= SMALLEST.0 && area.height >= SMALLEST.1
}

/// Paints a window, or asks for a larger one.
fn paint_window(
    buffer: &mut Buffer,
    theme: Theme,
    paint: impl FnOnce(&mut Canvas<'_>),
) -> (Targets, Option<Cursor>) {
    let (area, (columns, rows)) = (buffer.area, SMALLEST);
    let mut canvas = Canvas { buffer, theme, targets: Targets::new(), cursor: None };
    if fits(area) {
        paint(&mut canvas);
    } else {
        let request = tr!(
            theme.language,
            "Agranda la ventana hasta {columns}×{rows}. Esc sale.",
            "Enlarge the window to {columns}×{rows}. Esc leaves."
        );
        canvas.lines(area, &theme.paragraph(Tone::Normal, &request, area.width.into()));
    }
    (canvas.targets, canvas.cursor)
}
