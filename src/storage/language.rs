//! The language of the menu and the full screen. The line game never looks at the locale.

use std::path::PathBuf;

use crate::engine::{Language, trim};
use crate::files::atomic::{self, Readers};
use crate::files::{Report, TextFile, home};

const FILE: &str = "language.txt";

/// Gives the language that the player last chose in the menu, or else the nearest to the system's.
pub fn preferred() -> Language {
    let remembered = |path: PathBuf| trim(TextFile::read(&path).ok()?.text()).parse().ok();
    home::folder(FILE).ok().and_then(remembered).unwrap_or_else(|| {
        let is_spanish =
            sys_locale::get_locale().is_some_and(|locale| locale.split('-').next() == Some("es"));
        if is_spanish { Language::Es } else { Language::En }
    })
}

pub fn remember(language: Language) -> Result<(), Report> {
    atomic::replace(&home::create_folder("")?.join(FILE), Readers::Usual, |file| writeln!(file, "{language}"))
}
