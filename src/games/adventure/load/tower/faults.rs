//! Finds what is wrong between a tower's legend and its floors.

use std::collections::{HashMap, HashSet};

use super::drawing::Drawing;
use super::legend::{Definition, Legend, Meaning};
use crate::engine::Language;
use crate::files::Diagnostic;
use crate::files::number::LIMIT;
use crate::files::toml::{Problems, Span};
use crate::games::adventure::{Bonus, Effect, Id, Key, ListedHero};

/// Checks that the start, the exit and the stairs are each drawn once.
pub fn check_ends(floors: &[Drawing], whole: &Span, problems: &Problems<'_>) {
    let check = |floors: &[Drawing], symbol, wanted: bool, place: &Span, missing: &str, extra: &str| {
        let mut found = floors.iter().flat_map(|floor| &floor.marks).filter(|mark| mark.symbol == symbol);
        if wanted && found.next().is_none() {
            problems.error(place, "missing_tile", format!("{missing}: draw one `{symbol}`"));
        }
        found.for_each(|mark| problems.error(&mark.span(), "extra_tile", extra));
    };
    check(floors, '@', true, whole, "this tower has no start", "this is a second start");
    check(floors, 'X', true, whole, "this tower has no exit", "this is a second exit");
    for (index, floor) in floors.iter().enumerate() {
        let stairs = [('<', index > 0, "down", "first"), ('>', index + 1 < floors.len(), "up", "last")];
        for (symbol, wanted, way, end) in stairs {
            let missing = format!("floor {} has no stairs {way}", index + 1);
            let extra = if wanted {
                format!("this floor already has stairs {way}")
            } else {
                format!("the {end} floor can't have stairs {way}: they would lead nowhere")
            };
            check(std::slice::from_ref(floor), symbol, wanted, &floor.span, &missing, &extra);
        }
    }
}

/// Checks that each symbol is in the legend and each gate has a guard, and counts the tiles of each symbol.
pub fn check_symbols(floors: &[Drawing], legend: &Legend, problems: &Problems<'_>) -> HashMap<char, u64> {
    let meanings: HashMap<_, _> = legend.definitions.iter().map(|own| (own.entry.symbol, own)).collect();
    for definition in &legend.definitions {
        for (symbol, span) in &definition.guards {
            if !matches!(
                meanings.get(symbol).map(|own| &own.meaning),
                Some(Meaning::Monster(_) | Meaning::Faulty)
            ) {
                let problem =
                    Diagnostic::error("bad_guard", format!("`{symbol}` is not a monster of the legend"));
                problems.add(span, problem.help("`guards` lists monsters by their symbols, such as \"rW\""));
            }
        }
    }
    let mut counts: HashMap<char, u64> = HashMap::new();
    for (number, floor) in (1..).zip(floors) {
        let (mut on_floor, mut firsts) = (rustc_hash::FxHashMap::default(), Vec::new());
        for mark in &floor.marks {
            *on_floor.entry(mark.symbol).or_insert_with(|| {
                firsts.push(mark);
                0
            }) += 1;
        }
        for mark in firsts.into_iter().filter(|mark| !".@X<>".contains(mark.symbol)) {
            let symbol = mark.symbol;
            match meanings.get(&symbol) {
                None if !counts.contains_key(&symbol) => {
                    let help = format!(
                        "add a line such as `{:?} = {{ bonus = \"Broth\", life = 30 }}` under [legend]",
                        symbol.to_string()
                    );
                    let problem =
                        Diagnostic::error("unknown_symbol", format!("the legend has no `{symbol}`"));
                    problems.add(&mark.span(), problem.help(help));
                }
                Some(Definition { meaning: Meaning::Gate, guards, .. })
                    if !guards.iter().any(|(guard, _)| on_floor.contains_key(guard)) =>
                {
                    let problem = Diagnostic::error(
                        "no_guard",
                        format!("none of this gate's guards is on floor {number}"),
                    );
                    problems.add(
                        &mark.span(),
                        problem.help("a gate opens when its guards on its own floor are dead"),
                    );
                }
                _ => {}
            }
            *counts.entry(symbol).or_default() += on_floor[&symbol];
        }
    }
    counts
}

/// Checks what the drawn tiles can give in all: not too much, and a key for each door.
pub fn check_gains(
    legend: &Legend,
    counts: &HashMap<char, u64>,
    (heroes, keys): (&[ListedHero], &[Key]),
    problems: &Problems<'_>,
) {
    let mut totals: HashMap<Effect, u64> = HashMap::new();
    for definition in &legend.definitions {
        let Some(&count) = counts.get(&definition.entry.symbol) else {
            let symbol = definition.entry.symbol;
            problems.add(
                &definition.span,
                Diagnostic::note("unused_symbol", format!("no floor has a `{symbol}`")),
            );
            continue;
        };
        for (effect, amount) in gains(legend, definition) {
            let total = totals.entry(effect).or_default();
            *total = total.saturating_add(amount.saturating_mul(count));
            if *total > LIMIT {
                let message =
                    format!("with these tiles, the amounts of one effect add up to more than {LIMIT}");
                return problems.error(&definition.span, "too_large", message);
            }
        }
    }
    let held =
        heroes.iter().flat_map(|hero| &hero.belongings).map(|bonus| (bonus.effect, bonus.amount as u64));
    let given: HashSet<_> =
        totals.into_iter().chain(held).filter(|&(_, total)| total > 0).map(|(effect, _)| effect).collect();
    let is_given = |key| given.contains(&Effect::Key(key));
    for Definition { entry, meaning, span, .. } in &legend.definitions {
        if matches!(meaning, Meaning::Door(key) if !is_given(*key) && counts.contains_key(&entry.symbol)) {
            let known = keys
                .iter()
                .enumerate()
                .filter(|&(key, _)| is_given(Id::new(key)))
                .flat_map(|(_, key)| [&*key.name, legend.glossary.translate(&key.name, Language::En)]);
            let near = problems.suggest(&entry.name, known);
            let problem = Diagnostic::warning(
                "missing_key",
                format!("this door never opens: nothing gives `{}`", entry.name),
            );
            problems.add(
                span,
                problem.help(
                    near.as_deref()
                        .unwrap_or("draw a tile that is a `key` of that name, or sell one in a shop"),
                ),
            );
        }
    }
}

/// Gives the most that one tile can add to each effect.
fn gains(legend: &Legend, definition: &Definition) -> Vec<(Effect, u64)> {
    let times = |times: usize| move |bonus: &Bonus| (bonus.effect, bonus.amount as u64 * times as u64);
    match &definition.meaning {
        Meaning::Monster(monster) => vec![(Effect::Gold, monster.powers.gold as u64)],
        Meaning::Bonuses(bonuses) => bonuses.iter().map(times(1)).collect(),
        Meaning::Shop(shop) => {
            let shop = &legend.shops[shop.index()];
            shop.offers.iter().flatten().map(times(shop.prices.len())).collect()
        }
        _ => Vec::new(),
    }
}
