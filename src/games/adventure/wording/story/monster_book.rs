//! The table of `/monsters`.

use super::{amounts, tile};
use crate::engine::{Medium, Page, Tone, say, table, tr};
use crate::games::adventure::rules::{Forecast, MonsterKind};
use crate::games::adventure::{Adventure, Story};

pub fn tell(game: &Adventure, story: &Story, page: &mut Page) {
    let kinds = &game.monster_book();
    let language = page.language;
    if kinds.is_empty() {
        return say!(
            page,
            "No sabes de ningún monstruo que siga vivo.",
            "You know of no monster that still lives."
        );
    }
    let heading = language.pick(
        ["Monstruo", "Vida", "At.", "Def.", "Oro", "Cuesta", "Con ataque", "Def. +1"],
        ["Monster", "Life", "Att.", "Def.", "Gold", "Costs", "With attack", "Def. +1"],
    );
    let has_gold = kinds.iter().any(|kind| kind.forecast.monster.powers.gold > 0);
    let saving = |life: Option<i64>| life.filter(|&life| life > 0).map(|life| format!("−{life}"));
    let row = |kind: &MonsterKind<'_>| {
        let Forecast { monster, cost } = kind.forecast;
        let (symbol, name) =
            (kind.symbol.map(tile).unwrap_or_default(), story.glossary.translate(&monster.name, language));
        let count = if kind.count > 1 { format!(" ×{}", kind.count) } else { String::new() };
        let powers: String =
            amounts::powers(monster, language).map(|power| "\n  ".to_owned() + &power).collect();
        let gain = if cost.is_none() {
            Some(language.pick("hieres", "hurts").into())
        } else {
            saving(kind.attack_saves)
        };
        [
            format!("{symbol}{name}{count}{powers}"),
            monster.life.to_string(),
            monster.attack.to_string(),
            monster.defence.to_string(),
            monster.powers.gold.to_string(),
            match cost {
                Some(cost) if cost < game.hero().stats.life.into() => cost.to_string(),
                Some(cost) => format!("†{cost}"),
                None => "∞".to_owned(),
            },
            kind.next_attack.zip(gain).map(|(attack, gain)| format!("{attack}: {gain}")).unwrap_or_default(),
            saving(kind.defence_saves).unwrap_or_default(),
        ]
    };
    let rows = std::iter::once(heading.map(str::to_owned)).chain(kinds.iter().map(row)).map(|cells| {
        let mut cells = Vec::from(cells);
        if !has_gold {
            cells.remove(4);
        }
        cells
    });
    let text = match page.medium {
        Medium::BROWSER => rows.map(|cells| cells.join("\t").replace("\n ", ",") + "\n").collect(),
        _ => table(rows, |column| column > 0),
    };
    let (heading, rest) = text.split_once('\n').unwrap_or_default();
    page.line(Tone::Title, heading);
    page.put(rest);
    let deadly =
        if rest.contains('†') { tr!(language, " † te mata.", " † kills you.") } else { "".into() };
    if page.medium != Medium::Pipe {
        return footnote(kinds, deadly.trim(), page);
    }
    say!(
        page,
        Aside,
        "Tras el coste, lo que ahorrarían el siguiente ataque que quita un golpe y un punto de defensa.{deadly}",
        "After the cost: what the next attack that spares a blow would save, and one more defence.{deadly}"
    );
}

/// Explains the last columns by their first entries.
fn footnote(kinds: &[MonsterKind<'_>], deadly: &str, page: &mut Page) {
    let positive = |life: Option<i64>| life.filter(|&life| life > 0);
    if let Some((attack, life)) =
        kinds.iter().find_map(|kind| kind.next_attack.zip(positive(kind.attack_saves)))
    {
        say!(
            page,
            Aside,
            "«{attack}: −{life}»: cuando tu ataque llegue a {attack}, ese combate costará {life} menos.",
            "\"{attack}: −{life}\" means that once your attack is {attack}, that fight costs {life} less."
        );
    }
    if let Some(life) = kinds.iter().find_map(|kind| positive(kind.defence_saves)) {
        say!(
            page,
            Aside,
            "«−{life}» en Def. +1: con 1 más de defensa, costará {life} menos.",
            "\"−{life}\" under Def. +1 means that with 1 more defence it costs {life} less."
        );
    }
    if let Some(attack) =
        kinds.iter().find_map(|kind| kind.next_attack.filter(|_| kind.forecast.cost.is_none()))
    {
        say!(
            page,
            Aside,
            "∞: aún no puedes herirlo. «{attack}: hieres»: podrás con {attack} de ataque.",
            "∞ means that you can't hurt it yet, and \"{attack}: hurts\" that with {attack} attack you can."
        );
    }
    if !deadly.is_empty() {
        page.line(Tone::Aside, deadly);
    }
}
