//! The full screen: the menu, and any turn-based game from the view that it gives.

mod canvas;
mod controller;
mod draw;
mod input;
mod keys;
mod log;
mod map;
mod menu;
mod points;
mod sections;
mod state;

use std::ops::ControlFlow;
use std::panic::{self, AssertUnwindSafe};

pub use controller::Exit;
pub use menu::{Menu, MenuEntry, Picked};
use terminput::KeyEvent;

use self::canvas::{Canvas, Theme};
use self::controller::Controller;
use self::input::{Input, Occurrence, Targets};
use super::Error;
use super::terminal::Surface;
use crate::engine::{Language, Tone, tr};
use crate::session::Session;

/// Nothing is laid out in a window with fewer columns or rows.
const SMALLEST: (u16, u16) = (56, 16);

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
            if let Some(picked) = menu.handle(input, &mut is_deleting) {
                return Ok(picked);
            }
        }
    }

    /// Plays until the player leaves. However that comes about, the game is then saved or scored.
    pub fn play(&mut self, session: &mut Session) -> Result<Exit, Error> {
        let played =
            panic::catch_unwind(AssertUnwindSafe(|| self.take_turns(session))).unwrap_or_else(|_| {
                session.recover();
                Err(Error::Panic)
            });
        if session.is_open() {
            session.interrupt();
        }
        played
    }

    fn take_turns(&mut self, session: &mut Session) -> Result<Exit, Error> {
        let Some(mut controller) = Controller::new(session) else { return Ok(Exit::Back) };
        loop {
            let (input, key) = self.ask(|canvas| draw::game(canvas, &mut controller.state))?;
            // No input is known to cause a panic, so the tests of a debug build ask for one.
            debug_assert!(
                key.is_none_or(|key| key.code != terminput::KeyCode::F(24)),
                "a test asked for this panic"
            );
            if let ControlFlow::Break(exit) = controller.handle(input, key) {
                return Ok(exit);
            }
        }
    }

    /// Draws, and sleeps until a key or a click comes.
    fn ask(&mut self, mut paint: impl FnMut(&mut Canvas<'_>)) -> Result<(Input, Option<KeyEvent>), Error> {
        loop {
            let targets = self.draw(&mut paint);
            let occurrence = loop {
                if let Some(occurrence) = input::interpret(&self.surface.wait(None), &targets) {
                    break occurrence;
                }
            };
            match occurrence {
                Occurrence::Signal(signal) => return Err(Error::Signal(signal.0)),
                // A player who can't see the game may still leave it.
                Occurrence::Input(input, key) if self.fits() || input == Input::Escape => {
                    return Ok((input, key));
                }
                Occurrence::Input(..) | Occurrence::Redraw => {}
            }
        }
    }

    fn fits(&self) -> bool {
        self.surface.area().width >= SMALLEST.0 && self.surface.area().height >= SMALLEST.1
    }

    fn draw(&mut self, paint: impl FnOnce(&mut Canvas<'_>)) -> Targets {
        let (theme, fits, mut targets) =
            (Theme { has_colour: self.has_colour, language: self.language }, self.fits(), Targets::new());
        self.surface.draw(|buffer| {
            let (area, (columns, rows)) = (buffer.area, SMALLEST);
            let mut canvas = Canvas { buffer, theme, targets: Targets::new() };
            if fits {
                paint(&mut canvas);
            } else {
                let plea = tr!(
                    theme.language,
                    "Agranda la ventana hasta {columns}×{rows}. Esc sale.",
                    "Enlarge the window to {columns}×{rows}. Esc leaves."
                );
                canvas.lines(area, &theme.paragraph(Tone::Normal, &plea, area.width.into()));
            }
            targets = canvas.targets;
        });
        targets
    }
}
