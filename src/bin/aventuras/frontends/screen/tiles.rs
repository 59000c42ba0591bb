//! Draws a floor's tiles. In colour a floor has its own background, so it looks the same on any terminal.

use ratatui::layout::Rect;
use ratatui::style::{Color, Modifier, Style};
use ratatui::text::{Line, Span};
use rustc_hash::FxHashMap;

use super::canvas::{Canvas, Columns, Theme};
use crate::engine::view::{Map, MarkKind, Row, Spot, Tile, TileKind};
use crate::engine::{KeyColour, Threat, Tone};
use crate::screen::Input;

/// A tile is at most this many rows high.
const LARGEST_TILE: i32 = 3;

/// A tile shows its price from this many columns on.
const ROOM_FOR_A_PRICE: i32 = 4;

// These and the numbers below are of xterm's 256 colours.
const BLACK: u8 = 16;
const WHITE: u8 = 231;
const WALL: u8 = 238;
/// The ground is chequered, so that its tiles can be counted.
const GROUND: [u8; 2] = [233, 234];

/// Gives the rows and the columns of a tile: the most with which the largest floor fits in an area.
pub fn tile_size(map: &Map, width: u16, height: u16) -> (i32, i32) {
    let (down, across) = (i32::from(height) / map.extent.0.max(1), i32::from(width) / map.extent.1.max(1));
    let rows = down.min(across / 2).clamp(1, LARGEST_TILE);
    (rows, across.clamp(2, (2 * rows + 1).max(ROOM_FOR_A_PRICE)))
}

/// Gives the indices of one axis that fit in the window round the focus, each with its first cell.
fn axis(pitch: i32, (first, last): (i32, i32), focus: i32, (start, length): (u16, u16)) -> Vec<(i32, u16)> {
    let shown = (i32::from(length) / pitch).min(last - first + 1);
    let first = (focus - shown / 2).min(last + 1 - shown).max(first);
    let origin = i32::from(start) + (i32::from(length) - shown * pitch) / 2;
    (0..shown).map(|index| (first + index, (origin + index * pitch) as u16)).collect()
}

pub fn draw(canvas: &mut Canvas<'_>, area: Rect, map: &Map, cursor: Option<Spot>) {
    let (theme, (first, last), focus) = (canvas.theme, map.corners, cursor.unwrap_or(map.player));
    let (height, width) = tile_size(map, area.width, area.height);
    let nodes: FxHashMap<_, _> = map.nodes.iter().map(|node| (node.spot, &node.row)).collect();
    let columns = axis(width, (first.column, last.column), focus.column, (area.x, area.width));
    for (row, y) in axis(height, (first.row, last.row), focus.row, (area.y, area.height)) {
        for &(column, x) in &columns {
            let (spot, place) = (Spot { row, column }, Rect::new(x, y, width as u16, height as u16));
            let (node, mark) = (nodes.get(&spot).copied(), map.mark(spot));
            if node.is_some() || mark.is_some() {
                let mut style = style(theme, node, mark, GROUND[((row + column) & 1) as usize]);
                style.add_modifier.set(
                    Modifier::REVERSED,
                    spot == focus && (!theme.has_colour || mark < Some(MarkKind::Played)),
                );
                fill(canvas, place, " ", style);
                label(canvas, place, node, mark);
            } else if (0..9)
                .any(|at| nodes.contains_key(&Spot { row: row + at / 3 - 1, column: column + at % 3 - 1 }))
            {
                let quiet = if theme.has_colour { colours(WALL, WALL) } else { theme.style(Tone::Aside) };
                fill(canvas, place, "░", quiet);
            }
            canvas.targets.push((place, Input::Place(spot)));
        }
    }
}

fn fill(canvas: &mut Canvas<'_>, place: Rect, symbol: &str, style: Style) {
    for at in place.positions() {
        canvas.buffer[at].set_symbol(symbol).set_style(style);
    }
}

/// Writes a tile's symbol, its badge and its price, as far as they fit.
fn label(canvas: &mut Canvas<'_>, place: Rect, row: Option<&Row>, mark: Option<MarkKind>) {
    let (width, tile) = (usize::from(place.width), row.and_then(|row| row.tile.as_ref()));
    let tile = tile.filter(|tile| tile.kind != TileKind::Floor);
    let (symbol, price) = tile.map_or(("", ""), |tile| (&tile.symbol, &tile.price));
    let price = if width >= ROOM_FOR_A_PRICE as usize { price } else { "" };
    let mark = mark.filter(|&mark| mark != MarkKind::Way || tile.is_none());
    let mark = mark.map(|mark| mark.legend(canvas.theme.language).text).unwrap_or_default();
    // In one row, gains would run into each other, so they are left to the legend.
    let (threat, beside) = (
        row.map_or("", |row| badge(row.tone)),
        if place.height == 1 && !price.starts_with('+') { price } else { "" },
    );
    let mut write = |row: u16, texts: &[String]| {
        let Some(text) = texts.iter().find(|text| text.columns() <= width) else { return };
        let x = place.x + ((width - text.columns()) / 2) as u16;
        canvas.buffer.set_line(x, place.y + row, &Line::from(text.as_str()), place.width);
    };
    let badge = if mark.is_empty() { threat } else { &mark };
    let middle = (place.height - 1) / 2;
    write(
        middle,
        &[
            format!("{symbol}{threat}{mark}{beside}"),
            format!("{symbol}{badge}{beside}"),
            format!("{symbol}{mark}{beside}"),
            format!("{symbol}{badge}"),
            symbol.into(),
        ],
    );
    if place.height > 1 {
        write(middle + 1, &[price.into()]);
    }
}

/// Tells a monster's threat without colour.
fn badge(tone: Tone) -> &'static str {
    match tone {
        Tone::Threat(Threat::Cheap) => "·",
        Tone::Threat(Threat::Dear) => "▲",
        Tone::Threat(Threat::Deadly) => "†",
        _ => "",
    }
}

/// Draws a row's tile in a line of text, two columns wide.
pub fn chip(theme: Theme, row: &Row) -> Option<Span<'static>> {
    let Tile { symbol, .. } = row.tile.as_ref()?;
    let rest = if symbol.columns() > 1 {
        ""
    } else {
        Some(badge(row.tone)).filter(|badge| !badge.is_empty()).unwrap_or(" ")
    };
    Some(Span::styled(format!("{symbol}{rest}"), style(theme, Some(row), None, GROUND[1])))
}

fn colours(ink: u8, paper: u8) -> Style {
    Style::new().fg(Color::Indexed(ink)).bg(Color::Indexed(paper))
}

/// What stands in the way is a filled tile, and what can be picked up is a bright symbol on the ground.
fn style(theme: Theme, row: Option<&Row>, mark: Option<MarkKind>, ground: u8) -> Style {
    if !theme.has_colour {
        return Style::new().bold();
    }
    let kind = row.and_then(|row| row.tile.as_ref()).map_or(TileKind::Floor, |tile| tile.kind);
    let (ink, paper) = match (mark, kind, row.map_or(Tone::Normal, |row| row.tone)) {
        (Some(MarkKind::Played), ..) => (BLACK, 207),
        (Some(MarkKind::Better), ..) => (BLACK, 48),
        (Some(MarkKind::Way), TileKind::Floor, _) => (48, ground),
        (_, TileKind::Hero, _) => (WHITE, 27),
        (_, TileKind::Door, Tone::Key(key)) => (BLACK, key_colour(key)),
        (.., Tone::Key(key)) => (key_colour(key), ground),
        (.., Tone::Threat(Threat::Free)) => (157, 22),
        (.., Tone::Threat(Threat::Cheap)) => (229, 58),
        (.., Tone::Threat(Threat::Dear)) => (WHITE, 130),
        (.., Tone::Threat(Threat::Deadly)) => (WHITE, 124),
        (_, TileKind::Gate, _) | (.., Tone::Refusal) => (WHITE, 55),
        (_, TileKind::Up | TileKind::Down | TileKind::Passage, _) => (WHITE, 24),
        (_, TileKind::Exit, _) => (BLACK, 51),
        (_, TileKind::Trap, _) => (203, ground),
        (_, TileKind::Life, _) => (212, ground),
        (_, TileKind::Attack, _) => (87, ground),
        (_, TileKind::Defence, _) => (147, ground),
        (_, TileKind::Gold | TileKind::Item | TileKind::Shop, _) => (221, ground),
        (_, TileKind::Lever, _) => (177, ground),
        (_, TileKind::Sign, _) => (247, ground),
        _ => (WHITE, ground),
    };
    colours(ink, paper).bold()
}

fn key_colour(key: KeyColour) -> u8 {
    match key {
        KeyColour::Yellow => 220,
        KeyColour::Blue => 75,
        KeyColour::Red => 210,
        KeyColour::Green => 114,
        KeyColour::Violet => 183,
        KeyColour::Grey => 251,
    }
}
