use std::path::{Path, PathBuf};

use crate::disk;
use crate::files::{Report, TextFile};

/// One file of a world, which may not have been read yet.
#[derive(Clone)]
pub enum Source {
    Path(PathBuf),
    Text(TextFile),
    /// A sheet of the workbook at this path.
    Sheet(PathBuf, TextFile),
}

impl Source {
    pub fn path(&self) -> Option<&Path> {
        match self {
            Self::Path(path) | Self::Sheet(path, _) => Some(path),
            Self::Text(_) => None,
        }
    }

    pub fn read(self) -> Result<TextFile, Report> {
        match self {
            Self::Path(path) => disk::read(&path),
            Self::Text(file) | Self::Sheet(_, file) => Ok(file),
        }
    }
}
