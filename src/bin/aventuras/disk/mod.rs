//! Reads that never wait for ever, and writes that lose nothing.

pub mod atomic;
pub mod home;
mod line_stream;
mod read;
mod score_log;
mod system;
mod watch;
pub mod workbook;

use std::fs::File;
use std::io::Read;
use std::path::{Path, PathBuf};

pub use line_stream::{LineStream, LineTooLong};
pub use read::{read, read_any_lines};
pub use score_log::{ScoreLog, append_line};
pub use system::own_output;
pub use watch::{WATCH_POLL, WatchedFiles};

use crate::files::Diagnostic;

/// How many bytes are read to tell what a file is.
const START_SIZE: u64 = 8 * 1024;

/// Tells whether two paths lead to one regular file. Opening a pipe to compare it could wait for ever.
pub fn is_same_file(a: &Path, b: &Path) -> bool {
    let size = |path: &Path| path.metadata().ok().filter(std::fs::Metadata::is_file).map(|file| file.len());
    size(a).is_some_and(|of_a| size(b) == Some(of_a)) && same_file::is_same_file(a, b).unwrap_or(false)
}

/// Lists a folder's regular files by name, since to open a pipe or a device could wait for ever. Hidden files
/// are left out, and a folder that can't be listed has none.
pub fn ordinary_files(folder: &Path) -> Vec<PathBuf> {
    let entries = folder.read_dir().into_iter().flatten().flatten();
    let entries = entries.filter(|entry| !entry.file_name().as_encoded_bytes().starts_with(b"."));
    let mut paths: Vec<_> = entries.map(|entry| entry.path()).filter(|path| path.is_file()).collect();
    paths.sort();
    paths
}

/// Gives the path with its links followed, if it exists.
pub fn resolved(path: &Path) -> PathBuf {
    path.canonicalize().unwrap_or_else(|_| path.to_owned())
}

/// Refuses to let a regular file be overwritten, unless it is empty or its first lines pass the test.
/// `expected` says what the test looks for, such as "a save".
pub fn check_overwrite(
    path: &Path,
    expected: &str,
    test: impl FnOnce(&str) -> bool,
) -> Result<(), Diagnostic> {
    let mut start = Vec::new();
    if path.is_file() && !system::is_stream(path) {
        File::open(path)
            .and_then(|file| file.take(START_SIZE).read_to_end(&mut start))
            .map_err(|error| Diagnostic::io("will not overwrite this file, which can't be read", &error))?;
    }
    if start.is_empty() || test(&encoding_rs::UTF_8.decode(&start).0) {
        return Ok(());
    }
    Err(not_replaced(&format!("it already exists, and it is not {expected}")))
}

/// Says why a file is not written over.
pub fn not_replaced(cause: &str) -> Diagnostic {
    Diagnostic::error("not_replaced", format!("will not overwrite this file: {cause}"))
        .help("name another file")
}
