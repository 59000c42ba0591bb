//! A floor as a grid of tiles, and the price of each thing on it.

use std::collections::BTreeSet;

use super::Scene;
use crate::engine::Tone;
use crate::engine::view::{
    Choice, Choices, FloorLabel, Intent, Map, MarkKind, Node, Panel, Row, Spot, Tile, TileKind,
};
use crate::games::adventure::rules::{Sighting, Thing, buy_answer};
use crate::games::adventure::wording::map::{self, Window};
use crate::games::adventure::wording::things::{self, Label};
use crate::games::adventure::wording::{amounts, refusal};
use crate::games::adventure::world::Floor;
use crate::games::adventure::{Cell, Effect, Refusal, Way};

const WINDOW: Window = (51, 71);

/// Draws the part of a floor that lies round a spot.
pub fn draw(scene: Scene<'_>, floor: &Floor, centre: Spot) -> Map {
    let (game, motor) = (scene.game, scene.game.motor());
    let centre = Cell { row: (centre.row as u32).saturating_sub(floor.top), column: centre.column as u32 };
    let mut map = map::of_floor(game, floor, centre, WINDOW);
    map.nodes.iter_mut().for_each(|node| describe(scene, node));
    for other in &motor.floors.all {
        let hero = other.room_indices.contains(&game.room().index()).then_some(game.room());
        let Some(room) = hero.or(other.entrances.iter().copied().find(|&room| game.has_seen(room))) else {
            continue;
        };
        map.floor += usize::from(other.number < floor.number);
        map.floors.push(FloorLabel {
            name: scene.translate(&other.name).into(),
            spot: map::spot(motor.grid[room].cell),
        });
        let (rows, columns) =
            (other.size.rows().min(WINDOW.0) as i32, other.size.columns().min(WINDOW.1) as i32);
        map.extent = (map.extent.0.max(rows), map.extent.1.max(columns));
    }
    let gates = motor.floors.gates.iter().filter(|gate| gate.tiles.iter().any(|&room| game.has_seen(room)));
    let guards = gates.flat_map(|gate| {
        let [first, end] = [floor.room_indices.start, floor.room_indices.end]
            .map(|index| gate.guards.partition_point(|room| room.index() < index));
        game.guards_left(&gate.guards[first..end])
    });
    let guards: BTreeSet<_> = guards.filter(|&room| game.has_seen(room)).collect();
    map.add_marks(guards.into_iter().map(|room| map::mark(motor, room, MarkKind::Guard)), scene.language);
    map
}

/// The hero's node has the details of what lies underfoot.
fn describe(scene: Scene<'_>, node: &mut Node) {
    let Scene { game, language, .. } = scene;
    let Some(room) = map::room_at(game.motor(), node.spot) else { return };
    let kind = if room == game.room() { TileKind::Hero } else { TileKind::Floor };
    node.row.tile = Some(Tile { kind, symbol: node.row.text.clone(), price: String::new() });
    let Some(sighting) = game.sighting(room) else { return };
    let row = row(scene, &sighting);
    let more = match sighting.thing {
        Thing::Monster(forecast) => vec![amounts::monster(forecast.monster, language)],
        Thing::Shop { shop, price } => (shop.offers.len() > 1)
            .then(|| language.pick("Una de estas cosas:", "One of:").to_owned())
            .into_iter()
            .chain(
                shop.offers
                    .iter()
                    .map(|offer| things::offer(offer, |name| scene.translate(name).into(), language)),
            )
            .chain(price.map(|_| things::shop_prices(game.prices_left(room), language)))
            .collect(),
        _ => Vec::new(),
    };
    if room != game.room() {
        node.row = Row { text: sighting.symbol.into(), note: row.text.clone(), ..row.clone() };
    }
    node.details =
        std::iter::once(row).chain(more.iter().map(|text| Row::new(Tone::Normal, text, ""))).collect();
}

pub fn row(scene: Scene<'_>, sighting: &Sighting<'_>) -> Row {
    let Label { tone, name, price } = things::label(scene.game, sighting, scene.language);
    Row { tile: Some(tile(scene, sighting)), ..Row::new(tone, &name, price) }
}

fn tile(scene: Scene<'_>, Sighting { thing, symbol, terms, .. }: &Sighting<'_>) -> Tile {
    let plain = |kind| (kind, String::new());
    let (kind, price) = match thing {
        Thing::Monster(forecast) => {
            (TileKind::Monster, forecast.cost.map(|cost| cost.to_string()).unwrap_or_default())
        }
        Thing::Trap(trap) => (TileKind::Trap, format!("−{}", trap.damage)),
        Thing::Bonus { bonuses } => {
            let gain = |kind| (kind, format!("+{}", bonuses[0].amount));
            match bonuses[0].effect {
                Effect::Life => gain(TileKind::Life),
                Effect::Attack => gain(TileKind::Attack),
                Effect::Defence => gain(TileKind::Defence),
                Effect::Gold => gain(TileKind::Gold),
                Effect::Key(_) => plain(TileKind::Key),
            }
        }
        Thing::Item(item) => (TileKind::Item, amounts::figure(item.value, scene.language)),
        Thing::Shop { price, .. } => {
            (TileKind::Shop, price.map(|price| price.to_string()).unwrap_or_default())
        }
        Thing::Passage { to, .. } => (TileKind::Passage, format!("→{}", to.floor.unwrap_or(1))),
        Thing::Door(_) => plain(TileKind::Door),
        Thing::Gate { .. } => plain(TileKind::Gate),
        Thing::Sign { .. } => plain(TileKind::Sign),
        Thing::Lever { .. } => plain(TileKind::Lever),
        Thing::Stairs { direction: Way::Up } => plain(TileKind::Up),
        Thing::Stairs { .. } => plain(TileKind::Down),
        Thing::Exit => plain(TileKind::Exit),
    };
    let price =
        match terms.filter(|_| kind != TileKind::Monster).map(|terms| (terms.guards().count(), terms.cost()))
        {
            Some((guards @ 1.., _)) => format!("¤{guards}"),
            Some((_, Some(named))) if named.cost.life > 0 => format!("−{}", named.cost.life),
            Some((_, Some(named))) if named.cost.gold > 0 => format!("${}", named.cost.gold),
            _ => price,
        };
    Tile { kind, symbol: (*symbol).into(), price }
}

pub fn legend(scene: Scene<'_>, floor: &Floor) -> Option<Panel> {
    let rows: Vec<_> = scene.game.kinds_on_floor(floor).iter().map(|kind| row(scene, kind)).collect();
    (!rows.is_empty()).then(|| Panel::new(scene.language.pick("En este piso", "On this floor"), rows))
}

/// Gives what the hero's own tile offers: its stairs, or its shop's wares.
pub fn choices(scene: Scene<'_>) -> Choices {
    let (Scene { game, language, .. }, floors) = (scene, &scene.game.motor().floors);
    if let Some(((way, to), stairs)) = floors.stairs(game.room()).zip(game.sighting(game.room())) {
        let floor = scene.translate(&game.motor().grid[to].description);
        let row = Row { note: floor.into(), ..row(scene, &stairs) };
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
    let prices = things::shop_prices(game.prices_left(game.room()), language);
    Choices {
        title: format!("{}: {prices}", scene.translate(&shop.name)),
        list: shop.offers.iter().enumerate().map(offer).collect(),
    }
}
