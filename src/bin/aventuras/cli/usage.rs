//! What to say about a wrong command line.

use std::ffi::OsString;
use std::path::Path;

use clap::Command;
use clap::error::{ContextKind, ContextValue};

use super::other_game;
use crate::engine::{names, shell_word};

const NUMBERS: [&str; 5] = ["FILAS", "COLUMNAS", "MAX_ITEMS", "MAX_MONSTRUOS", "MAX_TRAMPAS"];
const FILES: [&str; 5] = ["SALAS", "ITEMS", "MONSTRUOS", "TRAMPAS", "PUNTUACIONES"];

/// Says what is wrong with words that are neither a command nor the ten arguments.
pub fn explain(words: &[OsString], cli: &Command) -> String {
    let words: Vec<_> = words.iter().map(|word| word.to_string_lossy().into_owned()).collect();
    let (first, count) = (words.first().map_or("", String::as_str), words.len());
    if cli.find_subcommand(first).is_some() {
        return format!("options come after the command: `aventuras {first} --…`");
    }
    if count <= 3 && first.parse::<u64>().is_err() {
        let path = Path::new(first);
        let commands = cli.get_subcommands().map(Command::get_name);
        return match names::closest(first, commands).filter(|_| !path.exists()) {
            Some(name) => format!("unknown command `{first}`; did you mean `aventuras {name}`?"),
            None => format!("unknown command `{first}`; try `{}`", command_for(path)),
        };
    }
    let cause = if count < 10 { missing(&words) } else { "a path with spaces needs quotes".to_owned() };
    format!("expected 10 arguments, but there are {count}: {cause}")
}

fn command_for(path: &Path) -> String {
    let command = match path.extension().and_then(|extension| extension.to_str()) {
        Some("json") => "resume",
        Some("rec") => "replay",
        _ => "play",
    };
    other_game::command_for(path).unwrap_or_else(|| format!("aventuras {command} {}", shell_word(path)))
}

/// Where the files have their usual names, those tell which was left out. Otherwise the last ones were.
fn missing(words: &[String]) -> String {
    let numbers = words.iter().take(NUMBERS.len()).take_while(|word| word.parse::<f64>().is_ok()).count();
    let files = &words[numbers..];
    if numbers < NUMBERS.len() && !files.is_empty() {
        return format!("{} are 5 numbers, and `{}` comes after {numbers}", NUMBERS.join(" "), files[0]);
    }
    let is_given = |name: &&str| {
        files
            .iter()
            .any(|file| Path::new(file).file_stem().is_some_and(|stem| stem.eq_ignore_ascii_case(name)))
    };
    let (given, unnamed): (Vec<_>, Vec<_>) = FILES.into_iter().partition(is_given);
    let absent = if given.len() == files.len() { &unnamed[..] } else { &FILES[files.len()..] };
    match &[&NUMBERS[numbers..], absent].concat()[..] {
        ["PUNTUACIONES"] => "PUNTUACIONES, the score file, is missing".to_owned(),
        [one] => format!("{one} is missing"),
        several => format!("{} are missing", several.join(" ")),
    }
}

/// Takes back the parser's guess at a misspelt option, if the command's help doesn't show that option.
pub fn without_hidden_options(mut error: clap::Error, command: &mut Command) -> clap::Error {
    let usage = command.render_usage();
    let mut hidden =
        command.get_arguments().filter(|option| option.is_hide_set()).filter_map(clap::Arg::get_long);
    if let Some(ContextValue::String(guess)) = error.get(ContextKind::SuggestedArg)
        && hidden.any(|option| guess.strip_prefix("--") == Some(option))
    {
        error.remove(ContextKind::SuggestedArg);
        error.insert(ContextKind::Usage, ContextValue::StyledStr(usage));
    }
    error
}
