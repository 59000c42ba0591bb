//! A floor as a grid of tiles, and the price of each thing on it.

use super::Scene;
use super::map::spot;
use crate::engine::view::{Choice, Choices, Intent, Map, MapStyle, Node, Panel, Row};
use crate::engine::{Tone, tr};
use crate::games::adventure::rules::{Sighting, Thing, buy_answer};
use crate::games::adventure::wording::things::{self, Label};
use crate::games::adventure::wording::{amounts, tile};
use crate::games::adventure::world::Floor;
use crate::games::adventure::{Cell, Id, Sala};

/// No window shows more rows or columns of tiles.
const WINDOW: (u32, u32) = (51, 71);

pub fn draw(scene: Scene<'_>, floor: &Floor) -> Map {
    let (game, motor) = (scene.game, scene.game.motor());
    let (rows, columns) = floor.size.window(motor.place(game.room()).cell, WINDOW.0, WINDOW.1);
    let corner = |row, column| spot(Cell { row: floor.top + row, column });
    let corners = (corner(rows.start, columns.start), corner(rows.end - 1, columns.end - 1));
    let rooms = rows.flat_map(|row| motor.grid.row(floor.top + row, columns.clone())).flatten();
    let nodes = rooms.map(|&room| node(scene, room)).collect();
    Map {
        style: MapStyle::Tiles,
        nodes,
        links: Vec::new(),
        player: spot(motor.grid[game.room()].cell),
        corners,
        legend: Vec::new(),
    }
}

fn node(scene: Scene<'_>, room: Id<Sala>) -> Node {
    let (Scene { game, language, .. }, spot) = (scene, spot(scene.game.motor().grid[room].cell));
    let Some(Sighting { symbol, thing, .. }) = game.sighting(room).filter(|_| room != game.room()) else {
        let (tone, symbol) = if room == game.room() { (Tone::Title, "@") } else { (Tone::Aside, "·") };
        return Node::new(spot, Row::new(tone, symbol, ""), true);
    };
    let Label { tone, name, price } = things::label(game, &thing, language);
    let more = match thing {
        Thing::Monster(forecast) => vec![amounts::monster(forecast.monster, language)],
        Thing::Shop { shop, price } => shop
            .offers
            .iter()
            .map(|offer| things::offer(offer, |name| scene.form(name).into(), language))
            .chain(price.map(|_| things::shop_prices(game.prices_left(room), language)))
            .collect(),
        _ => Vec::new(),
    };
    let details = [Row::new(tone, &name, price)]
        .into_iter()
        .chain(more.iter().map(|text| Row::new(Tone::Normal, text, "")));
    Node { details: details.collect(), ..Node::new(spot, Row::new(tone, &symbol.to_string(), name), true) }
}

pub fn row(scene: Scene<'_>, Sighting { symbol, thing, .. }: &Sighting<'_>) -> Row {
    let Label { tone, name, price } = things::label(scene.game, thing, scene.language);
    Row::new(tone, &format!("{}{name}", tile(*symbol)), price)
}

pub fn legend(scene: Scene<'_>) -> Option<Panel> {
    let rows: Vec<_> = scene.game.kinds_on_floor().iter().map(|kind| row(scene, kind)).collect();
    (!rows.is_empty()).then(|| Panel::new(scene.language.pick("En este piso", "On this floor"), rows))
}

/// Gives what the hero's own tile offers: its stairs, or its shop's wares.
pub fn choices(scene: Scene<'_>) -> Choices {
    let (Scene { game, language, .. }, floors) = (scene, &scene.game.motor().floors);
    if let Some((way, to)) = floors.stairs(game.room()) {
        let row = Row::new(
            Tone::Title,
            &things::stairs(way, language),
            scene.form(&game.motor().grid[to].description),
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
        let gain = things::offer(bonuses, |name| scene.form(name).into(), language);
        let intent = if price > gold {
            Intent::Refused(
                tr!(
                    language,
                    "Cuesta {price} de oro, y tienes {gold}.",
                    "It costs {price} gold, and you have {gold}."
                )
                .into(),
            )
        } else {
            Intent::answer(buy_answer(position, language))
        };
        Choice::new(Row::new(Tone::Treasure, &gain, things::shop_price(Some(price), language)), intent)
    };
    Choices {
        title: scene.form(&shop.name).to_owned(),
        list: shop.offers.iter().enumerate().map(offer).collect(),
    }
}
