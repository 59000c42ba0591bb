use std::path::{Path, PathBuf};

use crate::files::TextFile;

/// One file of a world, on disk or in memory.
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
}
