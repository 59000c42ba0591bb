//! What an author says about a world, in each language.

use std::collections::HashMap;

use super::Id;
use crate::engine::{Language, Phrase, Prose, Text, names};

/// Any part of it may be empty.
#[derive(Debug, Default)]
pub struct Story {
    pub title: Phrase,
    pub author: Text,
    /// The language of the prompts, unless the player asks for another.
    pub language: Option<Language>,
    /// The menu shows this line under the title.
    pub pitch: Phrase,
    pub intro: Prose,
    pub won: Prose,
    pub lost: Prose,
    pub glossary: Glossary,
}

/// The translation and the prose of each name that has any. Names match without case, accents and spacing.
#[derive(Clone, Debug, Default)]
pub struct Glossary {
    entries: Vec<Description>,
    by_name: HashMap<String, Id<Description>>,
}

/// An empty text stands for none.
#[derive(Clone, Debug, Default)]
pub struct Description {
    pub translation: Phrase,
    pub prose: Phrase,
}

impl Glossary {
    /// Adds an empty entry if the name has none.
    pub fn entry(&mut self, name: &str) -> &mut Description {
        let id = *self.by_name.entry(names::fold(name)).or_insert(Id::new(self.entries.len()));
        if id.index() == self.entries.len() {
            self.entries.push(Description::default());
        }
        &mut self.entries[id.index()]
    }

    /// Adds a description that belongs to one thing, and not to all of its name.
    pub fn add(&mut self, description: Description) -> Id<Description> {
        self.entries.push(description);
        Id::new(self.entries.len() - 1)
    }

    pub fn prose(&self, id: Id<Description>) -> &Phrase {
        &self.entries[id.index()].prose
    }

    pub fn count(&self) -> usize {
        self.entries.len()
    }

    pub fn find(&self, name: &str) -> Option<(Id<Description>, &Description)> {
        if self.entries.is_empty() {
            return None;
        }
        let id = *self.by_name.get(&names::fold(name))?;
        Some((id, &self.entries[id.index()]))
    }

    /// Gives the name's translation, or the name itself if it has none.
    pub fn translate<'a>(&'a self, name: &'a str, language: Language) -> &'a str {
        let translation = self.find(name).map(|(_, entry)| entry.translation.get(language));
        translation.filter(|text| !text.is_empty()).map_or(name, |text| text)
    }
}
