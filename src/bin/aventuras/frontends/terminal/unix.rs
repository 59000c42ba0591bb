//! Waits for keys and signals in one `poll`, so that no second thread can race for the terminal's modes.

use std::io::{self, stdin, stdout};
use std::os::unix::net::UnixStream;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Instant;

use ratatui::layout::Size;
use rustix::event::{PollFd, PollFlags, Timespec, poll};
use rustix::io::Errno;
use rustix::process;
use signal_hook::consts::{SIGCONT, SIGHUP, SIGINT, SIGQUIT, SIGSTOP, SIGTERM, SIGTSTP, SIGWINCH};
use signal_hook::iterator::backend::SignalDelivery;
use signal_hook::iterator::exfiltrator::SignalOnly;

use super::decoder::Decoder;
use super::event::{Event, Signal, control};
use super::modes::{self, Mode};
use super::raw::is_in_background;
use super::signals::is_ignored;

pub struct Device {
    signals: SignalDelivery<UnixStream, SignalOnly>,
    /// While this is set, a signal to end is obeyed at once.
    is_unused: Arc<AtomicBool>,
    decoder: Decoder,
    last_read: Instant,
    /// Like the next two fields, an event that is yet to be reported.
    ending: Option<Signal>,
    was_stopped: bool,
    was_resized: bool,
}

impl Device {
    pub fn open() -> io::Result<Self> {
        let (read, write) = UnixStream::pair()?;
        let (is_unused, mut caught) = (Arc::default(), vec![SIGCONT, SIGWINCH]);
        for signal in [SIGHUP, SIGINT, SIGQUIT, SIGTERM].into_iter().filter(|&signal| !is_ignored(signal)) {
            signal_hook::flag::register_conditional_shutdown(signal, 128 + signal, Arc::clone(&is_unused))?;
            caught.push(signal);
        }
        caught.extend(Some(SIGTSTP).filter(|&signal| !is_ignored(signal)));
        Ok(Self {
            signals: SignalDelivery::with_pipe(read, write, SignalOnly, caught)?,
            is_unused,
            decoder: Decoder::default(),
            last_read: Instant::now(),
            ending: None,
            was_stopped: false,
            was_resized: false,
        })
    }

    pub fn set_in_use(&self, is_in_use: bool) {
        self.is_unused.store(!is_in_use, Ordering::SeqCst);
    }

    pub fn set_mode(&mut self, mode: Mode) -> io::Result<()> {
        if mode != Mode::Cooked {
            self.take_signals();
        }
        // The mode is set afresh here, so an earlier stop needs no redraw.
        self.was_stopped = false;
        modes::set(if is_in_background() { Mode::Cooked } else { mode })
    }

    pub fn wait(&mut self, mode: Mode, deadline: Option<Instant>) -> io::Result<Event> {
        loop {
            self.take_signals();
            if let Some(signal) = self.ending.take() {
                return Ok(Event::Signal(signal));
            }
            if std::mem::take(&mut self.was_stopped) {
                modes::set(mode)?;
                return Ok(Event::Resumed);
            }
            if std::mem::take(&mut self.was_resized) {
                return Ok(Event::Resized);
            }
            let ready = if mode == Mode::Cooked {
                self.decoder.line().map(Event::Line)
            } else {
                self.decoder.event()
            };
            let event = if ready.is_some() { ready } else { self.read(mode, deadline)? };
            match event {
                Some(Event::Key(key)) if control(key) == Some('c') => self.end_by(SIGINT),
                // A terminal sends the same byte for Ctrl-\ and Ctrl-4.
                Some(Event::Key(key)) if matches!(control(key), Some('\\' | '4')) => self.end_by(SIGQUIT),
                Some(Event::Key(key)) if control(key) == Some('z') => suspend_job(),
                Some(event) => return Ok(event),
                None => {}
            }
        }
    }

    /// Notes the signals that have come. It returns only in the foreground, or when the program must end.
    fn take_signals(&mut self) {
        loop {
            let mut must_stop = is_in_background();
            for signal in self.signals.pending() {
                match signal {
                    SIGTSTP => must_stop = true,
                    SIGCONT => self.was_stopped = true,
                    SIGWINCH => self.was_resized = true,
                    _ => self.ending = Some(Signal(signal)),
                }
            }
            if !must_stop || self.ending.is_some() || !has_job_control() {
                return;
            }
            modes::restore();
            // SIGTSTP would only come back to our own handler.
            let _ = signal_hook::low_level::raise(SIGSTOP);
            self.was_stopped = true;
        }
    }

    fn end_by(&mut self, signal: i32) {
        self.ending = Some(Signal(signal)).filter(|_| !is_ignored(signal));
    }

    /// Sleeps until bytes or a signal come. The result is an event only if their absence means one.
    fn read(&mut self, mode: Mode, deadline: Option<Instant>) -> io::Result<Option<Event>> {
        let wait = self.decoder.time_to_wait().filter(|_| mode != Mode::Cooked);
        let key_deadline = wait.map(|wait| self.last_read + wait);
        let until = deadline.into_iter().chain(key_deadline).min();
        let timeout =
            until.and_then(|it| Timespec::try_from(it.saturating_duration_since(Instant::now())).ok());
        let stdin = stdin();
        let mut sources =
            [PollFd::new(&stdin, PollFlags::IN), PollFd::new(self.signals.get_read(), PollFlags::IN)];
        match poll(&mut sources, timeout.as_ref()) {
            Ok(0) if until == key_deadline => return Ok(self.decoder.time_out()),
            Ok(0) => return Ok(Some(Event::Timeout)),
            Ok(_) | Err(Errno::INTR) => {}
            Err(error) => return Err(error.into()),
        }
        let [input, signals] = sources.map(|source| source.revents());
        if input.intersects(PollFlags::HUP | PollFlags::ERR | PollFlags::NVAL) {
            return Ok(Some(Event::Signal(Signal::HANG_UP)));
        }
        // After a stop, what was ready may have gone to the shell.
        if input.is_empty() || !signals.is_empty() {
            return Ok(None);
        }
        let mut bytes = [0; 4096];
        match rustix::io::read(&stdin, &mut bytes) {
            Ok(0) if mode != Mode::Cooked => return Ok(Some(Event::Signal(Signal::HANG_UP))),
            Ok(0) if self.decoder.is_empty() => return Ok(Some(Event::EndOfInput)),
            // The last line counts without its ending, as in a pipe.
            Ok(0) => self.decoder.push(b"\n"),
            Ok(count) => self.decoder.push(&bytes[..count]),
            Err(Errno::INTR | Errno::AGAIN) => {}
            Err(error) => return Err(error.into()),
        }
        self.last_read = Instant::now();
        Ok(None)
    }
}

pub fn size() -> Option<Size> {
    rustix::termios::tcgetwinsize(stdout()).ok().map(|size| Size::new(size.ws_col, size.ws_row))
}

/// Every terminal here takes changes of mode.
pub fn has_modes() -> bool {
    true
}

/// Stops the whole job in one step, so that a script which runs the game stops with it.
///
/// SIGTSTP would stop the script now and the game only after its handler. An `fg` that came in between would
/// leave the game stopped for good.
fn suspend_job() {
    if has_job_control() && !is_ignored(SIGTSTP) {
        // The shell takes the terminal as soon as the script stops.
        modes::restore();
        let _ = process::kill_current_process_group(process::Signal::STOP);
    }
}

/// A program that leads its session, as under `xterm -e`, has no shell to continue it, and so must not stop.
fn has_job_control() -> bool {
    process::getsid(None).is_ok_and(|session| session != process::getpgrp())
}
