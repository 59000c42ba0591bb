use std::fmt::Display;
use std::ops::RangeInclusive;

use toml::Spanned;
use toml::de::{DeString, DeValue};

use super::quoted::Quoted;
use super::schema::Shape;
use super::{Fields, Problems, Span};
use crate::engine::{Phrase, Prose, Text, Translated, paragraphs};
use crate::files::Diagnostic;

/// A line of text that is not empty, such as an id, and where it was written.
#[derive(Clone)]
pub struct Name {
    pub text: Text,
    pub span: Span,
}

/// The value of a key. Reading it as what it is not reports an error, and gives `None`.
#[derive(Clone, Copy)]
pub struct Value<'a> {
    problems: &'a Problems<'a>,
    key: &'a Spanned<DeString<'a>>,
    raw: &'a Spanned<DeValue<'a>>,
    shape: Shape,
}

impl<'a> Value<'a> {
    pub(super) fn new(
        problems: &'a Problems<'a>,
        key: &'a Spanned<DeString<'a>>,
        raw: &'a Spanned<DeValue<'a>>,
        shape: Shape,
    ) -> Self {
        Self { problems, key, raw, shape }
    }

    pub fn key(self) -> &'a str {
        self.key.get_ref()
    }

    pub fn key_span(self) -> Span {
        self.key.span()
    }

    pub fn span(self) -> Span {
        self.raw.span()
    }

    /// Reports that the value is not what `form` describes, such as "a list of prices".
    pub fn refuse<T>(self, form: &str) -> Option<T> {
        self.problems.error(&self.span(), "bad_value", format!("`{}` must be {form}", self.key()));
        None
    }

    /// Works as `refuse` does, for a value that should have been a text or a table.
    fn refuse_type<T>(self, form: &str, help: Option<String>) -> Option<T> {
        let problem = self.problems.malformed("bad_value", format!("`{}` must be {form}", self.key()));
        self.problems.add(&self.span(), help.into_iter().fold(problem, Diagnostic::help));
        None
    }

    fn integer(self) -> Option<i64> {
        let digits = self.raw.get_ref().as_integer()?;
        i64::from_str_radix(digits.as_str(), digits.radix()).ok()
    }

    pub fn number<T: TryFrom<i64> + PartialOrd + Display>(self, range: RangeInclusive<T>) -> Option<T> {
        let number = self.integer().and_then(|number| T::try_from(number).ok());
        number.filter(|number| range.contains(number)).or_else(|| {
            self.refuse(&format!("a whole number from {} to {}, without quotes", range.start(), range.end()))
        })
    }

    /// Reads a number that is not negative, and may have decimals.
    pub fn decimal(self) -> Option<f64> {
        let float = self.raw.get_ref().as_float().and_then(|float| float.as_str().parse::<f64>().ok());
        (float.or(self.integer().map(|whole| whole as f64)))
            .filter(|number| number.is_finite() && *number >= 0.0)
            .or_else(|| self.refuse("a number that is not negative, without quotes"))
    }

    pub fn switch(self) -> Option<bool> {
        self.raw.get_ref().as_bool().or_else(|| self.refuse("true or false, without quotes"))
    }

    pub fn word<T: Copy>(self, words: &[(&str, T)]) -> Option<T> {
        let found = words.iter().find(|(word, _)| Some(*word) == self.raw.get_ref().as_str());
        found.map(|&(_, meaning)| meaning).or_else(|| {
            self.refuse(&words.iter().map(|(word, _)| format!("\"{word}\"")).collect::<Vec<_>>().join(" or "))
        })
    }

    /// Reads a string as it is, with its line breaks and spaces.
    pub fn quoted(self) -> Option<Quoted<'a>> {
        let written = self.problems.text().get(self.span()).unwrap_or_default();
        match self.raw.get_ref() {
            DeValue::String(text) => Some(Quoted::new(text, written, self.span().start)),
            DeValue::Array(_) | DeValue::Table(_) => self.refuse_type("a text in quotes", None),
            _ => self.refuse_type("a text in quotes", Some(format!("write it as \"{written}\""))),
        }
    }

    /// Reads a line of text, which may be empty.
    pub fn text(self) -> Option<Text> {
        Some(self.quoted()?.text.into())
    }

    pub fn name(self) -> Option<Name> {
        let text = self.text()?;
        if text.is_empty() {
            self.refuse("a text that is not empty")
        } else {
            Some(Name { text, span: self.span() })
        }
    }

    /// Reads one value for both languages, or a table with `es` and `en`. Either stands in for the other.
    pub fn translated<T: Clone>(self, mut read: impl FnMut(Self) -> Option<T>) -> Option<Translated<T>> {
        let Some(table) = self.raw.get_ref().as_table() else { return read(self).map(Translated::from) };
        let mut sides = Fields::new(self.problems, table, self.span(), Shape::Phrase);
        let [es, en] = ["es", "en"].map(|side| read(Self { key: self.key, ..sides.get(side)? }));
        sides.finish();
        match (es, en) {
            (Some(es), Some(en)) => Some(Translated { es, en }),
            (es, en) => es.or(en).map(Translated::from),
        }
    }

    /// Reads a line that is not empty, in each language.
    pub fn phrase(self) -> Option<Phrase> {
        if self.raw.get_ref().as_table().is_some_and(toml::de::DeTable::is_empty) {
            return self.refuse("a text that is not empty");
        }
        self.translated(|side| Some(side.name()?.text))
    }

    pub fn prose(self) -> Option<Prose> {
        self.translated(|side| Some(paragraphs(side.quoted()?.text)))
    }

    /// Lists the values of a list. Any other value is a list of one.
    pub fn list(self) -> impl Iterator<Item = Self> {
        let values = self.raw.get_ref().as_array().map_or(std::slice::from_ref(self.raw), |values| values);
        values.iter().map(move |raw| Self { raw, ..self })
    }

    /// `form` describes the table, such as "a table of counters".
    pub fn table(self, form: &str) -> Option<Fields<'a>> {
        let table = self.raw.get_ref().as_table().or_else(|| self.refuse_type(form, None))?;
        Some(Fields::new(self.problems, table, self.span(), self.shape))
    }
}
