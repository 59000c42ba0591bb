use std::fs::File;
use std::io::{Read, Write};
use std::os::unix::process::ExitStatusExt;
use std::process::Child;
use std::sync::mpsc::{self, Receiver};
use std::time::Duration;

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
    keyboard: File,
    terminal: File,
    first_modes: LocalModes,
    output: Receiver<Vec<u8>>,
    received: Vec<u8>,
    /// How much of `received` has been matched.
    seen: usize,
}

impl Pty {
    pub fn start(sandbox: &Sandbox, arguments: &str) -> Self {
        let master = pty::openpt(OpenptFlags::RDWR | OpenptFlags::NOCTTY).unwrap();
        rustix::io::fcntl_setfd(&master, FdFlags::CLOEXEC).unwrap();
        pty::grantpt(&master).and_then(|()| pty::unlockpt(&master)).unwrap();
        let name = pty::ptsname(&master, Vec::new()).unwrap();
        let flags = OFlags::RDWR | OFlags::NOCTTY | OFlags::CLOEXEC;
        let terminal = File::from(rustix::fs::open(&name, flags, Mode::empty()).unwrap());
        termios::tcsetwinsize(&terminal, Winsize { ws_row: 24, ws_col: 80, ws_xpixel: 0, ws_ypixel: 0 })
            .unwrap();
        let first_modes = termios::tcgetattr(&terminal).unwrap().local_modes;

        // `setsid` makes it the controlling terminal, which would otherwise take `unsafe`.
        let mut command = sandbox.program(if cfg!(target_os = "linux") { "setsid" } else { BINARY });
        if cfg!(target_os = "linux") {
            command.args(["--ctty", BINARY]);
        }
        let stream = || terminal.try_clone().unwrap();
        command.args(shlex::split(arguments).unwrap()).env("TERM", "xterm-256color");
        let child = command.stdin(stream()).stdout(stream()).stderr(stream()).spawn().unwrap();

        let keyboard = File::from(master);
        let (mut screen, (sender, output)) = (keyboard.try_clone().unwrap(), mpsc::channel());
        std::thread::spawn(move || {
            let mut chunk = [0; 4096];
            while let Ok(count @ 1..) = screen.read(&mut chunk) {
                let _ = sender.send(chunk[..count].to_vec());
            }
        });
        Self { child, keyboard, terminal, first_modes, output, received: Vec::new(), seen: 0 }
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
                Err(_) => panic!("expected {text:?} in:\n{}", self.transcript()),
            }
        }
    }

    pub fn types(&mut self, keys: &str) -> &mut Self {
        self.keyboard.write_all(keys.as_bytes()).unwrap();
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
        let status = self.child.wait().unwrap();
        assert_eq!((status.code(), status.signal()), (Some(expected), None), "{}", self.transcript());
        assert_eq!(termios::tcgetattr(&self.terminal).unwrap().local_modes, self.first_modes);
    }
}

impl Drop for Pty {
    fn drop(&mut self) {
        let _ = self.child.kill().and_then(|()| self.child.wait());
    }
}
