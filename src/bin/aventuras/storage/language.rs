//! The language of the menu and the full screen. The line game never looks at the locale.

use std::path::PathBuf;

use crate::disk::atomic::{self, Readers};
use crate::disk::{self, home};
use crate::engine::{Language, trim};
use crate::files::Report;

const FILE: &str = "language.txt";

/// Gives the language that the player last chose in the menu, or else the first of the system's that we speak.
pub fn preferred() -> Language {
    let remembered = |path: PathBuf| trim(disk::read(&path).ok()?.text()).parse().ok();
    let is_spoken = |locale: String| locale.split('-').next()?.parse().ok();
    let of_system = || sys_locale::get_locales().find_map(is_spoken);
    home::folder(FILE).ok().and_then(remembered).or_else(of_system).unwrap_or(Language::En)
}

pub fn remember(language: Language) -> Result<(), Report> {
    atomic::replace(&home::create_folder("")?.join(FILE), Readers::Usual, |file| writeln!(file, "{language}"))
}
