//! The main menu: the built-in book, the books in this folder, and saved games.

use std::path::{Path, PathBuf};

use anyhow::Result;

use super::BookSource;
use crate::cli::session::Session;
use crate::console::saves::{self, SaveFile};
use crate::console::{self, Console};
use crate::engine::{Expects, Game, Language, Outcome, Prompt, Text, Tone, names, say, tr};
use crate::files::{TextFile, home};
use crate::games::gamebook::Gamebook;
use crate::games::gamebook::load::{BUILTIN, EXTENSIONS, Format, SIZE_LIMIT};

/// Each is restored to be described, so only the latest are listed.
const SAVES_LISTED: usize = 9;

const LEAVE: [&str; 2] = ["salir", "quit"];

struct Entry {
    /// It can be typed instead of the number.
    name: Text,
    label: String,
    shelved: BookSource,
}

/// Gives the outcome of the last game played.
pub fn run(session: &mut Session<'_>) -> Result<Outcome> {
    let mut last = Outcome::Quit;
    loop {
        let entries = entries(session)?;
        show(&mut session.console, &entries);
        let opened = loop {
            let Some(entry) = choose(&mut session.console, &entries)? else {
                session.console.leave()?;
                return Ok(last);
            };
            match entry.shelved.open(session) {
                Ok(opened) => break opened,
                Err(report) => report.show(),
            }
            let page = session.console.refuse("bad_book");
            say!(
                page,
                Refusal,
                "Ese libro no se puede abrir. Elige otro.",
                "That book won't open. Choose another."
            );
        };
        session.console.accept();
        match opened.play(session)? {
            Outcome::Quit => return Ok(Outcome::Quit),
            outcome => last = outcome,
        }
        session.console.page().end_line();
    }
}

fn show(console: &mut Console<'_>, entries: &[Entry]) {
    let page = console.page();
    say!(page, Title, "Librojuegos", "Gamebooks");
    let labels = entries.iter().map(|entry| &*entry.label).chain([page.language.pick("Salir", "Quit")]);
    for (number, label) in (1..).zip(labels) {
        page.line(Tone::Normal, format_args!("{number:>3}. {label}"));
    }
}

/// `None` if the player leaves.
fn choose<'e>(console: &mut Console<'_>, entries: &'e [Entry]) -> Result<Option<&'e Entry>, console::Error> {
    let (language, count) = (console.language(), entries.len() + 1);
    let prompt =
        Prompt { id: "book", expects: Expects::Choice((1..=count).map(|n| n.to_string()).collect()) };
    loop {
        let Some(answer) =
            console.ask(&prompt, &tr!(language, "Elige una opción: ", "Choose an option: "))?
        else {
            return Ok(None);
        };
        if names::is_any(&answer, &LEAVE) || names::position(&answer, count) == Some(entries.len()) {
            return Ok(None);
        }
        if let Some(entry) = names::find(&answer, entries.iter().map(|entry| (entry, &*entry.name))) {
            return Ok(Some(entry));
        }
        let page = console.refuse("no_such_option");
        say!(page, Refusal, "Escribe un número del 1 al {count}.", "Type a number from 1 to {count}.");
    }
}

fn entries(session: &Session<'_>) -> Result<Vec<Entry>> {
    let language = session.console.language();
    let (book, _) = BookSource::Builtin.load()?;
    let title = book.title.get(language);
    let label =
        tr!(language, "Leer «{title}», el libro incluido", "Read \"{title}\", the built-in book").into();
    let mut entries = vec![Entry { name: BUILTIN.into(), label, shelved: BookSource::Builtin }];
    // A replay must not depend on what lies around it.
    if session.is_replay() {
        return Ok(entries);
    }
    let here = |extension| home::files_in(Path::new("."), extension);
    let mut books: Vec<PathBuf> = EXTENSIONS
        .into_iter()
        .flat_map(|(extension, _)| here(extension))
        .filter(|path| may_be_a_book(path))
        .collect();
    books.sort();
    entries.extend(books.iter().map(|path| {
        let name = file_name(path);
        let label = tr!(language, "Abrir {name}", "Open {name}").into();
        Entry { name, label, shelved: BookSource::File(path.clone()) }
    }));
    // Without a data folder there is still a book to read.
    let saves = saves::latest_first().unwrap_or_default().into_iter().chain(here("json"));
    entries.extend(saves.filter_map(|path| saved_game(path, language)).take(SAVES_LISTED));
    Ok(entries)
}

/// Most TOML files are settings. A book with a mistake is still listed, so that its author learns of it.
fn may_be_a_book(path: &Path) -> bool {
    Format::named_by(path) != Some(Format::Toml)
        || (is_small(path) && TextFile::read(path).is_ok_and(|file| file.text().contains("locations")))
}

/// Spares the menu from reading a huge file that can't be ours.
fn is_small(path: &Path) -> bool {
    path.metadata().is_ok_and(|found| found.len() <= 2 * SIZE_LIMIT as u64)
}

fn saved_game(path: PathBuf, language: Language) -> Option<Entry> {
    let file = is_small(&path).then(|| SaveFile::read(&path).ok())??;
    let game = (&**file.game() == Gamebook::NAME).then(|| file.restore::<Gamebook>().ok())??.state;
    let ([title, place], name) = (game.bookmark().map(|title| title.get(language)), file_name(&path));
    let label =
        tr!(language, "Continuar «{title}»: {place} ({name})", "Go on with \"{title}\": {place} ({name})")
            .into();
    Some(Entry { name, label, shelved: BookSource::File(path) })
}

fn file_name(path: &Path) -> Text {
    path.file_name().unwrap_or_default().to_string_lossy().as_ref().into()
}
