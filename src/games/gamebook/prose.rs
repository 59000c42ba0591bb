//! An author's words.

use serde::Serialize;
use unicode_width::UnicodeWidthStr;

use crate::engine::{Language, Look, Page, Text, Tone, trim};

/// Columns, so that no word is cut in two on a terminal of 80.
const WIDTH: usize = 79;

/// A book in one language has the same on both sides.
#[derive(Clone, Debug, Default, Serialize)]
pub struct Translated<T> {
    pub es: T,
    pub en: T,
}

impl<T> Translated<T> {
    pub fn get(&self, language: Language) -> &T {
        language.pick(&self.es, &self.en)
    }
}

impl<T: Clone> From<T> for Translated<T> {
    fn from(both: T) -> Self {
        Self { es: both.clone(), en: both }
    }
}

/// One line.
pub type Phrase = Translated<Text>;

/// Paragraphs.
pub type Prose = Translated<Vec<Text>>;

/// A blank line ends a paragraph. Other line breaks are the author's editor's, and become spaces.
pub fn paragraphs(raw: &str) -> Vec<Text> {
    let lines: Vec<&str> = raw.lines().map(trim).collect();
    lines
        .split(|line| line.is_empty())
        .filter(|run| !run.is_empty())
        .map(|run| run.join(" ").into())
        .collect()
}

/// Writes a paragraph after `lead`, with its later lines indented as far.
pub fn wrap(page: &mut Page, lead: &str, paragraph: &str) {
    page.put(lead);
    if page.look == Look::Plain {
        return page.line(Tone::Normal, paragraph);
    }
    let mut column = lead.width();
    for (index, word) in paragraph.split(' ').enumerate() {
        if index > 0 && column + 1 + word.width() > WIDTH {
            column = lead.width();
            page.end_line();
            page.put(&" ".repeat(column));
        } else if index > 0 {
            column += 1;
            page.put(" ");
        }
        column += word.width();
        page.put(word);
    }
    page.end_line();
}
