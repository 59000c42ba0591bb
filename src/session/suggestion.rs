//! What a player at a terminal most likely meant by a line that was refused.

use super::slash;
use crate::engine::names::{closest, fold, is_any, same};
use crate::engine::{Command, Page, Translated, say, trim};

/// What players of other text adventures type for a command.
const SYNONYMS: [(&str, &[&str]); 5] = [
    ("/bag", &["inventario", "inventory", "inv", "i", "estado", "status", "stats", "vida", "life"]),
    ("/look", &["mapa", "map", "ver", "l"]),
    ("/undo", &["atrás", "volver", "back"]),
    ("/quit", &["exit", "q", "adiós", "bye"]),
    ("/help", &["?", "h", "comandos", "commands"]),
];

/// A part of a name with fewer letters could mean anything.
const SHORTEST_PART: usize = 3;

pub(super) fn suggest(line: &str, choices: &[String], of_the_game: &'static [Command], page: &mut Page) {
    let (line, commands) = (trim(line), slash::names(of_the_game, page));
    let typed = line.trim_start_matches('/');
    let (word, _) = typed.split_once(' ').unwrap_or((typed, ""));
    let spellings = || commands.iter().flat_map(|name| [name.es, name.en]);
    let is_synonym = |name: &&Translated<&str>| {
        SYNONYMS.iter().any(|&(command, words)| command == name.en && is_any(typed, words))
    };
    let meant = (spellings().find(|name| same(&name[1..], word)))
        .or_else(|| commands.iter().find(is_synonym).map(|name| *name.get(page.language)))
        .or_else(|| nearest(typed, choices))
        .or_else(|| closest(&format!("/{}", fold(word)), spellings()).filter(|_| line.starts_with('/')));
    if let Some(meant) = meant.filter(|meant| !same(meant, line)) {
        say!(page, Aside, "¿Querías escribir {meant}?", "Did you mean {meant}?");
    }
}

/// Finds the choice that was misspelt, or else the only one that holds what was typed or is held in it.
fn nearest<'c>(typed: &str, choices: &'c [String]) -> Option<&'c str> {
    let (typed, folded) = (fold(typed), choices.iter().map(|choice| fold(choice)).collect::<Vec<_>>());
    let holds = |whole: &str, part: &str| part.len() >= SHORTEST_PART && whole.contains(part);
    let mut overlapping = folded.iter().filter(|name| holds(name, &typed) || holds(&typed, name));
    let only = overlapping.next().filter(|_| overlapping.next().is_none());
    let name = closest(&typed, folded.iter().map(String::as_str)).or(only.map(String::as_str))?;
    Some(&choices[folded.iter().position(|other| other == name)?])
}
