//! Text as people save it, what to tell them when it is wrong, and writes that lose nothing.

pub mod atomic;
mod decode;
mod diagnostic;
pub mod home;
mod ledger;
mod line_stream;
#[cfg(test)]
pub mod mutation;
pub mod number;
mod report;
mod rows;
mod table;
mod text_file;

use std::fs::File;
use std::io::Read;
use std::path::{Path, PathBuf};

pub use diagnostic::Diagnostic;
pub use ledger::Ledger;
pub use line_stream::{LineStream, LineTooLong};
pub use report::Report;
pub use rows::Shape;
pub use table::{Column, Record, Table};
pub use text_file::{Line, TextFile};

/// The longest line of any file or input, in bytes.
const LINE_LIMIT: usize = 64 * 1024;

/// Whether two paths lead to one regular file. Opening a pipe to compare it could wait for ever.
pub fn is_same_file(a: &Path, b: &Path) -> bool {
    let size = |path: &Path| path.metadata().ok().filter(std::fs::Metadata::is_file).map(|file| file.len());
    size(a).is_some_and(|of_a| size(b) == Some(of_a)) && same_file::is_same_file(a, b).unwrap_or(false)
}

/// The path with its links followed, if it exists.
pub fn resolved(path: &Path) -> PathBuf {
    path.canonicalize().unwrap_or_else(|_| path.to_owned())
}

/// How a regular file starts: enough to tell what it is before replacing it. Any other path is empty.
pub fn opening_of(path: &Path) -> String {
    let mut start = Vec::new();
    if path.is_file() {
        // What can't be read is reported by the write that follows.
        let _ = File::open(path).and_then(|file| file.take(4096).read_to_end(&mut start));
    }
    String::from_utf8_lossy(&start).trim_start_matches('\u{feff}').to_owned()
}
