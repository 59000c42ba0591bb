//! What a player at a terminal reads in place of the course's text: lines that fit 80 columns, what a blow
//! really took, and a built-in world's names in English.

use std::borrow::Cow;

use super::blows::{self, Blow};
use crate::engine::{Language, Medium, Page, names, say, tr};
use crate::games::adventure::load::builtin;
use crate::games::adventure::{Adventure, Event, Motor, Phase};

/// Gives a name as this page shows it.
#[inline]
pub fn name<'a>(motor: &'a Motor, name: &'a str, page: &Page) -> &'a str {
    if page.medium == Medium::Pipe || page.language == Language::Es {
        return name;
    }
    builtin::english_names(motor).translate(name, page.language)
}

pub fn narrate(event: &Event<'_>, motor: &Motor, page: &mut Page) {
    match *event {
        Event::Greeting { name, points, .. } => say!(
            page,
            "¡Hola, {name}!\nTienes {points} puntos para repartir entre vida, ataque, defensa y destreza.",
            "Hello, {name}!\nYou have {points} points to share among life, attack, defence and dexterity."
        ),
        Event::Hero { stats, is_new: true, .. } if stats.total() < motor.points().0 => {
            let unspent = motor.points().0 - stats.total();
            say!(
                page,
                Aside,
                "Puntos sin repartir: {unspent}. Con /deshacer vuelves a la pregunta anterior.",
                "Unspent points: {unspent}. /undo goes back to the last question."
            );
        }
        Event::Fought { hero, monster, rounds, .. } => {
            let foe = name(motor, &monster.name, page);
            blows::each(hero, monster, rounds, |blow| match blow {
                Blow::HeroStrikes { monster, damage, .. } => {
                    let left = (monster.life - damage).max(0);
                    say!(
                        page,
                        "Atacas a {foe} y le quitas {damage} de vida. Le queda: {left}.",
                        "You attack {foe} and take {damage} life. It has {left} left."
                    );
                }
                Blow::MonsterStrikes { hero, damage, .. } => {
                    let left = (hero.life - damage).max(0);
                    say!(
                        page,
                        Bad,
                        "{foe} te ataca y te quita {damage} de vida. Te queda: {left}.",
                        "{foe} attacks you and takes {damage} life. You have {left} left."
                    );
                }
                other => blows::tell(&other, page),
            });
        }
        _ => super::narrate(event, motor, page),
    }
}

/// The course's own question for an item leaves no room for the answer.
pub fn question(game: &Adventure, language: Language) -> Option<Cow<'static, str>> {
    (game.phase() == Phase::Loot).then(|| {
        tr!(
            language,
            "Item que quieres coger (NINGUNO para cancelar): ",
            "The item to take (NONE to cancel): "
        )
    })
}

/// Tells whether a terminal may be listing names that the world's files lack.
pub fn may_show_english(game: &Adventure, language: Language) -> bool {
    language == Language::En
        && matches!(game.phase(), Phase::Fight | Phase::Loot)
        && game.motor().story().is_none()
}

pub fn in_english<'a>(game: &'a Adventure, name: &'a str) -> &'a str {
    builtin::english_names(game.motor()).translate(name, Language::En)
}

/// Gives the world's own name of the monster or the item here that has this English name.
pub fn own_name(game: &Adventure, english: &str) -> Option<String> {
    let monsters = game.monsters_here().map(|(_, monster)| &monster.name);
    let items = game.items_here().map(|(_, item)| &item.description).filter(|_| game.phase() == Phase::Loot);
    monsters.chain(items).find(|own| names::same(in_english(game, own), english)).map(ToString::to_string)
}
