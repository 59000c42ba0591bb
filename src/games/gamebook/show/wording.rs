//! The engine's own sentences. The story's are the author's.

use std::borrow::Cow;

use serde_json::value::{RawValue, to_raw_value};
use unicode_width::UnicodeWidthStr;

use super::{bag, fight};
use crate::engine::{Language, Look, Medium, Page, Phrase, Tone, Wording, say, tr, words};
use crate::games::gamebook::book::hero::{BASE, Skill, Stats};
use crate::games::gamebook::rules::event::{Event, Refusal};
use crate::games::gamebook::rules::fight::{Fight, Sum, Turn};
use crate::games::gamebook::rules::state::{Gamebook, Phase};

/// Piped lines end by this column.
const WIDTH: usize = 79;

impl Wording for Gamebook {
    /// A script knows what it chose.
    fn write_json(event: &Event<'_>, objects: &mut Vec<Box<RawValue>>) {
        objects.extend(to_raw_value(event).ok().filter(|_| !matches!(event, Event::Chosen { .. })));
    }

    fn narrate(event: &Event<'_>, page: &mut Page) {
        let language = page.language;
        match *event {
            Event::Book { title, author } => {
                heading(page, title, "**");
                byline(page, author);
            }
            Event::Points { points } => explain_points(page, points),
            Event::Hero(Stats { health, max_health, strength, luck }) => {
                page.end_line();
                say!(
                    page,
                    "Salud {health} de {max_health}, fuerza {strength}, suerte {luck}.",
                    "Health {health} of {max_health}, strength {strength}, luck {luck}."
                );
            }
            Event::Bag { ref items, equipped, capacity } => bag::list(page, items, equipped, capacity),
            Event::Counter { counter, value } => {
                page.line(Tone::Treasure, format_args!("{}: {value}.", counter.name.get(language)));
            }
            Event::CounterChanged { counter, change, value } => {
                page.line(
                    Tone::Treasure,
                    format_args!("{}: {value} ({change:+}).", counter.name.get(language)),
                );
            }
            Event::Location { title, .. } => heading(page, title, "=="),
            Event::Conversation { title, .. } => heading(page, title, "--"),
            Event::Ending { title, .. } => heading(page, title, "**"),
            Event::Story { paragraphs } => {
                for paragraph in paragraphs.get(language) {
                    page.end_line();
                    wrap(page, "", paragraph);
                }
            }
            // The answer that was typed is still in sight.
            Event::Chosen { .. } => {}
            Event::Menu { ref options } => {
                page.end_line();
                for (number, offer) in (1..).zip(options) {
                    wrap(page, &format!("{number:>3}. "), &offer.name(language));
                }
            }
            Event::Harmed { damage, health } => {
                say!(
                    page,
                    Bad,
                    "Pierdes {damage} de salud (tienes {health}).",
                    "You lose {damage} health ({health} left)."
                );
            }
            Event::Healed { amount, health } => say!(
                page,
                Good,
                "Recuperas {amount} de salud (tienes {health}).",
                "You regain {amount} health (you have {health})."
            ),
            Event::ItemTaken { item, equipped: true } => bag::equipped(page, Tone::Treasure, item),
            Event::ItemTaken { item, equipped: false } => bag::stored(page, item),
            Event::NoRoom { item } => bag::no_room(page, item),
            Event::ItemLost { item } => {
                let name = item.name.get(language);
                say!(page, Treasure, "Ya no llevas: {name}.", "You no longer have: {name}.");
            }
            Event::ItemDropped { item } => {
                let name = item.name.get(language);
                say!(page, "Dejas en el suelo: {name}.", "You leave on the ground: {name}.");
            }
            Event::ItemEquipped { item } => bag::equipped(page, Tone::Good, item),
            Event::Fight { enemy, enemy_health, health, has_sums } => {
                fight::announce(page, enemy, enemy_health, health);
                if has_sums {
                    fight::explain(page, enemy.kind);
                }
            }
            Event::Sum(_) => page.end_line(),
            Event::Answered { right: true, .. } => say!(page, Good, "¡Correcto!", "Right!"),
            Event::Answered { result, .. } => say!(page, Bad, "No: eran {result}.", "No: it was {result}."),
            Event::HeroStrikes { enemy, blow, enemy_health } => {
                fight::hero_strikes(page, enemy, blow, enemy_health)
            }
            Event::EnemyStrikes { enemy, damage, health } => {
                fight::enemy_strikes(page, enemy, damage, health)
            }
            Event::EnemyDefeated { enemy } => fight::defeated(page, enemy),
            Event::Won => close(page, Tone::Good, "¡Has ganado!", "You have won!"),
            Event::Lost => close(page, Tone::Bad, "Has perdido.", "You have lost."),
            Event::Died => close(page, Tone::Bad, "Has muerto.", "You have died."),
            Event::NoWayOn => {
                let spanish = "No hay forma de seguir: has perdido.";
                close(page, Tone::Bad, spanish, "There is no way on: you have lost.")
            }
        }
    }

    fn explain(&self, refusal: &Refusal, page: &mut Page) {
        let language = page.language;
        let why = match refusal {
            Refusal::NotANumber => {
                tr!(language, "Escribe un número entero, en cifras.", "Type a whole number, in digits.")
            }
            Refusal::OutOfRange { min, max } => {
                tr!(language, "Escribe un número entre {min} y {max}.", "Type a number from {min} to {max}.")
            }
            Refusal::NoSuchOption { options } => tr!(
                language,
                "Escribe un número del 1 al {options}, o una de las palabras que muestra /ayuda.",
                "Type a number from 1 to {options}, or one of the keywords that /help shows."
            ),
            Refusal::NoFight => {
                tr!(language, "No hay ningún combate que terminar.", "There is no fight to finish.")
            }
            Refusal::EndlessFight => tr!(
                language,
                "Este combate no acabaría nunca: ninguno puede herir al otro.",
                "This fight would never end: neither of you can hurt the other."
            ),
            Refusal::BagFull => tr!(
                language,
                "La mochila está llena. Suelta antes algo desde el inventario.",
                "Your bag is full. Drop something from the inventory first."
            ),
        };
        page.line(Tone::Refusal, why);
    }

    fn question(&self, language: Language) -> Cow<'static, str> {
        let left = self.hero.points_left();
        match self.phase {
            Phase::Points(Skill::Health) => {
                tr!(language, "Puntos para la salud (0-{left}): ", "Points for health (0-{left}): ")
            }
            Phase::Points(Skill::Strength) => {
                tr!(language, "Puntos para la fuerza (0-{left}): ", "Points for strength (0-{left}): ")
            }
            Phase::Fight(Fight { turn: Turn::Attack, sum: Sum { a, b }, .. }) => {
                tr!(language, "Atacas. ¿Cuánto es {a} + {b}? ", "You attack. What is {a} + {b}? ")
            }
            Phase::Fight(Fight { turn: Turn::Defend, sum: Sum { a, b }, .. }) => {
                tr!(language, "Te defiendes. ¿Cuánto es {a} + {b}? ", "You defend. What is {a} + {b}? ")
            }
            Phase::Inventory => {
                tr!(language, "¿Qué haces con tus cosas? ", "What do you do with your things? ")
            }
            Phase::Choosing | Phase::Over(_) => tr!(language, "¿Qué haces? ", "What do you do? "),
        }
    }

    fn help(&self, page: &mut Page) {
        match self.phase {
            Phase::Points(_) => explain_points(page, self.hero.points_left()),
            Phase::Fight(fight) => fight::explain(page, self.book[fight.enemy].kind),
            Phase::Choosing | Phase::Inventory | Phase::Over(_) => {
                say!(
                    page,
                    "Escribe el número de una opción, su texto o las palabras entre corchetes:",
                    "Type an option's number, its text, or the keywords in brackets:"
                );
                for (number, entry) in (1..).zip(self.menu()) {
                    let mut line = entry.offer.name(page.language).into_owned();
                    let keywords = self.keywords(&entry, page.language);
                    if !keywords.is_empty() {
                        line = format!("{line} [{}]", keywords.join(", "));
                    }
                    wrap(page, &format!("{number:>3}. "), &line);
                }
                if self.book.has_hero() {
                    say!(
                        page,
                        "«equipar» o «soltar» y el nombre de un objeto valen sin abrir el inventario.",
                        "\"equip\" or \"drop\" and an item's name work without opening the inventory."
                    );
                } else if self.book.has_bag() {
                    say!(
                        page,
                        "«soltar» y el nombre de un objeto vale sin abrir el inventario.",
                        "\"drop\" and an item's name works without opening the inventory."
                    );
                }
            }
        }
    }
}

pub fn byline(page: &mut Page, author: &str) {
    if !author.is_empty() {
        say!(page, Aside, "Un librojuego de {author}", "A gamebook by {author}");
    }
}

fn heading(page: &mut Page, title: &Phrase, rule: &str) {
    let title = title.get(page.language);
    if title.is_empty() {
        return;
    }
    page.end_line();
    match page.look {
        Look::Plain => page.line(Tone::Title, title),
        Look::Drawn => page.line(Tone::Title, format_args!("{rule} {title} {rule}")),
    }
}

fn close(page: &mut Page, tone: Tone, spanish: &str, english: &str) {
    page.end_line();
    page.line(tone, tr!(page.language, "FIN. {spanish}", "THE END. {english}"));
}

fn explain_points(page: &mut Page, points: i64) {
    page.end_line();
    say!(
        page,
        "Salud, fuerza y suerte empiezan en {BASE}. Puntos por repartir: {points}.",
        "Health, strength and luck start at {BASE}. Points to share out: {points}."
    );
    let skills = page.language.pick(
        "La salud es lo que aguantas, y la fuerza, lo que pegas. Lo que no gastes irá a\n\
         la suerte, que es tu probabilidad de dar un golpe crítico.",
        "Health is what you can take, and strength how hard you hit. What you don't\n\
         spend goes to luck, which is your chance of a critical hit.",
    );
    page.paragraph(Tone::Normal, skills);
}

/// Writes a paragraph after `lead`, with its later lines indented as far.
fn wrap(page: &mut Page, lead: &str, paragraph: &str) {
    page.put(lead);
    if page.medium != Medium::Pipe {
        // The front end wraps the line, and would take two spaces in it for the start of a column.
        return page.line(
            Tone::Normal,
            paragraph.split(' ').filter(|word| !word.is_empty()).collect::<Vec<_>>().join(" "),
        );
    }
    if page.look == Look::Plain {
        return page.line(Tone::Normal, paragraph);
    }
    let mut column = lead.width();
    for (index, word) in paragraph.split(' ').enumerate() {
        // A word is several parts only in a script that has no spaces.
        for (place, part) in (if word.is_ascii() { vec![word] } else { words(word) }).into_iter().enumerate()
        {
            let gap = if index > 0 && place == 0 { " " } else { "" };
            if index + place > 0 && column + gap.len() + part.width() > WIDTH {
                column = lead.width();
                page.end_line();
                page.put(&" ".repeat(column));
            } else {
                column += gap.len();
                page.put(gap);
            }
            column += part.width();
            page.put(part);
        }
    }
    page.end_line();
}
