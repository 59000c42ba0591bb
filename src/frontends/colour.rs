//! The colour of each tone.

use std::fmt::Write;

use anstyle::{AnsiColor, Style};

use crate::engine::{Page, Tone};

pub fn style(tone: Tone) -> Style {
    match tone {
        Tone::Normal => Style::new(),
        Tone::Title => AnsiColor::Cyan.on_default().bold(),
        Tone::Good => AnsiColor::Green.on_default(),
        Tone::Bad => AnsiColor::Red.on_default(),
        Tone::Treasure => AnsiColor::Yellow.on_default(),
        Tone::Refusal => AnsiColor::Magenta.on_default(),
        Tone::Aside => Style::new().dimmed(),
    }
}

/// The page's text with escape codes for its tones.
pub fn paint(page: &Page) -> String {
    let mut painted = String::new();
    for (tone, text) in page.spans() {
        let style = style(tone);
        // Writing to a `String` cannot fail.
        let _ = write!(painted, "{style}{text}{style:#}");
    }
    painted
}
