use std::borrow::Cow;

use serde_json::{Value, json};

use super::response::Response;
use crate::engine::{Language, Outcome, Prompt, names};

/// What a session has to show, and what it waits for.
#[derive(Clone, Copy)]
pub struct Frame<'s> {
    pub response: &'s Response,
    pub next: Next<'s>,
}

#[derive(Clone, Copy)]
pub enum Next<'s> {
    Question(&'s dyn Question),
    /// A game or a lobby has ended. `Session::proceed` tells whether anything follows.
    Ending(&'s Ending),
    /// The session has stopped short of an outcome.
    Nothing,
}

/// A game or a lobby that waits for a line. A pipe needs only the text, so the rest is made on demand.
pub trait Question {
    /// Gives one line, with its trailing space.
    fn text(&self, language: Language) -> Cow<'static, str>;

    fn prompt(&self, language: Language) -> Prompt;

    /// Gives what Tab offers for the start of an answer.
    fn completions(&self, typed: &str, language: Language) -> Vec<String> {
        names::starting_with(typed, self.prompt(language).into_choices())
    }

    fn status(&self) -> Value {
        json!({})
    }

    /// A secret is never shown, kept, or read as a command or a comment.
    fn is_secret(&self) -> bool {
        false
    }
}

#[derive(Clone, Debug)]
pub struct Ending {
    pub outcome: Outcome,
    /// The ending's name, in a game that has several.
    pub id: Option<String>,
    pub status: Value,
    /// A game that was quit has none.
    pub score: Option<Value>,
    /// The player asked for the menu on leaving.
    pub wants_menu: bool,
}

impl Ending {
    /// The ending of a lobby that the player leaves.
    pub(super) fn quit() -> Self {
        Self { outcome: Outcome::Quit, id: None, status: json!({}), score: None, wants_menu: false }
    }
}
