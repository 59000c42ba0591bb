//! What each section of the menu lists.

use std::path::{Path, PathBuf};

use crate::cli::games::{self, GAMES, GameKind};
use crate::engine::view::Row;
use crate::engine::{Language, Tone, sanitize, shell_word, tr};
use crate::frontends::screen::{Menu, MenuEntry};
use crate::games::adventure::campaign::{Streak, results};
use crate::games::launch::{Group, Listing, Record};
use crate::games::paranoid;
use crate::storage::saves;
use crate::system;

/// A larger save is listed by its file's name alone, since restoring it would keep the player waiting.
const LARGEST_PREVIEW: u64 = 4 << 20;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Section {
    Play(Group),
    Continue,
    Scores,
}

/// What an entry starts.
pub enum Start {
    Game(&'static GameKind, Vec<String>),
    BrickBreaker(Vec<String>),
    Save(PathBuf),
}

/// A menu, with the meaning of each of its titles and entries.
pub struct Contents {
    pub menu: Menu,
    pub sections: Vec<Section>,
    pub starts: Vec<Start>,
}

impl Section {
    fn title(self, saves: usize, language: Language) -> String {
        match self {
            Self::Play(Group::Campaign) => tr!(language, "Campaña", "Campaign"),
            Self::Play(Group::Today) => tr!(language, "Hoy", "Today"),
            Self::Play(Group::Stories) => tr!(language, "Historias", "Stories"),
            Self::Play(Group::Classics) => tr!(language, "Clásicos", "Classics"),
            Self::Play(Group::Local) => tr!(language, "Carpeta", "Folder"),
            Self::Continue if saves == 0 => tr!(language, "Continuar", "Continue"),
            Self::Continue => tr!(language, "Continuar ({saves})", "Continue ({saves})"),
            Self::Scores => tr!(language, "Puntuaciones", "Scores"),
        }
        .into()
    }

    fn when_empty(self, language: Language) -> &'static str {
        match self {
            Self::Play(_) => "",
            Self::Continue => language.pick(
                "No hay partidas guardadas. Una partida se guarda sola mientras juegas.",
                "There are no saves. A game saves itself as you play.",
            ),
            Self::Scores => language.pick(
                "Termina una partida, y su puntuación aparecerá aquí.",
                "Finish a game, and its score will be here.",
            ),
        }
    }
}

impl Contents {
    pub fn of(section: Section, language: Language) -> Self {
        let (listings, saves) = (listings(language), saves::latest_first().unwrap_or_default());
        let mut sections: Vec<_> = listings.iter().map(|(listing, _)| Section::Play(listing.group)).collect();
        sections.dedup();
        sections.extend([Section::Continue, Section::Scores]);
        // The folder's last world may have gone since its section was chosen.
        let position = sections.iter().position(|&other| other == section).unwrap_or(0);
        let section = sections[position];

        let campaign = listings.iter().filter(|(listing, _)| listing.group == Group::Campaign);
        let has_medal: Vec<_> = campaign.map(|(listing, _)| listing.medal.is_some()).collect();
        let (medals, total) = (has_medal.iter().filter(|&&has| has).count(), has_medal.len());
        let next_to_win =
            has_medal.iter().position(|has| !has).filter(|_| section == Section::Play(Group::Campaign));

        let (entries, starts) = match section {
            Section::Play(group) => (listings.into_iter())
                .filter(|(listing, _)| listing.group == group)
                .map(|(listing, start)| (offer(&listing, &start, language), start))
                .unzip(),
            Section::Continue => {
                saves.iter().map(|path| (saved_game(path, language), Start::Save(path.clone()))).unzip()
            }
            Section::Scores => (listings.into_iter())
                .filter_map(|(listing, start)| Some((record(&listing, &start, language)?, start)))
                .unzip(),
        };
        let streak = Streak::of(&results::all(), system::today()).headline(language);
        let is_saves = section == Section::Continue;
        let menu = Menu {
            headline: tr!(
                language,
                "Medallas: {medals} de {total} · {streak}",
                "Medals: {medals} of {total} · {streak}"
            )
            .into(),
            saves_section: sections.iter().position(|&other| other == Section::Continue && !saves.is_empty()),
            titles: sections.iter().map(|section| section.title(saves.len(), language)).collect(),
            section: position,
            entries,
            selected: next_to_win.unwrap_or(0),
            when_empty: section.when_empty(language).into(),
            action: if is_saves {
                tr!(language, "continuar", "continue")
            } else {
                tr!(language, "jugar", "play")
            }
            .into(),
            can_delete: is_saves,
            notice: Vec::new(),
        };
        Self { menu, sections, starts }
    }
}

fn listings(language: Language) -> Vec<(Listing, Start)> {
    let of_game = |game: &'static GameKind| {
        (game.listings)(language).into_iter().map(move |listing| {
            let start = Start::Game(game, listing.arguments.clone());
            (listing, start)
        })
    };
    let mut listings: Vec<_> = GAMES
        .iter()
        .flat_map(of_game)
        .chain(paranoid::listings(language).map(|listing| {
            let start = Start::BrickBreaker(listing.arguments.clone());
            (listing, start)
        }))
        .collect();
    listings.sort_by_key(|(listing, _)| listing.group);
    listings
}

fn offer(
    Listing { title, pitch, group, medal, remarks, .. }: &Listing,
    start: &Start,
    language: Language,
) -> MenuEntry {
    let words = match start {
        Start::Game(game, arguments) => arguments
            .iter()
            .fold(game.command.to_owned(), |words, word| format!("{words} {}", shell_word(word.as_ref()))),
        Start::BrickBreaker(arguments) => [&["paranoid".to_owned()], &arguments[..]].concat().join(" "),
        Start::Save(_) => "resume".to_owned(),
    };
    let pitch = if pitch.is_empty() && *group == Group::Local {
        language.pick("De esta carpeta.", "From this folder.")
    } else {
        pitch
    };
    let command = tr!(language, "Sin el menú: aventuras {words}", "Without the menu: aventuras {words}");
    MenuEntry {
        row: Row::new(Tone::Normal, title, medal.as_deref().unwrap_or(pitch)),
        note_tone: if medal.is_some() { Tone::Treasure } else { Tone::Aside },
        description: [Row::new(Tone::Title, title, ""), Row::new(Tone::Normal, pitch, "")]
            .into_iter()
            .chain(remarks.iter().map(|remark| Row::new(Tone::Treasure, remark, "")))
            .chain([Row::new(Tone::Aside, &command, "")])
            .collect(),
    }
}

fn record(listing: &Listing, start: &Start, language: Language) -> Option<MenuEntry> {
    let Record { summary, rows } = match start {
        Start::Game(game, _) => (game.record)(listing, language),
        // Every set of levels has the same best five.
        Start::BrickBreaker(arguments) if arguments.is_empty() => paranoid::record(language),
        Start::BrickBreaker(_) | Start::Save(_) => None,
    }?;
    Some(MenuEntry {
        row: Row::new(Tone::Normal, &listing.title, summary),
        note_tone: Tone::Aside,
        description: rows,
    })
}

fn saved_game(path: &Path, language: Language) -> MenuEntry {
    let metadata = path.metadata().ok();
    let date = metadata
        .as_ref()
        .and_then(|found| found.modified().ok())
        .map(system::date_and_time)
        .unwrap_or_default();
    let file = metadata.filter(|found| found.len() <= LARGEST_PREVIEW).and_then(|_| saves::read(path).ok());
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
        note_tone: Tone::Aside,
        description: description.map(|(tone, text)| Row::new(tone, &text, "")).into(),
    }
}
