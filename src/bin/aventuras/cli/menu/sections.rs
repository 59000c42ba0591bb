//! What each section of the menu lists.

use std::path::PathBuf;

use anyhow::Result;

use super::saved;
use crate::cli::games::{GAMES, GameKind};
use crate::cli::play::PlayCommand;
use crate::engine::view::Row;
use crate::engine::{Date, Language, Tone, shell_word, tr};
use crate::frontends::screen::{Calendar, Menu, MenuEntry};
use crate::games::adventure::campaign::{self, GameResult, Medal, Streak, results};
use crate::games::adventure::launch::Args as AdventureArgs;
use crate::games::adventure::load::generated::Dated;
use crate::games::launch::{Group, Listing, Record};
use crate::games::paranoid;
use crate::storage::saves;
use crate::system;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Section {
    Play(Group),
    Continue,
    Scores,
}

/// What an entry starts.
#[derive(Clone)]
pub enum Start {
    Game(&'static GameKind, Vec<String>),
    BrickBreaker(Vec<String>),
    Save(PathBuf),
    /// It starts nothing yet, but lets a day be chosen.
    Calendar,
}

/// All that the menu offers, as the disk and the clock had it.
pub struct Catalogue {
    language: Language,
    pub today: Date,
    listings: Vec<(Listing, Start)>,
    saves: Vec<PathBuf>,
    results: Vec<GameResult>,
}

/// A menu, with the meaning of each of its titles and entries.
pub struct Contents {
    pub menu: Menu,
    pub sections: Vec<Section>,
    pub starts: Vec<Start>,
}

impl Start {
    /// Gives what follows `aventuras` in the command that starts it.
    pub fn words(&self) -> String {
        match self {
            Self::Game(game, arguments) => arguments.iter().fold(game.command.to_owned(), |words, word| {
                format!("{words} {}", shell_word(word.as_ref()))
            }),
            Self::BrickBreaker(arguments) => [&["paranoid".to_owned()], &arguments[..]].concat().join(" "),
            Self::Save(path) => format!("resume {}", shell_word(path)),
            Self::Calendar => "menu".to_owned(),
        }
    }

    pub fn command(&self) -> Result<PlayCommand> {
        match self {
            Self::Game(game, arguments) => Ok(PlayCommand::parse(game.command, arguments)?),
            Self::Save(path) => Ok(PlayCommand::resume(path.clone())),
            Self::BrickBreaker(_) | Self::Calendar => {
                anyhow::bail!("`aventuras {}` plays no game of turns", self.words())
            }
        }
    }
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

impl Catalogue {
    pub fn read(language: Language) -> Self {
        let (today, saves) = (system::today(), saves::latest_first().unwrap_or_default());
        Self { language, today, listings: listings(language), saves, results: results::all() }
    }

    /// `day` is the one that is selected in the calendar.
    pub fn contents(&self, section: Section, day: Option<Date>) -> Contents {
        let (language, Self { listings, saves, .. }) = (self.language, self);
        let mut sections: Vec<_> = listings.iter().map(|(listing, _)| Section::Play(listing.group)).collect();
        sections.dedup();
        sections.extend([Section::Continue, Section::Scores]);
        // The folder's last world may have gone since its section was chosen.
        let position = sections.iter().position(|&other| other == section).unwrap_or(0);
        let section = sections[position];

        let campaign = listings.iter().filter(|(listing, _)| listing.group == Group::Campaign);
        let has_medal: Vec<_> = campaign.map(|(listing, _)| listing.medal.is_some()).collect();
        let (medals, total) = (has_medal.iter().filter(|&&has| has).count(), has_medal.len());
        let mut selected =
            has_medal.iter().position(|has| !has).filter(|_| section == Section::Play(Group::Campaign));

        let (mut entries, mut starts): (Vec<_>, Vec<_>) = match section {
            Section::Play(group) => (listings.iter())
                .filter(|(listing, _)| listing.group == group)
                .map(|(listing, start)| (offer(listing, start, language), start.clone()))
                .unzip(),
            Section::Continue => {
                saves.iter().map(|path| (saved::entry(path, language), Start::Save(path.clone()))).unzip()
            }
            Section::Scores => (listings.iter())
                .filter_map(|(listing, start)| Some((record(listing, start, language)?, start.clone())))
                .unzip(),
        };
        let calendar = (section == Section::Play(Group::Today)).then(|| {
            let is_dated =
                |start: &&Start| matches!(start, Start::Game(_, arguments) if Dated::named(&arguments[0]).is_some());
            let position = starts.iter().take_while(is_dated).count();
            let (entry, start) = self.past_days(day);
            entries.insert(position, entry);
            starts.insert(position, start);
            entries[..=position].iter_mut().for_each(|entry| entry.has_calendar = true);
            selected = day.map(|_| position);
            let wins = campaign::calendar(&self.results).into_iter();
            Calendar {
                today: self.today,
                marks: wins.map(|(day, win)| (day, win.medal().mark())).collect(),
                selected: day,
            }
        });
        let streak = Streak::of(&self.results, self.today).headline(language);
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
            selected: selected.unwrap_or(0),
            when_empty: section.when_empty(language).into(),
            action: if is_saves {
                tr!(language, "continuar", "continue")
            } else {
                tr!(language, "jugar", "play")
            }
            .into(),
            can_delete: is_saves,
            notice: Vec::new(),
            calendar,
            is_question: false,
        };
        Contents { menu, sections, starts }
    }

    /// Gives the entry that opens the calendar, which then stands for the selected day.
    fn past_days(&self, day: Option<Date>) -> (MenuEntry, Start) {
        let language = self.language;
        let (title, note) = language.pick(
            ("Días pasados", "Juega la torre de cualquier día."),
            ("Past days", "Play the tower of any day."),
        );
        let row = Row::new(Tone::Normal, title, note);
        let Some(day) = day else {
            let legend = [Medal::Gold, Medal::Silver, Medal::Bronze]
                .map(|medal| format!("{} {}", medal.mark(), medal.name(language)));
            let description =
                [(Tone::Title, title), (Tone::Normal, note), (Tone::Treasure, &legend.join("  "))];
            return (
                MenuEntry::new(row, description.map(|(tone, text)| Row::new(tone, text, "")).into()),
                Start::Calendar,
            );
        };
        let mut listing = campaign::daily_listing(&self.results, day, language);
        listing.pitch = listing
            .medal
            .clone()
            .unwrap_or_else(|| language.pick("Aún sin medalla.", "No medal yet.").into());
        let start = Start::Game(&const { GameKind::of::<AdventureArgs>() }, listing.arguments.clone());
        (MenuEntry { row, note_tone: Tone::Aside, ..offer(&listing, &start, language) }, start)
    }
}

pub fn listings(language: Language) -> Vec<(Listing, Start)> {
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
    let words = start.words();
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
        has_calendar: false,
    }
}

fn record(listing: &Listing, start: &Start, language: Language) -> Option<MenuEntry> {
    let Record { summary, rows } = match start {
        Start::Game(game, _) => (game.record)(listing, language),
        // Every set of levels has the same best five.
        Start::BrickBreaker(arguments) if arguments.is_empty() => paranoid::record(language),
        Start::BrickBreaker(_) | Start::Save(_) | Start::Calendar => None,
    }?;
    Some(MenuEntry::new(Row::new(Tone::Normal, &listing.title, summary), rows))
}
