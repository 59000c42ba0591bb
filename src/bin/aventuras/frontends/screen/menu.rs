//! The menu: sections of entries, one of which is described at the foot.

use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::text::Line;

use super::calendar::Calendar;
use super::canvas::{Canvas, Columns, centred, highlighted, padded};
use crate::engine::view::Row;
use crate::engine::{Date, Direction, Language, Tone, tr};
use crate::screen::{Input, KeyHint, digit, stepped};

const BANNER: [&str; 2] = ["▄▀█ █ █ █▀▀ █▄ █ ▀█▀ █ █ █▀█ ▄▀█ █▀", "█▀█ ▀▄▀ ██▄ █ ▀█  █  █▄█ █▀▄ █▀█ ▄█"];

const LARGEST: (u16, u16) = (110, 30);

/// One section of the menu, and the titles of all.
pub struct Menu {
    /// The line under the banner.
    pub headline: String,
    /// The section of the saves, if there are any.
    pub saves_section: Option<usize>,
    pub titles: Vec<String>,
    pub section: usize,
    pub entries: Vec<MenuEntry>,
    pub selected: usize,
    /// What is said if the section has no entries.
    pub when_empty: String,
    /// What Enter does.
    pub action: String,
    pub can_delete: bool,
    /// What stands in place of the description until the next key.
    pub notice: Vec<Row>,
    pub calendar: Option<Calendar>,
    /// The entries answer a question, and leaving it goes back to the section.
    pub is_question: bool,
}

pub struct MenuEntry {
    /// The row's text is the entry's name, and its note is the rest of its line.
    pub row: Row,
    pub note_tone: Tone,
    pub description: Vec<Row>,
    /// The menu's calendar stands beside the description.
    pub has_calendar: bool,
}

pub enum Picked {
    Entry(usize),
    Delete(usize),
    Section(usize),
    /// The calendar's selection has moved to this day, or has been left.
    Day(Option<Date>),
    Language,
    Quit,
    /// What the menu shows is out of date.
    Nothing,
}

impl MenuEntry {
    pub fn new(row: Row, description: Vec<Row>) -> Self {
        Self { row, note_tone: Tone::Aside, description, has_calendar: false }
    }
}

impl Menu {
    fn selected_day(&self) -> Option<Date> {
        self.calendar.as_ref()?.selected
    }

    /// `is_deleting` is true from the key that asks to delete until the one that confirms it or not.
    pub(super) fn handle(
        &mut self,
        input: Input,
        is_deleting: &mut bool,
        language: Language,
    ) -> Option<Picked> {
        self.notice.clear();
        if std::mem::take(is_deleting) {
            return (input == Input::Letter(language.pick('s', 'y')))
                .then_some(Picked::Delete(self.selected));
        }
        match (self.calendar.as_ref().and_then(|calendar| calendar.day_after(input)), self.selected_day()) {
            (Some(day), selected) if selected != Some(day) => return Some(Picked::Day(Some(day))),
            (Some(_), _) => return matches!(input, Input::Place(_)).then_some(Picked::Entry(self.selected)),
            (None, Some(_)) if matches!(input, Input::Escape | Input::Letter('q')) => {
                return Some(Picked::Day(None));
            }
            _ => {}
        }
        let section = |step| Some(Picked::Section(stepped(self.section, step, self.titles.len())));
        let count = self.entries.len();
        match input {
            Input::Escape | Input::Letter('q') => return Some(Picked::Quit),
            Input::Letter('l') => return Some(Picked::Language),
            Input::Letter('c') => return self.saves_section.map(Picked::Section),
            Input::Letter('d') | Input::Delete => *is_deleting = self.can_delete && count > 0,
            Input::Section(section) => return Some(Picked::Section(section)),
            Input::Tab(step) => return section(step),
            Input::Arrow(Direction::East) => return section(1),
            Input::Arrow(Direction::West) => return section(-1),
            Input::Scroll(rows) => {
                self.selected = self.selected.saturating_add_signed(rows).min(count.saturating_sub(1))
            }
            _ => self.selected = stepped(self.selected, input.step().unwrap_or(0), count),
        }
        self.selected = input
            .position()
            .or((input == Input::Enter).then_some(self.selected))
            .filter(|&position| position < count)?;
        Some(Picked::Entry(self.selected))
    }

    pub(super) fn draw(&self, canvas: &mut Canvas<'_>, is_deleting: bool) {
        let theme = canvas.theme;
        let area =
            canvas.keys(centred(canvas.buffer.area, LARGEST.0, LARGEST.1), &self.keys(canvas, is_deleting));
        let list_height = (self.entries.len().max(8) as u16)
            .saturating_add(2)
            .min(area.height.saturating_sub(10).max(area.height / 2));
        let [banner, titles, list, foot] = Layout::vertical([
            Constraint::Length(if area.height < 20 { 0 } else { 4 }),
            Constraint::Length(1),
            Constraint::Length(list_height),
            Constraint::Fill(1),
        ])
        .areas(area);
        for (row, letters) in (0..).zip(BANNER) {
            canvas.line(banner, row, &Line::from(theme.span(Tone::Treasure, letters)).centered(), None);
        }
        canvas.line(banner, 2, &Line::from(theme.span(Tone::Aside, self.headline.clone())).centered(), None);
        self.draw_titles(canvas, titles);
        let list = canvas.frame(list, "");
        self.draw_entries(canvas, list);

        let selected = self.entries.get(self.selected);
        let question = selected.filter(|_| is_deleting).map(|entry| {
            let name = &entry.row.text;
            let question = tr!(
                theme.language,
                "¿Borrar para siempre esta partida de «{name}»?",
                "Delete this save of \"{name}\" for good?"
            );
            vec![Row::new(Tone::Bad, &question, "")]
        });
        let rows = question
            .as_ref()
            .or(Some(&self.notice).filter(|notice| !notice.is_empty()))
            .or(selected.map(|entry| &entry.description));
        let calendar = self.calendar.as_ref().filter(|_| selected.is_some_and(|entry| entry.has_calendar));
        let beside = Constraint::Length(calendar.map_or(0, |_| Calendar::WIDTH));
        let [foot, beside] = Layout::horizontal([Constraint::Fill(1), beside]).areas(foot);
        calendar.inspect(|calendar| calendar.draw(canvas, beside));
        let foot = canvas.frame(foot, "");
        let lines: Vec<_> =
            rows.into_iter().flatten().flat_map(|row| theme.row(row, foot.width.into())).collect();
        canvas.lines(foot, &lines);
    }

    /// In a narrow window, the first titles give way to the selected one.
    fn draw_titles(&self, canvas: &mut Canvas<'_>, area: Rect) {
        let lines: Vec<_> = self.titles.iter().map(|title| Line::from(format!(" {title} "))).collect();
        let fits = |first: &usize| {
            lines[*first..=self.section].iter().map(Columns::columns).sum::<usize>() < area.width.into()
        };
        let (first, mut x) = ((0..self.section).find(fits).unwrap_or(self.section), area.x + 1);
        for (section, line) in lines.into_iter().enumerate().skip(first) {
            let place = Rect { x, width: line.columns() as u16, ..area }.intersection(area);
            let line = if section == self.section { highlighted(&line) } else { line };
            canvas.line(place, 0, &line, Some(Input::Section(section)));
            x = place.right();
        }
    }

    fn draw_entries(&self, canvas: &mut Canvas<'_>, area: Rect) {
        let (theme, width, height) =
            (canvas.theme, usize::from(area.width).saturating_sub(2), usize::from(area.height));
        if self.entries.is_empty() {
            canvas.lines(area, &theme.paragraph(Tone::Normal, &self.when_empty, width));
        }
        let column =
            self.entries.iter().map(|entry| entry.row.text.columns()).max().unwrap_or(0).min(width * 2 / 5);
        let top = (self.selected + 1).saturating_sub(height);
        for (position, MenuEntry { row, note_tone, .. }) in
            self.entries.iter().enumerate().skip(top).take(height)
        {
            let line = Line::from_iter([
                theme.span(row.tone, padded(&row.text, column)),
                "  ".into(),
                theme.span(*note_tone, padded(&row.note, width - column - 2)),
            ]);
            let line = if position == self.selected && self.selected_day().is_none() {
                highlighted(&line)
            } else {
                line
            };
            canvas.line(
                area,
                position - top,
                &theme.numbered(digit(position), line),
                Some(Input::Pick(position)),
            );
        }
        let hidden = self.entries.len().saturating_sub(top + height);
        if hidden > 0 {
            let more = theme.span(Tone::Title, tr!(theme.language, "↓ {hidden} más", "↓ {hidden} more"));
            canvas.on_border(area.outer(ratatui::layout::Margin::new(2, 0)), area.bottom(), more);
        }
    }

    fn keys(&self, canvas: &Canvas<'_>, is_deleting: bool) -> Vec<KeyHint> {
        let word = |spanish, english| canvas.theme.language.pick(spanish, english);
        if is_deleting {
            return vec![
                KeyHint::letter(canvas.theme.language.pick('s', 'y'), word("borrar", "delete")),
                KeyHint::letter('n', word("conservar", "keep")),
            ];
        }
        if self.is_question || self.selected_day().is_some() {
            return vec![
                KeyHint::new(
                    if self.is_question { "↑↓" } else { "←↑↓→" },
                    word("elegir", "select"),
                    Input::Other,
                ),
                KeyHint::new(word("Intro", "Enter"), &self.action, Input::Enter),
                KeyHint::new("Esc", word("volver", "back"), Input::Escape),
            ];
        }
        let has_entries = !self.entries.is_empty();
        let keys = [
            has_entries.then(|| KeyHint::new("↑↓", word("elegir", "select"), Input::Other)),
            has_entries.then(|| KeyHint::new(word("Intro", "Enter"), &self.action, Input::Enter)),
            (self.can_delete && has_entries).then(|| KeyHint::letter('d', word("borrar", "delete"))),
            Some(KeyHint::new("←→", word("sección", "section"), Input::Tab(1))),
            self.saves_section
                .filter(|&saves| saves != self.section)
                .map(|_| KeyHint::letter('c', word("continuar", "continue"))),
            Some(KeyHint::letter('l', word("idioma", "language"))),
            Some(KeyHint::letter('q', word("salir", "quit"))),
        ];
        keys.into_iter().flatten().collect()
    }
}
