//! The engine's own sentences. The story's are the author's.

use std::borrow::Cow;

use unicode_width::UnicodeWidthStr;

use super::book::{Creature, CreatureKind, Item, Phrase};
use super::event::{Event, Refusal};
use super::fight::{Blow, Fight, Sum, Turn};
use super::hero::{BASE, Skill, Stats};
use super::rules::{Gamebook, Phase};
use crate::engine::{Language, Look, Page, Tone, Wording, say, tr};

/// Lines end by this column, so that a terminal of 80 cuts no word in two.
const WIDTH: usize = 79;

impl Wording for Gamebook {
    fn narrate(event: &Event<'_>, page: &mut Page) {
        let language = page.language;
        match *event {
            Event::Book { title, author } => cover(page, title, author),
            Event::Points { points } => explain_points(page, points),
            Event::Hero(Stats { health, max_health, strength, luck }) => {
                page.end_line();
                say!(
                    page,
                    "Salud {health} de {max_health}, fuerza {strength}, suerte {luck}.",
                    "Health {health} of {max_health}, strength {strength}, luck {luck}."
                );
            }
            Event::Bag { ref items, equipped, capacity } => bag(page, items, equipped, capacity),
            Event::Location { title, .. } => heading(page, title, "=="),
            Event::Conversation { title, .. } => heading(page, title, "--"),
            Event::Ending { title, .. } => heading(page, title, "**"),
            Event::Story { paragraphs } => {
                for paragraph in paragraphs.get(language) {
                    page.end_line();
                    wrap(page, "", paragraph);
                }
            }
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
            Event::ItemTaken { item, equipped } => taken(page, item, equipped),
            Event::NoRoom { item } => {
                let item = describe(item, language);
                say!(
                    page,
                    Treasure,
                    "No te cabe y se queda en el suelo: {item}.",
                    "No room, so it stays on the ground: {item}."
                );
            }
            Event::ItemLost { item } => {
                let name = item.name.get(language);
                say!(page, Treasure, "Ya no llevas: {name}.", "You no longer have: {name}.");
            }
            Event::ItemDropped { item } => {
                let name = item.name.get(language);
                say!(page, "Dejas en el suelo: {name}.", "You leave on the ground: {name}.");
            }
            Event::ItemEquipped { item } => {
                let item = describe(item, language);
                say!(page, Good, "Ahora llevas en la mano: {item}.", "Now in your hand: {item}.");
            }
            Event::Fight { enemy, enemy_health, health } => announce_fight(page, enemy, enemy_health, health),
            Event::Sum(_) => page.end_line(),
            Event::Answered { right: true, .. } => say!(page, Good, "¡Correcto!", "Right!"),
            Event::Answered { result, .. } => say!(page, Bad, "No: eran {result}.", "No: it was {result}."),
            Event::HeroStrikes { enemy, blow, enemy_health } => hero_strikes(page, enemy, blow, enemy_health),
            Event::EnemyStrikes { enemy, damage, health } => enemy_strikes(page, enemy, damage, health),
            Event::EnemyDefeated { enemy } => {
                let name = enemy.name.get(language);
                say!(
                    page,
                    Good,
                    "¡{name} cae! Has ganado el combate.",
                    "{name} falls! You have won the fight."
                );
            }
            Event::Won => {
                close(page, Tone::Good, language.pick("FIN. ¡Has ganado!", "THE END. You have won!"))
            }
            Event::Lost => {
                close(page, Tone::Bad, language.pick("FIN. Has perdido.", "THE END. You have lost."))
            }
            Event::Died => {
                close(page, Tone::Bad, language.pick("FIN. Has muerto.", "THE END. You have died."));
            }
            Event::NoWayOn => close(
                page,
                Tone::Bad,
                language.pick(
                    "FIN. No hay forma de seguir: has perdido.",
                    "THE END. There is no way on: you have lost.",
                ),
            ),
        }
    }

    fn explain(&self, refusal: &Refusal, page: &mut Page) {
        match refusal {
            Refusal::NotANumber => {
                say!(page, Refusal, "Escribe un número entero, en cifras.", "Type a whole number, in digits.")
            }
            Refusal::OutOfRange { min, max } => {
                say!(
                    page,
                    Refusal,
                    "Escribe un número entre {min} y {max}.",
                    "Type a number from {min} to {max}."
                );
            }
            Refusal::NoSuchOption { options } => say!(
                page,
                Refusal,
                "Escribe un número del 1 al {options}, o una de las palabras que muestra /ayuda.",
                "Type a number from 1 to {options}, or one of the keywords that /help shows."
            ),
            Refusal::BagFull => say!(
                page,
                Refusal,
                "La mochila está llena. Suelta antes algo desde el inventario.",
                "Your bag is full. Drop something from the inventory first."
            ),
        }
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
            Phase::Fight(fight) => explain_fight(page, self.book[fight.enemy].kind),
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
                say!(
                    page,
                    "«equipar» o «soltar» y el nombre de un objeto valen sin abrir el inventario.",
                    "\"equip\" or \"drop\" and an item's name work without opening the inventory."
                );
            }
        }
    }
}

fn cover(page: &mut Page, title: &Phrase, author: &str) {
    heading(page, title, "**");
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

fn close(page: &mut Page, tone: Tone, words: &str) {
    page.end_line();
    page.line(tone, words);
}

fn explain_points(page: &mut Page, points: i64) {
    page.end_line();
    say!(
        page,
        "Salud, fuerza y suerte empiezan en {BASE}. Puntos por repartir: {points}.\n\
         La salud es lo que aguantas, y la fuerza, lo que pegas. Lo que no gastes irá a\n\
         la suerte, que es tu probabilidad de dar un golpe crítico.",
        "Health, strength and luck start at {BASE}. Points to share out: {points}.\n\
         Health is what you can take, and strength how hard you hit. What you don't\n\
         spend goes to luck, which is your chance of a critical hit."
    );
}

/// Gives an item's name, with what it adds.
fn describe(item: &Item, language: Language) -> String {
    let bonuses: Vec<String> =
        [(language.pick("fuerza", "strength"), item.strength), (language.pick("suerte", "luck"), item.luck)]
            .into_iter()
            .filter(|&(_, bonus)| bonus != 0)
            .map(|(skill, bonus)| format!("{skill} {bonus:+}"))
            .collect();
    let name = item.name.get(language);
    if bonuses.is_empty() { name.to_string() } else { format!("{name} ({})", bonuses.join(", ")) }
}

fn taken(page: &mut Page, item: &Item, is_equipped: bool) {
    let (name, described) = (item.name.get(page.language), describe(item, page.language));
    if is_equipped {
        return say!(
            page,
            Treasure,
            "Ahora llevas en la mano: {described}.",
            "Now in your hand: {described}."
        );
    }
    say!(page, Treasure, "Guardas en la mochila: {described}.", "Into your bag: {described}.");
    if item.strength > 0 || item.luck > 0 {
        say!(
            page,
            Aside,
            "Solo cuenta lo que llevas en la mano: escribe «equipar {name}».",
            "Only what is in your hand counts: type \"equip {name}\"."
        );
    }
}

fn bag(page: &mut Page, items: &[&Item], equipped: Option<&str>, capacity: usize) {
    let count = items.len();
    if items.is_empty() {
        return say!(
            page,
            "La mochila está vacía (0 de {capacity}).",
            "Your bag is empty (0 of {capacity})."
        );
    }
    say!(page, "En la mochila ({count} de {capacity}):", "In your bag ({count} of {capacity}):");
    for item in items {
        let described = describe(item, page.language);
        if equipped == Some(&item.id) {
            say!(page, Treasure, "  {described}, en la mano", "  {described}, in your hand");
        } else {
            page.line(Tone::Treasure, format_args!("  {described}"));
        }
    }
}

fn announce_fight(page: &mut Page, enemy: &Creature, enemy_health: i64, health: i64) {
    let (name, strength) = (enemy.name.get(page.language), enemy.strength);
    page.end_line();
    say!(
        page,
        Bad,
        "Combate: {name} (salud {enemy_health}, fuerza {strength}). Tu salud: {health}.",
        "Fight: {name} (health {enemy_health}, strength {strength}). Your health: {health}."
    );
    explain_fight(page, enemy.kind);
}

fn explain_fight(page: &mut Page, kind: CreatureKind) {
    match kind {
        CreatureKind::Monster => say!(
            page,
            Aside,
            "Acierta las sumas: tus golpes valdrán el doble, y los suyos, la mitad.",
            "Get the sums right to double your blows and halve your enemy's."
        ),
        CreatureKind::Wizard => say!(
            page,
            Aside,
            "Acierta las sumas y tus golpes valdrán el doble. Su magia no se puede parar.",
            "Get the sums right to double your blows. There is no parrying magic."
        ),
    }
}

fn hero_strikes(page: &mut Page, enemy: &Creature, blow: Blow, left: i64) {
    let (name, Blow { critical, force, damage }) = (enemy.name.get(page.language), blow);
    if critical {
        say!(page, Treasure, "¡Golpe crítico!", "A critical hit!");
    }
    if damage < force {
        say!(
            page,
            "Golpeas con {force}. {name} se cubre y pierde {damage} de salud (tiene {left}).",
            "You strike for {force}. {name} blocks some and loses {damage} health ({left} left)."
        );
    } else {
        say!(
            page,
            "{name} pierde {damage} de salud (tiene {left}).",
            "{name} loses {damage} health ({left} left)."
        );
    }
}

fn enemy_strikes(page: &mut Page, enemy: &Creature, damage: i64, health: i64) {
    let name = enemy.name.get(page.language);
    say!(
        page,
        Bad,
        "{name} te ataca: pierdes {damage} de salud (tienes {health}).",
        "{name} attacks: you lose {damage} health ({health} left)."
    );
}

/// Writes a paragraph after `lead`, with its later lines indented as far.
fn wrap(page: &mut Page, lead: &str, paragraph: &str) {
    page.put(lead);
    if page.look == Look::Plain {
        return page.line(Tone::Normal, paragraph);
    }
    let mut column = lead.width();
    for (index, word) in paragraph.split(' ').enumerate() {
        if index > 0 && column + 1 + word.width() > WIDTH {
            column = lead.width();
            page.end_line();
            page.put(&" ".repeat(column));
        } else if index > 0 {
            column += 1;
            page.put(" ");
        }
        column += word.width();
        page.put(word);
    }
    page.end_line();
}
