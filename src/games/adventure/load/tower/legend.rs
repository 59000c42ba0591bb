//! Reads a tower's `[legend]`.

use std::sync::Arc;

use unicode_width::UnicodeWidthChar;

use super::keys::KeyNames;
use crate::engine::{Phrase, Text, is_hazard, sanitize};
use crate::files::Diagnostic;
use crate::files::number::LIMIT;
use crate::files::toml::{Fields, Span, Value};
use crate::games::adventure::load::settings::{HIGHEST_SKILL, spelling_of_defence};
use crate::games::adventure::world::{Description, Glossary, LegendEntry, Powers, Shop, Strikes};
use crate::games::adventure::{Bonus, Coins, Cost, Effect, Id, Item, Key, Monstruo, Trampa, Weight};

const KINDS: [&str; 9] = ["monster", "bonus", "key", "door", "gate", "shop", "item", "trap", "sign"];

/// The symbols that mean the same in every tower.
const RESERVED: [(char, &str); 6] = [
    ('#', "a wall"),
    ('.', "an empty tile"),
    ('@', "the start"),
    ('X', "the exit"),
    ('>', "the stairs up"),
    ('<', "the stairs down"),
];

const MOST: i32 = LIMIT as i32;

#[derive(Default)]
pub enum Meaning {
    Monster(Monstruo),
    Bonuses(Vec<Bonus>),
    Door(Id<Key>),
    Gate,
    Shop(Id<Shop>),
    Item(Item),
    Trap(Trampa),
    Sign,
    /// The entry has an error, which its tiles need not repeat.
    #[default]
    Faulty,
}

/// What a symbol's table says.
#[derive(Default)]
struct Entry {
    name: Phrase,
    text: Phrase,
    meaning: Meaning,
    guards: Vec<(char, Span)>,
    cost: Cost,
}

/// One line of the legend.
pub struct Definition {
    pub entry: LegendEntry,
    pub meaning: Meaning,
    /// The symbols of its guards, each with its place in the file.
    pub guards: Vec<(char, Span)>,
    pub cost: Arc<Cost>,
    pub span: Span,
}

#[derive(Default)]
pub struct Legend {
    pub definitions: Vec<Definition>,
    pub shops: Vec<Shop>,
    pub glossary: Glossary,
    pub keys: KeyNames,
}

impl Legend {
    pub fn read(&mut self, top: &mut Fields<'_>) {
        let table = top.get("legend").and_then(|legend| legend.table("a table of symbols"));
        for value in table.map(Fields::entries).unwrap_or_default() {
            let (span, written) = (value.key_span(), sanitize(value.key()));
            let mut symbols = written.chars();
            let problem = match (symbols.next(), symbols.next()) {
                (Some(symbol), None)
                    if let Some((_, meaning)) = RESERVED.iter().find(|(own, _)| *own == symbol) =>
                {
                    Diagnostic::error("bad_symbol", format!("`{symbol}` always means {meaning}"))
                        .help("choose another symbol")
                }
                (Some(symbol), None)
                    if !symbol.is_whitespace() && !is_hazard(symbol) && symbol.width() > Some(0) =>
                {
                    let fields = value
                        .table("a table, such as { monster = \"Rat\", life = 20, attack = 9, defence = 1 }");
                    let Entry { name, text, meaning, guards, cost } =
                        fields.map(|fields| self.define(fields)).unwrap_or_default();
                    let (name, description) = self.describe(name, text);
                    let entry = LegendEntry { symbol, name, description };
                    self.definitions.push(Definition { entry, meaning, guards, cost: cost.into(), span });
                    continue;
                }
                _ => Diagnostic::error("bad_symbol", format!("`{written}` is not one visible character"))
                    .help("each tile of a map is one character; the legend's own keys go above [legend]"),
            };
            top.problems.add(&span, problem);
        }
    }

    /// Gives the form of a name that the game uses, and the id of its text.
    pub fn describe(&mut self, name: Phrase, prose: Phrase) -> (Text, Id<Description>) {
        (self.name(name), self.glossary.add(Description { translation: Phrase::default(), prose }))
    }

    pub fn name(&mut self, name: Phrase) -> Text {
        if name.es != name.en {
            self.glossary.entry(&name.es).translation.en = name.en;
        }
        name.es
    }

    fn define(&mut self, mut fields: Fields<'_>) -> Entry {
        let kinds: Vec<_> = KINDS.into_iter().filter(|kind| fields.has(kind)).collect();
        let [kind] = kinds[..] else {
            let message = match kinds[..] {
                [first, second, ..] => {
                    format!("a symbol stands for one thing, but this is both `{first}` and `{second}`")
                }
                _ => "this entry does not say what it is".to_owned(),
            };
            let help = format!("name it with one of these keys: {}", KINDS.join(", "));
            fields.problems.add(&fields.span, Diagnostic::error("bad_entry", message).help(help));
            return Entry::default();
        };
        let (name, text) = (fields.phrase(kind), text(&mut fields));
        let (own, mut guards) = (name.es.clone(), Vec::new());
        let meaning = match kind {
            "monster" => Meaning::Monster(monster(&mut fields, own)),
            "bonus" => Meaning::Bonuses(amounts(&mut fields, &own)),
            "key" => Meaning::Bonuses(vec![self.key(&mut fields, name.clone())]),
            "door" => Meaning::Door(self.keys.mention(name.clone())),
            "gate" => {
                fields.require(&["guards"]);
                let symbols = fields.get("guards").and_then(Value::quoted);
                guards.extend(symbols.into_iter().flat_map(super::symbols));
                guards.retain(|(symbol, _)| !symbol.is_whitespace());
                symbols.map_or(Meaning::Faulty, |_| Meaning::Gate)
            }
            "shop" => self.shop(&mut fields, own),
            "item" => {
                fields.require(&["weight", "value"]);
                let [weight, value] =
                    ["weight", "value"].map(|key| fields.get(key).and_then(thousandths).unwrap_or(0));
                Meaning::Item(Item { description: own, weight: Weight(weight), value: Coins(value) })
            }
            "trap" => {
                fields.require(&["damage"]);
                Meaning::Trap(Trampa {
                    description: own,
                    damage: fields.number("damage", 0..=MOST).unwrap_or(0),
                })
            }
            _ => Meaning::Sign,
        };
        fields.finish();
        let cost = if let Meaning::Door(key) = meaning { Cost::key(key) } else { Cost::default() };
        Entry { name, text, meaning, guards, cost }
    }

    fn key(&mut self, fields: &mut Fields<'_>, name: Phrase) -> Bonus {
        let amount = fields.number("count", 0..=MOST).unwrap_or(1);
        Bonus { description: name.es.clone(), effect: Effect::Key(self.keys.mention(name)), amount }
    }

    fn shop(&mut self, fields: &mut Fields<'_>, name: Text) -> Meaning {
        fields.require(&["prices", "offers"]);
        for key in ["prices", "offers"] {
            if let Some(empty) = fields.get(key).filter(|list| list.list().next().is_none()) {
                empty.refuse::<()>("a list that is not empty");
            }
        }
        let prices = fields.list("prices").filter_map(|price| price.number(0..=MOST)).collect();
        let mut offers = Vec::new();
        for mut offer in fields.tables("offers") {
            offers.push(match offer.get("key") {
                Some(key) => vec![self.key(&mut offer, key.phrase().unwrap_or_default())],
                None => amounts(&mut offer, &name),
            });
            offer.finish();
        }
        self.shops.push(Shop { name, prices, offers });
        Meaning::Shop(Id::new(self.shops.len() - 1))
    }

    /// Reads the gold and the keys that a hero starts with.
    pub fn belongings(&mut self, hero: &mut Fields<'_>) -> Vec<Bonus> {
        let gold = hero.number("gold", 0..=HIGHEST_SKILL);
        let gold = gold.map(|amount| Bonus { description: Text::default(), effect: Effect::Gold, amount });
        let keys = hero.get("keys").and_then(|keys| keys.table("a table, such as { \"Brass key\" = 1 }"));
        let keys = keys.map(Fields::entries).unwrap_or_default().into_iter().filter_map(|count| {
            let description = Text::from(count.key());
            let effect = Effect::Key(self.keys.mention(description.clone().into()));
            Some(Bonus { description, effect, amount: count.number(0..=HIGHEST_SKILL)? })
        });
        gold.into_iter().chain(keys).collect()
    }
}

pub fn text(fields: &mut Fields<'_>) -> Phrase {
    fields.get("text").and_then(|text| text.translated(Value::text)).unwrap_or_default()
}

fn monster(fields: &mut Fields<'_>, name: Text) -> Monstruo {
    let defence = spelling_of_defence(fields);
    fields.require(&["life", "attack", defence]);
    let mut number = |key, least| fields.number(key, least..=MOST).unwrap_or(least);
    let monster = Monstruo::new(name, number("life", 1), number("attack", 0), number(defence, 0));
    let powers = Powers {
        gold: number("gold", 0),
        first_strike: fields.switch("first_strike").unwrap_or(false),
        magic: fields.switch("magic").unwrap_or(false),
        strikes: fields.number("strikes", 1..=u16::MAX).map(Strikes).unwrap_or_default(),
    };
    Monstruo { powers, ..monster }
}

fn amounts(fields: &mut Fields<'_>, name: &Text) -> Vec<Bonus> {
    let effects = [
        ("life", Effect::Life),
        ("attack", Effect::Attack),
        (spelling_of_defence(fields), Effect::Defence),
        ("gold", Effect::Gold),
    ];
    if !effects.iter().any(|(key, _)| fields.has(key)) {
        let problem = Diagnostic::error("bad_entry", "this gives the hero nothing");
        fields.problems.add(&fields.span, problem.help("add an amount of life, attack, defence or gold"));
    }
    let bonus = |(key, effect)| {
        Some(Bonus { description: name.clone(), effect, amount: fields.number(key, 0..=MOST)? })
    };
    effects.into_iter().filter_map(bonus).collect()
}

fn thousandths(value: Value<'_>) -> Option<u64> {
    let number = value.decimal()?;
    if number > LIMIT as f64 {
        value.refuse(&format!("at most {LIMIT}"))
    } else {
        Some((number * 1000.0).round() as u64)
    }
}
