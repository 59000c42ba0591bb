//! What the full screen remembers of its player: the language and the name. The line game uses neither.

use crate::disk::atomic::{self, Readers};
use crate::disk::{self, home};
use crate::engine::{Language, Text};
use crate::files::Report;

const LANGUAGE: &str = "language.txt";
const NAME: &str = "name.txt";

/// Gives the language that the player last chose in the menu, or else the first of the system's that we speak.
pub fn language() -> Language {
    let of_system = || locales().iter().find_map(|locale| locale.split(['-', '_', '.']).next()?.parse().ok());
    read(LANGUAGE).and_then(|code| code.parse().ok()).or_else(of_system).unwrap_or(Language::En)
}

pub fn remember_language(language: Language) -> Result<(), Report> {
    write(LANGUAGE, &language.to_string())
}

pub fn name() -> Option<Text> {
    read(NAME).filter(|name| !name.is_empty() && !name.starts_with('/'))
}

pub fn remember_name(name: &str) -> Result<(), Report> {
    if read(NAME).is_some_and(|known| *known == *name) { Ok(()) } else { write(NAME, name) }
}

/// As in gettext, the first of these variables that is set decides, and `LANGUAGE` comes before any locale but C.
fn locales() -> Vec<String> {
    let variable = |name| std::env::var(name).ok().filter(|value| !value.is_empty());
    match ["LC_ALL", "LC_MESSAGES", "LANG"].into_iter().find_map(variable) {
        None => sys_locale::get_locales().collect(),
        Some(locale) if matches!(locale.split('.').next(), Some("C" | "POSIX")) => Vec::new(),
        Some(locale) => {
            variable("LANGUAGE").unwrap_or_default().split(':').map(str::to_owned).chain([locale]).collect()
        }
    }
}

fn read(file: &str) -> Option<Text> {
    let path = home::folder(file).ok().filter(|path| path.is_file())?;
    Some(disk::read(&path).ok()?.text().into())
}

fn write(file: &str, line: &str) -> Result<(), Report> {
    atomic::replace(&home::create_folder("")?.join(file), Readers::Usual, |file| writeln!(file, "{line}"))
}
