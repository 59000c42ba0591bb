//! A floor by line: its shops, what lies next to the hero, and the places of `ir`.

use std::fmt::Display;

use super::things::{self, Label};
use super::{amounts, lists};
use crate::engine::{Language, Look, Page, Tone, say, tr, width};
use crate::games::adventure::rules::{Sighting, Thing, buy_answer};
use crate::games::adventure::world::Shop;
use crate::games::adventure::{Adventure, Stats, Story};

/// A tile is two columns wide, so that it looks square.
pub fn tile(symbol: impl Display) -> String {
    let symbol = symbol.to_string();
    if width(&symbol) < 2 { symbol + " " } else { symbol }
}

pub fn offers(shop: &Shop, prices: &[i32], story: &Story, page: &mut Page) {
    let language = page.language;
    let translate = |name: &str| story.glossary.translate(name, language).to_owned();
    page.line(
        Tone::Title,
        format_args!("{}: {}", translate(&shop.name), things::shop_prices(prices, language)),
    );
    for (position, offer) in shop.offers.iter().enumerate().filter(|_| !prices.is_empty()) {
        let (answer, gain) = (buy_answer(position, language), things::offer(offer, translate, language));
        page.line(Tone::Treasure, format_args!("  {answer}: {gain}"));
    }
}

pub fn after_colon(text: &str) -> String {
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

pub fn places(game: &Adventure, page: &mut Page) {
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
