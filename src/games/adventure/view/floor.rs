//! A floor as a grid of tiles, and the price of each thing on it.

use super::Scene;
use crate::engine::Tone;
use crate::engine::view::{Choice, Choices, Intent, Map, Node, Panel, Row};
use crate::games::adventure::Refusal;
use crate::games::adventure::rules::{Sighting, Thing, buy_answer};
use crate::games::adventure::wording::map::{self, Window};
use crate::games::adventure::wording::things::{self, Label};
use crate::games::adventure::wording::{amounts, refusal, tile};
use crate::games::adventure::world::Floor;

const WINDOW: Window = (51, 71);

pub fn draw(scene: Scene<'_>, floor: &Floor) -> Map {
    let mut map = map::of_floor(scene.game, floor, scene.game.motor().place(scene.game.room()).cell, WINDOW);
    map.nodes.iter_mut().for_each(|node| describe(scene, node));
    map
}

fn describe(scene: Scene<'_>, node: &mut Node) {
    let Scene { game, language, .. } = scene;
    let Some(room) = map::room_at(game.motor(), node.spot).filter(|&room| room != game.room()) else {
        return;
    };
    let Some(sighting) = game.sighting(room) else { return };
    let Label { tone, name, price } = things::label(game, &sighting, language);
    let more = match sighting.thing {
        Thing::Monster(forecast) => vec![amounts::monster(forecast.monster, language)],
        Thing::Shop { shop, price } => shop
            .offers
            .iter()
            .map(|offer| things::offer(offer, |name| scene.translate(name).into(), language))
            .chain(price.map(|_| things::shop_prices(game.prices_left(room), language)))
            .collect(),
        _ => Vec::new(),
    };
    let details = [Row::new(tone, &name, price)]
        .into_iter()
        .chain(more.iter().map(|text| Row::new(Tone::Normal, text, "")));
    (node.details, node.row.note) = (details.collect(), name);
}

pub fn row(scene: Scene<'_>, sighting: &Sighting<'_>) -> Row {
    let Label { tone, name, price } = things::label(scene.game, sighting, scene.language);
    Row::new(tone, &format!("{}{name}", tile(sighting.symbol)), price)
}

pub fn legend(scene: Scene<'_>, floor: &Floor) -> Option<Panel> {
    let rows: Vec<_> = scene.game.kinds_on_floor(floor).iter().map(|kind| row(scene, kind)).collect();
    (!rows.is_empty()).then(|| Panel::new(scene.language.pick("En este piso", "On this floor"), rows))
}

/// Gives what the hero's own tile offers: its stairs, or its shop's wares.
pub fn choices(scene: Scene<'_>) -> Choices {
    let (Scene { game, language, .. }, floors) = (scene, &scene.game.motor().floors);
    if let Some((way, to)) = floors.stairs(game.room()) {
        let row = Row::new(
            Tone::Title,
            &things::stairs(way, language),
            scene.translate(&game.motor().grid[to].description),
        );
        return Choices {
            title: String::new(),
            list: vec![Choice::new(row, Intent::answer(way.answer(language)))],
        };
    }
    let Some((shop, price)) = game.open_shop(game.room()) else {
        return Choices { title: String::new(), list: Vec::new() };
    };
    let gold = game.gold();
    let offer = |(position, bonuses): (usize, &Vec<_>)| {
        let gain = things::offer(bonuses, |name| scene.translate(name).into(), language);
        let intent = if price > gold {
            Intent::Refused(refusal::reason(game, Refusal::TooDear { price }, language).into())
        } else {
            Intent::answer(buy_answer(position, language))
        };
        Choice::new(Row::new(Tone::Treasure, &gain, things::shop_price(Some(price), language)), intent)
    };
    Choices {
        title: scene.translate(&shop.name).to_owned(),
        list: shop.offers.iter().enumerate().map(offer).collect(),
    }
}
