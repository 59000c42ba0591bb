//! The saves in the menu.

use std::path::{Path, PathBuf};

use crate::cli::games;
use crate::engine::view::Row;
use crate::engine::{Language, Tone, sanitize, shell_word};
use crate::frontends::screen::{Menu, MenuEntry};
use crate::session::AnyGame;
use crate::storage::{SaveFile, saves};
use crate::system;

/// A larger save is listed by its file's name alone, since restoring it would keep the player waiting.
const LARGEST_PREVIEW: u64 = 4 << 20;

pub fn entry(path: &Path, language: Language) -> MenuEntry {
    let written = path.metadata().and_then(|found| found.modified());
    let date = written.map(system::date_and_time).unwrap_or_default();
    let view =
        read_if_small(path).and_then(|file| (games::named(file.game())?.preview)(&file, language).ok());
    let name = sanitize(&path.file_name().unwrap_or_default().to_string_lossy()).into_owned();
    let (title, hero, place, status) = view
        .map_or((name, String::new(), String::new(), Vec::new()), |view| {
            (view.title, view.hero, view.place, view.status)
        });
    let joined = |parts: Vec<String>| {
        parts.into_iter().filter(|part| !part.is_empty()).collect::<Vec<_>>().join(" · ")
    };
    let figures = joined(status.iter().map(|row| format!("{} {}", row.text, row.note)).collect());
    let description = [
        (Tone::Title, joined(vec![title.clone(), hero.clone(), place.clone()])),
        (Tone::Normal, figures),
        (Tone::Aside, shell_word(path)),
    ];
    let row = Row::new(Tone::Normal, &title, joined(vec![date, hero, place]));
    MenuEntry::new(row, description.map(|(tone, text)| Row::new(tone, &text, "")).into())
}

/// Finds the latest save of the world or the book that this new game is in.
pub fn of_same_world(command: &str, game: &mut dyn AnyGame, language: Language) -> Option<PathBuf> {
    let (world, title) = (game.world().clone(), game.view_at(0, None, language)?.title);
    let is_same = |file: SaveFile| {
        let kind = games::named(file.game()).filter(|kind| kind.command == command && file.world == world);
        // A book has no label, so only its title tells it from another.
        kind.and_then(|kind| (kind.preview)(&file, language).ok())
            .is_some_and(|view| !world.is_empty() || view.title == title)
    };
    saves::latest_first().ok()?.into_iter().find(|path| read_if_small(path).is_some_and(is_same))
}

/// Turns the menu into the choice between a save and a new game.
pub fn offer(menu: Menu, save: &Path, language: Language) -> Menu {
    let mut go_on = entry(save, language);
    go_on.row.text = language.pick("Seguir la partida", "Go on with your game").into();
    let note = language.pick("La partida guardada se conserva.", "The saved game is kept.");
    let anew = Row::new(Tone::Normal, language.pick("Empezar de nuevo", "Start again"), note);
    let entries = vec![go_on, MenuEntry::new(anew, Vec::new())];
    Menu { entries, selected: 0, calendar: None, is_question: true, ..menu }
}

fn read_if_small(path: &Path) -> Option<SaveFile> {
    path.metadata().ok().filter(|found| found.len() <= LARGEST_PREVIEW).and_then(|_| saves::read(path).ok())
}
