//! Keys, resizes and signals in one queue, so that a still game can sleep until any of them.

use std::io::{self, IsTerminal};
use std::sync::mpsc::{self, Receiver, SyncSender};
use std::thread;
use std::time::{Duration, Instant};

use ratatui::crossterm::event::{self, Event, KeyCode, KeyEvent, KeyModifiers};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Exit {
    Quit,
    Signal(i32),
}

impl Exit {
    pub const HANG_UP: Self = Self::Signal(1);
    pub const CTRL_C: Self = Self::Signal(signal_hook::consts::SIGINT);
}

/// A terminal can go without a SIGHUP, and crossterm then reads it for ever and reports nothing.
const HANG_UP_CHECK: Duration = Duration::from_millis(500);

pub enum Message {
    Key(KeyEvent),
    Resized,
    FocusLost,
    End(Exit),
}

pub struct InputQueue {
    sender: SyncSender<Message>,
    receiver: Receiver<Message>,
}

impl InputQueue {
    pub fn open() -> io::Result<Self> {
        let (sender, receiver) = mpsc::sync_channel(256);
        #[cfg(unix)]
        {
            use signal_hook::consts::{SIGHUP, SIGINT, SIGQUIT, SIGTERM};
            let mut signals = signal_hook::iterator::Signals::new([SIGHUP, SIGINT, SIGQUIT, SIGTERM])?;
            let sender = sender.clone();
            thread::spawn(move || {
                signals.forever().try_for_each(|signal| sender.send(Message::End(Exit::Signal(signal))))
            });
        }
        Ok(Self { sender, receiver })
    }

    /// The terminal must already be raw.
    pub fn read_keys(&self) {
        let sender = self.sender.clone();
        thread::spawn(move || {
            // Crossterm watches for resizes from its first call, so one may have been missed.
            if event::poll(Duration::ZERO).is_ok() {
                sender.send(Message::Resized)?;
            }
            while let Ok(event) = event::read() {
                let message = match event {
                    Event::Key(key) if is_ctrl_c(key) => Message::End(Exit::CTRL_C),
                    Event::Key(key) => Message::Key(key),
                    Event::Resize(..) => Message::Resized,
                    Event::FocusLost => Message::FocusLost,
                    _ => continue,
                };
                sender.send(message)?;
            }
            sender.send(Message::End(Exit::HANG_UP))
        });
    }

    /// The result is `None` when the deadline passes.
    pub fn wait(&self, deadline: Option<Instant>) -> Option<Message> {
        if let Some(deadline) = deadline {
            return self.receiver.recv_timeout(deadline.saturating_duration_since(Instant::now())).ok();
        }
        while has_terminal() {
            if let Ok(message) = self.receiver.recv_timeout(HANG_UP_CHECK) {
                return Some(message);
            }
        }
        Some(Message::End(Exit::HANG_UP))
    }
}

/// A terminal that has hung up does not count.
pub fn has_terminal() -> bool {
    io::stdin().is_terminal() && io::stdout().is_terminal()
}

fn is_ctrl_c(key: KeyEvent) -> bool {
    key.is_press()
        && key.modifiers.contains(KeyModifiers::CONTROL)
        && matches!(key.code, KeyCode::Char('c' | 'C'))
}
