//! Numbers with their nouns, and a thing's figures.

use crate::engine::{Language, tr};
use crate::games::adventure::rules::NamedCost;
use crate::games::adventure::{Bonus, Coins, Cost, Effect, Goal, Item, Monstruo, Score, Stats, Weight};

/// Gives a number with the singular or the plural.
pub fn counted(number: impl TryInto<i64>, (one, many): (&str, &str)) -> String {
    let number = number.try_into().unwrap_or(i64::MAX);
    format!("{number} {}", if number == 1 { one } else { many })
}

/// Leaves out the noun.
pub fn figure(score: impl Into<Score>, language: Language) -> String {
    score.into().figure().with_mark(language.pick(',', '.')).to_string()
}

pub fn coins(coins: Coins, language: Language) -> String {
    let plural = if coins == Coins(1000) { "" } else { "s" };
    let number = figure(coins, language);
    format!("{number} {}{plural}", language.pick("moneda", "coin"))
}

pub fn score(score: Score, language: Language) -> String {
    match score.goal {
        Goal::Coins => coins(Coins(score.thousandths), language),
        Goal::Life => format!("{} {}", score.figure(), language.pick("de vida", "life")),
    }
}

/// Gives a monster's figures, and then its powers.
pub fn monster(monster: &Monstruo, language: Language) -> String {
    let (Monstruo { life, attack, defence, .. }, gold) = (monster, monster.powers.gold);
    let figures = tr!(
        language,
        "vida {life}, ataque {attack}, defensa {defence}",
        "life {life}, attack {attack}, defence {defence}"
    );
    let gold = (gold > 0).then(|| tr!(language, "oro {gold}", "gold {gold}").into());
    [figures.into()].into_iter().chain(gold).chain(powers(monster, language)).collect::<Vec<_>>().join(", ")
}

pub fn powers(
    Monstruo { powers, .. }: &Monstruo,
    language: Language,
) -> impl Iterator<Item = String> + use<> {
    let strikes = powers.strikes.0;
    let parts = [
        (powers.first_strike, tr!(language, "golpea primero", "strikes first")),
        (powers.magic, tr!(language, "ignora tu defensa", "ignores your defence")),
        (strikes > 1, tr!(language, "golpea {strikes} veces", "strikes {strikes} times")),
    ];
    parts.into_iter().filter(|(applies, _)| *applies).map(|(_, part)| part.into())
}

/// Leaves out the unit.
pub fn kilos(weight: Weight, language: Language) -> String {
    weight.decimal().bare().with_mark(language.pick(',', '.')).to_string()
}

pub fn item(item: &Item, language: Language) -> String {
    format!("{}, {} kg", coins(item.value, language), kilos(item.weight, language))
}

pub fn bonus(&Bonus { effect, amount, .. }: &Bonus, language: Language) -> String {
    match effect {
        Effect::Life => tr!(language, "+{amount} de vida", "+{amount} life").into(),
        Effect::Attack => tr!(language, "+{amount} de ataque", "+{amount} attack").into(),
        Effect::Defence => tr!(language, "+{amount} de defensa", "+{amount} defence").into(),
        Effect::Gold => tr!(language, "+{amount} de oro", "+{amount} gold").into(),
        Effect::Key(_) => {
            format!("+{}", counted(amount, language.pick(("llave", "llaves"), ("key", "keys"))))
        }
    }
}

pub fn cost(named: NamedCost<'_>, language: Language) -> String {
    let Cost { life, gold, .. } = *named.cost;
    let life = (life > 0).then(|| tr!(language, "{life} de vida", "{life} life").into());
    let gold = (gold > 0).then(|| tr!(language, "{gold} de oro", "{gold} gold").into());
    let key = |(name, count)| format!("{} ×{count}", named.motor.glossary().translate(name, language));
    life.into_iter().chain(gold).chain(named.keys().map(key)).collect::<Vec<_>>().join(", ")
}

pub fn skills(Stats { life, attack, defence, dexterity }: Stats, language: Language) -> String {
    tr!(
        language,
        "vida {life}, ataque {attack}, defensa {defence}, destreza {dexterity}",
        "life {life}, attack {attack}, defence {defence}, dexterity {dexterity}"
    )
    .into()
}

/// Rounds down, so that 100 means that no trap can hit.
pub fn dodge_percent(dexterity: i32, trap_die: i32) -> i32 {
    (dexterity * 100 / trap_die).min(100)
}
