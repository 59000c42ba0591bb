//! Fits users' text into a picture.

use std::fmt::{Display, Write, from_fn};

use unicode_width::UnicodeWidthStr;

use crate::engine::count;

/// Characters that fit a card's line, in the widest of the usual sans-serif fonts.
const NAME_WIDTH: usize = 18;
pub const DETAIL_WIDTH: usize = 20;

/// Gives all the names if they fit, else their number, or `None` if there are none.
pub fn detail<'a>(noun: &str, names: impl Iterator<Item = &'a str>, total: &str) -> Option<String> {
    let names: Vec<_> = names.collect();
    let (all, room) = (names.join(", "), DETAIL_WIDTH.saturating_sub(width_of(total)));
    let text = if names.len() > 1 && width_of(&all) > room {
        count(names.len(), noun)
    } else {
        shortened(&all, room)
    };
    (!names.is_empty()).then(|| text + total)
}

/// Breaks at the last space that fits.
pub fn two_lines(name: &str) -> [String; 2] {
    let breaks = name.match_indices(' ').map(|(at, _)| at).chain([name.len()]);
    let at = breaks.take_while(|&at| width_of(&name[..at]) <= NAME_WIDTH).last().unwrap_or(name.len());
    [&name[..at], name[at..].trim_start()].map(|line| shortened(line, NAME_WIDTH))
}

pub fn shortened(text: &str, width: usize) -> String {
    if width_of(text) <= width {
        return text.to_owned();
    }
    let end = text
        .char_indices()
        .map(|(at, _)| at)
        .take(4 * width)
        .take_while(|&at| width_of(&text[..at]) < width)
        .last();
    text[..end.unwrap_or(0)].trim_end().to_owned() + "…"
}

/// Measures in small letters. A capital is about a fifth wider.
fn width_of(text: &str) -> usize {
    text.width() + text.chars().filter(|letter| letter.is_uppercase()).count() / 5
}

/// Users' text stays text. It is already free of control characters.
pub fn escaped(text: &str) -> impl Display {
    from_fn(move |f| {
        text.chars().try_for_each(|letter| match letter {
            '<' => f.write_str("&lt;"),
            '>' => f.write_str("&gt;"),
            '&' => f.write_str("&amp;"),
            _ => f.write_char(letter),
        })
    })
}
