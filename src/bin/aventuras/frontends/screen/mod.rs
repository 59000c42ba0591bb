//! The full screen: the menu, and any turn-based game from the view that it gives.

mod canvas;
mod draw;
#[cfg(test)]
mod in_process;
mod input;
mod log;
mod map;
mod menu;
mod sections;

use std::ops::ControlFlow;
use std::panic::{self, AssertUnwindSafe};
use std::sync::atomic::{AtomicBool, Ordering};

#[cfg(test)]
pub use in_process::InProcess;
pub use menu::{Menu, MenuEntry, Picked};
use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use tui_input::Input as TextInput;

use self::canvas::{Canvas, Theme};
use self::input::Targets;
use super::terminal::{Cursor, Event, Surface};
use super::{Error, editor};
use crate::engine::{Clock, Language, Tone, tr};
pub use crate::screen::Exit;
use crate::screen::{Input, Mode, State};
use crate::session::{AnyGame, Session};
use crate::system;

/// Nothing is laid out in a window with fewer columns or rows.
const SMALLEST: (u16, u16) = (56, 16);

/// No field takes more characters.
const LONGEST_ANSWER: usize = 200;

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
        let Some(mut state) = State::open(session) else { return Ok(Exit::Back) };
        let mut text = TextInput::default();
        loop {
            if text.value() != state.text {
                text.reset();
            }
            let flow = if let Mode::Thinking(_) = state.mode {
                self.draw(|canvas| draw::game(canvas, &mut state));
                let hinted = self.surface.stop_on_key(&STOP_THINKING, || state.think(session));
                hinted.map_err(|signal| Error::Signal(signal.0))?
            } else {
                let (input, event) = self.ask(|canvas| draw::game(canvas, &mut state))?;
                // No input is known to cause a panic, so the tests of a debug build ask for one.
                debug_assert!(
                    event != Event::Key(terminput::KeyCode::F(24).into()),
                    "a test asked for this panic"
                );
                if state.is_text(input) {
                    editor::edit(&mut text, &event, |text| text.chars().count() <= LONGEST_ANSWER);
                    (state.text, state.caret) = (text.value().to_owned(), text.cursor());
                }
                state.handle(session, input)
            };
            if let ControlFlow::Break(exit) = flow {
                return Ok(exit);
            }
            session.autosave();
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
