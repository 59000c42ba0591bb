use super::any_game::{AnyGame, Start};
use super::policy::Policy;
use super::response::Response;
use super::running::Running;
use crate::engine::recording::COMMENT;
use crate::engine::save::WorldLabel;
use crate::engine::{Dice, History, Language, Look, Page, Wording, sanitize};
use crate::files::TextFile;

/// Plays a script as a pipe would, and gives the game where it ended or was quit.
pub fn play_script<G: Wording>(game: G, dice: Dice, script: &str) -> Option<G> {
    let mut running =
        Running::new(History::new(game, dice), Start::New, Policy::Replay, WorldLabel::default());
    let mut response = Response::new(Page::new(Language::Es, Look::Plain));
    let script = TextFile::new("", script.to_owned());
    let mut answers = script.lines().filter(|line| !line.text.starts_with(COMMENT));
    while running.outcome().is_none() {
        running.submit(&sanitize(answers.next()?.text), &mut response).ok()?;
        response.clear();
    }
    Some(running.game().clone())
}
