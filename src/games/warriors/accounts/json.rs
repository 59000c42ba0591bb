//! Walks a JSON file that holds passwords: a problem names its line and field, and quotes nothing.

use std::collections::BTreeMap;
use std::fmt::Display;

use serde_json::value::RawValue;

use crate::files::{Diagnostic, Report, TextFile};

pub struct Reader {
    /// The address of each line's first byte.
    line_starts: Vec<usize>,
    /// The file's name without its text, which a report would quote.
    blank: TextFile,
    pub report: Report,
}

/// A value, and its place: `accounts[0].name`.
pub struct Node<'a> {
    raw: &'a str,
    path: String,
}

pub struct Object<'a> {
    node: &'a Node<'a>,
    fields: BTreeMap<String, &'a RawValue>,
}

impl Node<'_> {
    pub fn is_list(&self) -> bool {
        self.raw.starts_with('[')
    }
}

impl<'a> Object<'a> {
    /// `None` if it is missing or `null`.
    pub fn get(&self, key: &str) -> Option<Node<'a>> {
        let raw = self.fields.get(key).map(|value| value.get()).filter(|&raw| raw != "null")?;
        let dot = if self.node.path.is_empty() { "" } else { "." };
        Some(Node { raw, path: format!("{}{dot}{key}", self.node.path) })
    }
}

/// Each method that gives `None` has reported why.
impl Reader {
    pub fn new(file: &TextFile) -> Self {
        let line_starts = file.lines().map(|line| line.text.as_ptr().addr()).collect();
        Self { line_starts, blank: TextFile::new(file.name(), ""), report: Report::default() }
    }

    /// A mistake of syntax is placed after the last of `keys` that comes before it.
    pub fn root<'a>(&mut self, text: &'a str, keys: &[&str]) -> Option<Node<'a>> {
        let error = match serde_json::from_str::<&RawValue>(text) {
            Ok(root) => return Some(Node { raw: root.get(), path: String::new() }),
            Err(error) => error,
        };
        let line_start: usize =
            text.split_inclusive('\n').take(error.line().saturating_sub(1)).map(str::len).sum();
        let before = &text[..text.floor_char_boundary(line_start + error.column().saturating_sub(1))];
        let last_key = keys.iter().filter_map(|key| Some((before.rfind(&format!("\"{key}\""))?, key))).max();
        let near = last_key.map(|(_, key)| format!(" after the field `{key}`")).unwrap_or_default();
        self.add(&text[before.len()..], &format!("this is not valid JSON{near}: {error}"));
        None
    }

    pub fn object<'a>(&mut self, node: &'a Node<'a>) -> Option<Object<'a>> {
        let fields = serde_json::from_str(node.raw).map_err(|_| "expected an object, in { }");
        Some(Object { node, fields: self.check(node, fields)? })
    }

    pub fn list<'a>(&mut self, node: &Node<'a>) -> Option<Vec<Node<'a>>> {
        let items = serde_json::from_str::<Vec<&RawValue>>(node.raw).map_err(|_| "expected a list, in [ ]");
        let item = |(index, item): (usize, &'a RawValue)| Node {
            raw: item.get(),
            path: format!("{}[{index}]", node.path),
        };
        Some(self.check(node, items)?.into_iter().enumerate().map(item).collect())
    }

    pub fn field<'a>(&mut self, object: &Object<'a>, key: &str) -> Option<Node<'a>> {
        self.check(object.node, object.get(key).ok_or_else(|| format!("the field `{key}` is missing")))
    }

    /// A string, or a number as it is written.
    pub fn scalar(&mut self, node: &Node<'_>) -> Option<String> {
        if node.raw.starts_with(|c: char| c == '-' || c.is_ascii_digit()) {
            return Some(node.raw.to_owned());
        }
        self.check(node, serde_json::from_str(node.raw).map_err(|_| "expected a string or a number"))
    }

    /// A scalar field, as `convert` reads it.
    pub fn value<T, E: Display>(
        &mut self,
        object: &Object<'_>,
        key: &str,
        convert: impl FnOnce(&str) -> Result<T, E>,
    ) -> Option<T> {
        let node = self.field(object, key)?;
        let text = self.scalar(&node)?;
        self.check(&node, convert(&text))
    }

    fn check<T>(&mut self, node: &Node<'_>, result: Result<T, impl Display>) -> Option<T> {
        let place = if node.path.is_empty() { "the file".into() } else { format!("`{}`", node.path) };
        result.map_err(|problem| self.add(node.raw, &format!("{place}: {problem}"))).ok()
    }

    /// `part` is a slice of the file's text.
    fn add(&mut self, part: &str, message: &str) {
        let line = self.line_starts.partition_point(|&start| start <= part.as_ptr().addr()).max(1);
        self.report.add(&self.blank, Diagnostic::error("bad_accounts", message).on_line(line as u32));
    }
}
