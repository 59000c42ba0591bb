//! The menu of the line game: the built-in books, the books in this folder, and saved games.

use std::borrow::Cow;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::endings::FoundEndings;
use super::load::{BUILTINS, EXTENSIONS, Format, SIZE_LIMIT};
use super::{Book, BookSource, Gamebook};
use crate::disk::{self, home};
use crate::engine::recording::Argument;
use crate::engine::view::{Ask, Choice, Choices, Intent, Row, View};
use crate::engine::{Expects, Game, Language, Page, Prompt, Text, Tone, names, say, tr};
use crate::files::Report;
use crate::session::{AnyGame, Decision, Lobby, Policy, Question, Response};
use crate::storage::{Launcher, NewGame, SaveFile, saves};

/// Each is restored to be described, so only the latest are listed.
const SAVES_LISTED: usize = 9;

const LEAVE: [&str; 2] = ["salir", "quit"];

struct ListedBook {
    /// It can be typed instead of the number.
    name: Text,
    label: String,
    source: BookSource,
}

pub struct BookMenu {
    launcher: Launcher,
    entries: Vec<ListedBook>,
}

impl BookMenu {
    pub fn new(launcher: Launcher) -> Self {
        Self { launcher, entries: Vec::new() }
    }
}

impl Question for BookMenu {
    fn text(&self, language: Language) -> Cow<'static, str> {
        tr!(language, "Elige una opción: ", "Choose an option: ")
    }

    fn prompt(&self, _: Language) -> Prompt {
        let numbers = (1..=self.entries.len() + 1).map(|number| number.to_string());
        Prompt { id: "book", expects: Expects::Choice(numbers.collect()) }
    }
}

impl Lobby for BookMenu {
    fn open(&mut self, response: &mut Response) -> Result<(), Report> {
        let page = &mut response.page;
        if !self.entries.is_empty() {
            page.end_line();
        }
        self.entries = entries(self.launcher.policy, page.language)?;
        if self.launcher.policy == Policy::Screen {
            return Ok(());
        }
        page.heading(page.language.pick("Librojuegos", "Gamebooks"));
        let labels =
            self.entries.iter().map(|entry| &*entry.label).chain([page.language.pick("Salir", "Quit")]);
        for (number, label) in (1..).zip(labels) {
            page.line(Tone::Normal, format_args!("{number:>3}. {label}"));
        }
        Ok(())
    }

    fn view(&self, language: Language) -> View {
        let choice = |(number, entry): (usize, &ListedBook)| {
            Choice::new(Row::new(Tone::Normal, &entry.label, ""), Intent::answer(number))
        };
        let list = (1..).zip(&self.entries).map(choice).collect();
        View::new(
            language.pick("Librojuegos", "Gamebooks"),
            Ask::Choices(Choices { title: String::new(), list }),
        )
    }

    fn answer(&mut self, answer: &str, response: &mut Response) -> Result<Decision, Report> {
        let count = self.entries.len() + 1;
        if names::is_any(answer, &LEAVE) || names::position(answer, count) == Some(self.entries.len()) {
            return Ok(Decision::Leave);
        }
        let Some(entry) = names::find(answer, self.entries.iter().map(|entry| (entry, &*entry.name))) else {
            say!(
                response.refuse("no_such_option"),
                Refusal,
                "Escribe un número del 1 al {count}.",
                "Type a number from 1 to {count}."
            );
            return Ok(Decision::Stay);
        };
        match open(&entry.source, response) {
            Ok(opened) => {
                response.accept();
                Ok(Decision::Play(opened.play(&mut self.launcher, &mut response.page)?))
            }
            Err(report) => {
                response.warn(report);
                say!(
                    response.refuse("bad_book"),
                    Refusal,
                    "Ese libro no se puede abrir. Elige otro.",
                    "That book won't open. Choose another."
                );
                Ok(Decision::Stay)
            }
        }
    }
}

/// A book or a save that has been read, and found fit to play.
pub enum Opened {
    New(Arc<Book>, Argument),
    Saved(SaveFile),
}

pub fn open(source: &BookSource, response: &mut Response) -> Result<Opened, Report> {
    if let Some(file) = source.as_save().map(saves::read).transpose()?
        && &**file.game() == Gamebook::NAME
    {
        // A bad save is found here, where a menu can still offer another.
        file.restore::<Gamebook>()?;
        return Ok(Opened::Saved(file));
    }
    let argument = match source {
        BookSource::Builtin(book) => book.name.into(),
        BookSource::File(path) => Argument::Path(path.clone()),
    };
    Ok(Opened::New(response.with_warnings(source.load()?), argument))
}

impl Opened {
    pub fn play(self, launcher: &mut Launcher, page: &mut Page) -> Result<Box<dyn AnyGame>, Report> {
        match self {
            Self::Saved(file) => {
                let save = launcher.restore::<Gamebook>(&file, page)?;
                launcher.resume(&file, save, FoundEndings(launcher.policy), page)
            }
            Self::New(book, argument) => {
                page.language = launcher.language.or(book.language).unwrap_or(page.language);
                let (game, dice) = (Gamebook::new(book), launcher.dice());
                launcher.start(
                    NewGame { game, dice, arguments: vec![argument], scoring: None },
                    FoundEndings(launcher.policy),
                    page,
                )
            }
        }
    }
}

fn entries(policy: Policy, language: Language) -> Result<Vec<ListedBook>, Report> {
    let mut entries = Vec::new();
    for builtin in BUILTINS {
        let source = BookSource::Builtin(builtin);
        let title = source.load()?.0.title.get(language).clone();
        let label = tr!(language, "Leer «{title}»", "Read \"{title}\"");
        entries.push(ListedBook { name: builtin.name.into(), label: label.into(), source });
    }
    // A replay must not depend on what lies around it.
    if !policy.uses_files() {
        return Ok(entries);
    }
    let books = books_here();
    entries.extend(books.iter().map(|path| {
        let name = file_name(path);
        let label = tr!(language, "Abrir {name}", "Open {name}").into();
        ListedBook { name, label, source: BookSource::File(path.clone()) }
    }));
    // Without a data folder there is still a book to read.
    let saves = saves::latest_first()
        .unwrap_or_default()
        .into_iter()
        .chain(saves::in_folder(Path::new(".")).into_iter().filter(|path| !books.contains(path)));
    entries.extend(saves.filter_map(|path| saved_game(path, language)).take(SAVES_LISTED));
    Ok(entries)
}

/// Lists the files of the current folder that may be books.
pub fn books_here() -> Vec<PathBuf> {
    let here = |extension| home::files_in(Path::new("."), extension);
    let mut books: Vec<PathBuf> = EXTENSIONS
        .into_iter()
        .flat_map(|(extension, _)| here(extension))
        .filter(|path| may_be_a_book(path))
        .collect();
    books.sort();
    books
}

/// Most TOML files are settings. A book with a mistake is still listed, so that its author learns of it.
fn may_be_a_book(path: &Path) -> bool {
    Format::named_by(path) != Some(Format::Toml)
        || (is_small(path) && disk::read(path).is_ok_and(|file| file.text().contains("locations")))
}

/// Spares the menu from reading a huge file that can't be ours.
fn is_small(path: &Path) -> bool {
    path.metadata().is_ok_and(|found| found.len() <= 2 * SIZE_LIMIT as u64)
}

fn saved_game(path: PathBuf, language: Language) -> Option<ListedBook> {
    let file = is_small(&path).then(|| saves::read(&path).ok())??;
    let game = (&**file.game() == Gamebook::NAME).then(|| file.restore::<Gamebook>().ok())??.state;
    let [title, place] = [&game.book.title, &game.book[game.location].title].map(|title| title.get(language));
    let name = file_name(&path);
    let label =
        tr!(language, "Continuar «{title}»: {place} ({name})", "Go on with \"{title}\": {place} ({name})")
            .into();
    Some(ListedBook { name, label, source: BookSource::File(path) })
}

pub fn file_name(path: &Path) -> Text {
    path.file_name().unwrap_or_default().to_string_lossy().as_ref().into()
}
