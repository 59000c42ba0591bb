//! Names the items.

use std::borrow::Cow;

use super::things::Item;
use crate::engine::{Language, tr};

pub fn treasure(gold: u32, diamonds: u32, language: Language) -> Cow<'static, str> {
    let (gold, diamonds) = (counted(Item::Gold, gold, language), counted(Item::Diamond, diamonds, language));
    tr!(language, "{gold} y {diamonds}", "{gold} and {diamonds}")
}

pub fn counted(item: Item, count: u32, language: Language) -> String {
    format!("{count} {}", nouns(item, language)[usize::from(count != 1)])
}

/// Gives the singular and the plural.
pub fn nouns(item: Item, language: Language) -> [&'static str; 2] {
    match item {
        Item::Gold => language.pick(["moneda de oro", "monedas de oro"], ["gold coin", "gold coins"]),
        Item::Diamond => language.pick(["diamante", "diamantes"], ["diamond", "diamonds"]),
        Item::Potion => language.pick(["poción", "pociones"], ["potion", "potions"]),
        Item::Key => language.pick(["llave", "llaves"], ["key", "keys"]),
        Item::Axe => language.pick(["hacha", "hachas"], ["axe", "axes"]),
    }
}
