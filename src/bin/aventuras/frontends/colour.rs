//! The colour of each tone.

use std::fmt::Write;

use anstyle::{Ansi256Color, AnsiColor, Effects, Style};
use ratatui::style::{Color, Modifier};

use crate::engine::{KeyColour, Page, Threat, Tone};

/// Tells whether stdout gets colours, by `--color`, the environment and whether it is a terminal.
pub fn is_wanted() -> bool {
    anstream::AutoStream::choice(&std::io::stdout()) != anstream::ColorChoice::Never
}

/// A terminal's own yellow, green and cyan fade into a light background. Those here are of middle
/// brightness, with a contrast of at least 3 to 1 against both black and white.
pub fn style(tone: Tone) -> Style {
    match tone {
        Tone::Normal => Style::new(),
        Tone::Title => Ansi256Color(31).on_default().bold(),
        Tone::Good | Tone::Threat(Threat::Free) | Tone::Key(KeyColour::Green) => {
            Ansi256Color(28).on_default()
        }
        Tone::Bad | Tone::Key(KeyColour::Red) => AnsiColor::Red.on_default(),
        Tone::Treasure | Tone::Threat(Threat::Cheap) | Tone::Key(KeyColour::Yellow) => {
            Ansi256Color(136).on_default()
        }
        Tone::Refusal => AnsiColor::Magenta.on_default(),
        Tone::Aside => Style::new().dimmed(),
        Tone::Threat(Threat::Dear) => Ansi256Color(166).on_default(),
        Tone::Threat(Threat::Deadly) => AnsiColor::Red.on_default().bold(),
        Tone::Key(KeyColour::Blue) => Ansi256Color(33).on_default(),
        Tone::Key(KeyColour::Violet) => Ansi256Color(135).on_default(),
        Tone::Key(KeyColour::Grey) => Ansi256Color(244).on_default(),
    }
}

/// Gives the same style for the full screen. Without colour, only bold and dim remain.
pub fn screen_style(tone: Tone, has_colour: bool) -> ratatui::style::Style {
    let style = style(tone);
    let fg = match style.get_fg_color().filter(|_| has_colour) {
        Some(anstyle::Color::Ansi(colour)) => Some(Color::Indexed(Ansi256Color::from_ansi(colour).0)),
        Some(anstyle::Color::Ansi256(colour)) => Some(Color::Indexed(colour.0)),
        _ => None,
    };
    let mut add_modifier = Modifier::empty();
    add_modifier.set(Modifier::BOLD, style.get_effects().contains(Effects::BOLD));
    add_modifier.set(Modifier::DIM, style.get_effects().contains(Effects::DIMMED));
    ratatui::style::Style { fg, add_modifier, ..Default::default() }
}

/// Gives the page's text with escape codes for its tones.
pub fn paint(page: &Page) -> String {
    let mut painted = String::new();
    for (tone, text) in page.spans() {
        let style = style(tone);
        // Writing to a `String` cannot fail.
        let _ = write!(painted, "{style}{text}{style:#}");
    }
    painted
}
