//! The one owner of the terminal's mode and of the signals.

use std::io::{self, IsTerminal};
use std::sync::Mutex;
use std::time::Instant;

use ratatui::layout::Size;

use super::event::{Event, Signal};
use super::modes::{self, Mode};
use super::platform::{self, Device};

/// The device waits here between one `Terminal` and the next. A new one would lose what was typed ahead, and
/// `signal-hook` ignores a signal for ever once it is unregistered.
static UNUSED: Mutex<Option<Device>> = Mutex::new(None);

/// The terminal on stdin. Only one may be open at a time, and dropping it restores its mode.
pub struct Terminal {
    /// Only `drop` takes this.
    device: Option<Device>,
    mode: Mode,
}

impl Terminal {
    /// From here on, a signal waits for `wait` to report it.
    pub fn open() -> io::Result<Self> {
        let device = UNUSED.lock().ok().and_then(|mut unused| unused.take()).map_or_else(Device::open, Ok)?;
        device.set_in_use(true);
        Ok(Self { device: Some(device), mode: Mode::Cooked })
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
        match (std::mem::replace(&mut self.mode, mode), mode) {
            (old, new) if old == new => Ok(()),
            (Mode::FullScreen | Mode::RealTime, Mode::FullScreen | Mode::RealTime) => {
                modes::report_mouse(mode)
            }
            _ => self.device.as_mut().map_or(Ok(()), |device| device.set_mode(mode)),
        }
    }

    /// Sleeps until something happens. Ctrl-Z suspends the program in here.
    pub fn wait(&mut self, deadline: Option<Instant>) -> Event {
        let event = self.device.as_mut().and_then(|device| device.wait(self.mode, deadline).ok());
        // A terminal that fails is gone.
        event.unwrap_or(Event::Signal(Signal::HANG_UP))
    }
}

impl Drop for Terminal {
    fn drop(&mut self) {
        modes::restore();
        if let Ok(mut unused) = UNUSED.lock() {
            *unused = self.device.take().inspect(|device| device.set_in_use(false));
        }
    }
}
