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
    /// The entries are saves, which are continued or deleted.
    pub lists_saves: bool,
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
}

pub enum Picked {
    Entry(usize),
    Delete(usize),
    Section(usize),
    Day(Date),
    Language,
    Quit,
    /// What the menu shows is out of date.
    Nothing,
}

impl MenuEntry {
    pub fn new(row: Row, description: Vec<Row>) -> Self {
        Self { row, note_tone: Tone::Aside, description }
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
        if let Some(calendar) = &mut self.calendar {
            let after = calendar.day_after(input);
            match (std::mem::replace(&mut calendar.selected, after), input) {
                (Some(day), Input::Enter) => return Some(Picked::Day(day)),
                (Some(day), Input::Place(_)) if after == Some(day) => return Some(Picked::Day(day)),
                (Some(_), Input::Escape | Input::Letter('q')) => return None,
                _ if after.is_some() => {
                    self.selected = calendar.entry;
                    return None;
                }
                _ => {}
            }
        }
        let section = |step| Some(Picked::Section(stepped(self.section, step, self.titles.len())));
        let count = self.entries.len();
        match input {
            Input::Escape | Input::Letter('q') => return Some(Picked::Quit),
            Input::Letter('l') => return Some(Picked::Language),
            Input::Letter('c') => return self.saves_section.map(Picked::Section),
            Input::Letter('d') | Input::Delete => *is_deleting = self.lists_saves && count > 0,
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
        let Some(calendar) = self.calendar.as_mut().filter(|calendar| calendar.entry == self.selected) else {
            return Some(Picked::Entry(self.selected));
        };
        calendar.selected = Some(calendar.today.plus_days(-1));
        None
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
        let calendar = self.calendar.as_ref().filter(|calendar| self.selected <= calendar.entry);
        let special = question.or_else(|| calendar?.describe_selected(theme.language));
        let notice = Some(&self.notice).filter(|notice| !notice.is_empty());
        let rows = notice.or(special.as_ref()).or(selected.map(|entry| &entry.description));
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
        let action = if self.lists_saves { word("continuar", "continue") } else { word("jugar", "play") };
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
                KeyHint::new(word("Intro", "Enter"), action, Input::Enter),
                KeyHint::new("Esc", word("volver", "back"), Input::Escape),
            ];
        }
        let has_entries = !self.entries.is_empty();
        let keys = [
            has_entries.then(|| KeyHint::new("↑↓", word("elegir", "select"), Input::Other)),
            has_entries.then(|| KeyHint::new(word("Intro", "Enter"), action, Input::Enter)),
            (self.lists_saves && has_entries).then(|| KeyHint::letter('d', word("borrar", "delete"))),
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
