//! Says why a file is not TOML, and what to type instead, from the text round the parser's error.

use toml_parser::Source;

use super::{Problems, Span};
use crate::engine::is_hazard;

const CURLY_QUOTES: [char; 7] = ['“', '”', '„', '‘', '’', '«', '»'];

const STRAIGHT: &str = "a text goes between straight quotes, \"like this\"";
const THREE_QUOTES: &str = "a text of several lines goes between three quotes, \"\"\"";

/// The offset of a mistake, its cause and its cure.
type Slip = (usize, &'static str, &'static str);

pub fn report(error: &toml::de::Error, problems: &Problems<'_>) {
    let span = error.span().unwrap_or_default();
    let line = problems.line_at(span.start);
    let in_line = in_line(line.text, problems.place(&span).bytes);
    let slip = open_string(problems.text(), span.start)
        .or(in_line.map(|(at, cause, cure)| (line.start + at, cause, cure)));
    let problem = |cause: &str| problems.malformed("syntax", format!("this is not valid TOML: {cause}"));
    match slip {
        Some((at, cause, cure)) => problems.add(&(at..span.end.max(at)), problem(cause).help(cure)),
        None => problems.add(&span, problem(error.message())),
    }
}

/// Finds a string that is not closed, which the parser may notice only on a later line.
fn open_string(text: &str, error: usize) -> Option<Slip> {
    let tokens = Source::new(text).lex().map(|token| token.span());
    tokens.take_while(|span| span.start() < error).find_map(|span| {
        let (at, string) = (span.start(), &text[span.start()..span.end()]);
        let quotes = ["\"\"\"", "'''", "\"", "'"].into_iter().find(|quotes| string.starts_with(quotes))?;
        (!string[quotes.len()..].ends_with(quotes)).then(|| match string.rfind(CURLY_QUOTES) {
            _ if quotes.len() > 1 => (at, "this text is never closed", "end it with three quotes too"),
            Some(curly) => (at + curly, "the closing quote is curly", STRAIGHT),
            None => (at, "this text is not closed on its line", THREE_QUOTES),
        })
    })
}

/// Tries the usual mistakes in turn. `error` is a range of the line.
fn in_line(line: &str, error: Span) -> Option<Slip> {
    let (at, before, found) = (error.start, &line[..error.start], &line[error.clone()]);
    let (rest, next) = (&line[at..], line[error.end..].trim_start());
    let (start, is_header) = (line.trim_start(), line.trim_start().starts_with('['));
    let is_key = is_header || (!found.is_empty() && next.starts_with(['=', '.']));
    let is_valid_key = found.starts_with(|c: char| c.is_ascii_alphanumeric() || "\"'_".contains(c));
    let value = before.rsplit_once('=').map(|(key, _)| line[key.len() + 1..].trim_start());
    let is_digit = |c: char| c.is_ascii_digit();
    let is_invisible = |c: char| !c.is_ascii() && (is_hazard(c) || c.is_whitespace() || c == '\u{200b}');
    let first_quote = line.find(['"', '\'']).unwrap_or(line.len());

    Some(
        if let Some(at) =
            line[..first_quote].find(is_invisible).or(rest.starts_with(is_invisible).then_some(at))
        {
            (
                at,
                "this is a non-breaking space or an invisible character",
                "type an ordinary space in its place",
            )
        } else if rest.starts_with(CURLY_QUOTES) {
            (at, "these quotes are curly", STRAIGHT)
        } else if let Some(at) =
            before.trim_end_matches(|c: char| c.is_ascii_alphanumeric()).strip_suffix('\\').map(str::len)
        {
            let cure = "write it twice, as \\\\, or put the text between single quotes, 'like \\this'";
            (at, "a backslash starts an escape here", cure)
        } else if rest.trim_end() == "," {
            (at, "this line ends in a comma", "remove it; commas part only the things between [ ] or { }")
        } else if let Some((quotes, cure)) =
            EARLY_QUOTES.into_iter().find(|(quotes, _)| before.ends_with(quotes) && !is_header)
        {
            (at - quotes.len(), "the text ends at this quote, and more follows it", cure)
        } else if is_key && is_valid_key && is_header {
            (
                at,
                "this table is given twice",
                "give it another id; each table of a list has two brackets, [[like.this]]",
            )
        } else if is_key && is_valid_key {
            (at, "this key is given twice", "remove one, or add the [header] that is missing between them")
        } else if is_key && !rest.is_empty() {
            (
                at,
                "this key has a space, an accent or a sign",
                "put the key between quotes, or use only a-z, 0-9, `_` and `-`",
            )
        } else if start.starts_with("//") {
            (at, "`//` starts no comment", "a comment starts with `#`")
        } else if value.is_none() && before.trim_end().ends_with(':') {
            (at, "a key is followed by `=`, and not by `:`", "write it as key = \"text\"")
        } else if value.is_none() && !before.trim().is_empty() && !is_header {
            (at, "this line is not `key = value`", THREE_QUOTES)
        } else if value?.is_empty() {
            (at, "this key has no value", "write one after the `=`, on the same line, or remove the key")
        } else if found.eq_ignore_ascii_case("true") || found.eq_ignore_ascii_case("false") {
            (at, "this word has capitals", "write true or false")
        } else if value?.starts_with(is_digit) && !value?.contains(char::is_alphabetic) {
            let cure = "write only its digits, with a point before any decimals, as in 2500.5";
            (line.len() - value?.len(), "this number has a comma, a space, a sign or a leading zero", cure)
        } else if !found.is_empty() {
            (at, "this text has no quotes", STRAIGHT)
        } else if before.trim_end().ends_with(['"', '\'', '}', ']'])
            && !rest.is_empty()
            && before.contains(['[', '{'])
        {
            (at, "a comma is missing before this", "commas part the things between [ ] or { }")
        } else {
            return None;
        },
    )
}

/// The quotes that may end a text too early, each with its cure.
const EARLY_QUOTES: [(&str, &str); 3] = [
    ("\"\"\"", "if it should not, close the text before this one with three quotes of its own"),
    ("\"", "write a quote inside a text as \\\", or put the text between three quotes, \"\"\""),
    ("'", "put a text that has an apostrophe between double quotes, \"like this\""),
];
