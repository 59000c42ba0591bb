//! Turns each key into ordinary answers to a session.

use std::ops::ControlFlow;

use super::input::{Input, stepped};
use super::keys::common_keys;
use super::log::{Log, Turn};
use super::state::{Mode, State};
use crate::engine::view::{Ask, Choice, Choices, FieldKind, Intent, Key, Row, Shortcut};
use crate::engine::{Medium, Page, Tone, say, trim};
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
    /// A walk does not name the rooms that it passes, and stops when the hero pays for something.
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
            return Flow::Continue(());
        }
        Controller { session, state: self }.handle(input)?;
        self.show_selection(session);
        Flow::Continue(())
    }

    /// Runs the search of `Mode::Thinking`, once the front end has drawn that.
    pub fn think(&mut self, session: &mut Session) -> Flow {
        let Mode::Thinking(command) = self.mode else { return Flow::Continue(()) };
        Controller { session, state: self }.command(command)?;
        self.show_selection(session);
        Flow::Continue(())
    }
}

impl Controller<'_> {
    fn handle(&mut self, input: Input) -> Flow {
        let state = &mut *self.state;
        match (&state.mode, input) {
            (Mode::Reading { .. }, _) => self.read_on(input),
            (Mode::Watching(_), _) => return self.watch_on(input),
            (_, Input::Scroll(rows)) => state.log.scroll += rows,
            (
                Mode::Choosing(_) | Mode::Offered(_) | Mode::Travelling(_),
                Input::Escape | Input::Letter('q'),
            ) => {
                state.open_list(Mode::Playing);
            }
            (Mode::Saving, Input::Escape) => return self.refresh(),
            (Mode::Saving, Input::Enter) => {
                return self.command(&format!("/save {}", self.state.text));
            }
            (Mode::Choosing(_) | Mode::Offered(_) | Mode::Travelling(_), Input::Letter(' ')) => {
                state.side_page += 1
            }
            (Mode::Choosing(_), Input::Place(spot)) if state.shown.0 == 0 => return self.travel(spot),
            (Mode::Choosing(_), _)
            | (
                Mode::Offered(_),
                Input::Enter | Input::Tab(_) | Input::Pick(_) | Input::Select(_) | Input::Letter('0'..='9'),
            ) => {
                return self.choose(input);
            }
            (Mode::Offered(_), _) => {
                state.open_list(Mode::Playing);
                state.show_selection(self.session);
                return self.handle(input);
            }
            (&Mode::Travelling(spot), Input::Enter | Input::Letter('t')) | (_, Input::Place(spot)) => {
                return self.travel(spot);
            }
            (&Mode::Travelling(spot), Input::Arrow(direction)) => {
                let next = state.view.map.as_ref().and_then(|map| map.next_destination(spot, direction));
                state.mode = Mode::Travelling(next.unwrap_or(spot));
            }
            (Mode::Travelling(_), _) => state.browse(input),
            (Mode::Playing, Input::Letter('f') | Input::Section(_)) if state.has_other_floors() => {
                state.browse(input)
            }
            (Mode::Thinking(_) | Mode::Saving, _) => {}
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
            (Input::Letter('h'), _) if state.has_hints && !state.is_over() => self.ask_for_help("/hint"),
            (Input::Letter('z'), _) if state.has_review => self.ask_for_help("/rewind"),
            (Input::Letter('v'), _) if state.has_review => self.ask_for_help("/review"),
            (Input::Letter('s'), _) if state.can_save && !state.is_over() => {
                (state.text, state.caret) = (String::new(), 0);
                state.mode = Mode::Saving;
            }
            (Input::Letter('?'), _) => {
                let (language, mut page) = (state.language, self.blank_page());
                let keys = if page.medium == Medium::BROWSER {
                    String::new()
                } else {
                    common_keys(language, self.state.can_save)
                };
                page.put(&format!("{}\n\n{keys}", self.state.view.help));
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
    pub(super) fn follow_key(&mut self, input: Input) -> Option<Flow> {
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
            let offers_again = self.state.is_listing && matches!(intent, Intent::Walk(_));
            self.state.selected = picked.unwrap_or(selected);
            self.follow(intent)?;
            // What the new place has to offer comes first.
            if offers_again && self.state.choices().is_some_and(|own| own.list.is_empty()) {
                self.open_game_list(Mode::Offered);
            }
            return Flow::Continue(());
        }
        let selected = if let Input::Select(position) = input { position } else { selected };
        self.state.selected = stepped(selected, input.step().unwrap_or(0), list.len());
        Flow::Continue(())
    }

    pub(super) fn follow(&mut self, intent: Intent) -> Flow {
        match intent {
            Intent::Answers(answers) => return self.answer(&answers),
            Intent::Walk(answers) => return self.submit(&answers, Pace::Travel),
            Intent::Choose(choices) => self.state.open_list(Mode::Choosing(choices)),
            Intent::List(_) => self.open_game_list(Mode::Choosing),
            Intent::Think(command) => self.start_thinking(command),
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

    fn open_game_list(&mut self, mode: fn(Choices) -> Mode) {
        let make =
            |shortcut: &Shortcut| if let Intent::List(make) = &shortcut.intent { Some(make()) } else { None };
        if let Some(choices) = self.state.view.shortcuts.iter().find_map(make) {
            self.state.open_list(mode(choices));
            self.state.is_listing = true;
        }
    }

    fn answer(&mut self, answers: &[String]) -> Flow {
        self.submit(answers, Pace::Act)
    }

    /// Submits answers until one is refused or the game ends.
    fn submit(&mut self, answers: &[String], pace: Pace) -> Flow {
        let was_in_lobby = self.session.is_in_lobby();
        let (mut turn, mut refusal) = (Turn { page: self.blank_page(), answers: 0 }, None);
        let mut marks = std::mem::take(&mut self.state.marks);
        for (position, answer) in answers.iter().enumerate() {
            let response = self.session.submit(answer).response;
            if response.verdict == Some(Verdict::Refused) {
                refusal = Some(words(response));
                break;
            }
            let (said, has_paid) = (words(response), response.stops_travel);
            let is_only_a_name = said.has_heading() && said.text().lines().count() == 1;
            if !(pace == Pace::Travel && is_only_a_name && position + 1 < answers.len()) {
                turn.page.append(&said);
            }
            turn.answers += if was_in_lobby { 0 } else { response.accepted };
            marks.retain(|_| !has_paid);
            let is_over = self.session.game().is_some_and(|game| game.outcome().is_some());
            if is_over || (has_paid && pace == Pace::Travel) {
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
        let player = self.state.view.map.as_ref().map(|map| map.player);
        marks.retain(|mark| Some(mark.spot) != player);
        (self.state.notice, self.state.marks) = (refusal, marks);
        Flow::Continue(())
    }

    /// The first help of a game is asked for twice, so that a stray key does not cost a clean medal.
    fn ask_for_help(&mut self, command: &'static str) {
        if self.session.game().is_some_and(|game| game.is_helped()) {
            return self.start_thinking(command);
        }
        let language = self.state.language;
        let title = match command {
            "/hint" => language.pick("¿Quieres una pista?", "Do you want a hint?"),
            "/rewind" => language.pick("¿Quieres rebobinar?", "Do you want to rewind?"),
            _ => language.pick("¿Quieres un repaso?", "Do you want a review?"),
        };
        let yes = Choice::new(Row::new(Tone::Normal, language.pick("Sí", "Yes"), ""), Intent::Think(command));
        let price = if self.state.is_over() {
            language.pick(
                "Este resultado se conserva. Si vuelves atrás en esta partida, o repites una torre diaria o semanal, eso contará como jugado con ayuda.",
                "This result is kept. If you go back into this game, or replay a daily or weekly tower, that will count as played with help.",
            )
        } else {
            language
                .pick("La partida contará como jugada con ayuda.", "The game will count as played with help.")
        };
        self.state
            .open_list(Mode::Offered(Choices { title: title.into(), list: vec![yes.with_detail(price)] }));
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
            Some(choices) if command == "/hint" => {
                self.state.marks = choices.list.iter().flat_map(|hint| hint.marks.clone()).collect();
                self.state.open_list(Mode::Offered(choices));
            }
            Some(choices) => self.state.open_list(Mode::Choosing(choices)),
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
