//! The events of a game with a story. A name stands before a colon, so no sentence has to agree with it.

pub mod amounts;
pub mod ending;
mod floor;
mod lists;
pub mod minimap;
mod monster_book;
pub mod prompts;
pub mod things;

use self::amounts::counted;
pub use self::floor::tile;
use crate::engine::{Look, Page, Prose, Tone, say};
use crate::games::adventure::Ending;
use crate::games::adventure::Story;
use crate::games::adventure::rules::Event;
use crate::games::adventure::world::{Place, Sight};

#[expect(clippy::too_many_lines, clippy::match_same_arms, reason = "it has a short arm for each event")]
pub fn narrate(event: &Event<'_>, story: &Story, page: &mut Page) {
    let language = page.language;
    let translate = |name| story.glossary.translate(name, language);
    match *event {
        Event::Intro { title, author, text } => {
            if !title.get(language).is_empty() {
                heading(title.get(language), "═══", page);
                page.end_line();
            }
            byline(author, page);
            paragraphs(text, page);
        }
        Event::Heroes { game } => lists::heroes(game, page),
        Event::Greeting { name, points, game } => {
            say!(
                page,
                "¡Hola, {name}! Tienes {points} puntos para repartir.",
                "Hello, {name}! You have {points} points to share."
            );
            prompts::explain_skills(game, page);
        }
        Event::Hero { name, stats, game, .. } => {
            let role =
                game.listed_hero().map(|hero| format!(" ({})", hero.name.get(language))).unwrap_or_default();
            page.line(Tone::Title, format_args!("{name}{role}: {}", amounts::skills(stats, language)));
        }
        Event::Floor { name, tiles: (game, floor), is_asked: true, .. } => {
            page.end_line();
            heading(
                &format!("{} ({}/{})", translate(name), floor.number, game.motor().floors.all.len()),
                "───",
                page,
            );
            minimap::show_whole(game, floor, page);
        }
        Event::NoSuchFloor { is_in_fog: true, .. } => {
            say!(page, Refusal, "Aún no has visto ese piso.", "You have not seen that floor yet.")
        }
        Event::NoSuchFloor { floors, .. } => say!(
            page,
            Refusal,
            "Tras /piso va un número entre 1 y {floors}.",
            "After /floor comes a number from 1 to {floors}."
        ),
        Event::NothingFree => say!(page, "No hay nada gratis al alcance.", "Nothing free is within reach."),
        Event::SecretFound { .. } => {
            say!(
                page,
                Good,
                "El muro cede: has encontrado un secreto.",
                "The wall gives way: you have found a secret."
            )
        }
        Event::LeverPulled { name } => {
            let lever = translate(name);
            say!(page, "{lever}: accionas el mecanismo.", "{lever}: you pull it.");
        }
        Event::Room { place: Place { floor: None, .. }, description }
        | Event::Floor { name: description, .. } => {
            page.end_line();
            heading(translate(description), "───", page);
        }
        Event::Prose { text, .. } if text.get(language).is_empty() => {}
        Event::Prose { text, stands_alone: true, .. } => page.line(Tone::Normal, text.get(language)),
        Event::Prose { name, text, .. } => described(translate(name), text.get(language), page),
        Event::Monsters { game } => lists::monsters(game, page),
        Event::Fought { name, rounds, damage, life, gold, .. } => {
            fight(translate(name), rounds, damage, (life, gold), page)
        }
        Event::Stalemate => {
            say!(page, "Ni tú le haces daño, ni te lo hace a ti.", "Neither of you can hurt the other.")
        }
        Event::Retreat => {
            say!(page, "Retrocedes. Vuelve con más ataque.", "You fall back. Come again with more attack.")
        }
        Event::TrapDodged { description } => {
            let trap = translate(description);
            say!(page, Good, "{trap}: esquivas la trampa.", "{trap}: you dodge the trap.");
        }
        Event::TrapSprung { description, damage, life } => spring(translate(description), damage, life, page),
        Event::BonusTaken { bonus, total } => {
            let (name, gain) = (translate(&bonus.description), amounts::bonus(bonus, language));
            say!(
                page,
                Good,
                "{name}: {gain}. Ahora tienes {total}.",
                "{name}: {gain}. You now have {total}."
            );
        }
        Event::DoorOpened { key, left } => {
            let key = translate(key);
            say!(
                page,
                "{key}: abres la puerta. Ahora tienes {left}.",
                "{key}: you unlock the door. You now have {left}."
            );
        }
        Event::Items { game } => lists::items(game, page),
        Event::ItemTaken(item) => {
            let item = translate(&item.description);
            say!(page, Treasure, "{item}: a la mochila.", "{item}: into the bag.");
        }
        Event::ItemDropped(item) => {
            let item = translate(&item.description);
            say!(page, "{item}: se queda en esta sala.", "{item}: left in this room.");
        }
        Event::Bag { game, is_itemized: true, .. } => lists::bag(game, page),
        Event::Exits { game } => minimap::show(game, page),
        Event::Sight { game } if game.motor().conventions.sight == Sight::Floor => floor::sight(game, page),
        Event::Sight { game } => lists::sight(game, page),
        Event::MonsterBook { game } => monster_book::tell(game, story, page),
        Event::Stuck => ending::stuck(page),
        Event::NoHeroYet => say!(page, "Aún no tienes héroe.", "You have no hero yet."),
        Event::Ending { cause, game } => {
            page.end_line();
            paragraphs(if cause == Ending::Escaped { &story.won } else { &story.lost }, page);
            ending::tell(cause, game, page);
        }
        Event::Sign { name, text } if text.get(language).is_empty() => {
            page.line(Tone::Title, translate(name))
        }
        Event::Sign { name, text } => described(translate(name), text.get(language), page),
        Event::GateOpened { name, is_gone: false } => {
            let name = translate(name);
            say!(page, Good, "{name}: ya no tiene guardianes.", "{name}: nothing guards it now.");
        }
        Event::GateOpened { name, .. } => {
            let gate = translate(name);
            say!(page, Good, "{gate}: se abre.", "{gate}: it opens.");
        }
        Event::Paid { name, costs } => {
            let (name, cost) = (translate(name), amounts::cost(costs, language));
            say!(page, "{name}: pagas {cost}.", "{name}: you pay {cost}.");
        }
        Event::Shop { shop, prices_left, .. } => floor::offers(shop, prices_left, story, page),
        Event::Bought { price, gold } => {
            say!(
                page,
                "Pagas {price} de oro, y te quedan {gold}.",
                "You pay {price} gold, and have {gold} left."
            )
        }
        Event::Places { game } => floor::places(game, page),
        // A tile has no heading, `Fought` tells the whole fight, and the next list gives the bag's totals.
        Event::Room { .. } | Event::MonsterSlain { .. } | Event::Bag { .. } => {}
    }
}

pub fn byline(author: &str, page: &mut Page) {
    if !author.is_empty() {
        say!(page, Aside, "Una torre de {author}\n", "A tower by {author}\n");
    }
}

fn described(name: &str, text: &str, page: &mut Page) {
    page.tint(Tone::Title, format_args!("{name}. "));
    page.line(Tone::Normal, text);
}

fn heading(text: &str, rule: &str, page: &mut Page) {
    match page.look {
        Look::Plain => page.line(Tone::Title, text),
        Look::Drawn => page.line(Tone::Title, format_args!("{rule} {text} {rule}")),
    }
}

/// Leaves a blank line after each.
fn paragraphs(prose: &Prose, page: &mut Page) {
    for paragraph in prose.get(page.language) {
        page.line(Tone::Normal, paragraph);
        page.end_line();
    }
}

fn fight(name: &str, rounds: i32, damage: i32, (life, gold): (i32, i32), page: &mut Page) {
    let blows = counted(rounds, page.language.pick(("golpe", "golpes"), ("blow", "blows")));
    if life <= 0 {
        say!(page, Bad, "{name}: caes tras recibir {blows}.", "{name}: you fall after taking {blows}.");
    } else if damage == 0 {
        say!(
            page,
            Good,
            "{name}: vences en {blows}, sin un rasguño.",
            "{name}: you win in {blows}, without a scratch."
        );
    } else {
        say!(
            page,
            Good,
            "{name}: vences en {blows} y pierdes {damage} de vida. Vida: {life}.",
            "{name}: you win in {blows} and lose {damage} life. Life: {life}."
        );
    }
    if gold > 0 {
        say!(page, Treasure, "Ganas {gold} de oro.", "You gain {gold} gold.");
    }
}

fn spring(trap: &str, damage: i32, life: i32, page: &mut Page) {
    let left = life.max(0);
    say!(
        page,
        Bad,
        "{trap}: caes en la trampa y pierdes {damage} de vida. Vida: {left}.",
        "{trap}: you spring the trap and lose {damage} life. Life: {left}."
    );
}
