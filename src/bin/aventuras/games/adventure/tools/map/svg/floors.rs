//! A tower as a picture: its floors side by side, and then the legend.

use std::collections::HashMap;
use std::fmt::{self, Write};

use super::labels::fitted;
use super::{MARGIN, NARROWEST, open};
use crate::engine::{Language, Tone, escaped};
use crate::games::adventure::rules::Thing;
use crate::games::adventure::solver::Plan;
use crate::games::adventure::tools::map::{card, summary};
use crate::games::adventure::world::Floor;
use crate::games::adventure::{Adventure, Id, Sala};

const TILE: u32 = 24;
const HEADER: u32 = 72;
const CAPTION: u32 = 22;
const LEGEND_LINE: u32 = 26;
const WIDEST: u32 = 1400;

/// A letter of the legend is about this wide.
const LETTER: u32 = 7;

const STYLE: &str = ".symbol{font-size:14px;font-weight:bold;fill:#fff;text-anchor:middle}\
.order{font-size:8px;font-weight:bold;fill:#000;text-anchor:end;stroke:#fff;stroke-width:2.5;paint-order:stroke}";

fn colour(tone: Tone) -> &'static str {
    match tone {
        Tone::Bad | Tone::Threat(_) => "#b3261e",
        Tone::Good => "#1b6e2d",
        Tone::Treasure | Tone::Key(_) => "#8a6100",
        Tone::Refusal => "#7b3fa0",
        Tone::Title => "#1560b0",
        Tone::Normal | Tone::Aside => "#7a6c55",
    }
}

pub fn draw(f: &mut impl Write, game: &Adventure, title: &str, route: Option<&Plan>) -> fmt::Result {
    let (motor, legend) = (game.motor(), card::legend(game));
    let floors = &motor.floors.all;
    let largest = |side: fn(&Floor) -> u32| floors.iter().map(side).max().unwrap_or(1) * TILE + MARGIN;
    let pitch =
        (largest(|floor| floor.size.columns()).max(200), largest(|floor| floor.size.rows()) + CAPTION);
    let across = (WIDEST / pitch.0).clamp(1, floors.len() as u32);
    let legend_top = HEADER + (floors.len() as u32).div_ceil(across) * pitch.1;
    let width = (MARGIN + across * pitch.0).max(NARROWEST + 200);
    let height = legend_top + legend.len() as u32 * LEGEND_LINE + MARGIN;
    let note =
        route.map(|plan| format!("; the numbers give the order of the route for {}", plan.score.in_words()));
    open(f, (width, height), &fitted(title, 48), &(summary(motor) + &note.unwrap_or_default()), [STYLE, ""])?;
    let order = order_of_things(game, route);
    for (place, floor) in (0..).zip(floors) {
        let (x, y) = (MARGIN + place % across * pitch.0, HEADER + CAPTION + place / across * pitch.1);
        let name = escaped(&fitted(
            motor.floor_name(floor, Language::En),
            ((pitch.0 - MARGIN) / (LETTER + 1)) as usize - 4,
        ));
        writeln!(
            f,
            "<g transform='translate({x} {y})'><text class='name' y='-7'>{}. {name}</text>",
            floor.number
        )?;
        tiles(f, game, floor, &order)?;
        writeln!(f, "</g>")?;
    }
    for ((symbol, tone, text), y) in legend.into_iter().zip((legend_top..).step_by(LEGEND_LINE as usize)) {
        token(f, (MARGIN, y), symbol, tone, "")?;
        let text = escaped(&fitted(&text, ((width - 2 * MARGIN - TILE) / (LETTER - 1)) as usize));
        writeln!(f, "<text x='{}' y='{}'>{text}</text>", MARGIN + TILE + 6, y + 16)?;
    }
    writeln!(f, "</svg>")
}

/// Numbers the things that a route meets, by its first visit to each.
fn order_of_things(game: &Adventure, route: Option<&Plan>) -> HashMap<Id<Sala>, usize> {
    let mut order = HashMap::new();
    for &room in route.iter().flat_map(|plan| &plan.rooms) {
        if game
            .sighting(room)
            .is_some_and(|seen| !matches!(seen.thing, Thing::Stairs { .. } | Thing::Sign { .. }))
        {
            let next = order.len() + 1;
            order.entry(room).or_insert(next);
        }
    }
    order
}

fn tiles(
    f: &mut impl Write,
    game: &Adventure,
    floor: &Floor,
    order: &HashMap<Id<Sala>, usize>,
) -> fmt::Result {
    let corner = |room| {
        let cell = game.motor().place(room).cell;
        (cell.column * TILE, cell.row * TILE)
    };
    write!(
        f,
        "<rect width='{}' height='{}' fill='#5d5140'/><path fill='#fffdf7' d='",
        floor.size.columns() * TILE,
        floor.size.rows() * TILE
    )?;
    floor.rooms().map(corner).try_for_each(|(x, y)| write!(f, "M{x} {y}h{TILE}v{TILE}h-{TILE}z"))?;
    writeln!(f, "'/>")?;
    for room in floor.rooms() {
        let (x, y) = corner(room);
        if let Some(seen) = game.sighting(room) {
            token(f, (x, y), seen.symbol, card::tone(game, &seen.thing), &card::tile(game, &seen).1)?;
        } else if room == game.motor().start {
            token(f, (x, y), "@", Tone::Title, "The start")?;
        }
        if game.motor().floors.secrets.contains(room) {
            writeln!(
                f,
                "<path d='M{x} {y}h{TILE}v{TILE}h-{TILE}z' fill='none' stroke='#5d5140' stroke-width='3' stroke-dasharray='3'/>"
            )?;
        }
        if let Some(number) = order.get(&room) {
            writeln!(f, "<text class='order' x='{}' y='{}'>{number}</text>", x + TILE, y + 7)?;
        }
    }
    Ok(())
}

fn token(f: &mut impl Write, (x, y): (u32, u32), symbol: &str, tone: Tone, tooltip: &str) -> fmt::Result {
    writeln!(
        f,
        "<g transform='translate({x} {y})'><title>{}</title><rect x='2' y='2' width='20' height='20' rx='5' fill='{}'/>\
         <text class='symbol' x='12' y='17'>{}</text></g>",
        escaped(tooltip),
        colour(tone),
        escaped(symbol)
    )
}
