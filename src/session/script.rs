use super::any_game::{AnyGame, Start};
use super::policy::Policy;
use super::response::Response;
use super::running::Running;
use crate::engine::recording::COMMENT;
use crate::engine::save::WorldLabel;
use crate::engine::{Clock, Dice, History, Language, Look, Page, Wording, sanitize};
use crate::files::{Report, TextFile};

/// Plays a script as a pipe would, and gives the game where it ended or was quit.
pub fn play_script<G: Wording>(game: G, dice: Dice, script: &str, clock: Clock) -> Option<G> {
    let mut running =
        Running::new(History::new(game, dice), Start::New, Policy::Replay, WorldLabel::default(), clock);
    let mut response = Response::new(Page::new(Language::Es, Look::Plain));
    feed(&mut running, &TextFile::new("", script.to_owned()), &mut response).ok()?;
    running.outcome().map(|_| running.game().clone())
}

/// Gives a game the answers of a script, until either ends. What the game says is dropped.
pub fn feed(game: &mut dyn AnyGame, script: &TextFile, response: &mut Response) -> Result<(), Report> {
    for line in script.lines().filter(|line| !line.text.starts_with(COMMENT)) {
        if game.outcome().is_some() {
            break;
        }
        game.submit(&sanitize(line.text), response)?;
        response.clear();
    }
    Ok(())
}
