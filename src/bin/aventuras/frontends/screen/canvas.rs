//! The pieces that every screen is drawn from: lines, boxes, rows and the bar of keys.

use ratatui::buffer::Buffer;
use ratatui::layout::{Alignment, Margin, Rect};
use ratatui::style::{Modifier, Style};
use ratatui::text::{Line, Span};
use ratatui::widgets::{Block, BorderType, Clear, Widget};

use super::input::Targets;
use super::tiles;
use crate::engine::view::Row;
use crate::engine::{Language, Look, Page, Tone, shortened, width};
use crate::frontends::terminal::Cursor;
use crate::frontends::{colour, wrap};
use crate::screen::{Input, KeyHint};

const BAR_WIDTH: usize = 10;

/// The mark of the cell where the next letter will go.
pub const CARET: Modifier = Modifier::UNDERLINED;

/// The engine's measure of width. `Line::width` and `str::width` differ from it, and from what is drawn.
pub trait Columns {
    fn columns(&self) -> usize;
}

impl Columns for str {
    fn columns(&self) -> usize {
        width(self)
    }
}

impl Columns for Line<'_> {
    fn columns(&self) -> usize {
        self.spans.iter().map(|span| width(&span.content)).sum()
    }
}

pub struct Canvas<'b> {
    pub buffer: &'b mut Buffer,
    pub theme: Theme,
    pub targets: Targets,
    /// The last caret or selection that was drawn.
    pub cursor: Option<Cursor>,
}

#[derive(Clone, Copy)]
pub struct Theme {
    pub has_colour: bool,
    pub language: Language,
}

impl Theme {
    pub fn style(self, tone: Tone) -> Style {
        colour::screen_style(tone, self.has_colour)
    }

    pub fn span(self, tone: Tone, text: impl Into<String>) -> Span<'static> {
        Span::styled(text.into(), self.style(tone))
    }

    pub fn page(self, page: &Page, width: usize) -> Vec<Line<'static>> {
        let line = |row: wrap::Spans<'_>| row.into_iter().map(|(tone, text)| self.span(tone, text)).collect();
        wrap::rows(page, width.max(2)).into_iter().map(line).collect()
    }

    pub fn paragraph(self, tone: Tone, text: &str, width: usize) -> Vec<Line<'static>> {
        let mut page = Page::new(self.language, Look::Drawn);
        page.tint(tone, text);
        self.page(&page, width)
    }

    pub fn more(self) -> Span<'static> {
        self.span(Tone::Title, self.language.pick("↓ Espacio: más", "↓ Space: more"))
    }

    /// Puts the key that picks a line before it.
    pub fn numbered(self, digit: char, line: Line<'static>) -> Line<'static> {
        let spans = line.spans.into_iter().map(|span| span.patch_style(line.style));
        std::iter::once(self.span(Tone::Title, format!("{digit} "))).chain(spans).collect()
    }

    /// Gives a row's bar, if it has one, and its note.
    pub fn figure(self, row: &Row) -> Vec<Span<'static>> {
        let bar = row.bar.map(|(amount, maximum)| {
            let full = (amount.clamp(0, maximum.max(0)) as f64 * BAR_WIDTH as f64 / maximum.max(1) as f64)
                .ceil() as usize;
            [
                self.span(row.tone, "█".repeat(full)),
                self.span(Tone::Aside, "░".repeat(BAR_WIDTH.saturating_sub(full)) + " "),
            ]
        });
        bar.into_iter().flatten().chain([self.span(row.tone, &row.note)]).collect()
    }

    /// The figure stands at the right of the text's last line, or under it if there is no room.
    pub fn row(self, row: &Row, width: usize) -> Vec<Line<'static>> {
        let (chip, figure) = (tiles::chip(self, row), Line::from(self.figure(row)));
        let mut lines = match chip {
            Some(_) => self.paragraph(Tone::Normal, &row.text, width.saturating_sub(3)),
            None => self.paragraph(row.tone, &row.text, width),
        };
        for (index, (line, chip)) in lines.iter_mut().zip(chip.iter().cycle()).enumerate() {
            line.spans.splice(..0, [if index == 0 { chip.clone() } else { "  ".into() }, " ".into()]);
        }
        if figure.columns() > width {
            lines.extend(self.paragraph(row.tone, &row.note, width));
        } else if figure.columns() > 0 || lines.is_empty() {
            let mut last = lines.pop_if(|last| last.columns() + figure.columns() < width).unwrap_or_default();
            last.push_span(" ".repeat(width - last.columns() - figure.columns()));
            last.extend(figure);
            lines.push(last);
        }
        lines
    }
}

impl Canvas<'_> {
    /// Draws a line in one row of an area, if that row exists.
    pub fn line(&mut self, area: Rect, row: usize, line: &Line<'_>, target: Option<Input>) {
        let Some(row) = area.intersection(self.buffer.area).rows().nth(row) else { return };
        let free = row.width.saturating_sub(line.columns() as u16);
        let indent = match line.alignment {
            Some(Alignment::Center) => free / 2,
            Some(Alignment::Right) => free,
            _ => 0,
        };
        // `Line::render` would place each span by another measure than its letters.
        self.buffer.set_style(row, line.style);
        self.buffer.set_line(row.x + indent, row.y, line, row.width - indent);
        let marked = |modifier| row.positions().find(|&at| self.buffer[at].modifier.contains(modifier));
        let cursor = marked(CARET).map(Cursor::Caret).or(marked(Modifier::REVERSED).map(Cursor::Selection));
        self.cursor = cursor.or(self.cursor);
        self.targets.extend(target.map(|input| (row, input)));
    }

    pub fn lines(&mut self, area: Rect, lines: &[Line<'_>]) {
        for (row, line) in lines.iter().enumerate() {
            self.line(area, row, line, None);
        }
    }

    /// Draws an empty box, and gives the area for its text.
    pub fn frame(&mut self, area: Rect, title: &str) -> Rect {
        let title = shortened(title, area.width.saturating_sub(6).into());
        let block =
            Block::bordered().border_type(BorderType::Rounded).border_style(self.theme.style(Tone::Aside));
        Clear.render(area, self.buffer);
        block.render(area, self.buffer);
        self.on_border(area, area.y, self.theme.span(Tone::Title, title));
        area.inner(Margin::new(2, 1))
    }

    /// Writes over the top or the bottom border of a box.
    pub fn on_border(&mut self, area: Rect, y: u16, line: impl Into<Line<'static>>) {
        let mut line = line.into();
        if line.columns() > 0 {
            line.spans.insert(0, " ".into());
            line.push_span(" ");
            let row = Rect::new(area.x + 1, y, area.width.saturating_sub(2).min(line.columns() as u16), 1);
            Clear.render(row, self.buffer);
            self.line(row, 0, &line, None);
        }
    }

    /// Draws the keys at the foot of an area, and gives what is left above them.
    pub fn keys(&mut self, area: Rect, keys: &[KeyHint]) -> Rect {
        let (mut x, mut row, mut places) = (1, 0, Vec::new());
        for KeyHint { key, label, .. } in keys {
            let width = (key.columns() + 1 + label.columns()) as u16;
            if x > 1 && x + width > area.width {
                (x, row) = (1, row + 1);
            }
            places.push(Rect::new(area.x + x, row, width, 1));
            x += width + 2;
        }
        let above = Rect { height: area.height.saturating_sub(row + 1), ..area };
        for (KeyHint { key, label, input }, place) in keys.iter().zip(places) {
            let line = Line::from_iter([self.theme.span(Tone::Title, key), format!(" {label}").into()]);
            self.line(
                Rect { y: above.bottom() + place.y, ..place }.intersection(area),
                0,
                &line,
                Some(*input),
            );
        }
        above
    }
}

/// Marks a line as the selected one, in a way that needs no colour.
pub fn highlighted(line: &Line<'_>) -> Line<'static> {
    Line::from(line.to_string()).style(Style::new().add_modifier(Modifier::REVERSED))
}

/// Cuts or fills a text to this many columns.
pub fn padded(text: &str, columns: usize) -> String {
    let text = shortened(text, columns);
    format!("{text}{}", " ".repeat(columns.saturating_sub(text.columns())))
}

/// Gives the middle of an area, at most this large.
pub fn centred(area: Rect, width: u16, height: u16) -> Rect {
    let (width, height) = (width.min(area.width), height.min(area.height));
    Rect::new(area.x + (area.width - width) / 2, area.y + (area.height - height) / 2, width, height)
}
