//! A floor by line: its shops, what lies next to the hero, and the places of `ir`.

use std::fmt::Display;

use super::things::{self, Label};
use super::{amounts, lists};
use crate::engine::{Language, Look, Page, Tone, say, tr, width};
use crate::games::adventure::rules::{Destination, Sighting, Thing, buy_answer};
use crate::games::adventure::world::{Place, Shop};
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
pub fn describe(game: &Adventure, sighting: &Sighting<'_>, language: Language) -> (Tone, String) {
    let Label { tone, name, price } = things::label(game, sighting, language);
    let figures = if let Thing::Monster(forecast) = &sighting.thing {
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
    if game.knows_of_any(&game.motor().items) {
        page.line(Tone::Normal, lists::bag_totals(game, language));
    }
    lists::keys(game, page);
    for (side, next) in game.motor().grid.neighbours(game.room()) {
        let Some(sighting) = game.sighting(next) else { continue };
        let side = if page.look == Look::Plain { side.word(language) } else { side.letter(language) };
        let (tone, text) = describe(game, &sighting, language);
        page.tint(Tone::Title, format_args!("  {side}: "));
        page.line(tone, text);
    }
}

pub fn places(game: &Adventure, page: &mut Page) {
    let places = game.places_by_line();
    let (language, here) = (page.language, game.motor().place(game.room()).floor);
    if places.is_empty() {
        say!(page, "No hay nada más al alcance.", "Nothing else is within reach.");
    }
    for (number, Destination { sighting, opens }) in (1..).zip(&places) {
        let ((tone, text), Place { floor, cell }) = (describe(game, sighting, language), sighting.place);
        let floor =
            floor.filter(|_| floor != here).map(|floor| tr!(language, "piso {floor}, ", "floor {floor}, "));
        page.tint(tone, format_args!("  {number}. {text}"));
        page.line(Tone::Aside, format_args!(" [{}{cell}]", floor.unwrap_or_default()));
        if !opens.is_empty() {
            page.line(Tone::Aside, format_args!("     {}", things::opens(game, opens, language)));
        }
    }
}
