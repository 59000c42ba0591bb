//! Matching what a player types to the things on offer.

use std::collections::HashSet;

use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

/// Gives the letters of a name, without case, accents or spacing.
fn letters(name: &str) -> impl Iterator<Item = char> {
    name.nfd().filter(|&c| !c.is_whitespace() && !is_combining_mark(c)).flat_map(char::to_lowercase)
}

/// Gives a name without case, accents or spacing.
pub fn fold(name: &str) -> String {
    // ASCII has no accents, so it skips the slow decomposition.
    if name.is_ascii() {
        return name.chars().filter(|c| !c.is_whitespace()).map(|c| c.to_ascii_lowercase()).collect();
    }
    letters(name).collect()
}

/// Tells whether two names are equal, ignoring case, accents and spacing.
pub fn same(a: &str, b: &str) -> bool {
    if a.is_ascii() && b.is_ascii() {
        return ascii_letters(a).eq(ascii_letters(b));
    }
    letters(a).eq(letters(b))
}

fn ascii_letters(name: &str) -> impl Iterator<Item = u8> {
    name.bytes().filter(|byte| !byte.is_ascii_whitespace()).map(|byte| byte.to_ascii_lowercase())
}

pub fn is_any(answer: &str, words: &[&str]) -> bool {
    words.iter().any(|word| same(answer, word))
}

/// Keeps the answers that start as these letters do.
pub fn starting_with(typed: &str, mut answers: Vec<String>) -> Vec<String> {
    let start = fold(typed);
    answers.retain(|answer| fold(answer).starts_with(&start));
    answers
}

/// Finds the known word that this is most likely a slip for, if any.
pub fn closest<'a>(word: &str, known: impl IntoIterator<Item = &'a str>) -> Option<&'a str> {
    let slips =
        |known: &'a str| (word.len() <= 2 * known.len()).then(|| (strsim::osa_distance(word, known), known));
    known
        .into_iter()
        .filter_map(slips)
        .filter(|(slips, known)| *slips <= known.len() / 3)
        .min()
        .map(|(_, known)| known)
}

/// Gives the index that an answer names in a list numbered from 1.
pub fn position(answer: &str, count: usize) -> Option<usize> {
    answer.parse::<usize>().ok()?.checked_sub(1).filter(|&index| index < count)
}

/// Finds a thing by its position, else the first exact match, else the first that is the `same`. A prefix
/// matches nothing.
pub fn find<'a, T>(answer: &str, mut named: impl Iterator<Item = (T, &'a str)> + Clone) -> Option<T> {
    if answer.is_empty() {
        return None;
    }
    position(answer, usize::MAX)
        .and_then(|index| named.clone().nth(index))
        .or_else(|| named.clone().find(|(_, name)| *name == answer))
        .or_else(|| named.find(|(_, name)| same(answer, name)))
        .map(|(thing, _)| thing)
}

/// Gives each name an answer that `find` takes to mean it: the name, or its position where the name
/// could be read as an earlier one, a position, a `reserved` word, a command or a comment.
pub fn answers<'a>(names: impl Iterator<Item = &'a str>, reserved: &[&str]) -> Vec<String> {
    let mut seen = HashSet::new();
    let answer = |(number, name): (usize, &'a str)| {
        let misread = !seen.insert(name)
            || position(name, usize::MAX).is_some()
            || is_any(name, reserved)
            || name.starts_with(['/', '#']);
        if misread { number.to_string() } else { name.to_owned() }
    };
    (1..).zip(names).map(answer).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    const NAMES: [&str; 7] = ["orco", "Orco", "Orco", "1", "Araña Gigante", "Ninguno", "/quit"];

    fn found(answer: &str) -> Option<usize> {
        find(answer, NAMES.into_iter().enumerate())
    }

    #[test]
    fn a_position_beats_an_exact_name_which_beats_a_loose_one() {
        assert_eq!(found("1"), Some(0));
        assert_eq!(found("Orco"), Some(1));
        assert_eq!(found("ORCO"), Some(0));
        assert_eq!(found("arana  gigante"), Some(4));
    }

    #[test]
    fn prefixes_blanks_and_absent_positions_match_nothing() {
        assert_eq!(["Or", "", "0", "8"].map(found), [None; 4]);
    }

    #[test]
    fn names_that_would_be_misread_are_answered_by_position() {
        let expected = ["orco", "Orco", "3", "4", "Araña Gigante", "6", "7"];
        assert_eq!(answers(NAMES.into_iter(), &["NINGUNO"]), expected);
    }
}
