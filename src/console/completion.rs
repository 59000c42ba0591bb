use std::borrow::Cow;

use rustyline::completion::Completer;
use rustyline::highlight::{CmdKind, Highlighter};
use rustyline::hint::Hinter;
use rustyline::validate::Validator;
use rustyline::{Context, Helper};
use unicode_width::UnicodeWidthStr;

use super::slash;
use crate::engine::{Expects, Language, names};

/// Completes the answers that fit the prompt, and hides a secret as it is typed.
pub struct Completion {
    pub expects: Expects,
    pub language: Language,
}

impl Completion {
    fn is_secret(&self) -> bool {
        matches!(self.expects, Expects::Secret)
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
        if self.is_secret() { "*".repeat(line.width()).into() } else { line.into() }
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
