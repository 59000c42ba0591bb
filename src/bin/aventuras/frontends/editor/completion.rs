//! What Tab does with the answers that fit.

use unicode_width::UnicodeWidthStr;

/// A longer list would scroll the question out of sight.
const MOST_LISTED: usize = 60;

/// Gives the only candidate, or the start that all share if that is more than was typed.
pub fn extension<'c>(typed: &str, candidates: &'c [String]) -> Option<&'c str> {
    let (first, others) = candidates.split_first()?;
    let mut starts = first.char_indices().rev().map(|(at, letter)| &first[..at + letter.len_utf8()]);
    let shared = starts.find(|start| others.iter().all(|other| other.starts_with(start)))?;
    (others.is_empty() || shared.chars().count() > typed.chars().count()).then_some(shared)
}

/// Sets the candidates in columns.
pub fn listing(candidates: &[String], columns: usize) -> String {
    let more = (candidates.len() > MOST_LISTED).then_some("…");
    let listed: Vec<&str> = candidates.iter().take(MOST_LISTED).map(String::as_str).chain(more).collect();
    let width = listed.iter().map(|candidate| candidate.width()).max().unwrap_or(0) + 2;
    let padded = |candidate: &&str| (*candidate).to_owned() + &" ".repeat(width - candidate.width());
    let row = |row: &[&str]| row.iter().map(padded).collect::<String>().trim_end().to_owned() + "\n";
    listed.chunks((columns / width).max(1)).map(row).collect()
}
