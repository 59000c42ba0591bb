//! A line in, a frame out. A session never reads, prints or waits: a front end does that round it.

mod any_game;
mod frame;
mod host;
mod lobby;
mod policy;
mod progress;
mod response;
mod running;
mod save_file;
mod screen;
mod script;
mod slash;
mod suggestion;

pub use any_game::{AnyGame, Start};
pub use frame::{Ending, Frame, Next, Question};
pub use host::{Host, Recorder, Saver};
pub use lobby::{Decision, Lobby};
pub use policy::Policy;
pub use response::{Response, Verdict};
pub use running::Running;
pub use save_file::SaveFile;
pub use script::{feed, play_script};

use self::slash::Slash;
use crate::engine::{Medium, Outcome, Page, Tone, sanitize, say, trim};
use crate::files::Report;

/// One game, or a lobby and the games that are started from it.
pub struct Session {
    response: Response,
    state: State,
    /// The lobby that the game under way returns to.
    lobby: Option<Box<dyn Lobby>>,
    /// How the last game ended. A session is judged by it.
    last_game: Option<Ending>,
    failure: Option<Report>,
}

/// What a session starts with.
pub enum Opening {
    Game(Box<dyn AnyGame>),
    Lobby(Box<dyn Lobby>),
}

enum State {
    Playing(Box<dyn AnyGame>),
    InLobby(Box<dyn Lobby>),
    Ended(Ending),
    Stopped,
}

impl Session {
    /// The first frame holds whatever the response already does.
    pub fn new(opening: Opening, response: Response) -> Self {
        let mut session =
            Self { response, state: State::Stopped, lobby: None, last_game: None, failure: None };
        match opening {
            Opening::Game(game) => session.play(game),
            Opening::Lobby(lobby) => session.open(lobby),
        }
        session
    }

    pub fn frame(&self) -> Frame<'_> {
        let next = match &self.state {
            State::Playing(game) => Next::Question(&**game),
            State::InLobby(lobby) => Next::Question(&**lobby),
            State::Ended(ending) => Next::Ending(ending),
            State::Stopped => Next::Nothing,
        };
        Frame { response: &self.response, next }
    }

    pub fn submit(&mut self, line: &str) -> Frame<'_> {
        self.response.clear();
        match &mut self.state {
            State::Playing(game) => match game.submit(&sanitize(line), &mut self.response) {
                Ok(()) if is_settled(&**game) => drop(self.finish()),
                Ok(()) => {}
                Err(report) => self.fail(report),
            },
            State::InLobby(lobby) => match ask(&mut **lobby, line, &mut self.response) {
                Ok(Decision::Stay) => {}
                Ok(Decision::Play(game)) => self.play(game),
                Ok(Decision::Leave) => self.leave_lobby(Ending::quit()),
                Err(report) => self.fail(report),
            },
            State::Ended(_) | State::Stopped => {}
        }
        self.frame()
    }

    /// A front end at a terminal calls this before it waits, so that a kill loses nothing. The first time
    /// that it fails, it gives the words that tell the player.
    pub fn autosave(&mut self) -> Option<Page> {
        let State::Playing(game) = &mut self.state else { return None };
        let failure = game.autosave(self.response.page.language)?;
        let mut page = Page::new(self.response.page.language, self.response.page.look);
        say!(&mut page, Refusal, "La partida no se está guardando:", "The game is not being saved:");
        failure.headlines().for_each(|line| page.line(Tone::Refusal, line));
        self.response.page.append(&page);
        Some(page)
    }

    /// Tells the session where its next frames will be read, as after a window is resized.
    pub fn set_medium(&mut self, medium: Medium) {
        self.response.page.medium = medium;
    }

    /// Goes on from an ending to the lobby, and gives `None` if nothing follows.
    pub fn proceed(&mut self) -> Option<Frame<'_>> {
        let goes_on = matches!(&self.state, State::Ended(ending) if ending.outcome != Outcome::Quit);
        let lobby = self.lobby.take().filter(|_| goes_on && self.failure.is_none())?;
        self.response.clear();
        self.open(lobby);
        Some(self.frame())
    }

    /// Tells whether the input may end now, as it may in a lobby after a game, without being cut short.
    pub fn may_end(&self) -> bool {
        matches!(self.state, State::InLobby(_)) && self.last_game.is_some()
    }

    /// Ends a session that `may_end`. Its last word is that of its last game.
    pub fn end(&mut self) -> Frame<'_> {
        self.response.clear();
        self.leave_lobby(self.last_game.clone().unwrap_or_else(Ending::quit));
        self.frame()
    }

    /// Stops the session, because its input has failed or a signal has come.
    pub fn interrupt(&mut self) -> Frame<'_> {
        self.response.clear();
        self.stop();
        self.frame()
    }

    /// Gives the ending of the last game, or what could not be stored.
    pub fn result(self) -> Result<Ending, Report> {
        let ending =
            Ending { wants_menu: self.response.wants_menu, ..self.last_game.unwrap_or_else(Ending::quit) };
        self.failure.map_or(Ok(ending), Err)
    }

    fn open(&mut self, mut lobby: Box<dyn Lobby>) {
        let opened = lobby.open(&mut self.response);
        self.state = State::InLobby(lobby);
        opened.unwrap_or_else(|report| self.fail(report));
    }

    fn play(&mut self, mut game: Box<dyn AnyGame>) {
        game.begin(&mut self.response);
        let is_over = is_settled(&*game);
        if let State::InLobby(lobby) = std::mem::replace(&mut self.state, State::Playing(game)) {
            self.lobby = Some(lobby);
        }
        if is_over {
            self.finish();
        }
    }

    /// Ends the game under way, and gives it.
    fn finish(&mut self) -> Option<Box<dyn AnyGame>> {
        // The state changes first, so that no panic can make a game finish twice.
        let State::Playing(mut game) = std::mem::replace(&mut self.state, State::Stopped) else {
            return None;
        };
        let (ending, stored) = game.finish(&mut self.response);
        self.failure = self.failure.take().or(stored.err());
        self.last_game = Some(ending.clone());
        self.state = State::Ended(ending);
        Some(game)
    }

    fn leave_lobby(&mut self, ending: Ending) {
        say!(&mut self.response.page, "¡Hasta pronto!", "See you soon!");
        self.state = State::Ended(ending);
    }

    fn fail(&mut self, report: Report) {
        self.failure = Some(report);
        self.stop();
    }

    fn stop(&mut self) {
        match &self.state {
            // Whatever stops a person's game, a hang-up too, must not lose it.
            State::Playing(game) if game.policy().keeps_progress() => return drop(self.finish()),
            State::Playing(game) => game.note_seed(&mut self.response),
            _ => {}
        }
        self.state = State::Stopped;
    }
}

/// On the full screen, an ending is settled only when the player leaves it.
fn is_settled(game: &dyn AnyGame) -> bool {
    game.outcome().is_some_and(|outcome| outcome == Outcome::Quit || game.policy() != Policy::Screen)
}

fn ask(lobby: &mut dyn Lobby, line: &str, response: &mut Response) -> Result<Decision, Report> {
    if lobby.is_secret() {
        return lobby.answer(line, response);
    }
    let line = sanitize(line);
    match Slash::parse(&line, &[]) {
        None => return lobby.answer(trim(&line), response),
        Some(Slash::Quit) => return Ok(Decision::Leave),
        Some(Slash::Menu) if slash::offers_menu(&response.page) => {
            response.wants_menu = true;
            return Ok(Decision::Leave);
        }
        Some(Slash::Help) => slash::explain_lobby(&mut response.page),
        Some(_) => slash::explain_lobby(response.refuse("unknown_command")),
    }
    Ok(Decision::Stay)
}
