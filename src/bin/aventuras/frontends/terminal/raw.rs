//! Turns the terminal's echo and line editing off and on. Output is left alone, so `\n` still starts a line.

#[cfg(windows)]
pub use ratatui::crossterm::terminal::{disable_raw_mode as disable, enable_raw_mode as enable};
#[cfg(unix)]
pub use unix::{disable, enable, is_in_background};

#[cfg(unix)]
mod unix {
    use std::io::{self, stdin};
    use std::sync::OnceLock;

    use rustix::termios::{OptionalActions, Termios, tcgetattr, tcgetpgrp, tcsetattr};

    static FOUND: OnceLock<Termios> = OnceLock::new();

    pub fn enable() -> io::Result<()> {
        let current = tcgetattr(stdin())?;
        let found = FOUND.get_or_init(|| current);
        let mut raw = found.clone();
        raw.make_raw();
        (raw.output_modes, raw.control_modes) = (found.output_modes, found.control_modes);
        Ok(tcsetattr(stdin(), OptionalActions::Now, &raw)?)
    }

    pub fn disable() -> io::Result<()> {
        match FOUND.get() {
            // In the background, the modes are the shell's.
            Some(found) if !is_in_background() => Ok(tcsetattr(stdin(), OptionalActions::Now, found)?),
            _ => Ok(()),
        }
    }

    pub fn is_in_background() -> bool {
        tcgetpgrp(stdin()).is_ok_and(|foreground| foreground != rustix::process::getpgrp())
    }
}
