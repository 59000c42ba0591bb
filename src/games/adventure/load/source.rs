use std::borrow::Cow;
use std::path::{Path, PathBuf};

use super::Kind;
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

    /// Gives the four files of a plain world that is in memory.
    pub fn named(world: &str, texts: [impl Into<Cow<'static, str>>; 4]) -> [Self; 4] {
        Self::of_kinds(world, Kind::PLAIN, texts)
    }

    pub fn of_kinds(world: &str, kinds: [Kind; 4], texts: [impl Into<Cow<'static, str>>; 4]) -> [Self; 4] {
        let mut names = kinds.into_iter().map(|kind| format!("{world}/{}", kind.file_name()));
        texts.map(|text| Self::Text(TextFile::new(&names.next().unwrap_or_default(), text)))
    }
}
