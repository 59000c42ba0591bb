//! What the menu shows of a world, which is read without loading it.

use super::settings::SettingsFile;
use super::texts::Texts;
use super::{Kind, Loader, tower};
use crate::engine::{Phrase, Text};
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

impl Loader {
    /// Reads only the words of a world, and leaves out whatever has an error.
    pub fn story(mut self) -> Story {
        if let Some(source) = self.sources.remove(&Kind::Tower) {
            return tower::story(source);
        }
        let glossary = Texts::read(self.take(Kind::Texts)).glossary;
        Story { glossary, ..SettingsFile::read(self.take(Kind::Settings)).story }
    }
}
