//! Reads the console on a thread, since Windows reports Ctrl-C in cooked mode on another.

use std::fs::File;
use std::io::{self, stdin};
use std::os::windows::io::AsHandle;
use std::sync::mpsc::{self, Receiver, Sender};
use std::time::Instant;

use ratatui::crossterm;
use ratatui::layout::Size;

use super::alt_codes::AltCodes;
use super::event::{Event, Signal, control};
use super::modes::{self, Mode};

pub struct Device {
    /// The thread reads only when asked, so that it never reads in a mode that has since changed.
    requests: Sender<Mode>,
    events: Receiver<io::Result<Event>>,
    is_reading: bool,
}

impl Device {
    pub fn open() -> io::Result<Self> {
        let ((requests, modes), (sender, events)) = (mpsc::channel(), mpsc::channel());
        let interrupts: Sender<io::Result<Event>> = sender.clone();
        ctrlc::set_handler(move || drop(interrupts.send(Ok(Event::Signal(Signal::INTERRUPT)))))
            .map_err(io::Error::other)?;
        std::thread::spawn(move || {
            let mut alt_codes = AltCodes::default();
            modes.iter().try_for_each(|mode| {
                sender.send(if mode == Mode::Cooked { read_line() } else { read_key(&mut alt_codes) })
            })
        });
        Ok(Self { requests, events, is_reading: false })
    }

    /// A Ctrl-C that comes while the device is unused waits for its next user.
    #[expect(clippy::unused_self, reason = "the device of Unix needs itself here")]
    pub fn set_in_use(&self, _: bool) {}

    #[expect(clippy::unused_self, reason = "the device of Unix needs itself here")]
    pub fn set_mode(&mut self, mode: Mode) -> io::Result<()> {
        if mode != Mode::Cooked && !has_modes() {
            return Err(io::Error::other(
                "this window is not a Windows console; use Windows Terminal, or put `winpty` before the command",
            ));
        }
        modes::set(mode)
    }

    pub fn wait(&mut self, mode: Mode, deadline: Option<Instant>) -> io::Result<Event> {
        if !std::mem::replace(&mut self.is_reading, true) {
            self.requests.send(mode).map_err(io::Error::other)?;
        }
        let event = match deadline {
            Some(deadline) => {
                self.events.recv_timeout(deadline.saturating_duration_since(Instant::now())).ok()
            }
            None => Some(self.events.recv().map_err(io::Error::other)?),
        };
        self.is_reading = event.is_none();
        event.unwrap_or(Ok(Event::Timeout))
    }
}

pub fn size() -> Option<Size> {
    crossterm::terminal::size().ok().filter(|_| has_modes()).map(Size::from)
}

/// Git Bash without `ConPTY` passes a pipe off as a terminal. A pipe has metadata, and a console has none.
pub fn has_modes() -> bool {
    stdin().as_handle().try_clone_to_owned().and_then(|handle| File::from(handle).metadata()).is_err()
}

fn read_line() -> io::Result<Event> {
    let mut line = String::new();
    Ok(match stdin().read_line(&mut line)? {
        0 => Event::EndOfInput,
        _ => Event::Line(line.trim_end_matches(['\r', '\n']).to_owned()),
    })
}

fn read_key(alt_codes: &mut AltCodes) -> io::Result<Event> {
    loop {
        let input = terminput_crossterm::to_terminput(crossterm::event::read()?);
        match input.ok().as_ref().and_then(Event::from_input) {
            Some(Event::Key(key)) if control(key) == Some('c') => {
                return Ok(Event::Signal(Signal::INTERRUPT));
            }
            Some(event) => return Ok(alt_codes.translate(event)),
            None => {}
        }
    }
}
