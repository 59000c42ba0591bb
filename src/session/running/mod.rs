//! One game under way: its answers, its slash commands, and when it is saved, scored and recorded.

mod commands;
mod looking_back;
mod naming;
mod saving;

use std::borrow::Cow;

use serde_json::{Value, json};

use super::any_game::{AnyGame, Start};
use super::frame::{Ending, Question};
use super::host::{Host, Recorder, Saver};
use super::policy::Policy;
use super::progress::Progress;
use super::response::{Response, Verdict};
use super::slash::{self, Slash};
use super::suggestion::suggest;
use crate::engine::save::WorldLabel;
use crate::engine::view::{Intent, Spot, View};
use crate::engine::{
    Advisor, Clock, Deadline, Dice, History, Language, Medium, Outcome, Page, Presenter, Prompt, Review,
    Reviewer, Shorthand, Wording, names, say, trim,
};
use crate::files::Report;

pub struct Running<G: Wording> {
    history: History<G>,
    start: Start,
    policy: Policy,
    world: WorldLabel,
    advisor: Option<Box<dyn Advisor<G>>>,
    reviewer: Option<Box<dyn Reviewer<G>>>,
    /// Only a game on the full screen has one.
    presenter: Option<Box<dyn Presenter<G>>>,
    /// The game that "again" is made from. The history forgets it at a milestone.
    first: G,
    /// Once the player has left, this tells whether the game was kept.
    left: Option<Result<(), Report>>,
    progress: Progress,
    /// What limits the advisor's searches.
    clock: Clock,
    pub host: Box<dyn Host<G>>,
    pub saver: Option<Box<dyn Saver<G>>>,
    pub recorder: Option<Box<dyn Recorder>>,
}

impl<G: Wording> Running<G> {
    /// Makes a game that stores nothing, until it is given a host, a saver or a recorder.
    pub fn new(history: History<G>, start: Start, policy: Policy, world: WorldLabel, clock: Clock) -> Self {
        Self {
            advisor: history.game().advisor(),
            reviewer: history.game().reviewer(Some(&world).filter(|_| policy == Policy::Screen)),
            presenter: (policy == Policy::Screen).then(|| history.game().presenter(&world)),
            first: history.past().state.clone(),
            history,
            start,
            policy,
            world,
            left: None,
            progress: Progress::default(),
            clock,
            host: Box::new(()),
            saver: None,
            recorder: None,
        }
    }

    pub(super) fn game(&self) -> &G {
        self.history.game()
    }

    /// Takes a line that is no shorthand.
    fn take(&mut self, line: &str, response: &mut Response) -> Result<(), Report> {
        let command = match Slash::parse(line, G::COMMANDS) {
            Some(Slash::Rewind | Slash::Review) if self.reviewer.is_none() => Some(Slash::Unknown),
            command => command,
        };
        let is_recorded = command.as_ref().is_none_or(|command| command.is_recorded(&response.page));
        let may_be_misspelt = matches!(command, None | Some(Slash::Unknown));
        if let Some(recorder) = self.recorder.as_mut().filter(|_| is_recorded) {
            recorder.answer(line)?;
        }
        match command {
            None => self.answer(line, response)?,
            Some(command) => self.obey(command, response)?,
        }
        if response.verdict != Some(Verdict::Refused) {
            return Ok(());
        }
        if may_be_misspelt && self.policy == Policy::Terminal {
            suggest(line, &self.game().completions(response.page.language), G::COMMANDS, &mut response.page);
        }
        self.recorder.as_mut().filter(|_| is_recorded).map_or(Ok(()), |recorder| recorder.note_refusal())
    }

    fn answer(&mut self, answer: &str, response: &mut Response) -> Result<(), Report> {
        let answered = self.history.answer(trim(answer), &mut narrator(self.presenter.as_deref(), response));
        if let Err(refusal) = answered {
            self.game().explain(&refusal, response.refuse_with(&refusal));
            return Ok(());
        }
        response.accept();
        self.progress.advance();
        if self.progress.is_just_named() {
            self.host.remember_name(trim(answer));
        }
        if matches!(self.game().outcome(), Some(Outcome::Won | Outcome::Lost)) {
            if let Some(advisor) = self.advisor.as_mut().filter(|_| response.page.medium != Medium::Pipe) {
                advisor.conclude(self.history.game(), self.clock, &mut response.page);
            }
            self.host.reach_ending(&self.history, response);
        }
        if self.game().at_milestone() {
            self.host.milestone(self.history.game())?;
        }
        Ok(())
    }
}

impl<G: Wording> Question for Running<G> {
    fn text(&self, language: Language) -> Cow<'static, str> {
        let game = self.game();
        if self.policy == Policy::Terminal {
            game.question_at_terminal(language)
        } else {
            game.question(language)
        }
    }

    fn prompt(&self, language: Language) -> Prompt {
        self.game().prompt(language)
    }

    fn completions(&self, typed: &str, language: Language) -> Vec<String> {
        if typed.starts_with('/') {
            return slash::starting_with(typed, language, G::COMMANDS);
        }
        names::starting_with(typed, self.game().completions(language))
    }

    fn status(&self) -> Value {
        json!(self.game().status())
    }
}

impl<G: Wording> AnyGame for Running<G> {
    fn start(&self) -> Start {
        self.start
    }

    fn policy(&self) -> Policy {
        self.policy
    }

    fn world(&self) -> &WorldLabel {
        &self.world
    }

    fn answers(&self) -> &str {
        &self.history.past().answers
    }

    fn can_save(&self) -> bool {
        self.saver.is_some()
    }

    fn has_hints(&self) -> bool {
        self.advisor.is_some()
    }

    fn has_review(&self) -> bool {
        self.reviewer.is_some()
    }

    fn is_helped(&self) -> bool {
        self.history.is_helped
    }

    fn begin(&mut self, response: &mut Response) {
        self.host.begin(self.history.game());
        if self.policy == Policy::Terminal {
            slash::point_to_help(&mut response.page);
        }
        if self.policy == Policy::Screen && self.start == Start::Resumed {
            say!(&mut response.page, Aside, "Sigues donde lo dejaste.", "You go on where you left off.");
        }
        match self.start {
            Start::New | Start::Unseeded(_) => {
                self.game().begin(&mut narrator(self.presenter.as_deref(), response));
                self.give_known_name(&response.page);
            }
            Start::Resumed => self.game().look(&mut narrator(self.presenter.as_deref(), response)),
        }
    }

    fn submit(&mut self, line: &str, response: &mut Response) -> Result<(), Report> {
        let answers = match self.history.game().shorthand(trim(line), response.page.language) {
            None => None,
            Some(Shorthand::Save) => Some(vec!["/save".to_owned()]),
            Some(Shorthand::Show(event)) => {
                narrator(self.presenter.as_deref(), response)(event);
                return Ok(());
            }
            Some(Shorthand::Answers(answers)) => Some(answers),
        };
        let Some(answers) = answers else { return self.take(line, response) };
        for answer in answers {
            self.take(&answer, response)?;
            if response.verdict == Some(Verdict::Refused) || self.game().outcome().is_some() {
                break;
            }
        }
        Ok(())
    }

    fn outcome(&self) -> Option<Outcome> {
        self.game().outcome().or(self.left.as_ref().map(|_| Outcome::Quit))
    }

    fn finish(&mut self, response: &mut Response) -> (Ending, Result<(), Report>) {
        let outcome = self.outcome().unwrap_or(Outcome::Quit);
        let mut stored = self.host.finish(self.history.game(), outcome, response);
        if outcome == Outcome::Quit {
            let saved = self.left.replace(Ok(())).unwrap_or_else(|| self.save_on_leaving(response));
            if saved.is_err() {
                slash::tell_not_saved(response.refuse("not_saved"));
            }
            let recorded = self.recorder.as_mut().map_or(Ok(()), |recorder| recorder.quit());
            stored = Report::both(stored, Report::both(saved, recorded)).map(drop);
        } else if let Some(saver) = &mut self.saver {
            saver.discard_autosave();
            self.keep_for_review(response);
        }
        if outcome != Outcome::Won {
            self.note_seed(response);
        }
        let game = self.game();
        let score = (outcome != Outcome::Quit).then(|| json!(game.score()));
        let id = game.ending().map(str::to_owned);
        (Ending { outcome, id, status: self.status(), score, wants_menu: false }, stored)
    }

    fn view_at(&mut self, answers_ago: usize, spot: Option<Spot>, language: Language) -> Option<View> {
        let earlier = (answers_ago > 0).then(|| self.history.earlier(answers_ago)).flatten();
        let game = earlier.as_ref().unwrap_or(&self.history).game();
        Some(self.presenter.as_mut()?.view_round(game, spot, language))
    }

    fn route(&self, destination: Spot, language: Language) -> Option<Intent> {
        self.presenter.as_ref()?.route(self.game(), destination, language)
    }

    fn retrace(&mut self, answers: &str, blank: &Page, each: &mut dyn FnMut(&Page)) -> Option<View> {
        let (past, mut response) = (self.history.past(), Response::new(blank.clone()));
        let mut history = History::new(past.state.clone(), past.dice.clone());
        history.game().look(&mut narrator(self.presenter.as_deref(), &mut response));
        for answer in answers.lines() {
            each(&response.page);
            response.clear();
            let _ = history.answer(answer, &mut narrator(self.presenter.as_deref(), &mut response));
        }
        if !history.past().answers.is_empty() {
            each(&response.page);
        }
        Some(self.presenter.as_mut()?.view(history.game(), blank.language))
    }

    fn keep_all_answers(&mut self) {
        self.history.keeps_all = true;
    }

    fn review(&self, deadline: Deadline, page: &mut Page) -> Option<Review> {
        Some(self.reviewer.as_ref()?.review(self.history.past(), deadline, page))
    }

    fn autosave(&mut self, language: Language) -> Option<Report> {
        let is_wanted = self.policy.keeps_progress() && self.outcome().is_none() && !self.is_blank();
        let saver = self.saver.as_mut().filter(|_| is_wanted)?;
        self.progress.take_change().then(|| saver.autosave(&self.history, language))?;
        saver.take_failure()
    }

    fn take_back(&mut self, answers: usize) -> Result<usize, Report> {
        let was_over = self.game().outcome().is_some();
        let undone = (0..answers).take_while(|_| self.history.undo()).count();
        (0..undone).for_each(|_| self.progress.go_back());
        self.history.undos += u32::from(undone > 0);
        if was_over && undone > 0 {
            self.host.undo_ending();
        }
        match &mut self.recorder {
            // A pipe stops at the ending, so it could not follow an undo from there.
            Some(recorder) if was_over => recorder.remove(undone)?,
            Some(recorder) => (0..undone).try_for_each(|_| recorder.answer("/undo"))?,
            None => {}
        }
        Ok(undone)
    }

    fn start_over(&mut self, response: &mut Response) {
        let Some(presenter) = &self.presenter else { return };
        let mut dice = Dice::new(self.history.dice().seed().plus(1));
        let history = History::new(presenter.again(&self.first, &mut dice), dice);
        let mut again = Self::new(history, Start::New, self.policy, self.world.clone(), self.clock);
        std::mem::swap(&mut again.host, &mut self.host);
        again.saver = self.saver.take();
        again.saver.iter_mut().for_each(|saver| saver.start_over());
        *self = again;
        self.begin(response);
    }

    fn recover(&mut self) {
        self.history.rebuild();
    }

    fn note_seed(&self, response: &mut Response) {
        if let Start::Unseeded(seed) = self.start {
            response.notes.extend([String::new(), seed.note()]);
        }
    }
}

fn narrator<G: Wording>(
    presenter: Option<&dyn Presenter<G>>,
    response: &mut Response,
) -> impl FnMut(G::Event<'_>) {
    move |event| {
        if let Some(objects) = &mut response.events {
            G::write_json(&event, objects);
        }
        match presenter {
            None => G::narrate(&event, &mut response.page),
            Some(presenter) => {
                response.stops_travel |= presenter.stops_travel(&event);
                presenter.tell(&event, &mut response.page);
            }
        }
    }
}
