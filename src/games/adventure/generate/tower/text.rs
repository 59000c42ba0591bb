//! Writes a generated tower as TOML.

use super::floor::Floor;
use super::monsters::{Build, Species};
use super::things::{Amounts, BONUSES, DOOR, GATE, Gain, KEY, OFFERS, PRICES, SHOP, VAULT_DOOR, VAULT_KEY};
use super::words::{self, Site, Words};
use crate::engine::Dice;

/// None of the generator's words has a character that needs an escape.
fn both(Words { es, en }: Words) -> String {
    format!(r#"{{ es = "{es}", en = "{en}" }}"#)
}

fn amounts(Amounts { life, attack, defence, .. }: Amounts, separator: &str) -> String {
    let given = [("life", life), ("attack", attack), ("defence", defence)]
        .into_iter()
        .filter(|&(_, amount)| amount > 0);
    given.map(|(key, amount)| format!("{key} = {amount}")).collect::<Vec<_>>().join(separator)
}

pub fn toml(site: &Site, hero: Amounts, species: &[Species], floors: &[Floor], dice: &mut Dice) -> String {
    let mut names = words::FLOORS;
    dice.shuffle(&mut names);
    let draw = |(number, floor): (usize, &Floor)| {
        let ends = [if number == 1 { '@' } else { '<' }, if number == floors.len() { 'X' } else { '>' }];
        floor.draw(species, ends)
    };
    let maps: Vec<_> = (1..).zip(floors).map(draw).collect();
    let story = [("title", site.title), ("intro", site.intro), ("won", site.won), ("lost", words::LOST)];
    let mut lines: Vec<_> = story.map(|(key, words)| format!("{key} = {}", both(words))).into();
    lines.push(format!("\n[[heroes]]\nname = {}\n{}\n\n[legend]", both(site.hero), amounts(hero, "\n")));
    let legend = legend(species, |symbol| maps.iter().any(|map| map.contains(symbol)));
    lines.extend(legend.map(|(symbol, keys)| format!(r#""{symbol}" = {{ {keys} }}"#)));
    for (name, map) in names.into_iter().zip(&maps) {
        lines.push(format!("\n[[floors]]\nname = {}\nmap = '''\n{map}'''", both(name)));
    }
    lines.join("\n") + "\n"
}

/// Gives each symbol that is drawn, with the keys of its entry.
fn legend(species: &[Species], is_drawn: impl Fn(char) -> bool) -> impl Iterator<Item = (char, String)> {
    let armoured = species.iter().filter(|species| species.creature.build == Build::Armoured);
    let guards: String = armoured.map(Species::symbol).filter(|&symbol| is_drawn(symbol)).collect();
    let offers = OFFERS.map(|offer| format!("{{ {} }}", amounts(offer, ", "))).join(", ");
    let fixtures = [
        (KEY.symbol, format!("key = {}", both(KEY.name))),
        (DOOR, format!("door = {}", both(KEY.name))),
        (VAULT_KEY.symbol, format!("key = {}", both(VAULT_KEY.name))),
        (VAULT_DOOR, format!("door = {}", both(VAULT_KEY.name))),
        (GATE, format!(r#"gate = {}, guards = "{guards}""#, both(words::GATE))),
        (SHOP, format!("shop = {}, prices = {PRICES:?}, offers = [{offers}]", both(words::SHOP))),
    ];
    let bonus =
        |gain: &Gain| (gain.symbol, format!("bonus = {}, {}", both(gain.name), amounts(gain.amounts, ", ")));
    let monsters = species.iter().map(|species| (species.symbol(), monster(species)));
    monsters.chain(BONUSES.map(bonus)).chain(fixtures).filter(move |&(symbol, _)| is_drawn(symbol))
}

fn monster(Species { creature, is_giant, figures }: &Species) -> String {
    let Words { es, en } = creature.name;
    let name = if *is_giant {
        format!(r#"{{ es = "{es} gigante", en = "Giant {}" }}"#, en.to_lowercase())
    } else {
        both(creature.name)
    };
    let power = match creature.build {
        Build::Swarm => format!(", strikes = {}", figures.powers.strikes.0),
        Build::Magic => ", magic = true".to_owned(),
        Build::Quick => ", first_strike = true".to_owned(),
        Build::Plain | Build::Armoured | Build::Brute => String::new(),
    };
    let (life, attack, defence, gold) = (figures.life, figures.attack, figures.defence, figures.powers.gold);
    let text = both(words::about(creature.build));
    format!(
        "monster = {name}, life = {life}, attack = {attack}, defence = {defence}, gold = {gold}{power}, text = {text}"
    )
}
