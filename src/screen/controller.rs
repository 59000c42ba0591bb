//! Turns each key into ordinary answers to a session.

use std::ops::ControlFlow;

use super::input::{Input, stepped};
use super::keys::common_keys;
use super::log::{Log, Turn};
use super::state::{Mode, State};
use crate::engine::view::{Ask, FieldKind, Intent, Key, Spot};
use crate::engine::{Direction, Page, Tone, say, trim};
use crate::session::{Response, Session, Verdict};

/// Where the player goes from a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Exit {
    /// The menu or the shell, whichever started the game.
    Back,
    Menu,
    Shell,
}

pub(super) struct Controller<'s> {
    pub session: &'s mut Session,
    pub state: &'s mut State,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Pace {
    Act,
    /// A walk tells only its last step, and stops at any bad news.
    Travel,
}

pub type Flow = ControlFlow<Exit>;

impl State {
    /// Gives `None` if the session has already ended.
    pub fn open(session: &mut Session) -> Option<Self> {
        let mut log = Log::retraced(session);
        log.push(Turn { page: words(session.frame().response), answers: 0 });
        Some(Self::new(session.view()?, log, session))
    }

    pub fn handle(&mut self, session: &mut Session, input: Input) -> Flow {
        self.notice = None;
        if self.is_text(input) {
            Flow::Continue(())
        } else {
            Controller { session, state: self }.handle(input)
        }
    }

    /// Runs the search of `Mode::Thinking`, once the front end has drawn that.
    pub fn think(&mut self, session: &mut Session) -> Flow {
        let Mode::Thinking(command) = self.mode else { return Flow::Continue(()) };
        Controller { session, state: self }.command(command)
    }
}

impl Controller<'_> {
    fn handle(&mut self, input: Input) -> Flow {
        let state = &mut *self.state;
        match (&state.mode, input) {
            (Mode::Reading { .. }, _) => self.read_on(input),
            (Mode::Watching(_), _) => return self.watch_on(input),
            (_, Input::Scroll(rows)) => state.log.scroll += rows,
            (Mode::Choosing(_) | Mode::Travelling(_), Input::Escape | Input::Letter('q')) => {
                (state.mode, state.selected) = (Mode::Playing, 0);
            }
            (Mode::Saving, Input::Escape) => return self.refresh(),
            (Mode::Saving, Input::Enter) => {
                return self.command(&format!("/save {}", self.state.text));
            }
            (Mode::Choosing(_), _) => return self.choose(input),
            (&Mode::Travelling(spot), Input::Enter | Input::Letter('t')) | (_, Input::Place(spot)) => {
                return self.travel(spot);
            }
            (&Mode::Travelling(spot), Input::Arrow(direction)) => {
                let next = state.view.map.as_ref().and_then(|map| map.next_destination(spot, direction));
                state.mode = Mode::Travelling(next.unwrap_or(spot));
            }
            (Mode::Travelling(_) | Mode::Thinking(_) | Mode::Saving, _) => {}
            (Mode::Playing, _) => return self.play(input),
        }
        Flow::Continue(())
    }

    fn play(&mut self, input: Input) -> Flow {
        if let Some(flow) = self.follow_key(input) {
            return flow;
        }
        let state = &mut *self.state;
        match (input, &state.view.ask) {
            (Input::Letter('r'), Ask::Ending(_)) => return self.again(),
            (Input::Letter('m') | Input::Escape, Ask::Ending(_)) => return Flow::Break(Exit::Menu),
            (Input::Letter('q'), Ask::Ending(_)) => return Flow::Break(Exit::Shell),
            (Input::Escape | Input::Letter('q'), _) => return self.command("/quit"),
            (Input::Letter('u'), _) => return self.undo(),
            (Input::Letter('h'), _) if state.has_hints && !state.is_over() => self.start_thinking("/hint"),
            (Input::Letter('z'), _) if state.has_review => self.start_thinking("/rewind"),
            (Input::Letter('v'), _) if state.has_review => self.start_thinking("/review"),
            (Input::Letter('s'), _) if !state.is_in_lobby && !state.is_over() => {
                (state.text, state.caret) = (String::new(), 0);
                state.mode = Mode::Saving;
            }
            (Input::Letter('?'), _) => {
                let (language, mut page) = (state.language, self.blank_page());
                page.put(&format!("{}\n\n{}", self.state.view.help, common_keys(language)));
                let title = language.pick("Cómo se juega", "How to play").into();
                self.state.mode = Mode::Reading { title, page, top: 0 };
            }
            (Input::Letter('t'), _) if state.can_travel() => {
                state.mode =
                    state.view.map.as_ref().map_or(Mode::Playing, |map| Mode::Travelling(map.player));
            }
            (Input::Letter(' '), _) if state.next_page > 0 => state.log.scroll += state.next_page,
            (Input::Letter(' '), _) => state.side_page += 1,
            (Input::Enter, Ask::Field(field)) => {
                let answer = match (&field.kind, state.text.as_str()) {
                    (FieldKind::Text { default }, text) if trim(text).is_empty() => default.clone(),
                    (FieldKind::Number, "") => return Flow::Continue(()),
                    (_, text) => text.to_owned(),
                };
                let answers = [vec![answer], state.view.follow_up.clone()].concat();
                return self.answer(&answers);
            }
            (Input::Enter, Ask::Points(_)) => {
                let answers: Vec<_> =
                    state.sharing.iter().flat_map(|sharing| &sharing.values).map(i64::to_string).collect();
                return self.answer(&answers);
            }
            (_, Ask::Points(points)) => {
                state.sharing.iter_mut().for_each(|sharing| sharing.change(points, input))
            }
            _ => return self.choose(input),
        }
        Flow::Continue(())
    }

    /// Gives `None` unless the game has a shortcut on this key.
    fn follow_key(&mut self, input: Input) -> Option<Flow> {
        let shortcut = self.state.view.shortcuts.iter().find(|shortcut| match shortcut.key {
            Key::Arrow(direction) => input == Input::Arrow(direction),
            Key::Letter(letter) => input == Input::Letter(letter),
        })?;
        Some(self.follow(shortcut.intent.clone()))
    }

    fn choose(&mut self, input: Input) -> Flow {
        let (selected, list) =
            (self.state.selected, self.state.choices().map_or(&[][..], |choices| &choices.list));
        let picked = input.position().or((input == Input::Enter).then_some(selected));
        if let Some(intent) =
            picked.and_then(|position| list.get(position)).map(|choice| choice.intent.clone())
        {
            return self.follow(intent);
        }
        let selected = if let Input::Select(position) = input { position } else { selected };
        self.state.selected = stepped(selected, input.step().unwrap_or(0), list.len());
        Flow::Continue(())
    }

    fn follow(&mut self, intent: Intent) -> Flow {
        match intent {
            Intent::Answers(answers) => return self.answer(&answers),
            Intent::Walk(answers) => return self.submit(&answers, Pace::Travel),
            Intent::Choose(choices) => (self.state.mode, self.state.selected) = (Mode::Choosing(choices), 0),
            Intent::Read { title, command } => {
                let page = words(self.session.submit(&command).response);
                self.state.mode = Mode::Reading { title, page, top: 0 };
            }
            Intent::TakeBack(answers) => return self.go_back(answers),
            Intent::Watch(steps) => self.start_watching(steps),
            Intent::Refused(reason) => self.notice().line(Tone::Refusal, reason),
        }
        Flow::Continue(())
    }

    fn travel(&mut self, destination: Spot) -> Flow {
        self.state.mode = Mode::Playing;
        let player = self.state.view.map.as_ref().map(|map| map.player);
        let Some(player) = player.filter(|&player| player != destination) else { return Flow::Continue(()) };
        let language = self.state.language;
        if let Some(route) = self.session.game().and_then(|game| game.route(destination, language)) {
            return self.follow(route.into_intent(language));
        }
        match Direction::ALL.into_iter().find(|&side| player.toward(side) == destination) {
            Some(side) => return self.follow_key(Input::Arrow(side)).unwrap_or(Flow::Continue(())),
            None if self.state.is_over() => {}
            None => {
                say!(self.notice(), Refusal, "Ahora no puedes llegar hasta ahí.", "You can't get there now.")
            }
        }
        Flow::Continue(())
    }

    fn answer(&mut self, answers: &[String]) -> Flow {
        self.submit(answers, Pace::Act)
    }

    /// Submits answers until one is refused or the game ends.
    fn submit(&mut self, answers: &[String], pace: Pace) -> Flow {
        let was_in_lobby = self.session.is_in_lobby();
        let (mut turn, mut refusal) = (Turn { page: self.blank_page(), answers: 0 }, None);
        for answer in answers {
            let response = self.session.submit(answer).response;
            if response.verdict == Some(Verdict::Refused) {
                refusal = Some(words(response));
                break;
            }
            let must_stop = pace == Pace::Travel && response.stops_travel;
            if pace == Pace::Travel && !response.page.text().is_empty() {
                turn.page.clear();
            }
            turn.page.append(&words(response));
            turn.answers += usize::from(response.verdict.is_some() && !was_in_lobby);
            if must_stop || self.session.game().is_some_and(|game| game.outcome().is_some()) {
                break;
            }
        }
        if was_in_lobby && !self.session.is_in_lobby() {
            self.state.log = Log::retraced(self.session);
        }
        if turn.answers > 0 || was_in_lobby {
            self.state.log.push(turn);
        } else if refusal.is_none() {
            // What was typed was a slash command.
            refusal = Some(turn.page);
        }
        self.refresh()?;
        self.state.notice = refusal;
        Flow::Continue(())
    }

    fn start_thinking(&mut self, command: &'static str) {
        self.state.mode = Mode::Thinking(command);
        say!(self.notice(), Aside, "Pensando… Cualquier tecla lo detiene.", "Thinking… Any key stops it.");
    }

    /// Submits a slash command, whose reply is a notice.
    fn command(&mut self, command: &str) -> Flow {
        if self.session.is_in_lobby() {
            // At a password, `/quit` would be taken for the password.
            return Flow::Break(Exit::Back);
        }
        let response = self.session.submit(command).response;
        let (notice, choices) = (words(response), response.choices.clone());
        if response.verdict == Some(Verdict::Accepted) {
            self.state.log = Log::retraced(self.session);
        }
        self.refresh()?;
        match choices {
            Some(choices) => (self.state.mode, self.state.selected) = (Mode::Choosing(choices), 0),
            None => self.state.notice = Some(notice),
        }
        Flow::Continue(())
    }

    fn undo(&mut self) -> Flow {
        let undone = self.session.take_back(self.state.log.last_answers());
        if undone > 0 {
            self.state.log.take_back();
        }
        self.refresh()?;
        if undone > 0 {
            say!(self.notice(), Aside, "Deshecho.", "Undone.");
        } else {
            say!(self.notice(), Refusal, "No hay nada que deshacer.", "There is nothing to undo.");
        }
        Flow::Continue(())
    }

    fn again(&mut self) -> Flow {
        self.state.log = Log::default();
        self.state.log.push(Turn { page: words(self.session.again().response), answers: 0 });
        self.refresh()
    }

    pub(super) fn refresh(&mut self) -> Flow {
        let Some(view) = self.session.view() else { return Flow::Break(Exit::Back) };
        *self.state = State::new(view, std::mem::take(&mut self.state.log), self.session);
        Flow::Continue(())
    }

    pub(super) fn blank_page(&self) -> Page {
        let page = &self.session.frame().response.page;
        Page::new(page.language, page.look)
    }

    pub(super) fn notice(&mut self) -> &mut Page {
        let page = self.blank_page();
        self.state.notice.insert(page)
    }
}

/// Gives all that a response says, since stderr can't be seen under the full screen.
fn words(response: &Response) -> Page {
    let mut page = response.page.clone();
    let warnings = response.warnings.iter().flat_map(crate::files::Report::headlines);
    warnings.chain(response.notes.iter().cloned()).for_each(|line| page.line(Tone::Refusal, line));
    page
}
