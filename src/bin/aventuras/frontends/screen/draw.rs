//! Lays a game out: beside a map, or as a page to read.

use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::style::Modifier;
use ratatui::text::{Line, Span};

use super::canvas::{Canvas, Columns, Theme, centred};
use super::log::{self, Rest};
use super::sections;
use super::{map, tiles};
use crate::engine::view::{Ask, Map, MapStyle, Panel, View};
use crate::engine::{Page, Tone, shortened, tr};
use crate::frontends::terminal::Cursor;
use crate::screen::{Input, Mode, State};

/// A line of prose is easy to read up to this many columns.
const PAGE_WIDTH: u16 = 78;
const PAGE_HEIGHT: u16 = 44;

/// From this many columns on, the log goes under the panels and the map has the whole height.
const WIDE: u16 = 140;
/// From this many rows on, a map is drawn larger than it needs to be.
const TALL: u16 = 29;
const LEAST_LOG_HEIGHT: u16 = 6;

pub fn game(canvas: &mut Canvas<'_>, state: &mut State) {
    let (window, style) = (canvas.buffer.area, state.view.map.as_ref().map(|map| map.style));
    let side_width = side_width(state, canvas.theme, window.width);
    let area =
        if style.is_some() { window } else { centred(window, PAGE_WIDTH + 2 + side_width, PAGE_HEIGHT) };
    let mut area = canvas.keys(area, &state.keys());
    if style == Some(MapStyle::Tiles) && window.width < WIDE {
        // A tower's keys come and go, and often take two rows.
        area.height = area.height.min(window.height - 2);
    }
    let [top, body] = Layout::vertical([Constraint::Length(1), Constraint::Fill(1)]).areas(area);
    top_line(canvas, top, &state.view);
    let [main, side] = Layout::horizontal([Constraint::Fill(1), Constraint::Length(side_width)]).areas(body);
    if style.is_some() {
        with_map(canvas, [main, side], state);
    } else {
        page(canvas, main, state);
        if side_width > 0 {
            let panels = sections::panels(&state.view.panels, canvas.theme, usize::from(side_width - 4));
            state.side_page = sections::draw(canvas, side, &panels, state.side_page);
        }
    }
    if matches!(state.mode, Mode::Travelling(_)) || canvas.cursor.is_none() {
        let on_map = main.positions().find(|&at| canvas.buffer[at].modifier.contains(Modifier::REVERSED));
        canvas.cursor = on_map.map(Cursor::Selection);
    }
    if let Mode::Reading { title, page, top } = &mut state.mode {
        state.next_page = cover(canvas, body, title, page, top);
    }
}

fn with_map(canvas: &mut Canvas<'_>, [main, mut side]: [Rect; 2], state: &mut State) {
    let (theme, width, Some(map)) = (canvas.theme, usize::from(side.width - 4), &state.view.map) else {
        return;
    };
    let mut panels = sections::panels(&state.view.panels, theme, width);
    let inspected = if let Mode::Travelling(spot) = state.mode { map.node(spot) } else { None };
    let details = inspected.filter(|node| !node.details.is_empty());
    let ask = match details {
        Some(node) => sections::panels(
            &[Panel::new(
                if map.style == MapStyle::Tiles { "" } else { &node.row.note },
                node.details.clone(),
            )],
            theme,
            width,
        ),
        None => Vec::from_iter(sections::ask(state, theme, width)),
    };
    let mut title = state.view.place.clone();
    let (on_map, log);
    if map.style == MapStyle::Tiles && state.selection().is_some_and(|choice| choice.answers_ago > 0) {
        // The log tells of a later moment than a review's map, so the panels take its place.
        let list;
        [on_map, list, side] = beside_tiles([main, side], map);
        sections::draw(canvas, list, &ask, 0);
        log = Rect::ZERO;
    } else if map.style == MapStyle::Tiles {
        // The question has a box of its own at the foot, so that nothing else moves when it comes.
        [on_map, side, log] = beside_tiles([main, side], map);
        let height = ask.first().map_or(0, |ask| ask.lines.len() + 2).min(side.height.into()) as u16;
        let [above, below] = split(side, if side.height - height < 3 { 0 } else { side.height - height });
        if !ask.is_empty() {
            sections::draw(canvas, below, &ask, 0);
        }
        side = above;
    } else {
        if let Some(name) = inspected.map(|node| &node.row.note).filter(|name| !name.is_empty()) {
            title = tr!(theme.language, "Ir a: {name}", "Go to: {name}").into();
        }
        panels.retain(|_| details.is_none());
        panels.splice(..0, ask);
        let wanted = panels.iter().map(|section| section.lines.len() + 1).sum::<usize>() + 1;
        [on_map, side, log] = beside_rooms([main, side], map, wanted.min(main.height.into()) as u16);
    }
    map::draw(canvas, on_map, &title, map, state.cursor());
    if log != Rect::ZERO {
        log::draw(canvas, log, state, Rest::End);
    }
    if side.height > 0 {
        state.side_page = sections::draw(canvas, side, &panels, state.side_page);
    }
}

fn split(area: Rect, height: u16) -> [Rect; 2] {
    Layout::vertical([Constraint::Length(height), Constraint::Fill(1)]).areas(area)
}

/// Gives the areas of the map, the panels and the log, which are the same on every floor.
fn beside_tiles([main, side]: [Rect; 2], map: &Map) -> [Rect; 3] {
    if side.right() >= WIDE && side.height >= TALL {
        let [panels, log] = split(side, side.height * 2 / 3);
        return [main, panels, log];
    }
    let most = main.height - LEAST_LOG_HEIGHT;
    let (rows, _) = tiles::tile_size(map, main.width - 2, most - 2);
    let [map, log] = split(main, ((rows * map.extent.0 + 2) as u16).clamp(most / 2, most));
    [map, side, log]
}

/// Gives the areas of the map, the panels and the log. The log takes the room that the panels leave.
fn beside_rooms([main, side]: [Rect; 2], map: &Map, panels_height: u16) -> [Rect; 3] {
    let body = main.union(side);
    if body.width >= WIDE {
        let [panels, log] =
            split(side, panels_height.max(body.height / 2).min(body.height.saturating_sub(LEAST_LOG_HEIGHT)));
        return [main, panels, log];
    }
    let usual = body.height - ((body.height + 2) * 2 / 5).clamp(LEAST_LOG_HEIGHT, 15);
    let map_height = if body.height < TALL { map::least_height(map).max(9).min(usual) } else { usual };
    let [map, under_map] = split(main, map_height);
    if panels_height > map_height {
        [map, side, under_map]
    } else {
        [map, split(side, map_height)[0], split(body, map_height)[1]]
    }
}

/// The panels keep their width during a game. At its end they widen to fit what they hold, unless a review is open.
fn side_width(State { view, mode, .. }: &State, theme: Theme, columns: u16) -> u16 {
    let (narrow, wide) = ((columns * 11 / 40).clamp(18, 36), (columns * 19 / 40).clamp(26, 56));
    match view.ask {
        _ if view.map.is_some() && columns >= WIDE => 64,
        // At 80 columns, this leaves four for each tile of a floor of 11.
        _ if view.map.as_ref().is_some_and(|map| map.style == MapStyle::Tiles) => {
            (columns * 17 / 40).clamp(26, 46)
        }
        _ if view.map.is_some() => wide,
        _ if view.panels.is_empty() => 0,
        Ask::Ending(_) if !matches!(mode, Mode::Choosing(_)) => {
            sections::width_to_fit(view, theme).clamp(narrow.into(), wide.into()) as u16
        }
        _ => narrow,
    }
}

fn top_line(canvas: &mut Canvas<'_>, area: Rect, view: &View) {
    let theme = canvas.theme;
    let status = |names_keys: bool| {
        let mut status = Line::default();
        for row in &view.status {
            match tiles::chip(theme, row) {
                Some(chip) if !names_keys => status.push_span(chip),
                chip => status
                    .push_span(theme.span(chip.map_or(Tone::Normal, |_| row.tone), format!("{} ", row.text))),
            }
            status.extend(theme.figure(row).into_iter().map(|span| span.patch_style(Modifier::BOLD)));
            status.push_span("  ");
        }
        status.spans.pop();
        status.push_span(" ");
        status
    };
    let status = status(status(true).columns() + view.title.columns() + 3 <= area.width.into());
    let room = usize::from(area.width).saturating_sub(status.columns() + 3);
    let mut title = Line::from_iter([" ".into(), theme.span(Tone::Title, shortened(&view.title, room))]);
    if !view.hero.is_empty() && title.columns() + 2 + view.hero.columns() <= room {
        title.push_span(Span::from(format!(" · {}", view.hero)));
    }
    canvas.line(area, 0, &title, None);
    canvas.line(area, 0, &status.right_aligned(), None);
}

/// The question follows the text, or keeps to the foot if the text is long.
fn page(canvas: &mut Canvas<'_>, area: Rect, state: &mut State) {
    let (theme, width) = (canvas.theme, area.width.saturating_sub(4));
    let ask = Vec::from_iter(sections::ask(state, theme, width.into()));
    let notice = state.notice.as_ref().map_or(0, |notice| theme.page(notice, width.into()).len());
    let text_height = match (log::page_height(&state.log, theme, width) + notice) as u16 {
        0 => 0,
        rows => rows.saturating_add(2),
    };
    let wanted = ask.iter().map(|section| section.lines.len() + 2).sum::<usize>() as u16;
    let ask_height = wanted.min(area.height - text_height.min(area.height / 3));
    let [above, below, _] = Layout::vertical([
        Constraint::Length(text_height.min(area.height - ask_height)),
        Constraint::Length(ask_height),
        Constraint::Fill(1),
    ])
    .areas(area);
    if text_height > 0 {
        log::draw(canvas, above, state, Rest::Heading);
    }
    // The verdict would give a long ending away.
    if state.next_page == 0 || !state.is_over() || state.choices().is_some() {
        sections::draw(canvas, below, &ask, 0);
    }
}

/// Draws a page from one of its lines on, in a box over the game, and counts the rows that Space scrolls by.
fn cover(canvas: &mut Canvas<'_>, area: Rect, title: &str, page: &Page, top: &mut usize) -> isize {
    let width = area.width.min(PAGE_WIDTH + 2);
    let lines = canvas.theme.page(page, usize::from(width - 4));
    let frame = centred(area, width, (lines.len() + 2).min(area.height.into()) as u16);
    let inner = canvas.frame(frame, title);
    let last_top = lines.len().saturating_sub(inner.height.into());
    *top = last_top.min(*top);
    canvas.lines(inner, &lines[*top..]);
    if *top < last_top {
        canvas.on_border(frame, frame.bottom() - 1, canvas.theme.more());
    }
    canvas.cursor = None;
    canvas.targets.push((canvas.buffer.area, Input::Escape));
    (last_top - *top).min(inner.height.into()) as isize
}
