use std::fmt::Display;
use std::ops::RangeInclusive;

use toml::de::DeTable;

use super::schema::Shape;
use super::{Name, Problems, Span, Value};
use crate::engine::{Phrase, Prose};
use crate::files::Diagnostic;

/// A table, read key by key. Unlike `serde`, it goes on after an error, so that one run shows them all:
/// what is wrong is reported, and is read as absent.
pub struct Fields<'a> {
    pub problems: &'a Problems<'a>,
    /// Where the table starts.
    pub span: Span,
    table: &'a DeTable<'a>,
    shape: Shape,
    /// The keys that were asked for. Any other is reported, unless this is `None`.
    asked: Option<Vec<&'static str>>,
    is_top: bool,
}

impl<'a> Fields<'a> {
    pub(super) fn new(problems: &'a Problems<'a>, table: &'a DeTable<'a>, span: Span, shape: Shape) -> Self {
        Self { problems, span, table, shape, asked: Some(Vec::new()), is_top: false }
    }

    pub(super) fn top(problems: &'a Problems<'a>, table: &'a DeTable<'a>, shape: Shape) -> Self {
        Self { is_top: true, ..Self::new(problems, table, 0..usize::MAX, shape) }
    }

    pub fn has(&self, key: &str) -> bool {
        self.table.contains_key(key)
    }

    pub fn require(&self, keys: &[&str]) {
        for key in keys.iter().filter(|key| !self.has(key)) {
            let problem = self.problems.malformed("missing_key", format!("missing key `{key}`"));
            let help = self.shape.key(key).map(|known| format!("`{key}`: {}", known.about));
            self.problems.add(&self.span, help.into_iter().fold(problem, Diagnostic::help));
        }
    }

    /// A key that the schema lacks is read as absent, and is reported as unknown.
    pub fn get(&mut self, key: &'static str) -> Option<Value<'a>> {
        let shape = self.shape.of(key)?;
        if let Some(asked) = self.asked.as_mut().filter(|asked| !asked.contains(&key)) {
            asked.push(key);
        }
        if self.is_top && !self.has(key) {
            self.problems.absent_from_top.borrow_mut().push(key);
        }
        self.table.get_key_value(key).map(|(key, value)| Value::new(self.problems, key, value, shape))
    }

    /// Lists every value in the order written, for a table whose keys are the author's own.
    pub fn entries(self) -> Vec<Value<'a>> {
        let mut entries: Vec<_> = self
            .table
            .iter()
            .filter_map(|(key, value)| {
                Some(Value::new(self.problems, key, value, self.shape.of(key.get_ref())?))
            })
            .collect();
        entries.sort_by_key(|value| value.key_span().start);
        entries
    }

    /// Lets the keys that nothing asked for pass, when an error makes it pointless to read on.
    pub fn give_up(&mut self) {
        self.asked = None;
    }

    /// Reports the keys that nothing asked for.
    pub fn finish(self) {
        let Some(asked) = self.asked else { return };
        for key in self.table.keys().filter(|key| !asked.contains(&key.get_ref().as_ref())) {
            let word: &str = key.get_ref();
            let help = if self.problems.absent_from_top.borrow().contains(&word) {
                format!(
                    "if it is the whole file's `{word}`, move it above the first line that starts with `[`"
                )
            } else if let Some(list) = self.shape.list_with(word).filter(|_| self.is_top) {
                format!("move it under [[{list}]]")
            } else {
                (self.problems.suggest(word, asked.iter().copied()))
                    .unwrap_or_else(|| format!("the keys here are {}", asked.join(", ")))
            };
            let problem = self.problems.malformed("unknown_key", format!("unknown key `{word}`"));
            self.problems.add(&key.span(), problem.help(help));
        }
    }

    pub fn number<T>(&mut self, key: &'static str, range: RangeInclusive<T>) -> Option<T>
    where
        T: TryFrom<i64> + PartialOrd + Display,
    {
        self.get(key)?.number(range)
    }

    pub fn switch(&mut self, key: &'static str) -> Option<bool> {
        self.get(key)?.switch()
    }

    pub fn word<T: Copy>(&mut self, key: &'static str, words: &[(&str, T)]) -> Option<T> {
        self.get(key)?.word(words)
    }

    pub fn name(&mut self, key: &'static str) -> Option<Name> {
        self.get(key)?.name()
    }

    pub fn names(&mut self, key: &'static str) -> Vec<Name> {
        self.list(key).filter_map(Value::name).collect()
    }

    pub fn phrase(&mut self, key: &'static str) -> Phrase {
        self.get(key).and_then(Value::phrase).unwrap_or_default()
    }

    pub fn prose(&mut self, key: &'static str) -> Prose {
        self.get(key).and_then(Value::prose).unwrap_or_default()
    }

    /// Reads a list, which is empty if the key is absent.
    pub fn list(&mut self, key: &'static str) -> impl Iterator<Item = Value<'a>> + use<'a> {
        self.get(key).into_iter().flat_map(Value::list)
    }

    /// Reads the tables `[[key]]`.
    pub fn tables(&mut self, key: &'static str) -> Vec<Self> {
        self.list(key).filter_map(|value| value.table("a list of tables")).collect()
    }
}
