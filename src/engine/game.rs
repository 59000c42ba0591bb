use std::borrow::Cow;

use serde::Serialize;
use serde::de::DeserializeOwned;

use super::save::Inconsistent;
use super::{Dice, Language, Page};

/// The rules of a turn-based game: a state that waits at a prompt.
///
/// It is cloned for undo, so whatever never changes belongs behind an `Arc`.
pub trait Game: Clone {
    /// Names the game in saves, recordings and the data folder.
    const NAME: &'static str;

    /// An answer that `parse` accepted. Applying it cannot fail.
    type Action;
    /// Something that happened. In JSON, an object with a `type`.
    type Event<'a>: Serialize;
    /// Why an answer was not accepted. In JSON, an object with a `reason`.
    type Refusal: Serialize;
    /// The stored shape of the whole state, which later releases must still read.
    type Saved: Serialize + DeserializeOwned;

    fn parse(&self, answer: &str) -> Result<Self::Action, Self::Refusal>;

    /// The slash command that an answer stands for, as a numbered "save" does for `/save`.
    /// Like the command, such an answer takes no turn, is not recorded, and is not among the choices.
    fn command_for(&self, _answer: &str) -> Option<&'static str> {
        None
    }

    fn apply(&mut self, action: &Self::Action, dice: &mut Dice, emit: &mut impl FnMut(Self::Event<'_>));

    /// What a new game says before its first prompt.
    fn begin(&self, emit: &mut impl FnMut(Self::Event<'_>)) {
        self.look(emit);
    }

    /// The place again, with all that is needed to answer the prompt.
    fn look(&self, emit: &mut impl FnMut(Self::Event<'_>));

    /// The hero and what they carry.
    fn inventory(&self, emit: &mut impl FnMut(Self::Event<'_>));

    /// Asked only for JSON, a terminal or an error, so it may be slower than a turn.
    fn prompt(&self, language: Language) -> Prompt;

    /// Only what the player may know.
    fn status(&self) -> impl Serialize;

    /// `None` while the game goes on.
    fn outcome(&self) -> Option<Outcome>;

    fn score(&self) -> impl Serialize;

    /// Whether the last action reached a point that is stored outside the game, and so can't be undone.
    fn at_milestone(&self) -> bool {
        false
    }

    fn save(&self) -> Self::Saved;

    /// Saves get edited and passed around: this must refuse any state that the rules can't play on from.
    fn restore(saved: Self::Saved) -> Result<Self, Inconsistent>;
}

/// A game's sentences, in every language.
pub trait Wording: Game {
    fn narrate(event: &Self::Event<'_>, page: &mut Page);

    fn explain(&self, refusal: &Self::Refusal, page: &mut Page);

    /// The prompt's text: one line, with its trailing space.
    fn question(&self, language: Language) -> Cow<'static, str>;

    /// What can be typed now.
    fn help(&self, page: &mut Page);
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Outcome {
    Won,
    Lost,
    Quit,
}

#[derive(Clone, Debug)]
pub struct Prompt {
    pub id: &'static str,
    pub expects: Expects,
}

#[derive(Clone, Debug)]
pub enum Expects {
    /// Each of these would be accepted now.
    Choice(Vec<String>),
    Number {
        min: i64,
        max: i64,
    },
    Text,
    /// For lobbies only: never shown, kept, or read as a command or a comment.
    Secret,
}
