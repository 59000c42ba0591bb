use std::fs::File;
use std::io::{Read, Write};
use std::num::NonZeroU16;
use std::os::unix::process::ExitStatusExt;
use std::path::Path;
use std::process::{Child, ExitStatus};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, Receiver};
use std::time::{Duration, Instant};

use rustix::fs::{Mode, OFlags};
use rustix::io::FdFlags;
use rustix::process::{Pid, Signal};
use rustix::pty::{self, OpenptFlags};
use rustix::termios::{self, LocalModes, Winsize};
use unicode_width::UnicodeWidthStr;

use super::{BINARY, Sandbox};

/// This is long enough for any machine, and only keeps a broken test from hanging.
const TIME_LIMIT: Duration = Duration::from_mins(1);

/// This command makes the terminal the controlling one, which would otherwise take `unsafe`.
const CONTROLLING: &[&str] = &["setsid", "--ctty"];

/// The binary on a real pseudo-terminal, of 80×24 unless told otherwise, with an emulator for a screen.
pub struct Pty {
    child: Child,
    /// The keyboard is gone once the terminal has hung up.
    keyboard: Option<File>,
    is_hanging_up: Arc<AtomicBool>,
    terminal: File,
    first_modes: LocalModes,
    output: Receiver<Vec<u8>>,
    received: Vec<u8>,
    /// How much of `received` has been matched.
    seen: usize,
    emulator: vt100::Parser,
}

impl Pty {
    pub fn start(sandbox: &Sandbox, arguments: &str) -> Self {
        Self::start_with(sandbox, arguments, &[])
    }

    /// Starts with these environment variables.
    pub fn start_with(sandbox: &Sandbox, arguments: &str, variables: &[(&str, &str)]) -> Self {
        Self::spawn(sandbox, CONTROLLING, BINARY, arguments, variables, (80, 24))
    }

    pub fn start_sized(sandbox: &Sandbox, arguments: &str, columns: u16, rows: u16) -> Self {
        Self::spawn(sandbox, CONTROLLING, BINARY, arguments, &[], (columns, rows))
    }

    /// Starts on a terminal that is not the controlling one, and so sends no signal.
    pub fn start_detached(sandbox: &Sandbox, arguments: &str) -> Self {
        Self::spawn(sandbox, &["setsid"], BINARY, arguments, &[], (80, 24))
    }

    /// Starts `bash` or `dash`, in which `aventuras` is the binary and the prompt is `shell$ `.
    /// Only a job of a shell can be suspended.
    pub fn shell(sandbox: &Sandbox, shell: &str) -> Self {
        let folder = Path::new(BINARY).parent().unwrap().display();
        let path = format!("{folder}:{}", std::env::var("PATH").unwrap());
        let variables = [("PATH", &*path), ("PS1", "shell$ "), ("HISTFILE", "/dev/null"), ("ENV", "")];
        let arguments = if shell == "bash" { "--norc -i" } else { "-i" };
        Self::spawn(sandbox, CONTROLLING, shell, arguments, &variables, (80, 24))
    }

    fn spawn(
        sandbox: &Sandbox,
        setsid: &[&str],
        program: &str,
        arguments: &str,
        variables: &[(&str, &str)],
        (columns, rows): (u16, u16),
    ) -> Self {
        let master = pty::openpt(OpenptFlags::RDWR | OpenptFlags::NOCTTY).unwrap();
        rustix::io::fcntl_setfd(&master, FdFlags::CLOEXEC).unwrap();
        pty::grantpt(&master).and_then(|()| pty::unlockpt(&master)).unwrap();
        let name = pty::ptsname(&master, Vec::new()).unwrap();
        let flags = OFlags::RDWR | OFlags::NOCTTY | OFlags::CLOEXEC;
        let terminal = File::from(rustix::fs::open(&name, flags, Mode::empty()).unwrap());
        set_size(&terminal, columns, rows);
        let first_modes = termios::tcgetattr(&terminal).unwrap().local_modes;

        let words = [if cfg!(target_os = "linux") { setsid } else { &[] }, &[program]].concat();
        let mut command = sandbox.program(words[0]);
        command.args(&words[1..]);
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
        let (received, emulator) = (Vec::new(), vt100::Parser::new(size(rows), size(columns), 0));
        Self { child, keyboard, is_hanging_up, terminal, first_modes, output, received, seen: 0, emulator }
    }

    /// Waits until this is printed, after whatever was last waited for.
    #[track_caller]
    pub fn sees(&mut self, text: &str) -> &mut Self {
        let deadline = Instant::now() + TIME_LIMIT;
        loop {
            if let Some(at) = memchr::memmem::find(&self.received[self.seen..], text.as_bytes()) {
                self.seen += at + text.len();
                return self;
            }
            match self.output.recv_timeout(TIME_LIMIT) {
                Ok(bytes) if Instant::now() < deadline => self.receive(&bytes),
                _ => panic!("expected {text:?} in:\n{}", self.transcript()),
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
        let deadline = Instant::now() + TIME_LIMIT;
        while !holds(&self.screen()) {
            match self.output.recv_timeout(TIME_LIMIT) {
                Ok(bytes) if Instant::now() < deadline => self.receive(&bytes),
                _ => panic!("the screen is not as expected:\n{}", self.screen()),
            }
            self.receive(&self.output.try_iter().flatten().collect::<Vec<_>>());
        }
        self
    }

    /// Gives the text on the screen, a line for each row, as far as it has been waited for.
    pub fn screen(&self) -> String {
        let screen = self.emulator();
        screen.rows(0, screen.size().1.get()).map(|row| row + "\n").collect()
    }

    /// Gives the cursor, the modes and each cell's colours.
    pub fn emulator(&self) -> &vt100::Screen {
        self.emulator.screen()
    }

    /// Gives the column and the row at which a text first starts on the screen.
    #[track_caller]
    pub fn place_of(&self, text: &str) -> (u16, u16) {
        let screen = self.screen();
        let place = screen
            .lines()
            .zip(0..)
            .find_map(|(line, row)| Some((line[..line.find(text)?].width() as u16, row)));
        place.unwrap_or_else(|| panic!("expected {text:?} in:\n{screen}"))
    }

    /// Gives the cell at which a text first starts on the screen.
    #[track_caller]
    pub fn cell_of(&self, text: &str) -> &vt100::Cell {
        let (column, row) = self.place_of(text);
        self.emulator().cell(row, column).unwrap()
    }

    /// Waits until the terminal's own cursor is on a cell.
    #[track_caller]
    pub fn has_cursor_at(&mut self, column: u16, row: u16) -> &mut Self {
        while self.emulator().cursor_position() != (row, column) {
            let Ok(bytes) = self.output.recv_timeout(TIME_LIMIT) else {
                panic!("the cursor is at {:?}:\n{}", self.emulator().cursor_position(), self.screen())
            };
            self.receive(&bytes);
        }
        self
    }

    /// Prints on the terminal as another program would.
    pub fn is_written_on(&mut self, text: &str) -> &mut Self {
        self.terminal.write_all(text.as_bytes()).unwrap();
        self
    }

    pub fn resizes(&mut self, columns: u16, rows: u16) -> &mut Self {
        self.emulator.set_size(size(rows), size(columns));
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
        self.sends(keys.as_bytes())
    }

    pub fn sends(&mut self, bytes: &[u8]) -> &mut Self {
        self.keyboard.as_ref().unwrap().write_all(bytes).unwrap();
        self
    }

    /// Presses and releases the left button on a cell, counted from 0.
    pub fn clicks(&mut self, column: u16, row: u16) -> &mut Self {
        let at = format!("\x1b[<0;{};{}", column + 1, row + 1);
        self.types(&format!("{at}M{at}m"))
    }

    /// Clicks on a text, once it is shown.
    #[track_caller]
    pub fn opens(&mut self, text: &str) -> &mut Self {
        let (column, row) = self.shows(text).place_of(text);
        self.clicks(column, row)
    }

    /// Tells whether the terminal is in the modes that it started with.
    pub fn is_cooked(&self) -> bool {
        termios::tcgetattr(&self.terminal).unwrap().local_modes == self.first_modes
    }

    /// Waits for something that prints nothing.
    #[track_caller]
    pub fn waits_until(&mut self, holds: impl Fn(&Self) -> bool) -> &mut Self {
        let deadline = Instant::now() + TIME_LIMIT;
        while !holds(self) {
            assert!(Instant::now() < deadline, "it never happened:\n{}", self.transcript());
            std::thread::sleep(Duration::from_millis(1));
        }
        self
    }

    /// Sends a signal to the job that has the terminal, which under a shell is not the child.
    pub fn job_gets(&mut self, signal: Signal) -> &mut Self {
        let job = termios::tcgetpgrp(self.keyboard.as_ref().unwrap()).unwrap();
        rustix::process::kill_process_group(job, signal).unwrap();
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
        let status = self.status();
        assert_eq!((status.code(), status.signal()), (Some(expected), None), "{}", self.transcript());
        assert!(self.keyboard.is_none() || self.is_cooked(), "the terminal was not restored");
    }

    /// Waits until it has ended, and all that it printed is on the screen.
    #[track_caller]
    pub fn finishes(&mut self) -> &mut Self {
        const UNSEEN_MARK: &str = "\x1b]2;finished\x07";
        self.status();
        self.terminal.write_all(UNSEEN_MARK.as_bytes()).unwrap();
        self.sees(UNSEEN_MARK)
    }

    #[track_caller]
    fn status(&mut self) -> ExitStatus {
        let deadline = Instant::now() + TIME_LIMIT;
        loop {
            if let Some(status) = self.child.try_wait().unwrap() {
                break status;
            }
            assert!(Instant::now() < deadline, "it did not end:\n{}", self.transcript());
            std::thread::sleep(Duration::from_millis(2));
        }
    }

    fn receive(&mut self, bytes: &[u8]) {
        self.received.extend(bytes);
        self.emulator.process(bytes);
    }
}

fn size(count: u16) -> NonZeroU16 {
    NonZeroU16::new(count).unwrap()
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

/// A job that a script starts in the background ignores these, and so would each game that a test starts.
/// A signal that has a handler is not passed on as ignored.
pub fn stop_ignoring_signals() {
    use signal_hook::consts::{SIGHUP, SIGINT, SIGQUIT};
    static ONCE: std::sync::Once = std::sync::Once::new();
    ONCE.call_once(|| {
        for signal in [SIGHUP, SIGINT, SIGQUIT] {
            signal_hook::flag::register_conditional_default(signal, std::sync::Arc::new(true.into()))
                .unwrap();
        }
    });
}
