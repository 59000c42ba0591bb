use std::fmt::{self, Write};
use std::ops::Range;

use super::Language;

/// Text with tones. A front end colours and wraps it.
#[derive(Clone, Debug, Default)]
pub struct Page {
    text: String,
    /// The stretches of the text that have a tone, in order. The rest is normal.
    tones: Vec<(Range<usize>, Tone)>,
    /// It opens a new place or chapter, which the full screen reads from its start.
    has_heading: bool,
    pub language: Language,
    pub look: Look,
    pub medium: Medium,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Look {
    /// A screen reader gets words instead of drawings, and no colour.
    Plain,
    #[default]
    Drawn,
}

/// Where a page will be read.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Medium {
    /// A pipe, a file or JSON. Users keep this text in their tests, so it is never reworded for taste.
    #[default]
    Pipe,
    /// The front end wraps each line between words, so only a drawing needs to know the width.
    Terminal { columns: usize },
}

impl Medium {
    /// A web page wraps its own lines, and lays out its own tables from cells that tabs part.
    pub const BROWSER: Self = Self::Terminal { columns: usize::MAX };

    /// Tells how wide a line may be. A pipe sets no limit.
    pub fn columns(self) -> usize {
        if let Self::Terminal { columns } = self { columns } else { usize::MAX }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Tone {
    Normal,
    Title,
    Good,
    Bad,
    Treasure,
    Refusal,
    Aside,
    #[serde(untagged)]
    Threat(Threat),
    #[serde(untagged)]
    Key(KeyColour),
}

/// What a fight would take of the hero's life.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Threat {
    Free,
    Cheap,
    Dear,
    Deadly,
}

/// A kind of key shares its colour with its doors.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize)]
#[serde(rename_all = "snake_case")]
pub enum KeyColour {
    Yellow,
    Blue,
    Red,
    Green,
    Violet,
    Grey,
}

impl Page {
    pub fn new(language: Language, look: Look) -> Self {
        Self { language, look, ..Self::default() }
    }

    /// Adds normal text without ending the line.
    pub fn put(&mut self, text: &str) {
        self.text.push_str(text);
    }

    /// Adds text in a tone without ending the line.
    pub fn tint(&mut self, tone: Tone, text: impl fmt::Display) {
        let start = self.text.len();
        // Writing to a `String` cannot fail.
        let _ = write!(self.text, "{text}");
        if tone != Tone::Normal {
            self.tones.push((start..self.text.len(), tone));
        }
    }

    /// Does as `tint` for text that needs no formatting. It is for the lines of every piped move.
    pub fn span(&mut self, tone: Tone, text: &str) {
        self.tones.push((self.text.len()..self.text.len() + text.len(), tone));
        self.put(text);
    }

    pub fn line(&mut self, tone: Tone, text: impl fmt::Display) {
        self.tint(tone, text);
        self.end_line();
    }

    pub fn heading(&mut self, text: impl fmt::Display) {
        self.has_heading = true;
        self.line(Tone::Title, text);
    }

    pub fn has_heading(&self) -> bool {
        self.has_heading
    }

    pub fn append(&mut self, other: &Self) {
        self.has_heading |= other.has_heading;
        other.spans().for_each(|(tone, text)| self.tint(tone, text));
    }

    /// Adds prose that is broken into lines for a pipe. A terminal gets one line, to wrap at its own width.
    pub fn paragraph(&mut self, tone: Tone, text: &str) {
        self.line(tone, text.replace('\n', if self.medium == Medium::Pipe { "\n" } else { " " }));
    }

    pub fn end_line(&mut self) {
        self.text.push('\n');
    }

    /// Gives the whole text, without its tones.
    pub fn text(&self) -> &str {
        &self.text
    }

    /// Gives the whole text, in stretches of one tone.
    pub fn spans(&self) -> impl Iterator<Item = (Tone, &str)> {
        let end = self.text.len();
        let mut done = 0;
        let with_gaps =
            self.tones.iter().cloned().chain([(end..end, Tone::Normal)]).flat_map(move |(range, tone)| {
                let gap = std::mem::replace(&mut done, range.end)..range.start;
                [(Tone::Normal, &self.text[gap]), (tone, &self.text[range])]
            });
        with_gaps.filter(|(_, text)| !text.is_empty())
    }

    pub fn clear(&mut self) {
        self.text.clear();
        self.tones.clear();
        self.has_heading = false;
    }
}

/// Says one line in the page's language, in a `Tone` if one is named:
/// `say!(page, Good, "¡Hola, {name}!", "Hello, {name}!")`.
#[macro_export]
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
