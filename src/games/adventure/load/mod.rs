//! From a world's files to a `Motor`, with every error and warning of one run.

mod assemble;
pub mod builtin;
pub mod generated;
mod placement;
mod quest;
mod settings;
mod sheet;
mod summary;
#[cfg(test)]
mod tests;
mod texts;
mod tower;

use std::borrow::Cow;

pub use assemble::{Loaded, WrittenNames};
pub use settings::HIGHEST_SKILL;
pub use sheet::Origin;
pub use summary::Summary;

use super::world::{Files, ItemColumns, Kind};
use super::{Caps, ExitRule, Size};
use crate::files::{Provenance, Report, TextFile};

/// One file of a world, or why it could not be read.
pub type Source = Result<TextFile, Report>;

/// A world's files, and the options that say how to read them.
#[derive(Default)]
pub struct Loader {
    /// A table that is absent is empty.
    pub sources: Files<Source>,
    /// Without one, the grid is the smallest that holds the rooms.
    pub size: Option<Size>,
    pub caps: Caps,
    pub item_columns: Option<ItemColumns>,
    pub exit_rule: ExitRule,
}

impl Loader {
    /// Reads the files as those of a folder: no caps, and the smallest grid.
    pub fn new(sources: impl IntoIterator<Item = (Kind, Source)>) -> Self {
        Self { sources: sources.into_iter().collect(), ..Self::default() }
    }

    pub fn in_memory(
        world: &str,
        texts: impl IntoIterator<Item = (Kind, impl Into<Cow<'static, str>>)>,
    ) -> Self {
        let source = |kind: Kind, text| Ok(TextFile::new(&format!("{world}/{}", kind.file_name()), text));
        Self::new(texts.into_iter().map(|(kind, text)| (kind, source(kind, text))))
    }

    /// Reads the files as a save holds them.
    pub fn of_save(texts: impl IntoIterator<Item = (Kind, String)>) -> Self {
        let mut loader = Self::in_memory("save", texts);
        loader.sources.values_mut().flatten().for_each(|file| file.provenance = Provenance::Save);
        loader
    }

    /// The report has warnings only, unless it is the error.
    pub fn load(mut self) -> Result<(Loaded, Report), Report> {
        match self.sources.remove(&Kind::Tower) {
            Some(source) => tower::load(source, self.exit_rule),
            None => self.load_tables(),
        }
    }

    fn take(&mut self, kind: Kind) -> Source {
        self.sources.remove(&kind).unwrap_or_else(|| Ok(TextFile::new("", "")))
    }
}
