//! A text of the story, which may vary with the state of the game.

use std::borrow::Cow;

use super::CounterId;
use super::condition::{Condition, PlacedCondition};
use crate::engine::{Prose, Text, Translated};

/// What ends a paragraph among the pieces of a text. No other line break is left in them.
pub const PARAGRAPH_END: char = '\n';

#[derive(Debug)]
pub enum Passage {
    Fixed(Prose),
    Varying { pieces: Translated<Vec<Piece>>, branches: Vec<Branch> },
}

#[derive(Clone, Debug)]
pub enum Piece {
    Words(String),
    Value(CounterId),
    /// The index of a branch. `{a: b | c}` is two, with opposite conditions.
    Branch(usize),
}

/// Words in braces, which are shown if their condition holds.
#[derive(Debug)]
pub struct Branch {
    /// The place in the file is that of the words, not of the condition.
    pub when: PlacedCondition,
    pub words: String,
}

impl Default for Passage {
    fn default() -> Self {
        Self::Fixed(Prose::default())
    }
}

impl Passage {
    /// Lists the branches of both languages.
    pub fn branches(&self) -> &[Branch] {
        match self {
            Self::Fixed(_) => &[],
            Self::Varying { branches, .. } => branches,
        }
    }

    pub fn conditions(&self) -> impl Iterator<Item = &Condition> {
        self.branches().iter().map(|branch| &branch.when.condition)
    }

    /// Lists the counters whose values it prints.
    pub fn counters(&self) -> impl Iterator<Item = CounterId> {
        let pieces = match self {
            Self::Fixed(_) => [&[][..]; 2],
            Self::Varying { pieces, .. } => [&pieces.es[..], &pieces.en[..]],
        };
        (pieces.into_iter().flatten())
            .filter_map(|piece| if let Piece::Value(counter) = piece { Some(*counter) } else { None })
    }

    /// Gives the paragraphs as they read now. Words that are left out leave no gap.
    pub fn prose(&self, counters: &[i64], holds: impl Fn(&Condition) -> bool) -> Cow<'_, Prose> {
        let (pieces, branches) = match self {
            Self::Fixed(prose) => return Cow::Borrowed(prose),
            Self::Varying { pieces, branches } => (pieces, branches),
        };
        let [es, en] = [&pieces.es, &pieces.en].map(|pieces| {
            let shown = pieces.iter().map(|piece| match *piece {
                Piece::Words(ref words) => Cow::Borrowed(&**words),
                Piece::Value(counter) => counters[counter.0].to_string().into(),
                Piece::Branch(index) if holds(&branches[index].when.condition) => {
                    Cow::from(&branches[index].words)
                }
                Piece::Branch(_) => Cow::default(),
            });
            (shown.collect::<String>().split(PARAGRAPH_END))
                .map(|line| line.split(' ').filter(|word| !word.is_empty()).collect::<Vec<_>>().join(" "))
                .map(Text::from)
                .filter(|paragraph| !paragraph.is_empty())
                .collect()
        });
        Cow::Owned(Prose { es, en })
    }
}
