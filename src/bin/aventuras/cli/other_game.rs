//! Names the right command for a word or a file that was given to the wrong one.

use std::path::Path;

use super::games::GAMES;
use crate::disk;
use crate::engine::shell_word;
use crate::files::Report;
use crate::files::toml::Kind;
use crate::games::gamebook::load::{Builtin, Format};
use crate::games::{labyrinth, paranoid, warriors};

/// Gives `None` unless the word is the name or a file of a game other than the adventure.
pub fn command_for(word: &Path) -> Option<String> {
    let is_game =
        GAMES.iter().map(|game| game.command).chain([paranoid::COMMAND]).any(|command| word == command);
    // Opening anything but an ordinary file could wait for ever.
    let command = match word.is_file().then(|| disk::read(word)) {
        None if is_game && word != "play" => "",
        None if Builtin::named(word).is_some() => "gamebook ",
        Some(Ok(file)) if Kind::of(&file) == Kind::Book || Format::of(&file) == Format::Original => {
            "gamebook "
        }
        Some(Ok(file)) if warriors::map_file::parse(&file).is_ok() => "warriors --map ",
        Some(Ok(file)) if labyrinth::load::maze(&file).is_ok() => "labyrinth --map ",
        Some(Ok(file)) if paranoid::level::Level::parse(&file).is_ok() => "paranoid --levels ",
        _ => return None,
    };
    Some(format!("aventuras {command}{}", shell_word(word)))
}

/// Gives a report that says what to type, in place of one that only says what a word is not.
pub fn redirect(report: &Report) -> Option<Report> {
    let problem =
        report.errors().iter().find(|problem| ["no_world", "not_a_book"].contains(&problem.code))?;
    let word = Path::new(&problem.file);
    Some(problem.clone().help(format!("`{}` plays it", command_for(word)?)).about(word))
}
