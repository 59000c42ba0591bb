//! Says why a file is not TOML, and what to type, in a writer's words and not the parser's.

use toml_parser::Source;
use toml_parser::lexer::TokenKind::{
    self, Atom, BasicString, Comma, Comment, Equals, LeftSquareBracket, LiteralString, MlBasicString,
    MlLiteralString, Newline, Whitespace,
};

use super::{Problems, Span};
use crate::engine::is_hazard;

const CURLY_QUOTES: [char; 7] = ['“', '”', '„', '‘', '’', '«', '»'];

const STRAIGHT: &str = "a text goes between straight quotes, \"like this\"";
const NO_QUOTES: (&str, &str) = ("this text has no quotes", STRAIGHT);

const LONGEST_ESCAPE: usize = "\\U0001F600".len();

struct Token<'a> {
    kind: TokenKind,
    text: &'a str,
    span: Span,
}

impl Token<'_> {
    /// Gives the quotes that open it, if it is a string.
    fn quotes(&self) -> Option<&'static str> {
        match self.kind {
            BasicString => Some("\""),
            LiteralString => Some("'"),
            MlBasicString => Some("\"\"\""),
            MlLiteralString => Some("'''"),
            _ => None,
        }
    }

    fn is_unclosed(&self) -> bool {
        self.quotes().is_some_and(|quotes| {
            let inside = self.text[quotes.len()..].strip_suffix(quotes);
            let backslashes = |inside: &str| inside.len() - inside.trim_end_matches('\\').len();
            inside.is_none_or(|inside| self.kind == BasicString && backslashes(inside) % 2 == 1)
        })
    }
}

/// Where a mistake is, its cause and its cure.
type Slip = (Span, &'static str, &'static str);

pub fn report(error: &toml::de::Error, problems: &Problems<'_>) {
    let (text, span) = (problems.text(), error.span().unwrap_or_default());
    let all_tokens = || {
        (Source::new(text).lex())
            .map(|token| (token.kind(), token.span().start()..token.span().end()))
            .filter(|(kind, _)| ![Whitespace, Comment, Newline].contains(kind))
            .map(|(kind, span)| Token { kind, text: &text[span.clone()], span })
    };
    // The parser may notice an open string only on a later line.
    let unclosed = all_tokens().take_while(|token| token.span.start < span.start).find(Token::is_unclosed);
    let line = problems.line_at(unclosed.map_or(span.start, |token| token.span.start));
    let tokens: Vec<_> = all_tokens()
        .skip_while(|token| token.span.end <= line.start)
        .take_while(|token| token.span.start < line.start + line.text.len())
        .collect();
    let problem = |cause: &str| problems.malformed("syntax", format!("this is not valid TOML: {cause}"));
    let slip = (invisible_character(&tokens, &span))
        .or_else(|| in_string(&tokens, &span))
        .or_else(|| in_number(&tokens))
        .or_else(|| outside_strings(&tokens, &span, error.message()));
    match slip {
        Some((span, cause, cure)) => problems.add(&span, problem(cause).help(cure)),
        None => problems.add(&span, problem(error.message())),
    }
}

/// Looks for a character outside the strings that passes for a space, or for nothing.
fn invisible_character(tokens: &[Token<'_>], error: &Span) -> Option<Slip> {
    let is_invisible = |c: char| is_hazard(c) || c.is_whitespace() || c == '\u{200b}';
    tokens.iter().filter(|token| token.kind == Atom && token.span.start <= error.end).find_map(|token| {
        let (at, found) = token.text.match_indices(is_invisible).next()?;
        let start = token.span.start + at;
        let cause = "this is a non-breaking space or an invisible character";
        Some((start..start + found.len(), cause, "type an ordinary space in its place"))
    })
}

/// Looks for a string that was opened, closed or escaped wrongly.
fn in_string(tokens: &[Token<'_>], error: &Span) -> Option<Slip> {
    const BACKSLASH: &str = "write it twice, as \\\\, or put the text between single quotes, 'like \\this'";
    tokens.iter().enumerate().find_map(|(index, token)| {
        let (start, end) = (token.span.start, token.span.end);
        let Some(quotes) = token.quotes() else {
            let quote = token.text.chars().next().filter(|first| CURLY_QUOTES.contains(first))?;
            return Some((start..start + quote.len_utf8(), "these quotes are curly", STRAIGHT));
        };
        let opening = start..start + quotes.len();
        let next = tokens.get(index + 1).filter(|next| next.quotes().is_some() || next.kind == Atom);
        let is_next_a_key = tokens.get(index + 2).is_some_and(|after| after.kind == Equals);
        let backslash = (error.start.checked_sub(start).filter(|_| error.start < end))
            .and_then(|length| token.text.get(..length)?.rfind('\\'))
            .filter(|at| quotes.starts_with('"') && error.start - start - at <= LONGEST_ESCAPE);
        Some(if let Some(at) = backslash.filter(|_| !token.is_unclosed()) {
            (start + at..start + at + 1, "a backslash starts an escape here", BACKSLASH)
        } else if !token.is_unclosed() {
            next.filter(|next| next.span.start == end || (next.kind == Atom && !is_next_a_key))?;
            let cure = match quotes {
                "\"" => "write a quote inside a text as \\\", or put the text between three quotes, \"\"\"",
                "'" => "put a text that has an apostrophe between double quotes, \"like this\"",
                _ => "if it should not, close the text before this one with three quotes of its own",
            };
            (end - quotes.len()..end, "the text ends at this quote, and more follows it", cure)
        } else if quotes.len() > 1 {
            (opening, "this text is never closed", "end it with the three quotes that it starts with")
        } else if token.text.trim_end().ends_with(CURLY_QUOTES) {
            let at = start + token.text.rfind(CURLY_QUOTES)?;
            (at..end, "the closing quote is curly", STRAIGHT)
        } else if token.text.ends_with("\\\"") {
            (end - 2..end, "this backslash hides the closing quote", BACKSLASH)
        } else {
            let cure = "add the closing quote; a text of several lines goes between three quotes, \"\"\"";
            (opening, "this text is not closed on its line", cure)
        })
    })
}

/// Looks for a value that is written as a spreadsheet shows it: `2,5`, `2 500`, `50%` or `007`.
fn in_number(tokens: &[Token<'_>]) -> Option<Slip> {
    let is_digits = |token: &Token<'_>| token.text.bytes().all(|byte| byte.is_ascii_digit() || byte == b'%');
    (1..tokens.len()).filter(|&at| tokens[at - 1].kind == Equals).find_map(|at| {
        let (first, rest) = tokens[at..].split_first().filter(|(first, _)| is_digits(first))?;
        let is_split = match rest {
            [comma, next, ..] if comma.kind == Comma => comma.span.end == next.span.start && is_digits(next),
            _ => rest.first().is_some_and(is_digits),
        };
        let is_padded = first.text.starts_with('0') && first.text.len() > 1;
        let cure = "write only its digits, with a point before any decimals, as in 2500.5";
        (first.kind == Atom && (is_split || is_padded || first.text.ends_with('%')))
            .then(|| (first.span.clone(), "this number has a comma, a space, a sign or a leading zero", cure))
    })
}

fn outside_strings(tokens: &[Token<'_>], error: &Span, message: &str) -> Option<Slip> {
    let first = tokens.first()?;
    let is_header = first.kind == LeftSquareBracket;
    let equals = tokens.iter().find(|token| token.kind == Equals).map(|token| token.span.start);
    let word = tokens.iter().find(|token| token.kind == Atom && token.span.end > error.start);
    let (cause, cure) = match message {
        _ if first.text.starts_with("//") => ("`//` starts no comment", "a comment starts with `#`"),
        _ if message.starts_with("duplicate key") && is_header => (
            "this table is given twice",
            "give it another id; each table of a list has two brackets, [[like.this]]",
        ),
        _ if message.starts_with("duplicate key") => {
            ("this key is given twice", "remove one, or add the [header] that is missing between them")
        }
        _ if message.starts_with("missing comma") || message.starts_with("extra assignment") => {
            ("a comma is missing before this", "commas part the things between [ ] or { }")
        }
        _ if !is_header && equals.is_none() && first.text.ends_with(':') => {
            ("a key is followed by `=`, and not by `:`", "write it as key = \"text\"")
        }
        _ if message.starts_with("invalid unquoted key")
            || (word.is_some() && (is_header || equals.is_some_and(|equals| error.start < equals))) =>
        {
            (
                "this key has a space, an accent or a sign",
                "put the key between quotes, or use only a-z, 0-9, `_` and `-`",
            )
        }
        _ if word.is_some_and(|word| ["True", "False", "TRUE", "FALSE"].contains(&word.text)) => {
            ("this word has capitals", "write true or false")
        }
        _ if word.is_some_and(|word| word.text.starts_with(char::is_alphabetic)) && equals.is_some() => {
            NO_QUOTES
        }
        _ if tokens.last().is_some_and(|last| last.kind == Equals) => {
            ("this key has no value", "write one after the `=`, on the same line, or remove the key")
        }
        _ if message.starts_with("string values must be quoted") => NO_QUOTES,
        _ if message.starts_with("unexpected key or value")
            && tokens.last().is_some_and(|last| last.kind == Comma) =>
        {
            ("this line ends in a comma", "remove it; commas part only the things between [ ] or { }")
        }
        _ if message.starts_with("key with no value") => {
            ("this line is not `key = value`", "a text of several lines goes between three quotes, \"\"\"")
        }
        _ => return None,
    };
    Some((error.clone(), cause, cure))
}
