//! The numbered lists that a prompt is answered from, and what the hero sees next door.

use super::amounts::{self, counted};
use crate::engine::{Language, Look, Page, Tone, say, tr};
use crate::games::adventure::rules::{Forecast, Lock, Neighbour};
use crate::games::adventure::world::{Overload, Sight};
use crate::games::adventure::{Adventure, Stats, Trampa, fight};

pub fn heroes(game: &Adventure, page: &mut Page) {
    let language = page.language;
    for (number, hero) in (1..).zip(game.motor().heroes()) {
        page.end_line();
        page.tint(Tone::Title, format_args!("  {number}. {}", hero.name.get(language)));
        page.line(Tone::Normal, format_args!(": {}", amounts::skills(hero.stats, language)));
        for paragraph in hero.text.get(language) {
            page.line(Tone::Normal, format_args!("     {paragraph}"));
        }
        // A tower with nothing to carry or to dodge has no use for these figures.
        if game.motor().conventions.sight == Sight::Floor
            && !(game.knows_of_any(&game.motor().items) || game.knows_of_any(&game.motor().traps))
        {
            continue;
        }
        let slots = counted(hero.stats.slots(), language.pick(("objeto", "objetos"), ("item", "items")));
        let kilos = amounts::kilos(hero.stats.weight_limit(), language);
        let percent = amounts::dodge_percent(hero.stats.dexterity, game.motor().trap_die());
        say!(
            page,
            Aside,
            "     Carga {slots} y {kilos} kg. Esquiva el {percent} % de las trampas.",
            "     Carries {slots} and {kilos} kg. Dodges {percent}% of traps."
        );
    }
    page.end_line();
}

pub fn monsters(game: &Adventure, page: &mut Page) {
    for (number, forecast) in (1..).zip(game.forecasts(game.room())) {
        page.line(Tone::Bad, format_args!("  {number}. {}", monster(game, &forecast, page.language)));
    }
}

fn monster(game: &Adventure, forecast: &Forecast<'_>, language: Language) -> String {
    let (monster, hero) = (forecast.monster, game.hero().stats);
    let cost = match forecast.cost {
        Some(0) => tr!(language, "no cuesta vida", "costs no life"),
        Some(cost) if cost < hero.life.into() => tr!(language, "cuesta {cost} de vida", "costs {cost} life"),
        Some(cost) => tr!(language, "cuesta {cost}, ¡morirías!", "costs {cost}, you would die!"),
        None if fight::harm_per_turn(hero.defence, monster) == 0 => {
            tr!(language, "no le haces daño", "you can't hurt it")
        }
        None => tr!(language, "no le haces daño, ¡morirías!", "you can't hurt it, you would die!"),
    };
    format!("{} ({}): {cost}", game.translate(&monster.name, language), amounts::monster(monster, language))
}

/// If something does not fit, the bag is listed too, so that the player can choose what to drop.
pub fn items(game: &Adventure, page: &mut Page) {
    let (language, hero) = (page.language, game.hero());
    if game.may_need_to_drop() {
        bag(game, page);
    } else {
        page.line(Tone::Aside, bag_totals(game, language));
    }
    say!(page, "En la sala:", "In the room:");
    for (number, (_, item)) in (1..).zip(game.items_here()) {
        let (name, figures) = (game.translate(&item.description, language), amounts::item(item, language));
        page.tint(Tone::Treasure, format_args!("  {number}. {name}: {figures}"));
        match hero.can_take(item) {
            Ok(()) => page.end_line(),
            Err(Overload::NoSlot) => say!(page, Aside, " (no hay hueco)", " (no slot)"),
            Err(Overload::TooHeavy) => say!(page, Aside, " (pesa demasiado)", " (too heavy)"),
        }
    }
}

pub fn bag_totals(game: &Adventure, language: Language) -> String {
    let hero = game.hero();
    let (used, slots, coins) = (hero.bag.len(), hero.initial.slots(), amounts::coins(hero.coins, language));
    let [weight, limit] =
        [hero.weight, hero.initial.weight_limit()].map(|weight| amounts::kilos(weight, language));
    tr!(
        language,
        "Mochila: {used}/{slots} huecos, {weight}/{limit} kg, {coins}",
        "Bag: {used}/{slots} slots, {weight}/{limit} kg, {coins}"
    )
    .into()
}

pub fn bag(game: &Adventure, page: &mut Page) {
    let language = page.language;
    page.line(Tone::Normal, bag_totals(game, language));
    for (number, item) in (1..).zip(game.carried()) {
        let (name, figures) = (game.translate(&item.description, language), amounts::item(item, language));
        page.line(Tone::Normal, format_args!("  {number}. {name}: {figures}"));
    }
    if game.gold() > 0 {
        let gold = game.gold();
        say!(page, "Oro: {gold}", "Gold: {gold}");
    }
    keys(game, page);
}

pub fn keys(game: &Adventure, page: &mut Page) {
    let held =
        game.key_ring().map(|(name, count)| format!("{} ({count})", game.translate(name, page.language)));
    let held = held.collect::<Vec<_>>().join(", ");
    if !held.is_empty() {
        say!(page, "Llaves: {held}", "Keys: {held}");
    }
}

pub fn sight(game: &Adventure, page: &mut Page) {
    let (Stats { life, attack, defence, .. }, bag) = (game.hero().stats, bag_totals(game, page.language));
    say!(
        page,
        Title,
        "Vida {life}, ataque {attack}, defensa {defence}. {bag}",
        "Life {life}, attack {attack}, defence {defence}. {bag}"
    );
    keys(game, page);
    for neighbour in game.sight() {
        neighbour_heading(game, &neighbour, page);
        neighbour_contents(game, &neighbour, page);
    }
}

fn neighbour_heading(game: &Adventure, neighbour: &Neighbour<'_>, page: &mut Page) {
    let (language, way) = (page.language, neighbour.direction);
    let side = if page.look == Look::Plain { way.word(language) } else { way.answer(language) };
    page.tint(Tone::Title, format_args!("  {side}: "));
    page.put(game.translate(neighbour.description, language));
    if neighbour.is_exit {
        say!(page, Good, " (la salida: aquí acaba la partida)", " (the exit: the game ends there)");
    } else if neighbour.visited {
        say!(page, Aside, " (ya has estado)", " (visited)");
    } else {
        page.end_line();
    }
}

/// Lists things in the order that the hero would meet them.
fn neighbour_contents(game: &Adventure, neighbour: &Neighbour<'_>, page: &mut Page) {
    let (language, hero) = (page.language, game.hero().stats);
    let translate = |name| game.translate(name, language);
    let mut line = |tone, text: &str| page.line(tone, format_args!("     {text}"));
    match neighbour.door.as_ref().map(|&Lock { key, held }| (translate(key), held)) {
        Some((key, 0)) => line(
            Tone::Refusal,
            &tr!(language, "Puerta cerrada: te falta {key}", "Locked door: you have no {key}"),
        ),
        Some((key, held)) => {
            line(
                Tone::Normal,
                &tr!(
                    language,
                    "Puerta: gasta {key} (tienes {held})",
                    "Door: spends one {key} (you have {held})"
                ),
            );
        }
        None => {}
    }
    neighbour.monsters.iter().for_each(|forecast| line(Tone::Bad, &monster(game, forecast, language)));
    if let Some(total) = game.cost_of_clearing(neighbour.room).filter(|_| neighbour.monsters.len() > 1) {
        let warning =
            if total < hero.life.into() { "" } else { language.pick(", ¡morirías!", ", you would die!") };
        line(
            Tone::Bad,
            &tr!(language, "En total: {total} de vida{warning}", "In all: {total} life{warning}"),
        );
    }
    let percent = amounts::dodge_percent(hero.dexterity, game.motor().trap_die());
    for Trampa { description, damage } in &neighbour.traps {
        let trap = translate(description);
        let text = tr!(
            language,
            "{trap}: trampa de {damage} de daño; esquivas el {percent} %",
            "{trap}: a trap of {damage} damage; you dodge {percent}%"
        );
        line(if percent == 100 { Tone::Aside } else { Tone::Bad }, &text);
    }
    for bonus in &neighbour.bonuses {
        line(Tone::Good, &format!("{}: {}", translate(&bonus.description), amounts::bonus(bonus, language)));
    }
    for item in &neighbour.items {
        line(Tone::Treasure, &format!("{}: {}", translate(&item.description), amounts::item(item, language)));
    }
}
