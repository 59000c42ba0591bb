//! A floor by line: its map, what lies next to the hero, and the places of `ir`.

use super::minimap::{self, Line};
use super::things::{self, Label};
use super::{amounts, lists};
use crate::engine::{Language, Look, Page, Tone, say, tr, width};
use crate::games::adventure::rules::{Sighting, Thing, buy_answer};
use crate::games::adventure::world::{Floor, Shop};
use crate::games::adventure::{Adventure, Cell, Event, Stats, Story};

const WINDOW_ROWS: u32 = 15;
const WINDOW_COLUMNS: u32 = 21;

/// A tile is two columns wide, so that it looks square.
pub fn tile(symbol: char) -> String {
    let symbol = symbol.to_string();
    if width(&symbol) < 2 { symbol + " " } else { symbol }
}

/// Says an event that happens only on a floor.
pub fn narrate(event: &Event<'_>, story: &Story, page: &mut Page) {
    let language = page.language;
    let form = |name| story.glossary.form(name, language);
    match *event {
        Event::Sign { name, text } if text.get(language).is_empty() => page.line(Tone::Title, form(name)),
        Event::Sign { name, text } => {
            page.tint(Tone::Title, format_args!("{}. ", form(name)));
            page.line(Tone::Normal, text.get(language));
        }
        Event::GateOpened { name } => {
            let gate = form(name);
            say!(page, Good, "{gate}: se abre.", "{gate}: it opens.");
        }
        Event::Shop { shop, prices_left, .. } => offers(shop, prices_left, story, page),
        Event::Bought { price, gold } => say!(
            page,
            "Pagas {price} de oro, y te quedan {gold}.",
            "You pay {price} gold, and have {gold} left."
        ),
        Event::Places { game } => places(game, page),
        // `Fought` tells the whole fight, a tile has no heading, and the next list gives the bag's totals.
        _ => {}
    }
}

fn offers(shop: &Shop, prices: &[i32], story: &Story, page: &mut Page) {
    let language = page.language;
    let form = |name: &str| story.glossary.form(name, language).to_owned();
    page.line(Tone::Title, format_args!("{}: {}", form(&shop.name), things::shop_prices(prices, language)));
    for (position, offer) in shop.offers.iter().enumerate().filter(|_| !prices.is_empty()) {
        let (answer, gain) = (buy_answer(position, language), things::offer(offer, form, language));
        page.line(Tone::Treasure, format_args!("  {answer}: {gain}"));
    }
}

pub fn show(game: &Adventure, floor: &Floor, page: &mut Page) {
    let (motor, here) = (game.motor(), game.motor().place(game.room()).cell);
    if page.look == Look::Plain {
        let (number, Cell { row, column }) = (floor.number, here);
        return say!(
            page,
            "Estás en el piso {number}, fila {row}, columna {column}. «ir» dice lo que tienes al alcance.",
            "You are on floor {number}, at row {row}, column {column}. \"go\" tells what is within reach."
        );
    }
    let most_columns = (page.medium.columns().min(80).saturating_sub(2) as u32 / 2).clamp(1, WINDOW_COLUMNS);
    let (rows, columns) = floor.size.window(here, WINDOW_ROWS, most_columns);
    let draw = |room| match room {
        None => (Tone::Aside, "██".to_owned()),
        Some(room) if room == game.room() => (Tone::Title, tile('@')),
        Some(room) => game
            .sighting(room)
            .map_or((Tone::Aside, tile('·')), |seen| (things::tone(game, &seen.thing), tile(seen.symbol))),
    };
    let lines =
        rows.map(|row| motor.grid.row(floor.top + row, columns.clone()).iter().copied().map(draw).collect());
    let entry = |Sighting { symbol, thing, .. }| -> Line {
        let Label { tone, name, price } = things::label(game, &thing, page.language);
        vec![(tone, tile(symbol)), (Tone::Normal, name), (Tone::Aside, after_colon(&price))]
    };
    let legend = game.kinds_on_floor().into_iter().map(entry).collect();
    minimap::put_with_legend(lines.collect(), legend, page);
}

fn after_colon(text: &str) -> String {
    if text.is_empty() { String::new() } else { format!(": {text}") }
}

/// Says a thing with all its figures.
fn describe(game: &Adventure, thing: &Thing<'_>, language: Language) -> (Tone, String) {
    let Label { tone, name, price } = things::label(game, thing, language);
    let figures = if let Thing::Monster(forecast) = thing {
        format!(" ({})", amounts::monster(forecast.monster, language))
    } else {
        String::new()
    };
    (tone, format!("{name}{figures}{}", after_colon(&price)))
}

pub fn sight(game: &Adventure, page: &mut Page) {
    let (language, gold, Stats { life, attack, defence, .. }) =
        (page.language, game.gold(), game.hero().stats);
    say!(
        page,
        Title,
        "Vida {life}, ataque {attack}, defensa {defence}, oro {gold}.",
        "Life {life}, attack {attack}, defence {defence}, gold {gold}."
    );
    if game.motor().items.count() > 0 {
        page.line(Tone::Normal, lists::bag_totals(game, language));
    }
    lists::keys(game, page);
    for (side, next) in game.motor().grid.neighbours(game.room()) {
        let Some(Sighting { thing, .. }) = game.sighting(next) else { continue };
        let side = if page.look == Look::Plain { side.word(language) } else { side.letter(language) };
        let (tone, text) = describe(game, &thing, language);
        page.tint(Tone::Title, format_args!("  {side}: "));
        page.line(tone, text);
    }
}

fn places(game: &Adventure, page: &mut Page) {
    let places: Vec<_> = game.places(game.known_walks()).map(|(_, sighting)| sighting).collect();
    let (language, here) = (page.language, game.motor().place(game.room()).floor);
    if places.is_empty() {
        say!(page, "No hay nada más al alcance.", "Nothing else is within reach.");
    }
    for (number, Sighting { place, thing, .. }) in (1..).zip(&places) {
        let ((tone, text), cell) = (describe(game, thing, language), place.cell);
        let floor = place
            .floor
            .filter(|_| place.floor != here)
            .map(|floor| tr!(language, "piso {floor}, ", "floor {floor}, "));
        page.tint(tone, format_args!("  {number}. {text}"));
        page.line(Tone::Aside, format_args!(" [{}{cell}]", floor.unwrap_or_default()));
    }
}
