//! A text of the story, which may vary with the state of the game.

use std::borrow::Cow;

use super::CounterId;
use super::condition::{Condition, PlacedCondition};
use crate::engine::{Prose, Translated, join_lines};

/// This stands for a blank line among the pieces of a text, since braces that show nothing can leave one too.
pub const PARAGRAPH_END: char = '\u{2029}';

/// No space is left after the first kind of punctuation, or before the second, where braces meet the text.
const OPENING_MARKS: &str = "([¿¡«“‘";
const CLOSING_MARKS: &str = ".,;:!?…)]»”’\"'";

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
    /// These are words and counters, and never another branch.
    pub pieces: Vec<Piece>,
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
        (pieces.into_iter().flatten().chain(self.branches().iter().flat_map(|branch| &branch.pieces)))
            .filter_map(|piece| if let Piece::Value(counter) = piece { Some(*counter) } else { None })
    }

    /// Gives the paragraphs as they read now. Words that are left out leave no gap.
    pub fn prose(&self, counters: &[i64], holds: impl Fn(&Condition) -> bool) -> Cow<'_, Prose> {
        let (pieces, branches) = match self {
            Self::Fixed(prose) => return Cow::Borrowed(prose),
            Self::Varying { pieces, branches } => (pieces, branches),
        };
        let [es, en] = [&pieces.es, &pieces.en].map(|pieces| {
            let shown = pieces.iter().flat_map(|piece| match piece {
                Piece::Branch(index) if holds(&branches[*index].when.condition) => {
                    &branches[*index].pieces[..]
                }
                _ => std::slice::from_ref(piece),
            });
            let (mut text, mut follows_gap) = (String::new(), false);
            for piece in shown {
                match piece {
                    Piece::Words(words) => append(&mut text, words, follows_gap),
                    Piece::Value(counter) => text += &counters[counter.0].to_string(),
                    Piece::Branch(_) => {}
                }
                follows_gap = matches!(piece, Piece::Branch(_));
            }
            let text = text.split(' ').filter(|word| !word.is_empty()).collect::<Vec<_>>().join(" ");
            text.split(PARAGRAPH_END)
                .map(|lines| join_lines(lines.lines()))
                .filter(|line| !line.is_empty())
                .collect()
        });
        Cow::Owned(Prose { es, en })
    }
}

/// Adds words to a text, without the space that braces would leave beside punctuation.
fn append(text: &mut String, words: &str, follows_gap: bool) {
    let first = words.split(char::is_whitespace).next().unwrap_or_default();
    if !first.is_empty() && first.chars().all(|c| CLOSING_MARKS.contains(c)) {
        text.truncate(text.trim_end_matches([' ', '\n']).len());
    }
    let is_opened = follows_gap && text.ends_with(|c| OPENING_MARKS.contains(c));
    text.push_str(if is_opened { words.trim_start_matches([' ', '\n']) } else { words });
}
