use std::fs::File;
use std::io::{Read, Write};
use std::os::unix::process::ExitStatusExt;
use std::process::Child;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, Receiver};
use std::time::{Duration, Instant};

use rustix::fs::{Mode, OFlags};
use rustix::io::FdFlags;
use rustix::process::{Pid, Signal};
use rustix::pty::{self, OpenptFlags};
use rustix::termios::{self, LocalModes, Winsize};

use super::{BINARY, Sandbox};

/// Long enough for any machine: it only keeps a broken test from hanging.
const PATIENCE: Duration = Duration::from_mins(1);

/// The binary on a real pseudo-terminal of 80×24.
pub struct Pty {
    child: Child,
    /// `None` once it has hung up.
    keyboard: Option<File>,
    is_hanging_up: Arc<AtomicBool>,
    terminal: File,
    first_modes: LocalModes,
    output: Receiver<Vec<u8>>,
    received: Vec<u8>,
    /// How much of `received` has been matched.
    seen: usize,
}

impl Pty {
    pub fn start(sandbox: &Sandbox, arguments: &str) -> Self {
        Self::start_with(sandbox, arguments, &[])
    }

    /// With these environment variables.
    pub fn start_with(sandbox: &Sandbox, arguments: &str, variables: &[(&str, &str)]) -> Self {
        Self::spawn(sandbox, arguments, variables, &["--ctty"])
    }

    /// On a terminal that is not its controlling one, and so sends it no signal.
    pub fn start_detached(sandbox: &Sandbox, arguments: &str) -> Self {
        Self::spawn(sandbox, arguments, &[], &[])
    }

    fn spawn(sandbox: &Sandbox, arguments: &str, variables: &[(&str, &str)], setsid: &[&str]) -> Self {
        let master = pty::openpt(OpenptFlags::RDWR | OpenptFlags::NOCTTY).unwrap();
        rustix::io::fcntl_setfd(&master, FdFlags::CLOEXEC).unwrap();
        pty::grantpt(&master).and_then(|()| pty::unlockpt(&master)).unwrap();
        let name = pty::ptsname(&master, Vec::new()).unwrap();
        let flags = OFlags::RDWR | OFlags::NOCTTY | OFlags::CLOEXEC;
        let terminal = File::from(rustix::fs::open(&name, flags, Mode::empty()).unwrap());
        set_size(&terminal, 80, 24);
        let first_modes = termios::tcgetattr(&terminal).unwrap().local_modes;

        // `setsid` makes it the controlling terminal, which would otherwise take `unsafe`.
        let mut command = sandbox.program(if cfg!(target_os = "linux") { "setsid" } else { BINARY });
        if cfg!(target_os = "linux") {
            command.args(setsid).arg(BINARY);
        }
        let stream = || terminal.try_clone().unwrap();
        command.args(shlex::split(arguments).unwrap()).env("TERM", "xterm-256color");
        command.env_remove("COLORTERM").envs(variables.iter().copied());
        let child = command.stdin(stream()).stdout(stream()).stderr(stream()).spawn().unwrap();

        let keyboard = File::from(master);
        let (mut screen, (sender, output)) = (keyboard.try_clone().unwrap(), mpsc::channel());
        let is_hanging_up = Arc::new(AtomicBool::new(false));
        let stop = Arc::clone(&is_hanging_up);
        std::thread::spawn(move || {
            let mut chunk = [0; 4096];
            while let Ok(count @ 1..) = screen.read(&mut chunk)
                && !stop.load(Ordering::SeqCst)
            {
                let _ = sender.send(chunk[..count].to_vec());
            }
        });
        let keyboard = Some(keyboard);
        Self { child, keyboard, is_hanging_up, terminal, first_modes, output, received: Vec::new(), seen: 0 }
    }

    /// Waits until this is printed, after whatever was last waited for.
    #[track_caller]
    pub fn sees(&mut self, text: &str) -> &mut Self {
        loop {
            if let Some(at) = memchr::memmem::find(&self.received[self.seen..], text.as_bytes()) {
                self.seen += at + text.len();
                return self;
            }
            match self.output.recv_timeout(PATIENCE) {
                Ok(bytes) => self.received.extend(bytes),
                Err(error) => panic!("{error}: expected {text:?} in:\n{}", self.transcript()),
            }
        }
    }

    /// Waits until a full-screen program shows this.
    #[track_caller]
    pub fn shows(&mut self, text: &str) -> &mut Self {
        self.shows_that(|screen| screen.contains(text))
    }

    /// Waits until the `screen` meets a condition.
    #[track_caller]
    pub fn shows_that(&mut self, holds: impl Fn(&str) -> bool) -> &mut Self {
        let deadline = Instant::now() + PATIENCE;
        while !holds(&self.screen()) {
            match self.output.recv_timeout(PATIENCE) {
                Ok(bytes) if Instant::now() < deadline => self.received.extend(bytes),
                _ => panic!("the screen is not as expected:\n{}", self.screen()),
            }
            self.received.extend(self.output.try_iter().flatten());
        }
        self
    }

    /// The text on the screen, for a program that places all it writes and uses no wide character.
    pub fn screen(&self) -> String {
        let mut rows: Vec<Vec<char>> = Vec::new();
        let (mut row, mut column) = (0, 0);
        for piece in self.transcript().split("\x1b[").skip(1) {
            let Some(end) = piece.find(|c: char| c.is_ascii_alphabetic()) else { continue };
            match (&piece[end..=end], piece[..end].split_once(';')) {
                ("H", Some((y, x))) => [row, column] = [y, x].map(|at| at.parse::<usize>().unwrap() - 1),
                ("J", _) => rows.clear(),
                _ => {}
            }
            for letter in piece[end + 1..].chars() {
                rows.resize(rows.len().max(row + 1), Vec::new());
                let line = &mut rows[row];
                line.resize(line.len().max(column + 1), ' ');
                line[column] = letter;
                column += 1;
            }
        }
        rows.iter().flat_map(|line| line.iter().chain(&['\n'])).collect()
    }

    pub fn resizes(&mut self, columns: u16, rows: u16) -> &mut Self {
        set_size(&self.terminal, columns, rows);
        self
    }

    /// Closes the terminal, as closing its window does.
    pub fn hangs_up(&mut self) -> &mut Self {
        self.is_hanging_up.store(true, Ordering::SeqCst);
        // Wakes the thread that holds the terminal open to read it.
        self.terminal.write_all(b" ").unwrap();
        self.keyboard = None;
        self
    }

    pub fn types(&mut self, keys: &str) -> &mut Self {
        self.keyboard.as_ref().unwrap().write_all(keys.as_bytes()).unwrap();
        self
    }

    #[track_caller]
    pub fn answers(&mut self, prompt: &str, answer: &str) -> &mut Self {
        self.sees(prompt).types(answer).types("\r")
    }

    pub fn gets(&mut self, signal: Signal) -> &mut Self {
        rustix::process::kill_process(Pid::from_child(&self.child), signal).unwrap();
        self
    }

    /// All that has been waited for, escape sequences included.
    pub fn transcript(&self) -> String {
        String::from_utf8_lossy(&self.received).into_owned()
    }

    /// It ends with this status, and leaves the terminal as it found it.
    #[track_caller]
    pub fn exits(&mut self, expected: i32) {
        let deadline = Instant::now() + PATIENCE;
        let status = loop {
            if let Some(status) = self.child.try_wait().unwrap() {
                break status;
            }
            assert!(Instant::now() < deadline, "it did not end:\n{}", self.transcript());
            std::thread::sleep(Duration::from_millis(2));
        };
        assert_eq!((status.code(), status.signal()), (Some(expected), None), "{}", self.transcript());
        if self.keyboard.is_some() {
            assert_eq!(termios::tcgetattr(&self.terminal).unwrap().local_modes, self.first_modes);
        }
    }
}

fn set_size(terminal: &File, columns: u16, rows: u16) {
    termios::tcsetwinsize(terminal, Winsize { ws_row: rows, ws_col: columns, ws_xpixel: 0, ws_ypixel: 0 })
        .unwrap();
}

impl Drop for Pty {
    fn drop(&mut self) {
        let _ = self.child.kill().and_then(|()| self.child.wait());
    }
}
