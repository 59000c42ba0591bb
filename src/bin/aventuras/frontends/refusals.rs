//! The answers of a script that its game refused.

use std::fmt;
use std::ops::Range;

#[derive(Clone, Debug)]
pub struct Refusal {
    pub line: u32,
    /// A secret is not kept.
    pub(super) answer: Option<String>,
    /// The bytes of the output that echo the answer. The game's reply follows them.
    pub echo: Range<usize>,
}

impl fmt::Display for Refusal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "line {}", self.line)?;
        match self.answer.as_deref() {
            Some("") => f.write_str(", which is blank"),
            Some(answer) => write!(f, ": `{answer:.200}`"),
            None => Ok(()),
        }
    }
}

#[derive(Default)]
pub struct Refusals {
    count: u64,
    /// The earliest ones, so that an endless input takes no more memory.
    pub kept: Vec<Refusal>,
}

impl Refusals {
    const MOST_KEPT: usize = 1000;

    pub(super) fn add(&mut self, refusal: &Refusal) {
        self.count += 1;
        if self.kept.len() < Self::MOST_KEPT {
            self.kept.push(refusal.clone());
        }
    }

    pub fn warning(&self) -> Option<String> {
        let first = self.kept.first()?;
        Some(match self.count {
            1 => format!("warning: 1 answer was refused, on {first}"),
            count => format!("warning: {count} answers were refused, the first on {first}"),
        })
    }
}
