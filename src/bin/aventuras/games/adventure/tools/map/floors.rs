//! A tower in a terminal: each floor, and then the legend.

use super::card;
use crate::engine::{Language, Look, Page, Tone};
use crate::games::adventure::solver::Plan;
use crate::games::adventure::wording::tile;
use crate::games::adventure::{Adventure, IdSet};

pub fn draw(game: &Adventure, name: &str, route: Option<&Plan>, page: &mut Page) {
    let motor = game.motor();
    let walked: IdSet<_> = route.iter().flat_map(|plan| plan.rooms.iter().copied()).collect();
    page.line(Tone::Title, format_args!("{name}: {}", super::summary(motor)));
    for floor in &motor.floors.all {
        page.line(Tone::Title, format_args!("\n{}. {}", floor.number, motor.floor_name(floor, Language::En)));
        if page.look == Look::Plain {
            for sighting in floor.rooms().filter_map(|room| game.sighting(room)) {
                let (tone, text) = card::tile(game, &sighting);
                page.line(tone, format_args!("  {} {text}", sighting.place.cell));
            }
            continue;
        }
        let shown = floor.size.columns().min((page.medium.columns() / 2).min(100) as u32);
        for row in floor.top..floor.top + floor.size.rows() {
            for &room in motor.grid.row(row, 0..shown) {
                let Some(room) = room else {
                    page.tint(Tone::Aside, "██");
                    continue;
                };
                match game.sighting(room) {
                    Some(seen) if route.is_some() && !walked.contains(room) => {
                        page.tint(Tone::Aside, tile(seen.symbol))
                    }
                    Some(seen) => page.tint(card::tone(game, &seen.thing), tile(seen.symbol)),
                    None if room == motor.start => page.tint(Tone::Title, tile('@')),
                    None if walked.contains(room) => page.tint(Tone::Title, tile('•')),
                    None => page.tint(Tone::Aside, tile('·')),
                }
            }
            page.end_line();
        }
        if shown < floor.size.columns() {
            page.line(Tone::Aside, format_args!("Only the first {shown} columns fit this window."));
        }
    }
    if page.look != Look::Plain {
        page.end_line();
        for (symbol, tone, text) in card::legend(game) {
            page.tint(tone, tile(symbol));
            page.line(Tone::Normal, text);
        }
    }
    if let Some(plan) = route {
        let (score, hero) = (plan.score.in_words(), plan.hero.stats.in_words());
        page.line(
            Tone::Title,
            format_args!("\n• is the route for {score}, with {hero}. `solve --explain` gives its order."),
        );
    }
}
