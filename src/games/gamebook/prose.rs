//! An author's words.

use crate::engine::{Text, Translated, trim};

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
