//! The map that a quest or a tower shows before each move, as lines of text with a legend.

use unicode_width::UnicodeWidthStr;

use super::floor::{after_colon, describe, tile};
use super::things::{self, Label};
use crate::engine::view::{Map, MapStyle, Mark, MarkKind, Row, Spot};
use crate::engine::{Direction, Language, Look, Medium, Page, Tone, say};
use crate::games::adventure::rules::Sighting;
use crate::games::adventure::wording::map::{self, Window};
use crate::games::adventure::world::Floor;
use crate::games::adventure::{Adventure, Cell, Id};

const ROOMS_WINDOW: Window = (7, 12);
const TILES_WINDOW: Window = (15, 21);

/// A room and the passage to its east take this many characters.
const CELL_WIDTH: usize = 4;
const TILE_WIDTH: usize = 2;
const INDENT: &str = "  ";
const PIPE_WIDTH: usize = 80;

type Line = Vec<(Tone, String)>;

pub fn show(game: &Adventure, page: &mut Page) {
    let motor = game.motor();
    let (Cell { row, column }, Cell { row: exit_row, column: exit_column }) =
        (motor.place(game.room()).cell, motor.place(motor.exit).cell);
    match (motor.floors.of(game.room()), page.look) {
        (Some(floor), Look::Drawn) => show_floor(game, floor, Cell { row, column }, TILES_WINDOW, page),
        (None, Look::Drawn) => show_rooms(game, page),
        (Some(Floor { number, .. }), Look::Plain) => say!(
            page,
            "Estás en el piso {number}, fila {row}, columna {column}. «ir» dice lo que tienes al alcance.",
            "You are on floor {number}, at row {row}, column {column}. \"go\" tells what is within reach."
        ),
        (None, Look::Plain) => say!(
            page,
            "Estás en la fila {row}, columna {column}. La salida está en la fila {exit_row}, columna {exit_column}.",
            "You are at row {row}, column {column}. The exit is at row {exit_row}, column {exit_column}."
        ),
    }
}

/// Shows as much of any floor as the page is wide enough for.
pub fn show_whole(game: &Adventure, floor: &Floor, page: &mut Page) {
    if page.look == Look::Drawn {
        return show_floor(game, floor, Cell::default(), (floor.size.rows(), floor.size.columns()), page);
    }
    for sighting in floor.rooms().filter_map(|room| game.sighting(room)) {
        let (tone, text) = describe(game, &sighting, page.language);
        page.line(tone, format_args!("  {}: {text}", sighting.place.cell));
    }
}

/// Draws each floor on which a review marks a move.
pub fn show_marks(game: &Adventure, marks: &[Mark], page: &mut Page) {
    let (motor, language) = (game.motor(), page.language);
    let moves = marks.iter().filter(|mark| mark.kind != MarkKind::Way && page.look == Look::Drawn);
    let mut maps: Vec<(&Floor, Map)> = Vec::new();
    for room in moves.filter_map(|mark| map::room_at(motor, mark.spot)) {
        let is_drawn = maps.iter().any(|(_, map)| map.contains(map::spot(motor.grid[room].cell)));
        let Some(floor) = motor.floors.of(room).filter(|_| !is_drawn) else { continue };
        maps.push((
            floor,
            map::of_floor(game, floor, motor.place(room).cell, fitted(TILES_WINDOW, TILE_WIDTH, page)),
        ));
    }
    for (floor, mut map) in maps {
        map.add_marks(marks.iter().copied().filter(|mark| mark.kind != MarkKind::Way), language);
        let name = vec![(Tone::Title, game.translate(&floor.name, language).to_owned())];
        let entry = |row: &Row| vec![(row.tone, tile(&row.text)), (Tone::Aside, row.note.clone())];
        put_with_legend(
            lines(&map, language),
            std::iter::once(name).chain(map.legend.iter().map(entry)).collect(),
            page,
        );
    }
}

fn show_floor(game: &Adventure, floor: &Floor, centre: Cell, window: Window, page: &mut Page) {
    let map = map::of_floor(game, floor, centre, fitted(window, TILE_WIDTH, page));
    let entry = |sighting: Sighting<'_>| {
        let Label { tone, name, price } = things::label(game, &sighting, page.language);
        vec![(tone, tile(sighting.symbol)), (Tone::Normal, name), (Tone::Aside, after_colon(&price))]
    };
    put_with_legend(
        lines(&map, page.language),
        game.kinds_on_floor(floor).into_iter().map(entry).collect(),
        page,
    );
}

fn show_rooms(game: &Adventure, page: &mut Page) {
    let language = page.language;
    let map = map::of_rooms(game, fitted(ROOMS_WINDOW, CELL_WIDTH, page), language);
    let entry = |row: &Row| {
        [(row.tone, row.text.clone()), (Tone::Aside, format!(" {}", row.note)), (Tone::Normal, "  ".into())]
    };
    let mut legend: Vec<Line> =
        map.legend.chunks(2).map(|pair| pair.iter().flat_map(entry).collect()).collect();
    let doors = map.links.iter().filter(|link| link.door.is_some());
    let mut keys: Vec<Id<_>> = doors
        .filter_map(|link| game.locked_door(map::room_at(game.motor(), link.from)?, link.direction))
        .collect();
    keys.sort_unstable();
    keys.dedup();
    for key in keys {
        let name = game.translate(game.motor().key_name(key), language);
        let meaning = format!("{}: {name}", language.pick("puerta", "door"));
        legend.push(
            entry(&Row::new(map::door_tone(game, key), &map::door_letter(key).to_string(), meaning)).into(),
        );
    }
    put_with_legend(lines(&map, page.language), legend, page);
}

/// Narrows a window until it fits the page, at so many characters for each of its columns.
fn fitted((rows, most): Window, width: usize, page: &Page) -> Window {
    (rows, ((columns(page).saturating_sub(INDENT.len()) / width) as u32).clamp(1, most))
}

fn lines(map: &Map, language: Language) -> Vec<Line> {
    let (first, last) = map.corners;
    let (mut nodes, mut lines) = (map.nodes.iter().peekable(), Vec::new());
    let passage = |from, direction, open: &str| {
        let link = map.links.iter().find(|link| (link.from, link.direction) == (from, direction))?;
        Some(link.door.map_or((Tone::Aside, open.to_owned()), |(letter, tone)| (tone, letter.into())))
    };
    let blank = |width| (Tone::Normal, " ".repeat(width));
    for row in first.row..=last.row {
        let (mut line, mut below) = (Line::new(), Line::new());
        for spot in (first.column..=last.column).map(|column| Spot { row, column }) {
            let symbol = nodes.next_if(|node| node.spot == spot).map(|node| (node.row.tone, &node.row.text));
            if map.style == MapStyle::Tiles {
                let (tone, symbol) = symbol.map_or((Tone::Aside, "██"), |(tone, symbol)| (tone, symbol));
                match map.mark(spot).map(|mark| mark.legend(language)) {
                    None => line.push((tone, tile(symbol))),
                    Some(mark) if symbol.width() > 1 => line.push((mark.tone, tile(mark.text))),
                    Some(mark) => line.extend([(tone, symbol.into()), (mark.tone, mark.text)]),
                }
                continue;
            }
            line.push(symbol.map_or(blank(1), |(tone, symbol)| (tone, symbol.clone())));
            match passage(spot, Direction::East, "─") {
                Some(east) => line.extend([(Tone::Aside, "─".into()), east, (Tone::Aside, "─".into())]),
                None => line.push(blank(3)),
            }
            below.extend([passage(spot, Direction::South, "│").unwrap_or(blank(1)), blank(3)]);
        }
        lines.push(line);
        lines.extend((!below.is_empty()).then_some(below));
    }
    lines.pop_if(|below| below.iter().all(|(_, text)| text.trim().is_empty()));
    lines
}

fn columns(page: &Page) -> usize {
    if page.medium == Medium::Pipe { PIPE_WIDTH } else { page.medium.columns() }
}

/// The legend goes beside the drawing if it fits, and else under it.
fn put_with_legend(mut lines: Vec<Line>, legend: Vec<Line>, page: &mut Page) {
    let margin = lines.iter().map(width_of).max().unwrap_or(0) + CELL_WIDTH;
    if legend.iter().all(|entry| INDENT.len() + margin + width_of(entry) <= columns(page)) {
        lines.resize(lines.len().max(legend.len()), Line::new());
        for (line, entry) in lines.iter_mut().zip(legend) {
            line.push((Tone::Normal, " ".repeat(margin - width_of(line))));
            line.extend(entry);
        }
    } else {
        lines.extend(legend);
    }
    page.end_line();
    for mut line in lines {
        while line.pop_if(|(_, text)| text.trim().is_empty()).is_some() {}
        page.put(if line.is_empty() { "" } else { INDENT });
        for (tone, text) in line {
            page.tint(tone, text);
        }
        page.end_line();
    }
    page.end_line();
}

fn width_of(line: &Line) -> usize {
    line.iter().map(|(_, text)| text.width()).sum()
}
