use std::fmt::{self, Write};

use anstyle::{AnsiColor, Style};

use super::Language;

/// The text that a game has said and the player has not seen yet.
pub struct Page {
    text: String,
    pub language: Language,
    pub look: Look,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Look {
    /// For screen readers: words instead of drawings, and no colour.
    Plain,
    Monochrome,
    Colour,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tone {
    Normal,
    Title,
    Good,
    Bad,
    Treasure,
    Refusal,
    Aside,
}

impl Tone {
    fn style(self) -> Style {
        match self {
            Self::Normal => Style::new(),
            Self::Title => AnsiColor::Cyan.on_default().bold(),
            Self::Good => AnsiColor::Green.on_default(),
            Self::Bad => AnsiColor::Red.on_default(),
            Self::Treasure => AnsiColor::Yellow.on_default(),
            Self::Refusal => AnsiColor::Magenta.on_default(),
            Self::Aside => Style::new().dimmed(),
        }
    }
}

impl Page {
    pub fn new(language: Language, look: Look) -> Self {
        Self { text: String::new(), language, look }
    }

    pub fn put(&mut self, text: &str) {
        self.text.push_str(text);
    }

    /// Adds text without ending the line.
    pub fn tint(&mut self, tone: Tone, text: impl fmt::Display) {
        // Writing to a `String` cannot fail.
        let _ = if self.look == Look::Colour {
            let style = tone.style();
            write!(self.text, "{style}{text}{style:#}")
        } else {
            write!(self.text, "{text}")
        };
    }

    pub fn line(&mut self, tone: Tone, text: impl fmt::Display) {
        self.tint(tone, text);
        self.end_line();
    }

    pub fn end_line(&mut self) {
        self.text.push('\n');
    }

    pub fn text(&self) -> &str {
        &self.text
    }

    pub fn clear(&mut self) {
        self.text.clear();
    }
}

/// Says one line in the page's language, in a `Tone` if one is named:
/// `say!(page, Good, "¡Hola, {name}!", "Hello, {name}!")`.
macro_rules! say {
    ($page:expr, $spanish:literal, $english:literal $(,)?) => {
        $crate::engine::say!($page, Normal, $spanish, $english)
    };
    ($page:expr, $tone:ident, $spanish:literal, $english:literal $(,)?) => {{
        let page: &mut $crate::engine::Page = $page;
        let tone = $crate::engine::Tone::$tone;
        match page.language {
            $crate::engine::Language::Es => page.line(tone, format_args!($spanish)),
            $crate::engine::Language::En => page.line(tone, format_args!($english)),
        }
    }};
}
pub(crate) use say;
