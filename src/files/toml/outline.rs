//! What the tokens of a file say about it, before it is parsed and whether or not it is valid.

use toml_parser::Source;
use toml_parser::lexer::TokenKind;

use super::with_line_feeds;
use crate::files::TextFile;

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
    /// A file with `floors` is a tower, one with `start` and `locations` is a book, and any other is settings.
    pub fn of(file: &TextFile) -> Self {
        let file = with_line_feeds(file);
        let Outline { top_keys, .. } = Outline::of(file.text());
        match ["floors", "start", "locations"].map(|key| top_keys.contains(&key)) {
            [true, _, _] => Self::Tower,
            [_, true, true] => Self::Book,
            _ => Self::Settings,
        }
    }
}

#[derive(Default)]
pub struct Outline<'a> {
    top_keys: Vec<&'a str>,
    /// An upper bound, since a dotted key may name a table again.
    tables: usize,
    tokens: usize,
}

/// Where a token is in its line.
#[derive(Clone, Copy)]
enum Position {
    LineStart,
    /// In a `[header]`, after this many of its keys.
    Header(usize),
    Elsewhere,
}

impl<'a> Outline<'a> {
    pub fn of(text: &'a str) -> Self {
        let (mut outline, mut position) = (Self::default(), Position::LineStart);
        let (mut header, mut depth) = (Vec::new(), 0_usize);
        for token in Source::new(text).lex() {
            outline.tokens += 1;
            let key = || text[token.span().start()..token.span().end()].trim_matches(['"', '\'']);
            let is_key =
                matches!(token.kind(), TokenKind::Atom | TokenKind::BasicString | TokenKind::LiteralString);
            position = match (position, token.kind()) {
                (_, TokenKind::Newline) => Position::LineStart,
                (_, TokenKind::Whitespace) | (Position::Header(_), TokenKind::Dot) => position,
                // No file has a list of lists, so this is a header even if an earlier bracket was left open.
                (Position::LineStart, TokenKind::LeftSquareBracket) => {
                    depth = 0;
                    Position::Header(0)
                }
                (Position::Header(_), TokenKind::LeftSquareBracket) => {
                    outline.tables += 1;
                    position
                }
                (Position::Header(index), _) if is_key => {
                    if header.get(index) != Some(&key()) {
                        header.truncate(index);
                        header.push(key());
                        outline.tables += 1;
                        outline.top_keys.extend((index == 0).then(key));
                    }
                    Position::Header(index + 1)
                }
                (Position::LineStart, _) if is_key && depth == 0 && header.is_empty() => {
                    outline.top_keys.push(key());
                    Position::Elsewhere
                }
                (_, kind) => {
                    outline.tables +=
                        usize::from(matches!(kind, TokenKind::Dot | TokenKind::LeftCurlyBracket));
                    depth = match kind {
                        TokenKind::LeftSquareBracket | TokenKind::LeftCurlyBracket => depth + 1,
                        TokenKind::RightSquareBracket | TokenKind::RightCurlyBracket => {
                            depth.saturating_sub(1)
                        }
                        _ => depth,
                    };
                    Position::Elsewhere
                }
            };
            if outline.is_too_large() {
                break;
            }
        }
        outline
    }

    pub fn is_too_large(&self) -> bool {
        self.tables * TABLE_BYTES + self.tokens * TOKEN_BYTES > MEMORY_LIMIT
    }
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

    #[test]
    fn a_header_counts_only_the_tables_that_it_adds() {
        assert_eq!(Outline::of("[a.b]\n[[a.b.c]]\n[[a.b.c]]\nd.e = { f = 1 }\n[a.g]").tables, 8);
    }
}
