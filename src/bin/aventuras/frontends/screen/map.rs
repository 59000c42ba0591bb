//! Draws a map at the largest scale that fits, and follows a spot if even the smallest does not.

use ratatui::layout::{Margin, Position, Rect};
use ratatui::style::{Modifier, Style};
use ratatui::text::Line;

use super::canvas::{Canvas, Columns};
use super::tiles;
use crate::engine::view::{Link, Map, MapStyle, Row, Spot};
use crate::engine::{Direction, Tone, shortened};
use crate::screen::Input;

/// Places have their names under them from this many columns apart.
const ROOM_FOR_NAMES: i32 = 10;

/// How one axis of the grid falls on the window.
struct Axis {
    /// Neighbours stand this many cells apart.
    pitch: i32,
    origin: i32,
}

impl Axis {
    /// A map that is too long for the window keeps this margin at its ends.
    fn new(pitch: i32, ends: (i32, i32), focus: i32, window: (u16, u16), margin: i32) -> Self {
        let ((first, last), (start, length)) = (ends, window);
        let (extent, length) = ((last - first) * pitch + 1, i32::from(length));
        let offset = if extent <= length {
            (length - extent) / 2
        } else {
            (length / 2 - (focus - first) * pitch).clamp(length - extent - margin, margin)
        };
        Self { pitch, origin: i32::from(start) + offset - first * pitch }
    }

    fn at(&self, index: i32) -> i32 {
        self.origin + index * self.pitch
    }
}

struct Painter<'c, 'b> {
    canvas: &'c mut Canvas<'b>,
    area: Rect,
    x: Axis,
    y: Axis,
}

/// Gives the height of a box in which the whole map fits at its smallest scale.
pub fn least_height(map: &Map) -> u16 {
    let rows = (map.corners.1.row - map.corners.0.row + 1) as u16;
    // The legend may need a second row.
    rows.saturating_mul(2) + 2
}

/// Draws the map in a box, with its legend at the foot. The cursor is where the player would travel to.
pub fn draw(canvas: &mut Canvas<'_>, area: Rect, title: &str, map: &Map, cursor: Option<Spot>) {
    canvas.frame(area, title);
    let mut inner = area.inner(Margin::new(1, 1));
    let (theme, mut legend) = (canvas.theme, Vec::<Line<'_>>::new());
    for Row { text, note, tone, .. } in &map.legend {
        let entry = Line::from_iter([theme.span(*tone, text), theme.span(Tone::Aside, format!(" {note}"))]);
        match legend.last_mut().filter(|line| line.columns() + entry.columns() + 4 <= inner.width.into()) {
            Some(line) => line.extend(std::iter::once("  ".into()).chain(entry)),
            None => legend.push(entry),
        }
    }
    if map.style == MapStyle::Tiles {
        canvas.on_border(area, area.bottom() - 1, legend.into_iter().next().unwrap_or_default());
        return tiles::draw(canvas, inner, map, cursor);
    }
    canvas.on_border(area, area.bottom() - 1, legend.pop().unwrap_or_default());
    inner.height -= (legend.len() as u16).min(inner.height / 4);
    canvas.lines(
        Rect::new(inner.x + 1, inner.bottom(), inner.width - 1, area.bottom() - 1 - inner.bottom()),
        &legend,
    );

    let ((first, last), focus) = (map.corners, cursor.unwrap_or(map.player));
    let (rows, columns) = (last.row - first.row + 1, last.column - first.column + 1);
    let closest = if map.links.is_empty() { 1 } else { 2 };
    let across = (i32::from(inner.width) / columns).clamp(4, 20);
    let down = (i32::from(inner.height + 1) / rows).clamp(closest, (across / 2).min(2 * closest));
    // An even pitch has a middle for a door.
    let across = across.min(down * (2 * closest + 1) + 1).max(4) / 2 * 2;
    let x = Axis::new(across, (first.column, last.column), focus.column, (inner.x, inner.width), 2);
    let y = Axis::new(down, (first.row, last.row), focus.row, (inner.y, inner.height), 0);
    let mut painter = Painter { canvas, area: inner, x, y };
    map.links.iter().for_each(|link| painter.link(link));
    painter.nodes(map, cursor);
}

impl Painter<'_, '_> {
    fn has_names(&self) -> bool {
        self.x.pitch >= ROOM_FOR_NAMES && self.y.pitch >= 3
    }

    /// Centres a text on a cell, and draws it only if all of it is in the area.
    fn put(&mut self, x: i32, y: i32, text: &str, style: Style) -> Option<Rect> {
        let width = text.columns() as u16;
        let left = x - i32::from(width.saturating_sub(1) / 2);
        let place = Rect::new(left.try_into().ok()?, y.try_into().ok()?, width, 1);
        let is_inside =
            self.area.contains(Position::new(place.x, place.y)) && place.right() <= self.area.right();
        is_inside
            .then(|| self.canvas.buffer.set_string(place.x, place.y, text, Style::reset().patch(style)))
            .map(|()| place)
    }

    fn link(&mut self, Link { from, direction, door }: &Link) {
        let (to, theme) = (from.toward(*direction), self.canvas.theme);
        let (x, y) = (self.x.at(from.column.min(to.column)), self.y.at(from.row.min(to.row)));
        let (rail, length, right, down) = match direction {
            Direction::East | Direction::West => ("─", self.x.pitch, 1, 0),
            Direction::North | Direction::South => ("│", self.y.pitch, 0, 1),
        };
        for step in 1..length {
            self.put(x + step * right, y + step * down, rail, theme.style(Tone::Aside));
        }
        if let Some((symbol, tone)) = door {
            // The row under a place may hold its name.
            let step = length.midpoint(down);
            let style = theme.style(*tone).add_modifier(Modifier::BOLD);
            self.put(x + step * right, y + step * down, &symbol.to_string(), style);
        }
    }

    fn nodes(&mut self, map: &Map, cursor: Option<Spot>) {
        let theme = self.canvas.theme;
        for node in &map.nodes {
            let (x, y, mut style) =
                (self.x.at(node.spot.column), self.y.at(node.spot.row), theme.style(node.row.tone));
            if node.spot == cursor.unwrap_or(map.player) {
                style = style.add_modifier(Modifier::REVERSED);
            }
            let is_padded = self.x.pitch > 4
                || style.add_modifier.contains(Modifier::REVERSED)
                    && node.row.text.columns() == 1
                    && map.links.is_empty();
            let symbol = if is_padded { format!(" {} ", node.row.text) } else { node.row.text.clone() };
            let Some(place) = self.put(x, y, &symbol, style) else { continue };
            self.canvas.targets.push((place.outer(Margin::new(1, 0)), Input::Place(node.spot)));
            if let Some(mark) = map.mark(node.spot).map(|mark| mark.legend(theme.language)) {
                self.put(x + 1, y, &mark.text, theme.style(mark.tone).add_modifier(Modifier::BOLD));
            }
            if self.has_names() && !node.row.note.is_empty() {
                let name = shortened(&node.row.note, self.x.pitch as usize - 1);
                self.put(x, y + 1, &name, theme.style(Tone::Normal));
            }
        }
    }
}
