use std::path::{Path, PathBuf};

use crate::files::TextFile;

/// One file of a world, on disk or in memory.
pub enum Source {
    Path(PathBuf),
    Text(TextFile),
}

impl Source {
    pub fn path(&self) -> Option<&Path> {
        match self {
            Self::Path(path) => Some(path),
            Self::Text(_) => None,
        }
    }
}
