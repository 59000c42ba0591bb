//! From four files to a `Motor`, with every error and warning of one run.

mod assemble;
mod folder;
mod kind;
mod sheet;
#[cfg(test)]
mod tests;

use std::borrow::Cow;
use std::path::{Path, PathBuf};

pub use folder::find_in;
pub use kind::Kind;
pub use sheet::{ItemColumns, Origin};

use self::sheet::Sheet;
use super::{Caps, ExitRule, Motor, Size};
use crate::files::{Report, TextFile};

/// A second thread pays for itself on an items file of this many bytes.
const LARGE_FILE: u64 = 256 * 1024;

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

    /// The four files of a world that is in memory.
    pub fn named(world: &str, texts: [impl Into<Cow<'static, str>>; 4]) -> [Self; 4] {
        let mut kinds = Kind::ALL.into_iter().map(Kind::stem);
        texts.map(|text| {
            Self::Text(TextFile::new(&format!("{world}/{}.txt", kinds.next().unwrap_or_default()), text))
        })
    }
}

/// A world's files, and the options that say how to read them.
pub struct Loader {
    /// They are in the order of `Kind`.
    pub sources: [Source; 4],
    /// Without one, the grid is the smallest that holds the rooms.
    pub size: Option<Size>,
    pub caps: Caps,
    pub item_columns: Option<ItemColumns>,
    pub exit_rule: ExitRule,
}

pub struct Loaded {
    pub motor: Motor,
    /// Where each room, item, monster and trap was written, in the order of `Kind`.
    pub origins: [Origin; 4],
}

impl Loader {
    /// Reads the files as those of a folder: no caps, and the smallest grid.
    pub fn new(sources: [Source; 4]) -> Self {
        Self {
            sources,
            size: None,
            caps: Caps::default(),
            item_columns: None,
            exit_rule: ExitRule::default(),
        }
    }

    /// The report has warnings only, unless it is the error.
    pub fn load(self) -> Result<(Loaded, Report), Report> {
        let [rooms, items, monsters, traps] = self.sources;
        let is_large =
            items.path().is_some_and(|path| path.metadata().is_ok_and(|file| file.len() > LARGE_FILE));
        let read_items = || Sheet::items(items, self.item_columns);
        let read_others = || (Sheet::rooms(rooms), Sheet::monsters(monsters), Sheet::traps(traps));
        let ((rooms, monsters, traps), items) =
            if is_large { rayon::join(read_others, read_items) } else { (read_others(), read_items()) };
        assemble::Sheets { rooms, items, monsters, traps }.assemble(self.size, self.caps, self.exit_rule)
    }
}
