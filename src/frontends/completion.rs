use std::borrow::Cow;
use std::cell::Cell;

use rustyline::completion::Completer;
use rustyline::highlight::{CmdKind, Highlighter};
use rustyline::hint::Hinter;
use rustyline::validate::Validator;
use rustyline::{Context, Helper};
use unicode_width::UnicodeWidthStr;

use crate::engine::{Expects, Language, names};
use crate::session::slash;

/// Completes the answers that fit the prompt, and hides a secret as it is typed.
pub struct Completion {
    expects: Expects,
    language: Language,
    secret_length: Cell<usize>,
    secret_was_cut: Cell<bool>,
}

impl Completion {
    pub fn new(expects: Expects, language: Language) -> Self {
        Self { expects, language, secret_length: Cell::new(0), secret_was_cut: Cell::new(false) }
    }

    pub fn is_secret(&self) -> bool {
        matches!(self.expects, Expects::Secret)
    }

    /// Whether part of a secret was deleted, and so may be held by the editor for pasting.
    pub fn secret_was_cut(&self) -> bool {
        self.secret_was_cut.get()
    }
}

impl Completer for Completion {
    type Candidate = String;

    fn complete(
        &self,
        line: &str,
        cursor: usize,
        _: &Context<'_>,
    ) -> rustyline::Result<(usize, Vec<String>)> {
        let typed = &line[..cursor];
        let candidates = match &self.expects {
            Expects::Secret => Vec::new(),
            _ if typed.starts_with('/') => slash::starting_with(typed, self.language),
            Expects::Choice(choices) => {
                let start = names::fold(typed);
                choices.iter().filter(|choice| names::fold(choice).starts_with(&start)).cloned().collect()
            }
            Expects::Number { .. } | Expects::Text => Vec::new(),
        };
        Ok((0, candidates))
    }
}

impl Highlighter for Completion {
    fn highlight<'l>(&self, line: &'l str, _cursor: usize) -> Cow<'l, str> {
        if !self.is_secret() {
            return line.into();
        }
        if line.len() < self.secret_length.replace(line.len()) {
            self.secret_was_cut.set(true);
        }
        "*".repeat(line.width()).into()
    }

    fn highlight_char(&self, _line: &str, _cursor: usize, _kind: CmdKind) -> bool {
        self.is_secret()
    }
}

impl Hinter for Completion {
    type Hint = String;
}

impl Validator for Completion {}

impl Helper for Completion {}
