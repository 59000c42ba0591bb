//! Reads a tower's `[legend]`.

use std::sync::Arc;

use unicode_segmentation::UnicodeSegmentation;

use super::keys::KeyNames;
use super::symbols::{self, Symbol};
use crate::engine::{Phrase, Text, is_hazard, sanitize, width};
use crate::files::number::LIMIT;
use crate::files::toml::{Fields, Span, Value};
use crate::files::{Diagnostic, Provenance};
use crate::games::adventure::load::settings::{HIGHEST_SKILL, spelling_of_defence};
use crate::games::adventure::world::{Description, Glossary, LegendEntry, Powers, Shop, Strikes};
use crate::games::adventure::{Bonus, Coins, Cost, Effect, Id, Item, Key, Monstruo, Trampa, Weight};

const KINDS: [&str; 11] =
    ["monster", "bonus", "key", "door", "gate", "shop", "item", "trap", "sign", "lever", "passage"];

/// Every tile repeats its name in JSON and in a map's details.
const LONGEST_NAME: usize = 200;

/// The symbols that mean the same in every tower.
const RESERVED: [(&str, &str); 6] = [
    ("#", "a wall"),
    (".", "an empty tile"),
    ("@", "the start"),
    ("X", "the exit"),
    (">", "the stairs up"),
    ("<", "the stairs down"),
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
    Lever,
    Passage,
    /// The entry has an error, which its tiles need not repeat.
    #[default]
    Faulty,
}

/// What a symbol's table says, beyond its texts.
#[derive(Default)]
pub struct Rules {
    pub meaning: Meaning,
    /// The symbols of its guards, each with its place in the file. It is `None` without the key.
    pub guards: Option<Vec<(Symbol, Span)>>,
    /// Its guards are those of the whole tower.
    pub anywhere: bool,
    pub cost: Arc<Cost>,
    pub is_hidden: bool,
}

/// One line of the legend.
pub struct Definition {
    pub symbol: Symbol,
    pub entry: LegendEntry,
    pub rules: Rules,
    pub span: Span,
}

#[derive(Default)]
pub struct Legend {
    pub definitions: Vec<Definition>,
    pub shops: Vec<Shop>,
    pub glossary: Glossary,
    pub keys: KeyNames,
    pub provenance: Provenance,
}

impl Legend {
    pub fn read(&mut self, top: &mut Fields<'_>) {
        let table = top.get("legend").and_then(|legend| legend.table("a table of symbols"));
        for value in table.map(Fields::entries).unwrap_or_default() {
            let (span, written) = (value.key_span(), sanitize(value.key()));
            let symbol = Symbol::new(&written);
            let is_visible = !(symbol.is_blank() || written.contains(is_hazard)) && width(&written) > 0;
            if let Some((_, meaning)) = RESERVED.iter().find(|(own, _)| symbol.is_one_of(own)) {
                let problem = Diagnostic::error("bad_symbol", format!("`{symbol}` always means {meaning}"));
                top.problems.add(&span, problem.help("choose another symbol"));
            } else if written.graphemes(true).count() == 1 && is_visible {
                let form = "a table, such as { monster = \"Rat\", life = 20, attack = 9, defence = 1 }";
                let (entry, rules) = self.define(Text::from(&*written), value.table(form));
                self.definitions.push(Definition { symbol, entry, rules, span });
            } else {
                let problem =
                    Diagnostic::error("bad_symbol", format!("`{written}` is not one visible character"));
                let help = "each tile of a map is one character; the legend's own keys go above [legend]";
                top.problems.add(&span, problem.help(help));
            }
        }
    }

    pub fn read_name(&self, fields: &mut Fields<'_>, key: &'static str) -> Option<Phrase> {
        let value = fields.get(key)?;
        let name = value.phrase()?;
        let length = name.es.chars().count().max(name.en.chars().count());
        if length > LONGEST_NAME && self.provenance == Provenance::Author {
            let problem =
                Diagnostic::error("too_large", format!("a name has at most {LONGEST_NAME} characters"));
            fields.problems.add(&value.span(), problem.help("put the rest in `text`"));
            return None;
        }
        Some(name)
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

    fn define(&mut self, symbol: Text, fields: Option<Fields<'_>>) -> (LegendEntry, Rules) {
        let Some((kind, mut fields)) = fields.and_then(|fields| Some((kind_of(&fields)?, fields))) else {
            let (name, description) = self.describe(Phrase::default(), Phrase::default());
            return (LegendEntry { symbol, name, description, before: None, after: None }, Rules::default());
        };
        let (name, prose) =
            (self.read_name(&mut fields, kind).unwrap_or_default(), text(&mut fields, "text"));
        let mut rules = Rules { meaning: self.meaning(kind, &name, &mut fields), ..Rules::default() };
        rules.cost = Arc::new(match rules.meaning {
            Meaning::Door(key) => Cost::key(key),
            Meaning::Bonuses(_) | Meaning::Lever | Meaning::Gate => self.cost(&mut fields),
            _ => Cost::default(),
        });
        if !matches!(rules.meaning, Meaning::Trap(_) | Meaning::Sign | Meaning::Passage) {
            let guards = fields.get("guards").and_then(Value::quoted).map(symbols::of);
            rules.guards = guards.map(|guards| guards.filter(|(symbol, _)| !symbol.is_blank()).collect());
            rules.anywhere = fields.switch("anywhere").unwrap_or(false);
        }
        if kind == "gate" && rules.cost.is_free() {
            fields.require(&["guards"]);
        }
        rules.is_hidden = fields.switch("hidden").unwrap_or(false);
        let (name, description) = self.describe(name, prose.unwrap_or_default());
        let [before, after] = ["before", "after"].map(|key| {
            text(&mut fields, key)
                .map(|prose| self.glossary.add(Description { prose, ..Description::default() }))
        });
        fields.finish();
        (LegendEntry { symbol, name, description, before, after }, rules)
    }

    fn meaning(&mut self, kind: &'static str, name: &Phrase, fields: &mut Fields<'_>) -> Meaning {
        let (own, span) = (name.es.clone(), fields.get(kind).map_or(0..0, Value::span));
        match kind {
            "monster" => Meaning::Monster(monster(fields, own)),
            "bonus" => Meaning::Bonuses(amounts(fields, &own, Vec::new())),
            "key" => Meaning::Bonuses(vec![self.key(fields, name.clone(), span)]),
            "door" => Meaning::Door(self.keys.mention(name.clone(), span)),
            "gate" => Meaning::Gate,
            "shop" => self.shop(fields, own),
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
            "lever" => Meaning::Lever,
            "passage" => Meaning::Passage,
            _ => Meaning::Sign,
        }
    }

    fn cost(&mut self, entry: &mut Fields<'_>) -> Cost {
        let costs =
            entry.get("costs").and_then(|costs| costs.table("a table, such as { gold = 20, life = 30 }"));
        let Some(mut fields) = costs else { return Cost::default() };
        let [life, gold] = ["life", "gold"].map(|key| fields.number(key, 0..=MOST).unwrap_or(0));
        let keys = self.key_counts(&mut fields).into_iter().filter(|&(_, count)| count > 0).collect();
        fields.finish();
        Cost { life, gold, keys }
    }

    fn key_counts(&mut self, fields: &mut Fields<'_>) -> Vec<(Id<Key>, i32)> {
        let keys = fields.get("keys").and_then(|keys| keys.table("a table, such as { \"Brass key\" = 1 }"));
        let read = |count: Value<'_>| {
            let key = self.keys.mention(Text::from(count.key()).into(), count.key_span());
            Some((key, count.number(0..=HIGHEST_SKILL)?))
        };
        keys.map(Fields::entries).unwrap_or_default().into_iter().filter_map(read).collect()
    }

    fn key(&mut self, fields: &mut Fields<'_>, name: Phrase, span: Span) -> Bonus {
        let amount = fields.number("count", 0..=MOST).unwrap_or(1);
        Bonus { description: name.es.clone(), effect: Effect::Key(self.keys.mention(name, span)), amount }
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
            let key = offer.get("key").map(|key| {
                let name = self.read_name(&mut offer, "key").unwrap_or_default();
                self.key(&mut offer, name, key.span())
            });
            offers.push(amounts(&mut offer, &name, Vec::from_iter(key)));
            offer.finish();
        }
        self.shops.push(Shop { name, prices, offers });
        Meaning::Shop(Id::new(self.shops.len() - 1))
    }

    /// Reads the gold and the keys that a hero starts with.
    pub fn belongings(&mut self, hero: &mut Fields<'_>) -> Vec<Bonus> {
        let gold = hero.number("gold", 0..=HIGHEST_SKILL).map(|amount| (Effect::Gold, amount));
        let keys = self.key_counts(hero).into_iter().map(|(key, count)| (Effect::Key(key), count));
        let bonus = |(effect, amount)| Bonus { description: Text::default(), effect, amount };
        gold.into_iter().chain(keys).map(bonus).collect()
    }
}

/// Finds the one key that says what an entry is.
fn kind_of(fields: &Fields<'_>) -> Option<&'static str> {
    let message = match KINDS.into_iter().filter(|kind| fields.has(kind)).collect::<Vec<_>>()[..] {
        [kind] => return Some(kind),
        [first, second, ..] => {
            format!("a symbol stands for one thing, but this is both `{first}` and `{second}`")
        }
        [] => "this entry does not say what it is".to_owned(),
    };
    let help = format!("name it with one of these keys: {}", KINDS.join(", "));
    fields.problems.add(&fields.span, Diagnostic::error("bad_entry", message).help(help));
    None
}

pub fn text(fields: &mut Fields<'_>, key: &'static str) -> Option<Phrase> {
    fields.get(key)?.translated(Value::text)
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

/// Adds a table's amounts to what else it gives.
fn amounts(fields: &mut Fields<'_>, name: &Text, keys: Vec<Bonus>) -> Vec<Bonus> {
    let effects = [
        ("life", Effect::Life),
        ("attack", Effect::Attack),
        (spelling_of_defence(fields), Effect::Defence),
        ("gold", Effect::Gold),
    ];
    if keys.is_empty() && !effects.iter().any(|(key, _)| fields.has(key)) {
        let problem = Diagnostic::error("bad_entry", "this gives the hero nothing");
        fields.problems.add(&fields.span, problem.help("add an amount of life, attack, defence or gold"));
    }
    let bonus = |(key, effect)| {
        Some(Bonus { description: name.clone(), effect, amount: fields.number(key, 0..=MOST)? })
    };
    keys.into_iter().chain(effects.into_iter().filter_map(bonus)).collect()
}

fn thousandths(value: Value<'_>) -> Option<u64> {
    let number = value.decimal()?;
    if number > LIMIT as f64 {
        value.refuse(&format!("at most {LIMIT}"))
    } else {
        Some((number * 1000.0).round() as u64)
    }
}
