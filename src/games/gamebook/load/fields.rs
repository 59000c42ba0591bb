//! A TOML table, read key by key. Unlike `serde`, it goes on after an error, so that one run
//! shows them all: what is wrong or missing is reported, and read as `None`.

use std::ops::RangeInclusive;

use toml::Spanned;
use toml::de::{DeTable, DeValue};

use super::problems::{Problems, Span};
use crate::engine::{Phrase, Prose, Text, Translated, paragraphs};
use crate::files::Diagnostic;

type Value<'a> = Spanned<DeValue<'a>>;

/// An id or a keyword, and where it was written.
pub struct Name {
    pub text: Text,
    pub span: Span,
}

pub struct Fields<'a> {
    problems: &'a Problems<'a>,
    table: &'a DeTable<'a>,
    pub span: Span,
    /// Any other key is unknown.
    asked: Vec<&'static str>,
}

impl<'a> Fields<'a> {
    pub fn new(problems: &'a Problems<'a>, table: &'a DeTable<'a>, span: Span) -> Self {
        Self { problems, table, span, asked: Vec::new() }
    }

    pub fn require(&self, keys: &[&str]) {
        for key in keys.iter().filter(|&&key| !self.table.contains_key(key)) {
            self.problems.error(&self.span, "missing_key", format!("the key `{key}` is missing"));
        }
    }

    /// Reports the keys that nothing asked for.
    pub fn finish(self) {
        for key in self.table.keys().filter(|key| !self.asked.contains(&key.get_ref().as_ref())) {
            let help = (self.problems.suggest(key.get_ref(), self.asked.iter().copied()))
                .unwrap_or_else(|| format!("the keys here are {}", self.asked.join(", ")));
            let problem = Diagnostic::error("unknown_key", format!("unknown key `{}`", key.get_ref()));
            self.problems.add(&key.span(), problem.help(help));
        }
    }

    fn get(&mut self, key: &'static str) -> Option<&'a Value<'a>> {
        self.asked.push(key);
        self.table.get(key)
    }

    fn expect<T>(&self, key: &str, value: &Value<'_>, form: &str, read: Option<T>) -> Option<T> {
        if read.is_none() {
            self.problems.error(&value.span(), "bad_value", format!("`{key}` must be {form}"));
        }
        read
    }

    pub fn number(&mut self, key: &'static str, range: RangeInclusive<i64>) -> Option<i64> {
        let value = self.get(key)?;
        self.as_number(key, value, &range)
    }

    fn as_number(&self, key: &str, value: &Value<'_>, range: &RangeInclusive<i64>) -> Option<i64> {
        let number = (value.get_ref().as_integer())
            .and_then(|digits| i64::from_str_radix(digits.as_str(), digits.radix()).ok())
            .filter(|number| range.contains(number));
        let form = format!("a whole number from {} to {}, without quotes", range.start(), range.end());
        self.expect(key, value, &form, number)
    }

    /// Reads a table of numbers by name, such as `{ gold = 3 }`.
    pub fn amounts(&mut self, key: &'static str, range: RangeInclusive<i64>) -> Vec<(Name, i64)> {
        let form = "a table of counters, such as { gold = 3 }";
        let fields = self.get(key).and_then(|value| self.as_fields(key, value, form));
        let mut amounts: Vec<_> = (fields.iter().flat_map(|fields| fields.table))
            .filter_map(|(id, value)| {
                let name = Name { text: id.get_ref().as_ref().into(), span: id.span() };
                Some((name, self.as_number(id.get_ref(), value, &range)?))
            })
            .collect();
        amounts.sort_by_key(|(name, _)| name.span.start);
        amounts
    }

    pub fn switch(&mut self, key: &'static str) -> Option<bool> {
        let value = self.get(key)?;
        self.expect(key, value, "true or false, without quotes", value.get_ref().as_bool())
    }

    pub fn word<T: Copy>(&mut self, key: &'static str, words: [(&str, T); 2]) -> Option<T> {
        let value = self.get(key)?;
        let found = words.iter().find(|(word, _)| Some(*word) == value.get_ref().as_str());
        self.expect(
            key,
            value,
            &format!("\"{}\" or \"{}\"", words[0].0, words[1].0),
            found.map(|found| found.1),
        )
    }

    fn as_name(&self, key: &str, value: &Value<'_>) -> Option<Name> {
        let text = value.get_ref().as_str().map(Text::from).filter(|text| !text.is_empty());
        Some(Name { text: self.expect(key, value, "some text in quotes", text)?, span: value.span() })
    }

    fn as_names(&self, key: &str, value: &Value<'_>) -> Vec<Name> {
        one_or_many(value).iter().filter_map(|value| self.as_name(key, value)).collect()
    }

    pub fn name(&mut self, key: &'static str) -> Option<Name> {
        self.get(key).and_then(|value| self.as_name(key, value))
    }

    pub fn names(&mut self, key: &'static str) -> Vec<Name> {
        self.get(key).map(|value| self.as_names(key, value)).unwrap_or_default()
    }

    /// Reads one value for both languages, or a table with `es` and `en`. Either stands in for the other.
    fn translated<T: Clone + Default>(
        &mut self,
        key: &'static str,
        read: impl Fn(&Self, &Value<'_>) -> Option<T>,
    ) -> Translated<T> {
        let Some(value) = self.get(key) else { return Translated::default() };
        let Some(table) = value.get_ref().as_table().filter(|table| !table.is_empty()) else {
            return read(self, value).unwrap_or_default().into();
        };
        let mut sides = Self::new(self.problems, table, value.span());
        let [es, en] = ["es", "en"].map(|side| sides.get(side).and_then(|value| read(self, value)));
        sides.finish();
        match (es, en) {
            (Some(es), Some(en)) => Translated { es, en },
            (es, en) => es.or(en).unwrap_or_default().into(),
        }
    }

    pub fn phrase(&mut self, key: &'static str) -> Phrase {
        self.translated(key, |fields, value| Some(fields.as_name(key, value)?.text))
    }

    pub fn prose(&mut self, key: &'static str) -> Prose {
        self.translated(key, |fields, value| {
            fields.expect(key, value, "some text in quotes", value.get_ref().as_str().map(paragraphs))
        })
    }

    pub fn keywords(&mut self, key: &'static str) -> Translated<Vec<Text>> {
        self.translated(key, |fields, value| {
            let keywords = fields.as_names(key, value).into_iter().map(|Name { text, span }| {
                // It would be read as an option's number, a command or a comment.
                if text.starts_with(['/', '#']) || !text.contains(char::is_alphabetic) {
                    let message = "a keyword must have a letter, and cannot start with `/` or `#`";
                    fields.problems.error(&span, "bad_value", message);
                }
                if text.contains(',') {
                    let message =
                        "a keyword cannot hold a comma; several are a list, such as [\"enter\", \"cave\"]";
                    fields.problems.error(&span, "bad_value", message);
                }
                text
            });
            Some(keywords.collect())
        })
    }

    fn as_fields(&self, key: &str, value: &'a Value<'a>, form: &str) -> Option<Self> {
        let table = self.expect(key, value, form, value.get_ref().as_table())?;
        Some(Self::new(self.problems, table, value.span()))
    }

    /// Reads the tables `[[….key]]`.
    pub fn list(&mut self, key: &'static str) -> Vec<Self> {
        let values = self.get(key).map(one_or_many).unwrap_or_default();
        values.iter().filter_map(|value| self.as_fields(key, value, "a list of tables")).collect()
    }

    /// Reads the tables `[key.ID]`, in the order written.
    pub fn section(&mut self, key: &'static str) -> Vec<(Text, Self)> {
        let form = format!("tables such as [{key}.ID]");
        let Some(section) = self.get(key).and_then(|value| self.as_fields(key, value, &form)) else {
            return Vec::new();
        };
        let mut entries: Vec<(Text, Self)> = (section.table.iter())
            .filter_map(|(id, value)| {
                let name = Name { text: id.get_ref().as_ref().into(), span: id.span() };
                check_id(self.problems, &name);
                Some((name.text, Self { span: name.span, ..self.as_fields(key, value, &form)? }))
            })
            .collect();
        entries.sort_by_key(|(_, fields)| fields.span.start);
        entries
    }
}

/// Keeps an author's ids apart from the flags that the loader makes up.
pub fn check_id(problems: &Problems<'_>, id: &Name) {
    if id.text.is_empty() || id.text.contains('/') {
        problems.error(&id.span, "bad_value", "an id cannot be empty or have a `/`");
    }
}

fn one_or_many<'v, 'a>(value: &'v Value<'a>) -> &'v [Value<'a>] {
    value.get_ref().as_array().map_or(std::slice::from_ref(value), |values| values)
}
