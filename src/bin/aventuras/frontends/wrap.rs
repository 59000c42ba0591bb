//! Breaks text into rows that fit a window.

use std::ops::Range;

use unicode_segmentation::UnicodeSegmentation;

use crate::engine::{Page, Tone, width, words};

/// A prompt leaves this many columns for the answer, or a third of a narrow window.
const ROOM_TO_ANSWER: usize = 10;

/// No indent is deeper than this.
const SPACES: &str = "                                        ";

/// A row of a window, in stretches of one tone.
pub type Spans<'a> = Vec<(Tone, &'a str)>;

/// What becomes of a word that is wider than the window.
#[derive(Clone, Copy)]
enum LongWords {
    Break,
    /// The terminal breaks the word, which lets a long path be copied whole.
    Keep,
}

/// Gives the rows of a page. A last line without its ending is a row too.
pub fn rows(page: &Page, columns: usize) -> Vec<Spans<'_>> {
    break_page(page, columns, LongWords::Break)
}

fn break_page(page: &Page, columns: usize, long_words: LongWords) -> Vec<Spans<'_>> {
    let text = page.text();
    let mut end = 0;
    let mut spans = (page.spans())
        .map(|(tone, span)| {
            end += span.len();
            (tone, end - span.len()..end)
        })
        .peekable();
    let (mut rows, mut line_start) = (Vec::new(), 0);
    for line in text.split_terminator('\n') {
        for (indent, part) in break_line(line, columns, long_words) {
            let (mut at, end) = (line_start + part.start, line_start + part.end);
            let mut row = if indent == 0 { Spans::new() } else { vec![(Tone::Normal, &SPACES[..indent])] };
            while at < end {
                while spans.next_if(|(_, span)| span.end <= at).is_some() {}
                let Some((tone, span)) = spans.peek() else { break };
                row.push((*tone, &text[at..span.end.min(end)]));
                at = span.end;
            }
            rows.push(row);
        }
        line_start += line.len() + 1;
    }
    rows
}

/// Gives the same page with its long lines broken.
pub fn page(page: &Page, columns: usize) -> Page {
    let mut wrapped = Page::new(page.language, page.look);
    for (index, row) in break_page(page, columns, LongWords::Keep).into_iter().enumerate() {
        if index > 0 {
            wrapped.end_line();
        }
        for (tone, text) in row {
            wrapped.tint(tone, text);
        }
    }
    if page.text().ends_with('\n') {
        wrapped.end_line();
    }
    wrapped
}

/// Gives the rows of one line of text, with no indent.
pub fn line(text: &str, columns: usize) -> Vec<&str> {
    break_line(text, columns, LongWords::Keep).into_iter().map(|(_, part)| &text[part]).collect()
}

/// Gives the rows of a prompt. The last leaves room to answer, and may be empty to do so.
pub fn prompt(text: &str, columns: usize) -> Vec<&str> {
    let widest_last = columns - ROOM_TO_ANSWER.min(columns / 3);
    let mut parts: Vec<_> =
        break_line(text, columns, LongWords::Break).into_iter().map(|(_, part)| part).collect();
    let mut last = &text[parts.pop().map_or(0, |part| part.start)..];
    let mut rows: Vec<_> = parts.into_iter().map(|part| &text[part]).collect();
    if width(last) > widest_last {
        // The last word goes down with the answer, which would look lost on a row of its own.
        let word = words(last).pop().map_or(0, str::len);
        let (before, word) = last.split_at(last.len() - word);
        let (before, word) = if width(word) > widest_last { (last, "") } else { (before, word) };
        rows.push(before.trim_end());
        last = word;
    }
    rows.push(last);
    rows
}

/// Gives each row's indent and its part of the line.
fn break_line(line: &str, columns: usize, long_words: LongWords) -> Vec<(usize, Range<usize>)> {
    if width(line) <= columns {
        return vec![(0, 0..line.len())];
    }
    let words = words(line);
    let longest = words.iter().map(|word| width(unspaced(word))).max().unwrap_or(0);
    // The indent gives way to a word that would fit without it.
    let deepest = (columns.saturating_sub(1) / 2)
        .min(SPACES.len())
        .min(columns.checked_sub(longest).unwrap_or(columns));
    let indent = hanging_indent(line, deepest);
    let narrowest = (columns - indent).max(1);
    let pieces = words.into_iter().flat_map(|word| match long_words {
        LongWords::Break if width(unspaced(word)) > narrowest => cut(word, narrowest),
        _ => vec![word],
    });
    let (mut rows, mut row, mut end, mut used) = (Vec::new(), (0, 0..0), 0, 0);
    for piece in pieces {
        if end > row.1.start && used + width(unspaced(piece)) > columns {
            rows.push(std::mem::replace(&mut row, (indent, end..end)));
            used = indent;
        }
        row.1.end = end + unspaced(piece).len();
        (end, used) = (end + piece.len(), used + width(piece));
    }
    rows.push(row);
    rows
}

fn unspaced(word: &str) -> &str {
    word.trim_end_matches(' ')
}

/// Cuts a word into pieces of at most so many columns.
fn cut(word: &str, columns: usize) -> Vec<&str> {
    let (mut pieces, mut start, mut used) = (Vec::new(), 0, 0);
    for (at, letter) in unspaced(word).grapheme_indices(true) {
        if used > 0 && used + width(letter) > columns {
            pieces.push(&word[start..at]);
            (start, used) = (at, 0);
        }
        used += width(letter);
    }
    pieces.push(&word[start..]);
    pieces
}

/// Later rows start under a table's last column, under the text of a list's item, or else under the line.
fn hanging_indent(line: &str, deepest: usize) -> usize {
    let text = line.trim_start_matches(' ');
    let is_marker = |word: &str| {
        matches!(word, "-" | "*" | "•" | "·")
            || word.strip_suffix(['.', ')']).is_some_and(|number| number.parse::<u32>().is_ok())
    };
    // Prose may have two spaces after a full stop, so only an indented line is taken for a table's row.
    let gaps = text[..text.floor_char_boundary(2 * deepest)]
        .rmatch_indices("  ")
        .filter(|_| text.len() < line.len());
    let table_columns = gaps.map(|(at, _)| &text[at..]);
    let item = text.split_once(' ').filter(|(first, _)| is_marker(first)).map(|(_, rest)| rest);
    let column_of = |rest: &str| width(&line[..line.len() - rest.trim_start_matches(' ').len()]);
    table_columns.chain(item).chain([text]).map(column_of).find(|&at| at <= deepest).unwrap_or(0)
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::engine::{Language, Look};

    fn wrapped(text: &str, columns: usize) -> String {
        let mut original = Page::new(Language::En, Look::Drawn);
        original.put(text);
        page(&original, columns).text().to_owned()
    }

    #[test]
    fn lines_break_between_words_and_keep_their_indent() {
        for (text, columns, expected) in [
            ("one two three\n\nfour\n", 8, "one two\nthree\n\nfour\n"),
            ("  one two three", 10, "  one two\n  three"),
            ("1. one two three", 10, "1. one two\n   three"),
            (" /a  one two three", 12, " /a  one two\n     three"),
            (" a  b  one two three", 16, " a  b  one two\n       three"),
            ("No.  One two three", 12, "No.  One two\nthree"),
            ("type /help or N/S (1-9)", 7, "type\n/help\nor N/S\n(1-9)"),
            ("勇者来了。你好", 8, "勇者来\n了。你好"),
            ("⚔️ ⚔️ ⚔️ ab", 7, "⚔️ ⚔️\n⚔️ ab"),
            ("a /bcd/efghij k", 4, "a\n/bcd/efghij\nk"),
        ] {
            assert_eq!(wrapped(text, columns), expected);
        }
    }

    #[test]
    fn a_prompt_leaves_room_to_answer() {
        assert_eq!(prompt("Your name? ", 30), ["Your name? "]);
        assert_eq!(prompt("Which way will you go (N, S)? ", 30), ["Which way will you go (N,", "S)? "]);
        assert_eq!(prompt("Supercalifragilistic: ", 24), ["Supercalifragilistic:", ""]);
    }

    proptest! {
        #![proptest_config(ProptestConfig { rng_seed: proptest::test_runner::RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

        #[test]
        fn every_row_fits_and_every_letter_keeps_its_tone(
            spans in prop::collection::vec((any::<bool>(), "[ab勇。/1.\u{301}\u{200b}\u{ad} \n-]{0,30}"), 0..6),
            columns in 2..30_usize,
        ) {
            let mut page = Page::new(Language::En, Look::Drawn);
            for (is_good, text) in &spans {
                page.tint(if *is_good { Tone::Good } else { Tone::Normal }, text);
            }
            let letters = |spans: Spans<'_>| -> Vec<(Tone, char)> {
                let all = spans.into_iter().flat_map(|(tone, text)| text.chars().map(move |letter| (tone, letter)));
                all.filter(|(_, letter)| !letter.is_whitespace()).collect()
            };
            let rows = rows(&page, columns);
            for row in &rows {
                prop_assert!(row.iter().map(|(_, text)| width(text)).sum::<usize>() <= columns, "{row:?}");
            }
            prop_assert_eq!(letters(rows.concat()), letters(page.spans().collect()));
        }
    }
}
