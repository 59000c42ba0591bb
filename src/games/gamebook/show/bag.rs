//! The sentences about items.

use crate::engine::{Language, Page, Tone, say, tr};
use crate::games::gamebook::book::Item;

/// Says what an item adds, such as "strength +3, luck -1".
pub fn bonuses(item: &Item, language: Language) -> String {
    let skills = language.pick(["fuerza", "suerte"], ["strength", "luck"]);
    let bonuses = skills.into_iter().zip([item.strength, item.luck]).filter(|&(_, bonus)| bonus != 0);
    bonuses.map(|(skill, bonus)| format!("{skill} {bonus:+}")).collect::<Vec<_>>().join(", ")
}

pub fn describe(item: &Item, language: Language) -> String {
    let (name, bonuses) = (item.name.get(language), bonuses(item, language));
    if bonuses.is_empty() { name.to_string() } else { format!("{name} ({bonuses})") }
}

pub fn equipped(page: &mut Page, tone: Tone, item: &Item) {
    let item = describe(item, page.language);
    page.line(tone, tr!(page.language, "Ahora llevas en la mano: {item}.", "Now in your hand: {item}."));
}

pub fn stored(page: &mut Page, item: &Item) {
    let (name, described) = (item.name.get(page.language), describe(item, page.language));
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

pub fn list(page: &mut Page, items: &[&Item], equipped: Option<&str>, capacity: Option<usize>) {
    match (items.len(), capacity) {
        (0, None) => say!(page, "La mochila está vacía.", "Your bag is empty."),
        (_, None) => say!(page, "En la mochila:", "In your bag:"),
        (0, Some(capacity)) => {
            say!(page, "La mochila está vacía (0 de {capacity}).", "Your bag is empty (0 of {capacity}).")
        }
        (count, Some(capacity)) => {
            say!(page, "En la mochila ({count} de {capacity}):", "In your bag ({count} of {capacity}):")
        }
    }
    for item in items {
        let described = describe(item, page.language);
        if equipped == Some(&item.id) {
            say!(page, Treasure, "  {described}, en la mano", "  {described}, in your hand");
        } else {
            page.line(Tone::Treasure, format_args!("  {described}"));
        }
    }
}

pub fn no_room(page: &mut Page, item: &Item) {
    let item = describe(item, page.language);
    say!(
        page,
        Treasure,
        "No te cabe y se queda en el suelo: {item}.",
        "No room, so it stays on the ground: {item}."
    );
}
