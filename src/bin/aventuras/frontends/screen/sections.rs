//! The question and the panels, as titled sections of one box.

use ratatui::layout::Rect;
use ratatui::style::{Modifier, Style};
use ratatui::text::{Line, Span};

use super::canvas::{CARET, Canvas, Columns, Theme, highlighted, padded};
use crate::engine::view::{Ask, Choices, Field, FieldKind, Intent, Panel, Points, Row, View};
use crate::engine::{Tone, shortened};
use crate::screen::{Input, Sharing, State, digit};

/// A line, and what a click on it stands for.
type Clickable = (Line<'static>, Option<Input>);

pub struct Section {
    title: String,
    pub lines: Vec<Clickable>,
    /// The box scrolls to keep this line in sight.
    selected: Option<usize>,
}

pub fn panels(panels: &[Panel], theme: Theme, width: usize) -> Vec<Section> {
    let section = |panel: &Panel| {
        let lines = panel
            .rows
            .iter()
            .flat_map(|row| theme.row(row, width))
            .map(|line| (line, panel.arrow.map(Input::Arrow)));
        Section { title: panel.title.clone(), lines: lines.collect(), selected: None }
    };
    panels.iter().map(section).collect()
}

/// Gives the width of a box in which no panel's title is cut and no row wraps.
pub fn width_to_fit(view: &View, theme: Theme) -> usize {
    let rows = view.panels.iter().flat_map(|panel| &panel.rows);
    let rows = rows.map(|row| row.text.columns() + 1 + Line::from(theme.figure(row)).columns());
    let titles = view.panels.iter().map(|panel| panel.title.columns() + 2);
    rows.chain(titles).max().unwrap_or(0) + 4
}

/// Gives `None` if there is nothing to choose from, as when only the arrows are of use.
pub fn ask(state: &State, theme: Theme, width: usize) -> Option<Section> {
    let (title, lines) = match (state.choices(), &state.view.ask, &state.sharing) {
        _ if let Some(field) = state.field() => (field.label.clone(), form(&field, state, theme, width)),
        (Some(list), ..) => {
            return Some(choices(list, state.selected, theme, width)).filter(|_| !list.list.is_empty());
        }
        (_, Ask::Points(points), Some(sharing)) => (
            theme.language.pick("Reparte tus puntos", "Share out your points").into(),
            sliders(sharing, points, theme, width),
        ),
        (_, Ask::Ending(row), _) => {
            let lines =
                theme.row(row, width).into_iter().map(|line| (line.patch_style(Modifier::BOLD), None));
            (theme.language.pick("Fin", "The end").into(), lines.collect())
        }
        _ => return None,
    };
    Some(Section { title, lines, selected: None })
}

fn choices(Choices { title, list }: &Choices, selected: usize, theme: Theme, width: usize) -> Section {
    let mut section = Section { title: title.clone(), lines: Vec::new(), selected: None };
    if title.columns() + 2 > width {
        section.title.clear();
        section.lines.extend(theme.paragraph(Tone::Title, title, width).into_iter().map(|line| (line, None)));
    }
    let width = width.saturating_sub(2);
    // A room may hold thousands of things, and only those near the selection can be seen.
    for (position, choice) in list.iter().enumerate().take(selected + 100).skip(selected.saturating_sub(100))
    {
        let tone = if matches!(choice.intent, Intent::Refused(_)) { Tone::Aside } else { choice.row.tone };
        let select = |line: Line<'_>| highlighted(&padded(&line.to_string(), width).into());
        let tone = if choice.row.tile.is_some() { choice.row.tone } else { tone };
        // A past move is told only while the map shows it, so a click selects it first.
        let is_folded = choice.answers_ago > 0 && position != selected;
        let (detail, click) =
            if is_folded { ("", Input::Select(position)) } else { (&*choice.detail, Input::Pick(position)) };
        let detail =
            theme.paragraph(if choice.marks.is_empty() { Tone::Aside } else { Tone::Normal }, detail, width);
        let row = theme.row(&Row { tone, ..choice.row.clone() }, width).into_iter();
        let row = row.map(|line| if position == selected { select(line) } else { line });
        for (index, line) in row.chain(detail).enumerate() {
            let key = if index == 0 { digit(position) } else { ' ' };
            section.lines.push((theme.numbered(key, line), Some(click)));
        }
        if position == selected {
            section.selected = section.lines.len().checked_sub(1);
        }
    }
    section
}

fn form(field: &Field, state: &State, theme: Theme, width: usize) -> Vec<Clickable> {
    let mut lines: Vec<_> = field.before.iter().flat_map(|row| theme.row(row, width.min(50))).collect();
    let (typed, tone) = match &field.kind {
        FieldKind::Secret => ("*".repeat(state.text.chars().count()), Tone::Normal),
        FieldKind::Text { default } if state.text.is_empty() => (default.clone(), Tone::Aside),
        _ => (state.text.clone(), Tone::Normal),
    };
    let (mut before, after) =
        typed.split_at(typed.char_indices().nth(state.caret).map_or(typed.len(), |(at, _)| at));
    while before.columns() + 4 > width && !before.is_empty() {
        before = &before[before.ceil_char_boundary(1)..];
    }
    let (under_cursor, after) =
        if after.is_empty() { (" ", "") } else { after.split_at(after.ceil_char_boundary(1)) };
    let cursor = Span::styled(under_cursor.to_owned(), Style::new().add_modifier(CARET));
    lines.push(Line::from_iter([
        theme.span(Tone::Title, "> "),
        theme.span(tone, before),
        cursor,
        theme.span(tone, after),
    ]));
    lines.into_iter().map(|line| (line, None)).collect()
}

fn sliders(sharing: &Sharing, points: &Points, theme: Theme, width: usize) -> Vec<Clickable> {
    let mut lines = Vec::new();
    for (position, (name, values)) in points.builds.iter().enumerate() {
        let mark = if *values == sharing.values { "●" } else { "○" };
        let line =
            Line::from_iter([theme.span(Tone::Title, digit(position)), format!(" {mark} {name}").into()]);
        lines.push((line, Some(Input::Pick(position))));
    }
    lines.push((Line::default(), None));
    let widest = points.skills.iter().map(|(name, _)| name.columns()).max().unwrap_or(0);
    let mut descriptions = (points.describe)(&sharing.values).into_iter();
    for (skill, ((name, _), value)) in points.skills.iter().zip(&sharing.values).enumerate() {
        let slider = Line::from(format!("{name:<widest$} ◂ {value:>3} ▸"));
        let indent = slider.columns() + 2;
        let slider = if skill == sharing.selected { highlighted(&slider) } else { slider };
        let mut start = Span::styled(slider.to_string(), slider.style);
        let description = descriptions.next().unwrap_or_default();
        for line in theme.paragraph(Tone::Normal, &description, width.saturating_sub(indent)) {
            let start = std::mem::replace(&mut start, " ".repeat(indent - 2).into());
            lines.push(([start, "  ".into()].into_iter().chain(line).collect(), Some(Input::Section(skill))));
        }
    }
    lines.extend(
        descriptions.flat_map(|rest| theme.paragraph(Tone::Treasure, &rest, width)).map(|line| (line, None)),
    );
    lines
}

/// Draws this page of the sections, or the first if there are fewer, and tells which it drew.
pub fn draw(canvas: &mut Canvas<'_>, area: Rect, sections: &[Section], page: usize) -> usize {
    enum Item<'s> {
        Divider(&'s str),
        Line(&'s Clickable),
    }
    let (theme, inner) =
        (canvas.theme, canvas.frame(area, sections.first().map_or("", |section| &section.title)));
    let height = usize::from(inner.height).max(1);
    // Where there is room, a blank line closes each section.
    let blank = (Line::default(), None);
    let gap = (sections.iter().map(|section| section.lines.len() + 2).sum::<usize>() <= height + 1)
        .then_some(&blank);
    let items: Vec<_> = (sections.iter())
        .flat_map(|section| {
            std::iter::once(Item::Divider(&section.title))
                .chain(section.lines.iter().chain(gap).map(Item::Line))
        })
        .skip(1)
        .collect();
    let page = if page * height < items.len() { page } else { 0 };
    let selected = sections.first().and_then(|section| section.selected).unwrap_or(0);
    let top = if page == 0 { (selected + 1).saturating_sub(height) } else { page * height };
    for (row, (item, y)) in items.iter().skip(top).zip(inner.top()..inner.bottom()).enumerate() {
        match item {
            Item::Line((line, target)) => canvas.line(inner, row, line, *target),
            Item::Divider(title) => {
                let rule = format!("├{}┤", "─".repeat(area.width.saturating_sub(2).into()));
                canvas.buffer.set_string(area.x, y, rule, theme.style(Tone::Aside));
                canvas.on_border(area, y, theme.span(Tone::Title, shortened(title, inner.width.into())));
            }
        }
    }
    if top + height < items.len() || page > 0 {
        let has_list_below = page == 0 && sections.len() == 1 && sections[0].selected.is_some();
        let tab = theme.span(Tone::Title, theme.language.pick("↓ Tab: más", "↓ Tab: more"));
        canvas.on_border(area, area.bottom() - 1, if has_list_below { tab } else { theme.more() });
    }
    page
}
