//! Users' text, made safe to show.

use std::borrow::Cow;
use std::fmt;
use std::ops::Deref;
use std::path::Path;

use compact_str::CompactString;
use ratatui::buffer::CellWidth;
use serde::{Deserialize, Serialize};
use unicode_normalization::{IsNormalized, UnicodeNormalization, is_nfc_quick};
use unicode_segmentation::UnicodeSegmentation;

/// One trimmed, sanitized line. Loading one from JSON or TOML cleans it too.
#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(from = "String")]
pub struct Text(CompactString);

impl From<&str> for Text {
    fn from(raw: &str) -> Self {
        Self(sanitize(trim(raw)).as_ref().into())
    }
}

impl From<String> for Text {
    fn from(raw: String) -> Self {
        raw.as_str().into()
    }
}

impl Deref for Text {
    type Target = str;

    fn deref(&self) -> &str {
        &self.0
    }
}

impl fmt::Display for Text {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.0)
    }
}

/// Composes accents, and turns to spaces whatever could move a cursor, break a line or reorder it.
pub fn sanitize(raw: &str) -> Cow<'_, str> {
    if is_plain_latin(raw) || (!raw.contains(is_hazard) && is_nfc_quick(raw.chars()) == IsNormalized::Yes) {
        return Cow::Borrowed(raw);
    }
    raw.chars().map(|c| if is_hazard(c) { ' ' } else { c }).nfc().collect()
}

/// Trims spaces of every kind, and what is invisible.
#[inline]
pub fn trim(raw: &str) -> &str {
    match raw.as_bytes() {
        [first, .., last] if first.is_ascii_graphic() && last.is_ascii_graphic() => raw,
        [only] if only.is_ascii_graphic() => raw,
        _ => raw.trim_matches(|c: char| c.is_whitespace() || is_hazard(c) || c == '\u{200b}'),
    }
}

/// A number with its English noun: `1 room`, `2 rooms`.
pub fn count(number: impl TryInto<u64>, noun: &str) -> String {
    let number = number.try_into().unwrap_or(u64::MAX);
    format!("{number} {noun}{}", if number == 1 { "" } else { "s" })
}

/// A blank line ends a paragraph. Other line breaks are the author's editor's, and become spaces.
pub fn paragraphs(raw: &str) -> Vec<Text> {
    let lines: Vec<&str> = raw.lines().map(trim).collect();
    lines
        .split(|line| line.is_empty())
        .filter(|run| !run.is_empty())
        .map(|run| join_lines(run.iter().copied()))
        .collect()
}

/// Joins lines with spaces, except between letters of Chinese or Japanese, which are written without any.
pub fn join_lines<'a>(lines: impl Iterator<Item = &'a str>) -> Text {
    let is_unspaced =
        |c| matches!(c, '\u{3000}'..='\u{9fff}' | '\u{ff00}'..='\u{ff9f}' | '\u{20000}'..='\u{3ffff}');
    let mut joined = String::new();
    for line in lines.map(trim).filter(|line| !line.is_empty()) {
        if !(joined.ends_with(is_unspaced) && line.starts_with(is_unspaced)) {
            joined.push(' ');
        }
        joined.push_str(line);
    }
    joined.into()
}

/// Gives a word with its first letter as a capital.
pub fn capitalized(word: &str) -> String {
    let mut letters = word.chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
}

/// Counts the columns of a line as the full screen fills them, a grapheme at a time.
pub fn width(text: &str) -> usize {
    if text.is_ascii() {
        return text.len();
    }
    let visible = text.graphemes(true).filter(|letter| !letter.contains(char::is_control));
    visible.map(|letter| usize::from(letter.cell_width())).sum()
}

/// Cuts a text that is wider than so many columns, and marks the cut.
pub fn shortened(text: &str, columns: usize) -> String {
    if width(text) <= columns {
        return text.to_owned();
    }
    let mut used = 0;
    let fits = |letter: &&str| {
        used += width(letter);
        used < columns
    };
    format!("{}…", text.graphemes(true).take_while(fits).collect::<String>().trim_end())
}

/// Splits after spaces, and by Unicode's rules where a script has none.
///
/// Elsewhere those rules would part `/` from `help`, and tie it to the word before.
pub fn words(line: &str) -> Vec<&str> {
    let (mut words, mut start, mut last) = (Vec::new(), 0, "");
    let mut breaks = unicode_linebreak::linebreaks(line).map(|(at, _)| at).peekable();
    let is_unspaced = |letter: &str| width(letter) == 2 || letter == "\u{200b}";
    for (at, next) in line.grapheme_indices(true) {
        while breaks.next_if(|&allowed| allowed < at).is_some() {}
        let is_allowed = breaks.peek() == Some(&at) && (is_unspaced(last) || is_unspaced(next));
        if next != " " && (last == " " || is_allowed) {
            words.push(&line[start..at]);
            start = at;
        }
        last = next;
    }
    words.push(&line[start..]);
    words
}

/// Escapes a text for the body of an SVG element.
pub fn escaped(text: &str) -> String {
    text.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;")
}

/// Quotes a path for the user's shell, in a command that is suggested to them.
pub fn shell_word(path: &Path) -> String {
    let path = path.to_string_lossy();
    let path = sanitize(&path);
    if cfg!(windows) { windows_word(&path) } else { shlex::try_quote(&path).unwrap_or_default().into_owned() }
}

/// Both `cmd` and PowerShell take double quotes, which no Windows path can hold. A last backslash would
/// escape the closing one, so it becomes a slash.
fn windows_word(path: &str) -> String {
    match path.strip_suffix('\\') {
        _ if path.chars().all(|c| c.is_alphanumeric() || r"\/:._-".contains(c)) => path.to_owned(),
        Some(folder) => format!("\"{folder}/\""),
        None => format!("\"{path}\""),
    }
}

/// Tells whether a character could move a cursor, break a line or reorder it.
pub fn is_hazard(c: char) -> bool {
    c.is_control()
        || matches!(c,
            '\u{a0}' | '\u{2028}'..='\u{202f}' | '\u{2066}'..='\u{2069}' | '\u{feff}' | '\u{fffe}' | '\u{ffff}')
}

/// Nearly all text is printable ASCII or U+00C0 to U+02FF, which has nothing to compose or remove. Loading a
/// large world is measurably quicker for this test.
fn is_plain_latin(raw: &str) -> bool {
    const IS_PLAIN: [bool; 256] = {
        let (mut table, mut byte) = ([false; 256], 0);
        while byte < table.len() {
            table[byte] = matches!(byte, 0x20..=0x7e | 0x80..=0xbf | 0xc3..=0xcb);
            byte += 1;
        }
        table
    };
    raw.bytes().all(|byte| IS_PLAIN[usize::from(byte)])
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn text_is_trimmed_composed_and_free_of_controls() {
        assert_eq!(&*Text::from("\u{a0} Ma\u{301}gica\u{1b}[2J\u{9b}x\u{202e}y\t"), "Mágica [2J x y");
    }

    #[test]
    fn a_windows_path_never_ends_in_an_escaped_quote() {
        let words = [r"cueva\", r"otra cueva\", r"C:\mis mundos\a"].map(windows_word);
        assert_eq!(words, [r"cueva\", r#""otra cueva/""#, r#""C:\mis mundos\a""#]);
    }

    #[test]
    fn width_counts_the_cells_that_each_grapheme_is_drawn_in() {
        assert_eq!(["año", "勇", "⚔️", "🧙\u{200d}♀\u{fe0f}", "لا"].map(width), [3, 2, 2, 2, 2]);
        assert_eq!(shortened("⚔️⚔️⚔️", 4), "⚔️…");
    }

    #[test]
    fn joined_emoji_stay_whole() {
        assert_eq!(&*Text::from("🧙\u{200d}♀\u{fe0f}"), "🧙\u{200d}♀\u{fe0f}");
    }

    #[test]
    fn the_quick_path_skips_nothing_that_needs_work() {
        for c in ('\0'..='\u{400}').filter(|c| is_plain_latin(&c.to_string())) {
            assert!(!is_hazard(c) && unicode_normalization::is_nfc(&format!("a{c}")), "{c:?}");
        }
    }
}
