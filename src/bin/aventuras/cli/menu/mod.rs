//! `menu`: every game, the saves and the scores.

mod saved;
mod sections;

use anyhow::Result;

use self::sections::{Contents, Section, Start};
use super::fullscreen;
use super::options::LanguageOption;
use super::play::PlayCommand;
use super::status::{Status, headlines, print};
use crate::engine::view::Row;
use crate::engine::{Tone, table};
use crate::frontends;
use crate::frontends::screen::{Exit, Menu, Picked, Screen};
use crate::games::adventure::campaign::results;
use crate::games::launch::Group;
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

/// Prints all that the menu offers, as a table of commands.
pub fn list(Args { language }: &Args) -> Result<Status> {
    let listings = sections::listings(language.chosen()?.unwrap_or_else(preferences::language)).into_iter();
    print(table(
        listings.map(|(command, listing)| vec![sections::command_line(command, &listing), listing.title]),
        |_| false,
    ))
}

pub fn run(language: LanguageOption) -> Result<Status> {
    let mut screen = Screen::open(fullscreen::language("the menu", language)?)?;
    let (mut section, mut selected, mut day, mut notice) =
        (Section::Play(Group::Campaign), None, None, Vec::new());
    loop {
        let today = system::today();
        let Contents { mut menu, sections, mut starts } = Contents::of(section, today, screen.language);
        menu.selected = selected.unwrap_or(menu.selected).min(menu.entries.len().saturating_sub(1));
        menu.notice = std::mem::take(&mut notice);
        menu.calendar.iter_mut().for_each(|calendar| calendar.selected = day.take());
        let picked = screen.choose(&mut menu, || system::today() != today)?;
        selected = Some(menu.selected);
        let start = match picked {
            Picked::Quit => return Ok(Status::Success),
            Picked::Entry(position) => starts.swap_remove(position),
            Picked::Day(picked) => {
                Start::Command("play", vec!["diaria".into(), format!("--date={}", day.insert(picked))])
            }
            Picked::Section(position) => {
                (section, selected) = (sections[position], None);
                notice = complaint((section == Section::Scores).then(results::damage).flatten());
                continue;
            }
            Picked::Language => {
                screen.language = screen.language.other();
                notice = complaint(preferences::remember_language(screen.language).err());
                continue;
            }
            Picked::Delete(position) if let Start::Save(path) = &starts[position] => {
                notice = complaint(saves::delete(path).err());
                continue;
            }
            Picked::Delete(_) | Picked::Nothing => continue,
        };
        if let Start::Command(paranoid::COMMAND, arguments) = &start {
            match paranoid::play_on(&mut screen.surface, arguments, screen.language, screen.has_colour)? {
                paranoid::Exit::Quit => continue,
                paranoid::Exit::Signal(signal) => return Ok(Status::Signal(signal.0)),
            }
        }
        let mut session = match open(&mut screen, menu, &start) {
            Ok(Some(session)) => session,
            Err(error) if error.is::<frontends::Error>() => return Err(error),
            unopened => {
                notice = complaint(unopened.err());
                continue;
            }
        };
        let exit = screen.play(&mut session, None);
        if !matches!(exit, Ok(Exit::Back | Exit::Menu)) || session.has_failed() {
            return fullscreen::leave(screen, session, exit).map(|_| Status::Success);
        }
        if session.frame().response.has_saved {
            let saved = screen.language.pick(
                "Partida guardada. Intro la continúa; ← lleva a los demás juegos.",
                "Game saved. Enter goes on with it; ← leads to the other games.",
            );
            (section, selected, day, notice) =
                (Section::Continue, None, None, vec![Row::new(Tone::Good, saved, "")]);
        }
    }
}

/// Opens an entry's game, or its save if the player would rather go on. It gives `None` if they go back.
fn open(screen: &mut Screen, menu: Menu, start: &Start) -> Result<Option<Session>> {
    let command = match start {
        Start::Command(command, arguments) => PlayCommand::parse(command, arguments)?,
        Start::Save(path) => PlayCommand::resume(path.clone()),
    };
    let (launcher, mut response) = fullscreen::prepare(&command, screen.language);
    let mut opening = command.start(launcher, &mut response)?;
    if let (Start::Command(command, _), Opening::Game(game)) = (start, &mut opening)
        && let Some(save) = saved::of_same_world(command, &mut **game, screen.language)
    {
        let mut offer = saved::offer(menu, &save, screen.language);
        match screen.choose(&mut offer, || false)? {
            Picked::Entry(0) => return open(screen, offer, &Start::Save(save)),
            Picked::Entry(_) => {}
            _ => return Ok(None),
        }
    }
    Ok(Some(Session::new(opening, response)))
}

fn complaint(problem: Option<impl Into<anyhow::Error>>) -> Vec<Row> {
    problem
        .into_iter()
        .flat_map(|problem| headlines(&problem.into()))
        .map(|line| Row::new(Tone::Bad, &line, ""))
        .collect()
}
