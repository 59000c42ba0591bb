//! Fits users' text into a picture.

use unicode_width::UnicodeWidthStr;

use crate::engine::{count, shortened};

/// Characters that fit a card's line, in the widest of the usual sans-serif fonts.
const NAME_WIDTH: usize = 18;
pub const DETAIL_WIDTH: usize = 20;

/// Gives all the names if they fit, else their number, or `None` if there are none.
pub fn detail<'a>(noun: &str, names: impl Iterator<Item = &'a str>, total: &str) -> Option<String> {
    let names: Vec<_> = names.collect();
    let (all, room) = (names.join(", "), DETAIL_WIDTH.saturating_sub(width_of(total)));
    let text =
        if names.len() > 1 && width_of(&all) > room { count(names.len(), noun) } else { fitted(&all, room) };
    (!names.is_empty()).then(|| text + total)
}

/// Breaks at the last space that fits.
pub fn two_lines(name: &str) -> [String; 2] {
    let breaks = name.match_indices(' ').map(|(at, _)| at).chain([name.len()]);
    let at = breaks.take_while(|&at| width_of(&name[..at]) <= NAME_WIDTH).last().unwrap_or(name.len());
    [&name[..at], name[at..].trim_start()].map(|line| fitted(line, NAME_WIDTH))
}

/// Leaves room for the capitals, as `width_of` does.
pub fn fitted(text: &str, width: usize) -> String {
    let capitals = text.chars().take(width).filter(|letter| letter.is_uppercase()).count();
    shortened(text, width - capitals / 5)
}

/// Measures in small letters. A capital is about a fifth wider.
fn width_of(text: &str) -> usize {
    text.width() + text.chars().filter(|letter| letter.is_uppercase()).count() / 5
}
