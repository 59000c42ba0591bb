//! An author's words.

use serde::Serialize;

use crate::engine::{Language, Text, trim};

/// A book in one language has the same on both sides.
#[derive(Clone, Debug, Default, Serialize)]
pub struct Translated<T> {
    pub es: T,
    pub en: T,
}

impl<T> Translated<T> {
    pub fn get(&self, language: Language) -> &T {
        language.pick(&self.es, &self.en)
    }
}

impl<T: Clone> From<T> for Translated<T> {
    fn from(both: T) -> Self {
        Self { es: both.clone(), en: both }
    }
}

/// One line.
pub type Phrase = Translated<Text>;

/// Paragraphs.
pub type Prose = Translated<Vec<Text>>;

/// A blank line ends a paragraph. Other line breaks are the author's editor's, and become spaces.
pub fn paragraphs(raw: &str) -> Vec<Text> {
    let lines: Vec<&str> = raw.lines().map(trim).collect();
    lines
        .split(|line| line.is_empty())
        .filter(|run| !run.is_empty())
        .map(|run| run.join(" ").into())
        .collect()
}
