//! The one reader of TOML files: books, quests' settings and towers.

mod fields;
mod problems;
mod quoted;
mod schema;
mod slips;
mod value;

use std::borrow::Cow;
use std::collections::HashSet;

use toml::de::DeTable;
use toml_parser::Source;
use toml_parser::lexer::TokenKind;

pub use self::fields::Fields;
pub use self::problems::{Place, Problems, Span};
pub use self::quoted::Quoted;
pub use self::value::{Name, Value};
use super::{Diagnostic, Report, TextFile};

/// The parser takes about this many bytes for each table and for each token.
const TABLE_BYTES: usize = 1100;
const TOKEN_BYTES: usize = 64;
const MEMORY_LIMIT: usize = 1 << 30;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    Book,
    /// A quest's `mundo.toml`.
    Settings,
    Tower,
}

impl Kind {
    /// A file with `floors` is a tower, and so is one that has only got as far as its `legend`. One with `start`
    /// and `locations` is a book, and any other is settings.
    pub fn of(file: &TextFile) -> Self {
        let file = with_line_feeds(file);
        let root = (!is_too_large(file.text())).then(|| DeTable::parse(file.text()).ok()).flatten();
        let has = |key| match &root {
            Some(root) => root.get_ref().contains_key(key),
            // A file with a mistake must still reach its own loader, which explains the mistake.
            None => file.lines().any(|line| {
                line.text
                    .split(['=', '.', ']'])
                    .next()
                    .is_some_and(|start| start.trim_matches(['[', ' ']) == key)
            }),
        };
        match ["floors", "start", "locations", "legend"].map(has) {
            [false, true, true, _] => Self::Book,
            [true, ..] | [.., true] => Self::Tower,
            _ => Self::Settings,
        }
    }
}

/// Estimates the parser's memory from the tokens, since a file of dotted keys takes 500 times its size.
fn is_too_large(text: &str) -> bool {
    let (mut bytes, mut line_start, mut parents) = (0, 0, HashSet::new());
    Source::new(text).lex().any(|token| {
        let before = &text[line_start..token.span().start()];
        let is_header = before.starts_with('[');
        let is_table = match token.kind() {
            TokenKind::Newline => {
                line_start = token.span().end();
                is_header
            }
            // The headers `[a.b]` and `[a.c]` share the table `a`.
            TokenKind::Dot => {
                !is_header || before.len() > 256 || parents.insert(before.trim_start_matches('['))
            }
            kind => kind == TokenKind::LeftCurlyBracket,
        };
        bytes += TOKEN_BYTES + usize::from(is_table) * TABLE_BYTES;
        bytes > MEMORY_LIMIT
    })
}

/// Parses a file, and lets `contents` read it as one of this kind. It gives `None` if the file is not TOML.
/// The report has every mistake, the keys that `contents` did not ask for included.
pub fn read<T>(
    file: &TextFile,
    kind: Kind,
    contents: impl FnOnce(&mut Fields<'_>) -> T,
) -> (Option<T>, Report) {
    let file = with_line_feeds(file);
    if is_too_large(file.text()) {
        let problem = Diagnostic::error("too_large", "this file has too many tables and values to be read");
        let help = "each `.` in a key makes a table, and there is room for under a million";
        return (None, file.report(problem.help(help)));
    }
    let problems = Problems::new(&file, kind);
    let read = match DeTable::parse(file.text()) {
        Ok(root) => {
            let mut top = Fields::top(&problems, root.get_ref(), kind.shape());
            let read = contents(&mut top);
            top.finish();
            Some(read)
        }
        Err(error) => {
            slips::report(&error, &problems);
            None
        }
    };
    (read, problems.into_report())
}

/// Ends every line in LF. TOML knows no line that ends in a lone CR, and keeps the CR of a CRLF in a string.
pub fn with_line_feeds(file: &TextFile) -> Cow<'_, TextFile> {
    if file.text().ends_with('\n') && !file.text().contains('\r') {
        return Cow::Borrowed(file);
    }
    Cow::Owned(TextFile::new(
        file.name(),
        file.lines().map(|line| line.text).collect::<Vec<_>>().join("\n") + "\n",
    ))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_the_keys_at_the_top_say_what_a_file_is() {
        let cases = [
            ("start = 'a'\n[locations.a]", Kind::Book),
            ("\"start\" = 'a'\rlocations.a.title = 'A'", Kind::Book),
            ("start = 'a'\nlocations = {\n floors = {}\n}", Kind::Book),
            ("start = 'a'\n[locations.floors]\nfloors = 3", Kind::Book),
            ("start = \"a\nx = [\n[locations.a]", Kind::Book),
            ("start = 'a'\n[locations.a]\n[[ floors ]]", Kind::Tower),
            ("floors = [{ map = '@X' }]", Kind::Tower),
            ("[legend]\nr = { monster = “Rat”\n[[floors]]", Kind::Tower),
            ("start = '0;0'", Kind::Settings),
            ("intro = \"\"\"\nstart = here\n[locations.a]\n[[floors]]\n\"\"\"", Kind::Settings),
            ("# [[floors]]\n[[heroes]]\nstart = 1\nlocations = 2", Kind::Settings),
            ("", Kind::Settings),
        ];
        for (text, kind) in cases {
            assert_eq!(Kind::of(&TextFile::new("", text)), kind, "{text}");
        }
    }
}
