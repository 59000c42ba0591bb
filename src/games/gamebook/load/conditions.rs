//! Reads `if`, `assert` and the texts that vary, and shows each mistake at its place in the file.

use std::collections::BTreeSet;

use super::names::Names;
use super::syntax::{self, ParsedCondition, ParsedPiece, ParsedTest, SyntaxError, Token};
use crate::engine::{Translated, paragraphs, trim};
use crate::files::Diagnostic;
use crate::files::toml::{Name, Span, Value};
use crate::games::gamebook::book::condition::{Condition, Operand, PlacedCondition, Test, Variable};
use crate::games::gamebook::book::passage::{Branch, PARAGRAPH_END, Passage, Piece};
use crate::games::gamebook::book::{ItemOrFlag, LIMIT};

/// A choice's `if` names this many items at most, since the game may try each way of carrying them.
const MAX_ITEMS: usize = 20;

/// Reads the contents of one string.
struct StringReader<'r, 'a> {
    names: &'r mut Names<'a>,
    /// Maps a span of the string to a span of the file.
    locate: &'r dyn Fn(Span) -> Span,
}

pub fn condition(names: &mut Names<'_>, value: Value<'_>) -> Option<PlacedCondition> {
    let quoted = value.quoted()?;
    let mut reader = StringReader { names, locate: &quoted.locator() };
    let condition = reader.condition(&reader.or_report(syntax::condition(quoted.text))?)?;
    Some(PlacedCondition { condition, place: names.problems.place(&value.span()) })
}

pub fn limit_items(names: &Names<'_>, condition: &Condition, span: &Span) {
    if condition.variables().filter_map(Variable::item).collect::<BTreeSet<_>>().len() > MAX_ITEMS {
        let problem =
            Diagnostic::error("bad_value", format!("a choice's `if` may name {MAX_ITEMS} items at most"));
        names.problems.add(span, problem.help("`needs` and `unless` take any number"));
    }
}

pub fn passage(names: &mut Names<'_>, value: Value<'_>) -> Option<Passage> {
    let mut has_braces = false;
    let mut branches = Vec::new();
    let sides = value.translated(|side| {
        let quoted = side.quoted()?;
        if !quoted.text.contains(['{', '}']) {
            return Some((quoted.text, vec![Piece::Words(unwrapped(quoted.text))]));
        }
        has_braces = true;
        let mut reader = StringReader { names, locate: &quoted.locator() };
        Some((quoted.text, reader.text(quoted.text, &mut branches)?))
    })?;
    let ((spanish, es), (english, en)) = (sides.es, sides.en);
    Some(if has_braces {
        Passage::Varying { pieces: Translated { es, en }, branches }
    } else {
        Passage::Fixed(Translated { es: paragraphs(spanish), en: paragraphs(english) })
    })
}

/// Warns of braces that were surely meant to vary, in a line that is shown as it is.
pub fn warn_of_braces(names: &Names<'_>, line: &str, span: &Span) {
    let varies = |piece: &ParsedPiece<'_>| match piece {
        ParsedPiece::Words(_) => false,
        ParsedPiece::Value(name) => names.counters.contains_key(&name.text.into()),
        ParsedPiece::Branches(..) => true,
    };
    if line.contains('{') && syntax::passage(line).is_ok_and(|pieces| pieces.iter().any(varies)) {
        let problem = Diagnostic::warning("literal_braces", "these braces are shown as they are");
        names.problems.add(span, problem.help("only the text of a scene or an event, and a reply, can vary"));
    }
}

impl StringReader<'_, '_> {
    fn or_report<T>(&self, parsed: Result<T, SyntaxError>) -> Option<T> {
        let report = |SyntaxError { span, message, help }| {
            let problem = help.into_iter().fold(Diagnostic::error("syntax", message), Diagnostic::help);
            self.names.problems.add(&(self.locate)(span), problem);
        };
        parsed.map_err(report).ok()
    }

    fn name(&self, token: &Token<'_>) -> Name {
        Name { text: token.text.into(), span: (self.locate)(token.span.clone()) }
    }

    fn condition(&mut self, written: &ParsedCondition<'_>) -> Option<Condition> {
        written.try_map(&mut |test| match test {
            ParsedTest::Name(name) => Some(Test::Holds(self.names.item_or_flag(self.name(name)))),
            ParsedTest::Seen(scene) => {
                Some(Test::Holds(ItemOrFlag::Flag(self.names.seen(&self.name(scene))?)))
            }
            ParsedTest::Compare(left, comparison, right) => {
                let [left, right] = [left, right].map(|side| self.operand(&self.name(side)));
                Some(Test::Compare(left?, *comparison, right?))
            }
        })
    }

    fn operand(&self, name: &Name) -> Option<Operand> {
        if !is_number(&name.text) {
            return self.names.look_up(&self.names.counters, name, "counter").map(Operand::Counter);
        }
        name.text
            .parse()
            .ok()
            .filter(|number| (-LIMIT..=LIMIT).contains(number))
            .map(Operand::Number)
            .or_else(|| {
                self.names.problems.error(
                    &name.span,
                    "bad_value",
                    format!("a number may be {LIMIT} at most"),
                );
                None
            })
    }

    fn text(&mut self, text: &str, branches: &mut Vec<Branch>) -> Option<Vec<Piece>> {
        let (mut pieces, mut is_mid_word) = (Vec::new(), false);
        for parsed in self.or_report(syntax::passage(text))? {
            match &parsed {
                ParsedPiece::Words(words) => pieces.push(Piece::Words(unwrapped(words))),
                ParsedPiece::Value(name) => {
                    let counter = self.names.look_up(&self.names.counters, &self.name(name), "counter");
                    pieces.extend(counter.map(Piece::Value));
                }
                ParsedPiece::Branches(condition, first, second) => {
                    let Some(condition) = self.condition(condition) else { continue };
                    let otherwise =
                        second.as_ref().map(|words| (words, Condition::Not(condition.clone().into())));
                    for (words, condition) in [(first, condition)].into_iter().chain(otherwise) {
                        let Some(branch) = self.branch(words, condition, is_mid_word) else { continue };
                        pieces.push(Piece::Branch(branches.len()));
                        branches.push(branch);
                    }
                }
            }
            is_mid_word = match parsed {
                ParsedPiece::Words(words) => {
                    words.ends_with(|c: char| c.is_alphanumeric() || ".,;:!?".contains(c))
                }
                other => matches!(other, ParsedPiece::Value(_)),
            };
        }
        Some(pieces)
    }

    /// Gives `None` for a version with no words.
    fn branch(&mut self, token: &Token<'_>, condition: Condition, is_mid_word: bool) -> Option<Branch> {
        let (words, start) = (token.text.trim_end(), token.span.start);
        let locate = |span: Span| (self.locate)(start + span.start..start + span.end);
        let span = locate(0..words.len());
        if is_mid_word && words.starts_with(char::is_alphanumeric) && words.contains(' ') {
            let problem = Diagnostic::warning("glued_words", "these words are joined to the one before them");
            let help = "the words in braces are trimmed, so put a space before the `{`";
            self.names.problems.add(&span, problem.help(help));
        }
        let when = PlacedCondition { condition, place: self.names.problems.place(&span) };
        let pieces = StringReader { names: self.names, locate: &locate }.text(words, &mut Vec::new())?;
        (!trim(words).is_empty()).then_some(Branch { when, pieces })
    }
}

pub fn is_number(word: &str) -> bool {
    let digits = word.strip_prefix('-').unwrap_or(word);
    !digits.is_empty() && digits.bytes().all(|byte| byte.is_ascii_digit())
}

/// Marks the ends of paragraphs, and turns doubled braces into single ones.
fn unwrapped(words: &str) -> String {
    let (mut joined, last) = (String::new(), words.matches('\n').count());
    for (index, line) in words.split('\n').enumerate() {
        if index > 0 {
            joined.push(if index < last && trim(line).is_empty() { PARAGRAPH_END } else { '\n' });
        }
        joined.push_str(line);
    }
    joined.replace("{{", "{").replace("}}", "}").replace('\t', " ")
}
