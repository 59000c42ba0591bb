use std::fs::{self, File};
use std::io::{self, Read, Seek, SeekFrom, Write};
use std::path::{Path, PathBuf};

use super::atomic::folder_of;
use super::{Diagnostic, Report, START_SIZE, TextFile, decode};

/// A score file is only ever appended to, a whole line at a time.
#[derive(Clone, Debug)]
pub struct ScoreLog {
    path: PathBuf,
}

impl ScoreLog {
    /// Finds out now, before a game is played, whether a line could be appended. It creates nothing.
    pub fn open(path: &Path) -> Result<Self, Report> {
        probe(path).map_err(|problem| problem.about(path))?;
        Ok(Self { path: path.to_owned() })
    }

    pub fn path(&self) -> &Path {
        &self.path
    }

    /// Reads the text. A missing file has none, and a device or a pipe is never read.
    pub fn read(path: &Path) -> Result<TextFile, Report> {
        if path.is_file() { TextFile::read_any_lines(path) } else { Ok(TextFile::new("", "")) }
    }

    pub fn create_if_missing(path: &Path) {
        // If this fails, so will `append`, which reports it.
        let _ = File::create_new(path);
    }

    pub fn append(&self, line: &str) -> Result<(), Report> {
        // It may have become something else during the game.
        if self.path.exists() {
            Self::open(&self.path)?;
        }
        self.try_append(line)
            .map_err(|error| Diagnostic::io("cannot append to the score file", &error).about(&self.path))
    }

    fn try_append(&self, line: &str) -> io::Result<()> {
        if fs::metadata(&self.path).is_ok_and(|found| !found.is_file()) {
            return File::options().append(true).open(&self.path)?.write_all(format!("{line}\n").as_bytes());
        }
        // Windows locks only a handle that can also read.
        let mut file = File::options().read(true).append(true).create(true).open(&self.path)?;
        file.lock()?;
        let length = file.metadata()?.len();
        let mut last = [b'\n'];
        if length > 0 {
            file.seek(SeekFrom::End(-1))?;
            file.read_exact(&mut last)?;
        }
        let start = if matches!(last, [b'\n' | b'\r']) { "" } else { "\n" };
        file.write_all(format!("{start}{line}\n").as_bytes()).and_then(|()| file.sync_data()).inspect_err(
            |_| {
                // Half a line would pass for a smaller score.
                let _ = file.set_len(length);
            },
        )
    }
}

fn probe(path: &Path) -> Result<(), Diagnostic> {
    let unwritable = |error: io::Error| Diagnostic::io("cannot append to the score file", &error);
    match fs::metadata(path) {
        Ok(found) if found.is_dir() => {
            Err(Diagnostic::error("folder", "expected a score file, but this is a folder"))
        }
        Ok(found) if !found.is_file() => Ok(()),
        Ok(_) => {
            let mut start = Vec::new();
            let file = File::options().read(true).append(true).open(path).map_err(unwritable)?;
            file.take(START_SIZE).read_to_end(&mut start).map_err(unwritable)?;
            let format = match &start[..] {
                [0xff, 0xfe, ..] | [0xfe, 0xff, ..] => Some("encoded in UTF-16"),
                start if start.starts_with(b"{\"format\":") => Some("a save"),
                start if start.starts_with(b"# format:") => Some("a recording"),
                start => decode::other_format(start),
            };
            match format {
                None => Ok(()),
                Some(format) => Err(Diagnostic::error(
                    "not_text",
                    format!("cannot append to the score file: it is {format}"),
                )
                .help("save it as plain text in UTF-8, or name another file")),
            }
        }
        Err(error) if error.kind() == io::ErrorKind::NotFound && can_name_a_file(path) => {
            // Through a link that dangles, the file would be made where that points.
            let target =
                fs::read_link(path).map_or_else(|_| path.to_owned(), |target| folder_of(path).join(target));
            tempfile::tempfile_in(folder_of(&target)).map(drop).map_err(unwritable)
        }
        Err(error) => Err(unwritable(error)),
    }
}

fn can_name_a_file(path: &Path) -> bool {
    path.file_name().is_some()
        && !path.to_string_lossy().ends_with(std::path::is_separator)
        && folder_of(path).is_dir()
}
