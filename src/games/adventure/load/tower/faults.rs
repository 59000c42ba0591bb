//! Finds what is wrong between a tower's legend and its floors.

use std::collections::{HashMap, HashSet};

use super::drawing::{Drawing, Mark};
use super::layout::Layout;
use super::legend::{Definition, Legend, Meaning};
use crate::engine::Language;
use crate::files::number::LIMIT;
use crate::files::toml::{Problems, Span};
use crate::files::{Diagnostic, Provenance};
use crate::games::adventure::{Bonus, Effect, Id, Key, ListedHero};

/// Each guarded symbol keeps a list of its guards for each floor, and this bounds their total length.
const MOST_GUARDS: usize = 4_000_000;

/// Checks that the start and the exit are each drawn once, and that the stairs come in pairs.
pub fn check_ends(floors: &[Drawing], problems: &Problems<'_>) {
    let find = |floors, symbol| marks_of(floors, symbol).map(|mark| &mark.span);
    for (symbol, name) in [("@", "start"), ("X", "exit")] {
        let mut found = find(floors, symbol);
        if found.next().is_none() {
            let place = floors.first().map_or(0..0, |first| first.span.clone());
            problems.error(&place, "missing_tile", format!("this tower has no {name}: draw one `{symbol}`"));
        }
        found.for_each(|span| problems.error(span, "extra_tile", format!("this is a second {name}")));
    }
    for (index, floor) in floors.iter().enumerate() {
        let stairs =
            [("<", ">", index.wrapping_sub(1), "down", "first"), (">", "<", index + 1, "up", "last")];
        for (symbol, other_end, other, way, end) in stairs {
            let (mut found, other) =
                (find(&floors[index..=index], symbol), floors.get(other..other.wrapping_add(1)));
            let Some(other) = other else {
                let message = format!("the {end} floor can't have stairs {way}: they would lead nowhere");
                found.for_each(|span| problems.error(span, "extra_tile", &message));
                continue;
            };
            if found.next().is_none() && find(other, other_end).next().is_some() {
                let message = format!("floor {} has no stairs {way}: draw one `{symbol}`", index + 1);
                problems.error(&floor.span, "missing_tile", message);
            }
            found.for_each(|span| {
                problems.error(span, "extra_tile", format!("this floor already has stairs {way}"))
            });
        }
    }
}

fn marks_of<'a>(floors: &'a [Drawing], symbol: &'a str) -> impl Iterator<Item = &'a Mark> {
    floors.iter().flat_map(|floor| &floor.marks).filter(move |mark| mark.symbol.is_one_of(symbol))
}

/// Checks that the legend has each symbol of the floors, and that each passage has two ends.
pub fn check_symbols(layout: &Layout<'_>, legend: &Legend, problems: &Problems<'_>) {
    let mut unknown = HashSet::new();
    for (mark, _) in layout.marks.iter().zip(&layout.entries).filter(|(_, entry)| entry.is_none()) {
        if !mark.symbol.is_one_of(".@X<>") && unknown.insert(&mark.symbol) {
            let symbol = mark.symbol.to_string();
            let help = format!(
                "add a line such as `{symbol:?} = {{ bonus = \"Broth\", life = 30 }}` under [legend]"
            );
            let problem = Diagnostic::error("unknown_symbol", format!("the legend has no `{symbol}`"));
            problems.add(&mark.span, problem.help(help));
        }
    }
    for (Definition { symbol, rules, span, .. }, rooms) in legend.definitions.iter().zip(&layout.rooms) {
        let (code, room, message) = match (&rules.meaning, &rooms[..]) {
            (_, []) => {
                problems.add(span, Diagnostic::note("unused_symbol", format!("no floor has a `{symbol}`")));
                continue;
            }
            (Meaning::Passage, [only]) => ("missing_tile", only, "this passage has no other end"),
            (Meaning::Passage, [_, _, third, ..]) => {
                ("extra_tile", third, "this passage already has two ends")
            }
            _ => continue,
        };
        let help = format!("draw `{symbol}` exactly twice, and give each passage a symbol of its own");
        problems.add(&layout.marks[room.index()].span, Diagnostic::error(code, message).help(help));
    }
}

/// Checks that each guard is something that can be gone, and that each guarded tile has one.
pub fn check_guards(layout: &Layout<'_>, legend: &Legend, problems: &Problems<'_>) {
    let mut total = 0;
    for (position, definition) in legend.definitions.iter().enumerate() {
        for (symbol, span) in definition.rules.guards.iter().flatten() {
            use Meaning::{Bonuses, Door, Faulty, Lever, Monster};
            let meaning = layout.position(symbol).map(|guard| &legend.definitions[guard].rules.meaning);
            if !matches!(meaning, Some(Monster(_) | Bonuses(_) | Door(_) | Lever | Faulty)) {
                let message = format!("`{symbol}` is not a monster, bonus, key, door or lever of the legend");
                let help = "`guards` lists them by their symbols, such as \"rW\"";
                problems.add(span, Diagnostic::error("bad_guard", message).help(help));
            }
        }
        // A toll needs no guard.
        let needs_one =
            definition.rules.cost.is_free() || definition.rules.guards.iter().any(|all| !all.is_empty());
        for group in layout.guarded(position, definition) {
            if group.guard_count() == 0 && needs_one {
                let (floor, place) =
                    (layout.floor_number(group.tiles[0]), &layout.marks[group.tiles[0].index()].span);
                let what = if matches!(definition.rules.meaning, Meaning::Gate) { "gate" } else { "tile" };
                let (scope, help) = if definition.rules.anywhere {
                    ("any floor".to_owned(), "draw one of them")
                } else {
                    (
                        format!("floor {floor}"),
                        "draw one on this floor, or add `anywhere = true` to count those of the whole tower",
                    )
                };
                let problem =
                    Diagnostic::error("no_guard", format!("none of this {what}'s guards is on {scope}"));
                problems.add(place, problem.help(help));
            }
            total += group.guard_count();
        }
        if total > MOST_GUARDS && legend.provenance == Provenance::Author {
            let message =
                format!("with this symbol, the guards of all symbols add up to more than {MOST_GUARDS}");
            return problems.error(&definition.span, "too_large", message);
        }
    }
}

/// Checks that the drawn tiles can't give too much in all, and gives what they can give.
pub fn check_gains(layout: &Layout<'_>, legend: &Legend, problems: &Problems<'_>) -> HashSet<Effect> {
    let mut totals: HashMap<Effect, u64> = HashMap::new();
    for (definition, rooms) in legend.definitions.iter().zip(&layout.rooms) {
        for (effect, amount) in gains(legend, definition) {
            let total = totals.entry(effect).or_default();
            *total = total.saturating_add(amount.saturating_mul(rooms.len() as u64));
            if *total > LIMIT {
                let message =
                    format!("with these tiles, the amounts of one effect add up to more than {LIMIT}");
                problems.error(&definition.span, "too_large", message);
                return HashSet::new();
            }
        }
    }
    totals.into_iter().filter(|&(_, total)| total > 0).map(|(effect, _)| effect).collect()
}

/// Warns of a key that is asked for and never given, and of one that is given under a name that looks misspelt.
pub fn check_keys(
    layout: &Layout<'_>,
    legend: &Legend,
    (mut given, heroes): (HashSet<Effect>, &[ListedHero]),
    keys: &[(Key, Span)],
    problems: &Problems<'_>,
) {
    given.extend(
        heroes.iter().flat_map(|hero| &hero.belongings).filter(|own| own.amount > 0).map(|own| own.effect),
    );
    let is_given = |key| given.contains(&Effect::Key(key));
    let drawn = legend.definitions.iter().zip(&layout.rooms).filter(|(_, rooms)| !rooms.is_empty());
    let asked: Vec<_> =
        drawn.flat_map(|(own, _)| own.rules.cost.keys.iter().map(move |&(key, _)| (key, own))).collect();
    let taken: HashSet<_> = asked.iter().map(|&(key, _)| key).collect();
    let name = |key: Id<Key>| &*keys[key.index()].0.name;
    let all = || (0..keys.len()).map(Id::new);
    let nearest = |key, is_candidate: &dyn Fn(Id<Key>) -> bool| {
        let forms = |key| [name(key), legend.glossary.translate(name(key), Language::En)];
        problems.suggest(name(key), all().filter(|&other| is_candidate(other)).flat_map(forms))
    };
    for &(key, Definition { rules, span, .. }) in asked.iter().filter(|&&(key, _)| !is_given(key)) {
        let what = if matches!(rules.meaning, Meaning::Door(_)) { "door" } else { "tile" };
        let message = format!("this {what} never opens: nothing gives `{}`", name(key));
        let help = nearest(key, &is_given);
        let help =
            help.as_deref().unwrap_or("draw a tile that is a `key` of that name, or sell one in a shop");
        problems.add(span, Diagnostic::warning("missing_key", message).help(help));
    }
    for key in all().filter(|&key| is_given(key) && !taken.contains(&key)) {
        if let Some(help) = nearest(key, &|other| taken.contains(&other)) {
            let problem = Diagnostic::warning("unused_key", format!("no door takes `{}`", name(key)));
            problems.add(&keys[key.index()].1, problem.help(help));
        }
    }
}

/// Gives the most that one tile can add to each effect.
fn gains(legend: &Legend, definition: &Definition) -> Vec<(Effect, u64)> {
    let times = |times: usize| move |bonus: &Bonus| (bonus.effect, bonus.amount as u64 * times as u64);
    match &definition.rules.meaning {
        Meaning::Monster(monster) => vec![(Effect::Gold, monster.powers.gold as u64)],
        Meaning::Bonuses(bonuses) => bonuses.iter().map(times(1)).collect(),
        Meaning::Shop(shop) => {
            let shop = &legend.shops[shop.index()];
            shop.offers.iter().flatten().map(times(shop.prices.len())).collect()
        }
        _ => Vec::new(),
    }
}
