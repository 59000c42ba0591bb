//! Reads a text file.

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use super::START_SIZE;
use crate::files::{Diagnostic, Report, TextFile, decode};

const SIZE_LIMIT: u64 = 512 << 20;

pub fn read(path: &Path) -> Result<TextFile, Report> {
    read_any_lines(path)?.within_line_limit()
}

/// Works as `read` does, without the limit on a line's length.
pub fn read_any_lines(path: &Path) -> Result<TextFile, Report> {
    TextFile::decode(path, read_bytes(path).map_err(|problem| problem.about(path))?)
}

fn read_bytes(path: &Path) -> Result<Vec<u8>, Diagnostic> {
    let unreadable = |error: io::Error| Diagnostic::io("cannot read this file", &error);
    let too_large = || Diagnostic::error("too_large", "this file is too large: the limit is 512 MiB");
    if path.is_dir() {
        return Err(Diagnostic::error("folder", "expected a text file, but this is a folder"));
    }
    let file = File::open(path).map_err(unreadable)?;
    let size = file.metadata().map_err(unreadable)?.len();
    let mut bytes = Vec::with_capacity(size.min(START_SIZE) as usize + 1);
    let started = (&file).take(START_SIZE).read_to_end(&mut bytes).map_err(unreadable)? as u64;
    if let Some(format) = decode::other_format(&bytes) {
        return Err(Diagnostic::error("not_text", format!("expected a text file, but this is {format}"))
            .help("save it as plain text or CSV, in UTF-8"));
    }
    if size > SIZE_LIMIT {
        return Err(too_large());
    }
    if started == START_SIZE {
        bytes.try_reserve_exact(size as usize).map_err(|error| unreadable(error.into()))?;
        (&file).take(SIZE_LIMIT - started).read_to_end(&mut bytes).map_err(unreadable)?;
        if bytes.len() as u64 == SIZE_LIMIT && (&file).read(&mut [0]).map_err(unreadable)? > 0 {
            return Err(too_large());
        }
    }
    Ok(bytes)
}
