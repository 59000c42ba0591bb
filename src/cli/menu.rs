//! `menu`: every game, the saves and the scores.

use std::path::{Path, PathBuf};

use anyhow::Result;
use clap::ColorChoice;

use super::fullscreen;
use super::games::{self, GAMES, GameKind};
use super::options::{LanguageOption, LookOptions};
use super::play::PlayCommand;
use super::status::Status;
use crate::engine::view::Row;
use crate::engine::{Language, Tone, sanitize, shell_word, tr};
use crate::files::Report;
use crate::frontends::screen::{Exit, Menu, MenuEntry, Picked, Screen};
use crate::games::launch::{Listing, Record};
use crate::games::paranoid;
use crate::storage::{Date, SaveFile, language, saves};

/// A larger save is listed by its file's name alone, since restoring it would keep the player waiting.
const LARGEST_PREVIEW: u64 = 4 << 20;

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    pub language: LanguageOption,
    #[arg(long, value_name = "WHEN", default_value = "auto")]
    #[arg(help = "When to use colour; auto colours a terminal, unless NO_COLOR is set")]
    pub color: ColorChoice,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Section {
    Play,
    Continue,
    Scores,
}

const SECTIONS: [Section; 3] = [Section::Play, Section::Continue, Section::Scores];

/// What an entry starts.
enum Start {
    Game(&'static GameKind, Vec<String>),
    BrickBreaker,
    Save(PathBuf),
}

impl Args {
    pub fn run(&self) -> Result<Status> {
        let language = fullscreen::language("the menu", self.language)?;
        let mut screen =
            Screen::open(language, LookOptions { plain: false, color: self.color }.has_colour())?;
        let (mut section, mut selected, mut notice) = (Section::Play, 0, Vec::new());
        loop {
            let (mut menu, starts) = build(section, screen.language);
            (menu.selected, menu.notice) =
                (selected.min(menu.entries.len().saturating_sub(1)), std::mem::take(&mut notice));
            let picked = screen.choose(&mut menu)?;
            selected = menu.selected;
            let command = match picked {
                Picked::Quit => return Ok(Status::Success),
                Picked::Section(position) => {
                    (section, selected) = (SECTIONS[position], 0);
                    continue;
                }
                Picked::Language => {
                    screen.language = screen.language.other();
                    notice =
                        language::remember(screen.language).err().as_ref().map(complaint).unwrap_or_default();
                    continue;
                }
                Picked::Delete(position) => {
                    if let Start::Save(path) = &starts[position] {
                        notice = saves::delete(path).err().as_ref().map(complaint).unwrap_or_default();
                    }
                    continue;
                }
                Picked::Entry(position) => match &starts[position] {
                    Start::Game(game, arguments) => PlayCommand::parse(game.command, arguments)?,
                    Start::Save(path) => PlayCommand::resume(path.clone()),
                    Start::BrickBreaker => {
                        match paranoid::play_on(&mut screen.surface, screen.language, screen.has_colour)? {
                            paranoid::Exit::Quit => continue,
                            paranoid::Exit::Signal(signal) => return Ok(Status::Signal(signal.0)),
                        }
                    }
                },
            };
            let mut session = match fullscreen::open(&command, screen.language) {
                Ok(session) => session,
                Err(error) => {
                    notice = match error.downcast::<Report>() {
                        Ok(report) => complaint(&report),
                        Err(other) => vec![Row::new(Tone::Bad, &sanitize(&other.to_string()), "")],
                    };
                    continue;
                }
            };
            let exit = screen.play(&mut session);
            if !matches!(exit, Ok(Exit::Back | Exit::Menu)) || session.has_failed() {
                return fullscreen::leave(screen, session, exit).map(|_| Status::Success);
            }
            if session.frame().response.has_saved {
                let saved = screen.language.pick(
                    "Partida guardada. Intro la continúa; ← lleva a los demás juegos.",
                    "Game saved. Enter goes on with it; ← leads to the other games.",
                );
                (section, selected, notice) = (Section::Continue, 0, vec![Row::new(Tone::Good, saved, "")]);
            }
        }
    }
}

fn complaint(report: &Report) -> Vec<Row> {
    report.headlines().map(|line| Row::new(Tone::Bad, &line, "")).collect()
}

fn build(section: Section, language: Language) -> (Menu, Vec<Start>) {
    let saves = saves::latest_first().unwrap_or_default();
    let word = |spanish: &str, english: &str| language.pick(spanish, english).to_owned();
    let count = if saves.is_empty() { String::new() } else { format!(" ({})", saves.len()) };
    let titles =
        vec![word("Jugar", "Play"), word("Continuar", "Continue") + &count, word("Puntuaciones", "Scores")];
    let (entries, action, when_empty): (Vec<_>, _, _) = match section {
        Section::Play => (
            listings(language)
                .into_iter()
                .map(|(listing, start)| (offer(&listing, &start, language), start))
                .collect(),
            word("jugar", "play"),
            String::new(),
        ),
        Section::Continue => (
            saves.into_iter().map(|path| (saved_game(&path, language), Start::Save(path))).collect(),
            word("continuar", "continue"),
            word(
                "No hay partidas guardadas. Una partida se guarda sola mientras juegas.",
                "There are no saves. A game saves itself as you play.",
            ),
        ),
        Section::Scores => (
            listings(language)
                .into_iter()
                .filter_map(|(listing, start)| Some((record(&listing, &start, language)?, start)))
                .collect(),
            word("jugar", "play"),
            word(
                "Termina una partida, y su puntuación aparecerá aquí.",
                "Finish a game, and its score will be here.",
            ),
        ),
    };
    let (entries, starts) = entries.into_iter().unzip();
    let menu = Menu {
        titles,
        section: section as usize,
        entries,
        selected: 0,
        when_empty,
        action,
        can_delete: section == Section::Continue,
        notice: Vec::new(),
    };
    (menu, starts)
}

fn listings(language: Language) -> Vec<(Listing, Start)> {
    let of_game = |game: &'static GameKind| {
        (game.listings)(language).into_iter().map(move |listing| {
            let start = Start::Game(game, listing.arguments.clone());
            (listing, start)
        })
    };
    let mut listings: Vec<_> =
        GAMES.iter().flat_map(of_game).chain([(paranoid::listing(language), Start::BrickBreaker)]).collect();
    listings.sort_by_key(|(listing, _)| listing.is_local);
    listings
}

fn offer(Listing { title, pitch, is_local, .. }: &Listing, start: &Start, language: Language) -> MenuEntry {
    let words = match start {
        Start::Game(game, arguments) => arguments
            .iter()
            .fold(game.command.to_owned(), |words, word| format!("{words} {}", shell_word(word.as_ref()))),
        Start::BrickBreaker | Start::Save(_) => "paranoid".to_owned(),
    };
    let pitch = if pitch.is_empty() && *is_local {
        language.pick("De esta carpeta.", "From this folder.")
    } else {
        pitch
    };
    let command = tr!(language, "Sin el menú: aventuras {words}", "Without the menu: aventuras {words}");
    MenuEntry {
        row: Row::new(Tone::Normal, title, pitch),
        description: vec![
            Row::new(Tone::Title, title, ""),
            Row::new(Tone::Normal, pitch, ""),
            Row::new(Tone::Aside, &command, ""),
        ],
    }
}

fn record(listing: &Listing, start: &Start, language: Language) -> Option<MenuEntry> {
    let Record { summary, rows } = match start {
        Start::Game(game, _) => (game.record)(listing, language),
        Start::BrickBreaker | Start::Save(_) => paranoid::record(language),
    }?;
    Some(MenuEntry { row: Row::new(Tone::Normal, &listing.title, summary), description: rows })
}

fn saved_game(path: &Path, language: Language) -> MenuEntry {
    let metadata = path.metadata().ok();
    let date =
        metadata.as_ref().and_then(|found| found.modified().ok()).map(Date::with_time).unwrap_or_default();
    let file =
        metadata.filter(|found| found.len() <= LARGEST_PREVIEW).and_then(|_| SaveFile::read(path).ok());
    let view = file.and_then(|file| (games::named(file.game())?.preview)(&file, language).ok());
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
    MenuEntry {
        row: Row::new(Tone::Normal, &title, joined(vec![date, hero, place])),
        description: description.map(|(tone, text)| Row::new(tone, &text, "")).into(),
    }
}
