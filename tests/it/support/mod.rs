//! Runs the real binary in a folder of its own.

mod conversation;
#[cfg(unix)]
mod pty;

use std::fs;
use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

pub use conversation::Conversation;
#[cfg(unix)]
pub use pty::Pty;
use serde_json::Value;
use tempfile::TempDir;

pub const BINARY: &str = env!("CARGO_BIN_EXE_aventuras");

pub const WORLD_FILES: [&str; 4] = ["salas.txt", "items.txt", "monstruos.txt", "trampas.txt"];

/// The ten arguments, for a sandbox `with("worlds/sample")`.
pub const TEN: &str = "5 4 5 5 5 salas.txt items.txt monstruos.txt trampas.txt puntuaciones.txt";

/// A path inside the project.
pub fn project(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join(path)
}

/// The text of a file in `tests/fixtures`.
pub fn fixture(name: &str) -> String {
    fs::read_to_string(project("tests/fixtures").join(name)).unwrap()
}

/// The text of a save of format 1, as it is written back.
pub fn in_newest_format(save: &str) -> String {
    save.replacen("{\"format\":1,", "{\"format\":2,", 1)
}

/// Tells whether a test must be skipped for want of this program. Where `CI` is set, the test fails instead.
pub fn lacks(program: &str) -> bool {
    let path = std::env::var_os("PATH").unwrap_or_default();
    if std::env::split_paths(&path).any(|folder| folder.join(program).is_file()) {
        return false;
    }
    assert!(std::env::var_os("CI").is_none(), "this test needs `{program}`");
    // The test harness would hide what `eprintln!` prints.
    let test = std::thread::current().name().unwrap_or_default().to_owned();
    let _ = writeln!(std::io::stderr(), "skipped {test}: it needs `{program}`");
    true
}

/// A working folder, with the data folder at `home` inside it.
pub struct Sandbox(TempDir);

impl Sandbox {
    pub fn new() -> Self {
        #[cfg(unix)]
        pty::stop_ignoring_signals();
        Self(TempDir::new().unwrap())
    }

    /// With a copy of all that a folder of `tests/fixtures` holds.
    pub fn with(fixtures: &str) -> Self {
        let sandbox = Self::new();
        sandbox.copy(fixtures, "");
        sandbox
    }

    /// With a world of these rooms, items, monsters and traps, to be named as `.`.
    pub fn world(texts: [&str; 4]) -> Self {
        let sandbox = Self::new();
        WORLD_FILES.into_iter().zip(texts).for_each(|(name, text)| sandbox.write(name, text));
        sandbox
    }

    pub fn copy(&self, fixtures: &str, to: &str) {
        let root = project("tests/fixtures").join(fixtures);
        for path in walkdir::WalkDir::new(&root).into_iter().map(|entry| entry.unwrap().into_path()) {
            if path.is_file() {
                self.write(Path::new(to).join(path.strip_prefix(&root).unwrap()), fs::read(&path).unwrap());
            }
        }
    }

    pub fn path(&self, name: impl AsRef<Path>) -> PathBuf {
        self.0.path().join(name)
    }

    pub fn write(&self, name: impl AsRef<Path>, bytes: impl AsRef<[u8]>) {
        let path = self.path(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, bytes).unwrap();
    }

    #[track_caller]
    pub fn read(&self, name: impl AsRef<Path>) -> String {
        String::from_utf8_lossy(&fs::read(self.path(name)).unwrap()).into_owned()
    }

    /// Every file, by its path in the sandbox.
    pub fn files(&self) -> Vec<String> {
        let paths = walkdir::WalkDir::new(self.0.path()).into_iter().map(|entry| entry.unwrap().into_path());
        let mut names: Vec<_> = paths
            .filter(|path| path.is_file())
            .map(|path| path.strip_prefix(self.0.path()).unwrap().to_string_lossy().replace('\\', "/"))
            .collect();
        names.sort();
        names
    }

    /// The binary, with arguments split as a shell would.
    pub fn command(&self, arguments: &str) -> Command {
        let mut command = self.program(BINARY);
        command.args(shlex::split(arguments).unwrap());
        command
    }

    pub fn run(&self, arguments: &str, input: impl AsRef<[u8]>) -> Run {
        Run::of(&mut self.command(arguments), input)
    }

    /// A shell script, in which `aventuras` is the binary.
    #[cfg(unix)]
    pub fn shell(&self, script: &str) -> Run {
        let path =
            format!("{}:{}", Path::new(BINARY).parent().unwrap().display(), std::env::var("PATH").unwrap());
        Run::of(self.program("sh").env("PATH", path).env("TMPDIR", self.0.path()).args(["-c", script]), "")
    }

    fn program(&self, program: &str) -> Command {
        let mut command = Command::new(program);
        command.current_dir(self.0.path()).env("AVENTURAS_HOME", self.path("home"));
        for variable in ["AVENTURAS_LANG", "NO_COLOR", "CLICOLOR", "CLICOLOR_FORCE"] {
            command.env_remove(variable);
        }
        command
    }
}

/// A finished run. Its assertions chain.
#[derive(Debug)]
pub struct Run {
    pub status: Option<i32>,
    pub stdout: String,
    pub stderr: String,
}

impl Run {
    pub fn of(command: &mut Command, input: impl AsRef<[u8]>) -> Self {
        let mut child =
            command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
        let (mut stdin, input) = (child.stdin.take().unwrap(), input.as_ref());
        let output = std::thread::scope(|scope| {
            // The program may end without reading it all.
            scope.spawn(move || stdin.write_all(input).ok());
            child.wait_with_output().unwrap()
        });
        let [stdout, stderr] = [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
        Self { status: output.status.code(), stdout, stderr }
    }

    #[track_caller]
    pub fn exits(self, status: i32) -> Self {
        self.check(self.status == Some(status), &format!("exit status {status}"));
        self
    }

    /// Exit status 0, and nothing on stderr but the count of any refused answers.
    #[track_caller]
    pub fn succeeds(self) -> Self {
        let is_count = |line: &str| line.starts_with("warning: ") && line.contains(" refused, ");
        self.check(self.stderr.lines().all(is_count), "nothing on stderr");
        self.exits(0)
    }

    #[track_caller]
    pub fn says(self, text: &str) -> Self {
        self.check(self.stdout.contains(text), &format!("{text:?} on stdout"));
        self
    }

    #[track_caller]
    pub fn complains(self, text: &str) -> Self {
        self.check(self.stderr.contains(text), &format!("{text:?} on stderr"));
        self
    }

    #[track_caller]
    pub fn never_mentions(self, text: &str) -> Self {
        self.check(!self.stdout.contains(text) && !self.stderr.contains(text), &format!("no {text:?}"));
        self
    }

    /// Each line of stdout.
    #[track_caller]
    pub fn json(&self) -> Vec<Value> {
        self.stdout.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
    }

    #[track_caller]
    fn check(&self, holds: bool, expected: &str) {
        let Self { status, stdout, stderr } = self;
        assert!(holds, "expected {expected}\n-- status {status:?}\n-- stdout\n{stdout}\n-- stderr\n{stderr}");
    }
}

/// One answer a line.
pub fn script(answers: &[impl AsRef<str>]) -> String {
    answers.iter().flat_map(|answer| [answer.as_ref(), "\n"]).collect()
}
