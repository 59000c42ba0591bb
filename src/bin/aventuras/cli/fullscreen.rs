//! `--fullscreen`, and what the menu shares with it.

use anyhow::Result;

use super::options::LanguageOption;
use super::play::{PlayCommand, Played};
use crate::engine::{Language, Look, Medium, Page};
use crate::frontends::screen::{self, Exit, Screen};
use crate::frontends::terminal::Terminal;
use crate::frontends::{self, Format, Printer};
use crate::games::usage_error;
use crate::session::{Ending, Policy, Response, Session};
use crate::storage::{Launcher, preferences};

/// Gives the full screen's language, or an error if there can be no full screen.
pub fn language(what: &str, option: LanguageOption) -> Result<Language> {
    if !Terminal::is_screen() {
        return Err(usage_error(format_args!(
            "{what} needs a terminal; in a pipe, play line by line, as with `aventuras play`"
        )));
    }
    Ok(option.chosen()?.unwrap_or_else(preferences::language))
}

/// Gives what a game on the full screen is started with.
pub fn prepare(command: &PlayCommand, language: Language) -> (Launcher, Response) {
    let launcher =
        Launcher { clock: screen::CLOCK, ..command.options().launcher(Policy::Screen, Some(language)) };
    let mut page = Page::new(language, Look::Drawn);
    page.medium = Medium::Terminal { columns: Terminal::size().width.into() };
    (launcher, Response::new(page))
}

pub fn play(command: &PlayCommand) -> Result<Played> {
    let display = &command.options().display;
    if display.json || display.look.plain {
        return Err(usage_error(
            "--fullscreen needs a terminal to draw on, so it takes neither --plain nor --json",
        ));
    }
    let language = language("--fullscreen", display.language)?;
    let (launcher, response) = prepare(command, language);
    let mut session = command.open(launcher, response)?;
    let mut screen = Screen::open(language)?;
    let exit = screen.play(&mut session, None);
    let (ending, exit) = leave(screen, session, exit)?;
    let complaints = display.expect.iter().filter_map(|expected| expected.complaint(&ending)).collect();
    Ok(Played { complaints, wants_menu: exit == Exit::Menu })
}

/// Restores the terminal, and then prints the session's last words, such as where it was saved.
pub fn leave(
    screen: Screen,
    session: Session,
    exit: Result<Exit, frontends::Error>,
) -> Result<(Ending, Exit)> {
    let format = if screen.has_colour { Format::ColouredText } else { Format::Text };
    drop(screen);
    let mut printer = Printer::new(format, frontends::stdout());
    // After a hang-up there is nowhere to print, and the game is stored all the same.
    let _ = printer.print(session.frame()).and_then(|()| printer.flush_last());
    Ok((session.result()?, exit?))
}
