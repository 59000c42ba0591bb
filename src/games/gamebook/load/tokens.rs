//! The fields of the original engine's files. Each field depends on all before it, so the first
//! error ends the reading: `None` means that one has been reported.

use std::ops::RangeInclusive;

use crate::engine::{Text, trim};
use crate::files::Diagnostic;
use crate::files::toml::{Problems, Span};
use crate::games::gamebook::book::LIMIT;

pub struct Tokens<'a> {
    problems: &'a Problems<'a>,
    /// The field read last.
    pub span: Span,
}

impl<'a> Tokens<'a> {
    pub fn new(problems: &'a Problems<'a>) -> Self {
        Self { problems, span: 0..0 }
    }

    fn rest(&self) -> &'a str {
        &self.problems.text()[self.span.end..]
    }

    pub fn is_at_end(&self) -> bool {
        trim(self.rest()).is_empty()
    }

    fn field(&mut self, what: &str, ends_at: fn(char) -> bool) -> Option<&'a str> {
        let rest = self.rest().trim_start();
        if rest.is_empty() {
            let problem = Diagnostic::error("cut_short", format!("the file ends here, before {what}"));
            self.problems.add(&self.span, problem.help("it is cut short, or a count is too high"));
            return None;
        }
        let (start, field) = (self.problems.text().len() - rest.len(), rest.split(ends_at).next()?);
        self.span = start..start + field.len();
        Some(field)
    }

    pub fn token(&mut self, what: &str) -> Option<&'a str> {
        self.field(what, char::is_whitespace).map(trim)
    }

    pub fn text(&mut self, what: &str) -> Option<Text> {
        self.field(what, |c| c == '\n').map(Text::from)
    }

    fn expect<T>(
        &mut self,
        what: &str,
        form: impl FnOnce() -> String,
        read: impl FnOnce(&str) -> Option<T>,
    ) -> Option<T> {
        let token = self.token(what)?;
        read(token).or_else(|| {
            self.problems.error(
                &self.span,
                "bad_value",
                format!("expected {what}, {}, but found `{token}`", form()),
            );
            None
        })
    }

    pub fn number(&mut self, what: &str, range: RangeInclusive<i64>) -> Option<i64> {
        let form = || format!("a whole number from {} to {}", range.start(), range.end());
        self.expect(what, form, |token| token.parse().ok().filter(|number| range.contains(number)))
    }

    /// The id comes with its place, in case it proves to be wrong.
    pub fn id(&mut self, what: &str) -> Option<(i64, Span)> {
        Some((self.number(what, i32::MIN.into()..=u32::MAX.into())?, self.span.clone()))
    }

    pub fn count(&mut self, things: &str) -> Option<usize> {
        let count = self.number(&format!("the number of {things}"), 0..=LIMIT)? as usize;
        // A small excess is more likely a cut file, which reading on will show.
        if count > self.rest().len().max(100) {
            let message = format!("the rest of the file is too short to hold {count} {things}");
            self.problems.error(&self.span, "bad_count", message);
            return None;
        }
        Some(count)
    }

    pub fn word<T: Copy>(&mut self, what: &str, words: &[(&str, T)]) -> Option<T> {
        let form = || words.iter().map(|(word, _)| format!("`{word}`")).collect::<Vec<_>>().join(" or ");
        self.expect(what, form, |token| {
            words.iter().find(|(word, _)| word.eq_ignore_ascii_case(token)).map(|&(_, meaning)| meaning)
        })
    }
}
