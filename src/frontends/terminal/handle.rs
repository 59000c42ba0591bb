//! The one owner of the terminal's mode and of the signals.

use std::io::{self, IsTerminal};
use std::time::Instant;

use ratatui::layout::Size;

use super::event::{Event, Signal};
use super::modes::{self, Mode};
use super::platform::{self, Device};

/// The terminal on stdin. Only one may be open at a time, and dropping it restores its mode.
pub struct Terminal {
    device: Device,
    mode: Mode,
}

impl Terminal {
    /// From here on, a signal waits for `wait` to report it.
    pub fn open() -> io::Result<Self> {
        Ok(Self { device: Device::open()?, mode: Mode::Cooked })
    }

    /// Tells whether stdin and stdout are a terminal that can move its cursor.
    pub fn is_screen() -> bool {
        io::stdin().is_terminal()
            && io::stdout().is_terminal()
            && !std::env::var("TERM").is_ok_and(|name| name == "dumb")
            && platform::has_modes()
    }

    pub fn size() -> Size {
        // A serial line or a bare pseudo-terminal gives no size.
        platform::size().filter(|size| size.width > 0 && size.height > 0).unwrap_or(Size::new(80, 24))
    }

    pub fn set_mode(&mut self, mode: Mode) -> io::Result<()> {
        if std::mem::replace(&mut self.mode, mode) == mode { Ok(()) } else { self.device.set_mode(mode) }
    }

    /// Sleeps until something happens. Ctrl-Z suspends the program in here.
    pub fn wait(&mut self, deadline: Option<Instant>) -> Event {
        // A terminal that fails is gone.
        self.device.wait(self.mode, deadline).unwrap_or(Event::Signal(Signal::HANG_UP))
    }
}

impl Drop for Terminal {
    fn drop(&mut self) {
        modes::restore();
    }
}
