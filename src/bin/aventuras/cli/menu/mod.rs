//! `menu`: every game, the saves and the scores.

mod saved;
mod sections;

use anyhow::Result;

use self::sections::{Catalogue, Contents, Section, Start};
use super::fullscreen;
use super::options::LanguageOption;
use super::status::Status;
use crate::engine::view::Row;
use crate::engine::{Date, Language, Tone, sanitize, table};
use crate::files::Report;
use crate::frontends::colour;
use crate::frontends::screen::{Exit, Menu, Picked, Screen};
use crate::games::adventure::campaign::results;
use crate::games::launch::{Group, Listing};
use crate::games::paranoid;
use crate::session::{Opening, Session};
use crate::storage::{preferences, saves};
use crate::system;

#[derive(clap::Args)]
#[command(mut_arg(
    "lang",
    LanguageOption::defaulting_to("$AVENTURAS_LANG, else the last one chosen, else the system's")
))]
pub struct Args {
    #[command(flatten)]
    pub language: LanguageOption,
}

/// Gives all that the menu offers, as a table of commands.
pub fn list(language: Language) -> String {
    let row =
        |(listing, start): (Listing, Start)| vec![format!("aventuras {}", start.words()), listing.title];
    table(sections::listings(language).into_iter().map(row), |_| false)
}

/// Where the player is in the menu.
struct Place {
    section: Section,
    /// Without one, the section suggests an entry.
    entry: Option<usize>,
    /// The day that is selected in the calendar.
    day: Option<Date>,
    notice: Vec<Row>,
}

impl Place {
    fn at(section: Section) -> Self {
        Self { section, entry: None, day: None, notice: Vec::new() }
    }
}

pub fn run(language: LanguageOption) -> Result<Status> {
    let mut screen = Screen::open(fullscreen::language("the menu", language)?, colour::is_wanted())?;
    let mut place = Place::at(Section::Play(Group::Campaign));
    let mut catalogue = None;
    loop {
        let known = catalogue.get_or_insert_with(|| Catalogue::read(screen.language));
        let today = known.today;
        let Contents { mut menu, sections, starts } = known.contents(place.section, place.day);
        let entry = place.entry.filter(|_| place.day.is_none());
        menu.selected = entry.unwrap_or(menu.selected).min(menu.entries.len().saturating_sub(1));
        menu.notice = std::mem::take(&mut place.notice);
        let opened_on = menu.selected;
        let picked = screen.choose(&mut menu, || system::today() != today)?;
        (place.entry, place.day) = (Some(menu.selected), place.day.filter(|_| menu.selected == opened_on));
        // A step in the calendar changes nothing on the disk, and must be quick.
        catalogue = catalogue.filter(|_| matches!(picked, Picked::Day(_)));
        match picked {
            Picked::Quit => return Ok(Status::Success),
            Picked::Nothing => {}
            Picked::Day(day) => place.day = day,
            Picked::Section(position) => {
                place = Place::at(sections[position]);
                place.notice = complaint((place.section == Section::Scores).then(results::damage).flatten());
            }
            Picked::Language => {
                screen.language = screen.language.other();
                place.notice = complaint(preferences::remember_language(screen.language).err());
            }
            Picked::Delete(position) => {
                if let Start::Save(path) = &starts[position] {
                    place.notice = complaint(saves::delete(path).err());
                }
            }
            Picked::Entry(position) => match &starts[position] {
                Start::Calendar => place.day = Some(today.plus_days(-1)),
                Start::BrickBreaker(arguments) => {
                    if let paranoid::Exit::Signal(signal) =
                        paranoid::play_on(&mut screen.surface, arguments, screen.language, screen.has_colour)?
                    {
                        return Ok(Status::Signal(signal.0));
                    }
                }
                start => {
                    let Some(mut session) = open(&mut screen, menu, start, &mut place)? else { continue };
                    let exit = screen.play(&mut session, None);
                    if !matches!(exit, Ok(Exit::Back | Exit::Menu)) || session.has_failed() {
                        return fullscreen::leave(screen, session, exit).map(|_| Status::Success);
                    }
                    if session.frame().response.has_saved {
                        let saved = screen.language.pick(
                            "Partida guardada. Intro la continúa; ← lleva a los demás juegos.",
                            "Game saved. Enter goes on with it; ← leads to the other games.",
                        );
                        place = Place {
                            notice: vec![Row::new(Tone::Good, saved, "")],
                            ..Place::at(Section::Continue)
                        };
                    }
                }
            },
        }
    }
}

/// Opens an entry's game, or its save if the player would rather go on with that. It gives `None` if they go
/// back, or if the game does not load.
fn open(screen: &mut Screen, menu: Menu, start: &Start, place: &mut Place) -> Result<Option<Session>> {
    let language = screen.language;
    let load = |start: &Start| {
        let command = start.command()?;
        let (launcher, mut response) = fullscreen::prepare(&command, language);
        anyhow::Ok((command.start(launcher, &mut response)?, response))
    };
    let mut loaded = load(start);
    if let (Start::Game(kind, _), Ok((Opening::Game(game), _))) = (start, &mut loaded)
        && let Some(save) = saved::of_same_world(kind, &mut **game, language)
    {
        match screen.choose(&mut saved::offer(menu, &save, language), || false)? {
            Picked::Entry(0) => loaded = load(&Start::Save(save)),
            Picked::Entry(_) => {}
            _ => return Ok(None),
        }
    }
    match loaded.map_err(anyhow::Error::downcast::<Report>) {
        Ok((opening, response)) => return Ok(Some(Session::new(opening, response))),
        Err(Ok(report)) => place.notice = complaint(Some(report)),
        Err(Err(other)) => place.notice = vec![Row::new(Tone::Bad, &sanitize(&other.to_string()), "")],
    }
    Ok(None)
}

fn complaint(report: Option<Report>) -> Vec<Row> {
    report.unwrap_or_default().headlines().map(|line| Row::new(Tone::Bad, &line, "")).collect()
}
