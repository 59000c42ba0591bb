//! What each section of the menu lists.

use std::path::PathBuf;

use super::saved;
use crate::cli::games::GAMES;
use crate::engine::view::Row;
use crate::engine::{Date, Language, Tone, shell_word, tr};
use crate::frontends::screen::{Calendar, Menu, MenuEntry};
use crate::games::adventure::campaign::{self, Streak, results};
use crate::games::adventure::load::generated::Dated;
use crate::games::launch::{Group, Listing, Record};
use crate::games::paranoid;
use crate::storage::saves;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Section {
    Play(Group),
    Continue,
    Scores,
}

/// What an entry starts.
pub enum Start {
    /// A game's command, and its arguments.
    Command(&'static str, Vec<String>),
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
    pub fn of(section: Section, today: Date, language: Language) -> Self {
        let (mut listings, saves, results) =
            (listings(language), saves::latest_first().unwrap_or_default(), results::all());
        let mut sections: Vec<_> = listings.iter().map(|(_, listing)| Section::Play(listing.group)).collect();
        sections.dedup();
        sections.extend([Section::Continue, Section::Scores]);
        // The folder's last world may have gone since its section was chosen.
        let position = sections.iter().position(|&other| other == section).unwrap_or(0);
        let section = sections[position];

        let campaign = listings.iter().filter(|(_, listing)| listing.group == Group::Campaign);
        let has_medal: Vec<_> = campaign.map(|(_, listing)| listing.medal.is_some()).collect();
        let (medals, total) = (has_medal.iter().filter(|&&has| has).count(), has_medal.len());
        let next_to_win = has_medal.iter().position(|has| !has).filter(|_| position == 0);
        let streak = Streak::of(&results, today).headline(language);
        let headline = tr!(
            language,
            "Medallas: {medals} de {total} · {streak}",
            "Medals: {medals} of {total} · {streak}"
        );

        listings.retain(|(_, listing)| section == Section::Scores || section == Section::Play(listing.group));
        let calendar = (section == Section::Play(Group::Today)).then(|| {
            listings.insert(Dated::ALL.len(), (listings[0].0, campaign::past_days(today, language)));
            let wins = campaign::calendar(&results).into_iter();
            let medals = wins.map(|(day, win)| (day, (win.medal().mark(), win.summary(language)))).collect();
            Calendar { today, entry: Dated::ALL.len(), medals, selected: None }
        });
        let of_listings = listings.into_iter().filter_map(|(command, listing)| {
            let entry = if section == Section::Scores {
                record(command, &listing, language)?
            } else {
                offer(command, &listing, language)
            };
            Some((entry, Start::Command(command, listing.arguments)))
        });
        let listed_saves = saves.iter().filter(|_| section == Section::Continue);
        let of_saves = listed_saves.map(|path| (saved::entry(path, language), Start::Save(path.clone())));
        let (entries, starts) = of_listings.chain(of_saves).unzip();
        let menu = Menu {
            headline: headline.into(),
            saves_section: sections.iter().position(|&other| other == Section::Continue && !saves.is_empty()),
            titles: sections.iter().map(|section| section.title(saves.len(), language)).collect(),
            section: position,
            entries,
            selected: next_to_win.unwrap_or(0),
            when_empty: section.when_empty(language).into(),
            lists_saves: section == Section::Continue,
            notice: Vec::new(),
            calendar,
            is_question: false,
        };
        Self { menu, sections, starts }
    }
}

/// Gives all that can be started, each with its game's command.
pub fn listings(language: Language) -> Vec<(&'static str, Listing)> {
    let by_game = GAMES.iter().map(|game| (game.command, (game.listings)(language)));
    let by_game = by_game.chain([(paranoid::COMMAND, paranoid::listings(language).into())]);
    let mut listings: Vec<_> =
        by_game.flat_map(|(command, own)| own.into_iter().map(move |listing| (command, listing))).collect();
    listings.sort_by_key(|(_, listing)| listing.group);
    listings
}

pub fn command_line(command: &str, listing: &Listing) -> String {
    let words = listing.arguments.iter().map(|word| shell_word(word.as_ref()));
    words.fold(format!("aventuras {command}"), |line, word| format!("{line} {word}"))
}

fn offer(command: &str, listing: &Listing, language: Language) -> MenuEntry {
    let (Listing { title, pitch, group, medal, remarks, .. }, line) =
        (listing, command_line(command, listing));
    let is_untold = pitch.is_empty() && *group == Group::Local;
    let pitch = if is_untold { language.pick("De esta carpeta.", "From this folder.") } else { pitch };
    MenuEntry {
        row: Row::new(Tone::Normal, title, medal.as_deref().unwrap_or(pitch)),
        note_tone: if medal.is_some() { Tone::Treasure } else { Tone::Aside },
        description: [Row::new(Tone::Title, title, ""), Row::new(Tone::Normal, pitch, "")]
            .into_iter()
            .chain(remarks.iter().map(|remark| Row::new(Tone::Treasure, remark, "")))
            .chain([Row::new(
                Tone::Aside,
                &tr!(language, "Sin el menú: {line}", "Without the menu: {line}"),
                "",
            )])
            .collect(),
    }
}

fn record(command: &str, listing: &Listing, language: Language) -> Option<MenuEntry> {
    let Record { summary, rows } = match GAMES.iter().find(|game| game.command == command) {
        Some(game) => (game.record)(listing, language),
        // Every set of the brick breaker's levels has the same best five.
        None => paranoid::record(language).filter(|_| listing.arguments.is_empty()),
    }?;
    Some(MenuEntry::new(Row::new(Tone::Normal, &listing.title, summary), rows))
}
