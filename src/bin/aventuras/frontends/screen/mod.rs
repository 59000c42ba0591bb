//! The full screen: the menu, and any turn-based game from the view that it gives.

mod calendar;
mod canvas;
mod draw;
#[cfg(test)]
mod in_process;
mod input;
mod log;
mod map;
mod menu;
mod sections;
mod tiles;
mod watcher;

use std::ops::ControlFlow;
use std::panic::{self, AssertUnwindSafe};
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant};

pub use calendar::Calendar;
#[cfg(test)]
pub use in_process::InProcess;
pub use menu::{Menu, MenuEntry, Picked};
use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use tui_input::Input as TextInput;
pub use watcher::Watcher;

use self::canvas::{Canvas, Theme};
use self::input::Targets;
use super::terminal::{Cursor, Event, Surface};
use super::{Error, colour, editor};
use crate::engine::{Clock, Language, Tone, tr};
pub use crate::screen::Exit;
use crate::screen::{Input, Mode, State};
use crate::session::{AnyGame, Session};
use crate::{disk, system};

/// Nothing is laid out in a window with fewer columns or rows.
const SMALLEST: (u16, u16) = (56, 16);

/// No field takes more characters.
const LONGEST_ANSWER: usize = 200;

/// An open menu asks this often whether it is out of date.
const MENU_POLL: Duration = Duration::from_secs(1);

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
    pub fn open(language: Language) -> Result<Self, Error> {
        Ok(Self {
            surface: Surface::open().map_err(Error::Input)?,
            has_colour: colour::is_wanted(),
            language,
        })
    }

    /// Shows a menu until something is picked, or until it is out of date.
    pub fn choose(&mut self, menu: &mut Menu, is_stale: impl Fn() -> bool) -> Result<Picked, Error> {
        let mut is_deleting = false;
        loop {
            let asked = self.ask(|canvas| menu.draw(canvas, is_deleting), Some(MENU_POLL), &is_stale)?;
            let Some((input, _)) = asked else { return Ok(Picked::Nothing) };
            if let Some(picked) = menu.handle(input, &mut is_deleting, self.language) {
                return Ok(picked);
            }
        }
    }

    /// Plays until the player leaves. However that comes about, the game is then saved or scored.
    pub fn play(&mut self, session: &mut Session, watcher: Option<&mut dyn Watcher>) -> Result<Exit, Error> {
        let played = panic::catch_unwind(AssertUnwindSafe(|| self.take_turns(session, watcher)))
            .unwrap_or_else(|_| {
                session.game().into_iter().for_each(AnyGame::recover);
                Err(Error::Panic)
            });
        if session.game().is_some() || session.is_in_lobby() {
            session.interrupt();
        }
        played
    }

    fn take_turns(
        &mut self,
        session: &mut Session,
        mut watcher: Option<&mut dyn Watcher>,
    ) -> Result<Exit, Error> {
        let Some(mut state) = State::open(session) else { return Ok(Exit::Back) };
        let mut text = TextInput::default();
        loop {
            if text.value() != state.text {
                text.reset();
            }
            let (panel, is_thinking) =
                (watcher.as_ref().map(|watcher| watcher.panel()), matches!(state.mode, Mode::Thinking(_)));
            let paint = |canvas: &mut Canvas<'_>| {
                watcher::draw(canvas, panel.as_ref(), |rest| draw::game(rest, &mut state))
            };
            let flow = if is_thinking {
                self.draw(paint);
                let hinted = self.surface.stop_on_key(&STOP_THINKING, || state.think(session));
                hinted.map_err(|signal| Error::Signal(signal.0))?
            } else {
                let poll = watcher.as_ref().map(|_| disk::WATCH_POLL);
                let has_news = || watcher.as_mut().is_some_and(|watcher| watcher.has_news());
                let Some((input, event)) = self.ask(paint, poll, has_news)? else {
                    if watcher.as_mut().is_some_and(|watcher| watcher.reload(session)) {
                        state = State::open(session).unwrap_or(state);
                    }
                    continue;
                };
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
            state.notice = session.autosave().or(state.notice);
        }
    }

    /// Draws, and sleeps until a key or a click comes. With an interval, it gives `None` once there is news.
    fn ask(
        &mut self,
        mut paint: impl FnMut(&mut Canvas<'_>),
        interval: Option<Duration>,
        mut has_news: impl FnMut() -> bool,
    ) -> Result<Option<(Input, Event)>, Error> {
        let mut targets = self.draw(&mut paint);
        loop {
            let event = self.surface.wait(interval.map(|interval| Instant::now() + interval));
            match (input::interpret(&event, &targets), event) {
                (_, Event::Signal(signal)) => return Err(Error::Signal(signal.0)),
                (_, Event::Timeout) if has_news() => return Ok(None),
                (_, Event::Resized | Event::Resumed) => targets = self.draw(&mut paint),
                // A player who can't see the game may still leave it.
                (Some(input), event) if fits(self.surface.area()) || input == Input::Escape => {
                    return Ok(Some((input, event)));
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
