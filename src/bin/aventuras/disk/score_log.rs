use std::fs::{File, OpenOptions};
use std::io::{self, ErrorKind, Read, Seek, SeekFrom, Write};
use std::path::{Path, PathBuf};

use super::atomic::folder_of;
use super::{START_SIZE, system};
use crate::files::{Diagnostic, Report, TextFile, decode};

/// A score file is appended to, a whole line at a time.
#[derive(Clone, Debug)]
pub struct ScoreLog {
    path: PathBuf,
}

impl ScoreLog {
    /// Finds out now, before a game is played, whether a line could be appended. It creates nothing.
    pub fn open(path: &Path) -> Result<Self, Report> {
        probe(path).map(|()| Self { path: path.to_owned() }).map_err(|problem| problem.about(path))
    }

    pub fn path(&self) -> &Path {
        &self.path
    }

    /// Reads the text. A missing file has none, and a device or a pipe is never read.
    pub fn read(path: &Path) -> Result<TextFile, Report> {
        if !path.is_file() || system::is_stream(path) {
            return Ok(TextFile::new("", ""));
        }
        let _lock = system::lock_for_reading(path);
        super::read_any_lines(path)
    }

    pub fn create_if_missing(path: &Path) {
        // If this fails, so will `append`, which reports it.
        let _ = File::create_new(system::link_target(path));
    }

    pub fn append(&self, line: &str) -> Result<(), Report> {
        // The file may have become something else during the game.
        append_line(&self.path, line, check_format)
    }

    /// Takes back a line that was appended, and gives `None` if it is no longer the last.
    pub fn take_back(&self, line: &str) -> Option<()> {
        let mut file = options().open(Some(&self.path).filter(|path| !system::is_stream(path))?).ok()?;
        file.try_lock().ok()?;
        let (start, mut tail) =
            (file.metadata().ok()?.len().saturating_sub(line.len() as u64 + 2), Vec::new());
        file.seek(SeekFrom::Start(start)).and_then(|_| file.read_to_end(&mut tail)).ok()?;
        let before = tail.trim_ascii_end().strip_suffix(line.as_bytes())?;
        file.set_len(start + before.len() as u64).ok()
    }
}

/// Appends a whole line or nothing, if the file passes the check.
pub fn append_line(
    path: &Path,
    line: &str,
    check: fn(&File) -> Result<(), Diagnostic>,
) -> Result<(), Report> {
    let appended = if system::is_stream(path) {
        system::write_stream(path, |stream| stream.write_all(format!("{line}\n").as_bytes()))
            .map_err(unwritable)
    } else {
        options().create(true).open(path).map_err(unwritable).and_then(|file| {
            system::lock(|| file.try_lock());
            check(&file)?;
            if file.metadata().is_ok_and(|found| found.len() == 0) {
                system::sync_folder(folder_of(&system::link_target(path)));
            }
            write_line(&file, line).map_err(unwritable)
        })
    };
    appended.map_err(|problem| problem.about(path))
}

/// On Unix, append mode keeps lines whole even with no lock. On Windows it would forbid `set_len`.
fn options() -> OpenOptions {
    File::options().read(true).write(true).append(cfg!(unix)).clone()
}

/// The line ends as the file's own do.
fn write_line(mut file: &File, line: &str) -> io::Result<()> {
    let (mut start, mut last) = (Vec::new(), [b'\n']);
    file.rewind()?;
    file.take(START_SIZE).read_to_end(&mut start)?;
    let ending = if memchr::memmem::find(&start, b"\r\n").is_some() { "\r\n" } else { "\n" };
    let length = file.seek(SeekFrom::End(0))?;
    if length > 0 {
        file.seek(SeekFrom::Start(length - 1))?;
        file.read_exact(&mut last)?;
    }
    let before = if matches!(last, [b'\n' | b'\r']) { "" } else { ending };
    file.write_all(format!("{before}{line}{ending}").as_bytes())
        .and_then(|()| system::sync(file))
        .inspect_err(|_| {
            // Half a line would pass for a smaller score.
            let _ = file.set_len(length);
        })
}

fn probe(path: &Path) -> Result<(), Diagnostic> {
    if path.is_dir() {
        return Err(Diagnostic::error("folder", "expected a score file, but this is a folder"));
    }
    if system::is_stream(path) {
        return Ok(());
    }
    match options().open(path) {
        Ok(file) => {
            system::lock(|| file.try_lock_shared());
            check_format(&file)
        }
        Err(error) if error.kind() == ErrorKind::NotFound && can_name_a_file(path) => {
            tempfile::tempfile_in(folder_of(&system::link_target(path))).map(drop).map_err(unwritable)
        }
        Err(error) => Err(unwritable(error)),
    }
}

/// Refuses a file that a line of UTF-8 would damage.
fn check_format(file: &File) -> Result<(), Diagnostic> {
    let mut start = Vec::new();
    file.take(START_SIZE).read_to_end(&mut start).map_err(unwritable)?;
    let format = match start.strip_prefix("\u{feff}".as_bytes()).unwrap_or(&start) {
        [0xff, 0xfe, ..] | [0xfe, 0xff, ..] => Some("encoded in UTF-16"),
        // A save is still one after an editor has indented it or sorted its keys.
        json if json.strip_prefix(b"{").is_some_and(|rest| rest.trim_ascii_start().starts_with(b"\"")) => {
            Some("a save, or other JSON")
        }
        text if text.starts_with(b"# format:") => Some("a recording"),
        _ => decode::other_format(&start),
    };
    format.map_or(Ok(()), |format| {
        let problem =
            Diagnostic::error("not_text", format!("cannot append to the score file: it is {format}"));
        Err(problem.help("save it as plain text in UTF-8, or name another file"))
    })
}

#[expect(clippy::needless_pass_by_value, reason = "it is given to `map_err`")]
fn unwritable(error: io::Error) -> Diagnostic {
    Diagnostic::io("cannot append to the score file", &error)
}

fn can_name_a_file(path: &Path) -> bool {
    path.file_name().is_some()
        && !path.to_string_lossy().ends_with(std::path::is_separator)
        && folder_of(path).is_dir()
}
