//! What the menu shows of a world, which is read without loading it.

use std::path::Path;

use super::locate::is_tower;
use super::settings::SettingsFile;
use super::texts::Texts;
use super::{Folder, Kind, Loader, Source, tower};
use crate::engine::{Phrase, Text};
use crate::files::{self, Report};
use crate::games::adventure::Story;

pub struct Summary {
    /// `play` takes this word.
    pub name: String,
    pub title: Phrase,
    pub pitch: Phrase,
}

impl Summary {
    /// A world with no title goes by its name.
    pub fn new(name: &str, story: Story) -> Self {
        let title = if story.title.es.is_empty() { Text::from(name).into() } else { story.title };
        Self { name: name.to_owned(), title, pitch: story.pitch }
    }
}

/// Gives `None` unless the path is a world's folder or a tower's file.
pub fn summary_of(path: &Path) -> Option<Summary> {
    let source = if path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("toml"))
        && is_tower(path)
    {
        (Kind::Tower, Source::Path(path.to_owned()))
    } else {
        let folder = Folder::list(path).ok().filter(|folder| {
            folder.has(Kind::Rooms) || (folder.has(Kind::Settings) && folder.workbooks().next().is_some())
        })?;
        (Kind::Settings, folder.source(Kind::Settings, &mut Report::default()))
    };
    let summary =
        Summary::new(&files::resolved(path).file_name()?.to_string_lossy(), Loader::new([source]).story());
    Some(Summary { name: path.to_str()?.to_owned(), ..summary })
}

impl Loader {
    /// Reads only the words of a world, and leaves out whatever has an error.
    pub(super) fn story(mut self) -> Story {
        if let Some(source) = self.sources.remove(&Kind::Tower) {
            return tower::story(source);
        }
        let glossary = Texts::read(self.take(Kind::Texts)).glossary;
        Story { glossary, ..SettingsFile::read(self.take(Kind::Settings)).story }
    }
}
