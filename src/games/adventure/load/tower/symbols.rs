//! A tile's symbol is a grapheme: what a writer sees as one character.

use unicode_normalization::UnicodeNormalization;
use unicode_segmentation::UnicodeSegmentation;

use crate::files::toml::{Quoted, Span};

/// Two symbols are equal if they look the same, however an editor has encoded them.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Symbol {
    Single(char),
    Cluster(Box<str>),
}

impl Symbol {
    pub fn new(grapheme: &str) -> Self {
        if let [byte] = *grapheme.as_bytes() {
            return Self::Single(byte.into());
        }
        // These two only choose between an emoji's two styles.
        let chars: Vec<char> = grapheme.nfc().filter(|c| !matches!(c, '\u{fe0e}' | '\u{fe0f}')).collect();
        if let [only] = chars[..] { Self::Single(only) } else { Self::Cluster(chars.into_iter().collect()) }
    }

    pub fn is_one_of(&self, characters: &str) -> bool {
        matches!(*self, Self::Single(own) if characters.contains(own))
    }

    pub fn is_blank(&self) -> bool {
        matches!(self, Self::Single(own) if own.is_whitespace())
    }
}

impl std::fmt::Display for Symbol {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        match self {
            Self::Single(own) => own.fmt(f),
            Self::Cluster(own) => own.fmt(f),
        }
    }
}

/// Lists a string's symbols with their places in the file.
pub fn of(string: Quoted<'_>) -> impl Iterator<Item = (Symbol, Span)> {
    let mut spans = string.chars().map(|(_, span)| span);
    string.text.graphemes(true).filter_map(move |grapheme| {
        let span =
            spans.by_ref().take(grapheme.chars().count()).reduce(|first, next| first.start..next.end)?;
        Some((Symbol::new(grapheme), span))
    })
}
