//! `menu`: every game, the saves and the scores.

mod sections;

use anyhow::Result;

use self::sections::{Contents, Section, Start};
use super::fullscreen;
use super::options::LanguageOption;
use super::play::PlayCommand;
use super::status::Status;
use crate::engine::view::Row;
use crate::engine::{Tone, sanitize};
use crate::files::Report;
use crate::frontends::colour;
use crate::frontends::screen::{Exit, Picked, Screen};
use crate::games::adventure::campaign::results;
use crate::games::launch::Group;
use crate::games::paranoid;
use crate::storage::{language, saves};

pub fn run(language: LanguageOption) -> Result<Status> {
    let mut screen = Screen::open(fullscreen::language("the menu", language)?, colour::is_wanted())?;
    let (mut section, mut selected, mut notice) = (Section::Play(Group::Campaign), None, Vec::new());
    loop {
        let Contents { mut menu, sections, starts } = Contents::of(section, screen.language);
        menu.selected = selected.unwrap_or(menu.selected).min(menu.entries.len().saturating_sub(1));
        menu.notice = std::mem::take(&mut notice);
        let picked = screen.choose(&mut menu)?;
        selected = Some(menu.selected);
        let command = match picked {
            Picked::Quit => return Ok(Status::Success),
            Picked::Section(position) => {
                (section, selected) = (sections[position], None);
                if section == Section::Scores {
                    notice = complaint(results::damage());
                }
                continue;
            }
            Picked::Language => {
                screen.language = screen.language.other();
                notice = complaint(language::remember(screen.language).err());
                continue;
            }
            Picked::Delete(position) => {
                if let Start::Save(path) = &starts[position] {
                    notice = complaint(saves::delete(path).err());
                }
                continue;
            }
            Picked::Entry(position) => match &starts[position] {
                Start::Game(game, arguments) => PlayCommand::parse(game.command, arguments)?,
                Start::Save(path) => PlayCommand::resume(path.clone()),
                Start::BrickBreaker(arguments) => {
                    match paranoid::play_on(
                        &mut screen.surface,
                        arguments,
                        screen.language,
                        screen.has_colour,
                    )? {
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
                    Ok(report) => complaint(Some(report)),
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
            (section, selected, notice) = (Section::Continue, None, vec![Row::new(Tone::Good, saved, "")]);
        }
    }
}

fn complaint(report: Option<Report>) -> Vec<Row> {
    report.unwrap_or_default().headlines().map(|line| Row::new(Tone::Bad, &line, "")).collect()
}
