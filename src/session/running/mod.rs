//! One game under way: its answers, its slash commands, and when it is saved, scored and recorded.

mod saving;

use std::borrow::Cow;

use serde_json::{Value, json};

use super::any_game::{AnyGame, Start};
use super::frame::{Ending, Question};
use super::host::{Host, Recorder, Saver};
use super::policy::Policy;
use super::progress::Progress;
use super::response::Response;
use super::slash::{self, Slash};
use crate::engine::view::{Spot, View};
use crate::engine::{
    Advisor, Clock, Dice, History, Language, Outcome, Presenter, Prompt, Wording, names, say, trim,
};
use crate::files::Report;

pub struct Running<G: Wording> {
    history: History<G>,
    start: Start,
    policy: Policy,
    advisor: Option<Box<dyn Advisor<G>>>,
    screen: Option<OnScreen<G>>,
    /// Once the player has left, this tells whether the game was kept.
    left: Option<Result<(), Report>>,
    progress: Progress,
    pub host: Box<dyn Host<G>>,
    pub saver: Option<Box<dyn Saver<G>>>,
    pub recorder: Option<Box<dyn Recorder>>,
}

struct OnScreen<G: Wording> {
    presenter: Box<dyn Presenter<G>>,
    /// This is the game as it was started or resumed.
    first: G,
    world: String,
}

impl<G: Wording> Running<G> {
    /// Makes a game that stores nothing, until it is given a host, a saver or a recorder.
    pub fn new(mut game: G, dice: Dice, start: Start, policy: Policy, world: &str) -> Self {
        let screen = (policy == Policy::Screen).then(|| OnScreen {
            presenter: {
                game.retell(world);
                game.presenter(world)
            },
            first: game.clone(),
            world: world.to_owned(),
        });
        let (advisor, history) = (game.advisor(), History::new(game, dice));
        Self {
            history,
            start,
            policy,
            advisor,
            screen,
            left: None,
            progress: Progress::default(),
            host: Box::new(()),
            saver: None,
            recorder: None,
        }
    }

    pub(super) fn game(&self) -> &G {
        self.history.game()
    }

    fn answer(&mut self, answer: &str, response: &mut Response) -> Result<(), Report> {
        let answered = self.history.answer(trim(answer), &mut narrator(self.screen.as_ref(), response));
        if let Err(refusal) = answered {
            self.game().explain(&refusal, response.refuse_with(&refusal));
            if self.policy == Policy::Terminal {
                slash::suggest(answer, &mut response.page);
            }
            return Ok(());
        }
        response.accept();
        self.progress.advance();
        if self.game().at_milestone() {
            self.history.forget_history();
            self.host.milestone(self.history.game())?;
        }
        Ok(())
    }

    fn undo(&mut self, response: &mut Response) {
        if self.history.undo() {
            response.accept();
            self.progress.go_back();
            response.event(&json!({ "type": "undone" }));
            say!(
                &mut response.page,
                Aside,
                "Has retirado tu última respuesta.",
                "Your last answer is taken back."
            );
            self.game().look(&mut narrator(self.screen.as_ref(), response));
        } else {
            say!(
                response.refuse("nothing_to_undo"),
                Refusal,
                "No hay nada que deshacer.",
                "There is nothing to undo."
            );
        }
    }

    fn help(&self, response: &mut Response) {
        let page = &mut response.page;
        self.game().help(page);
        let has_hints = self.advisor.as_ref().is_some_and(|advisor| advisor.is_listed(page.medium));
        slash::list(page, has_hints, G::COMMANDS);
    }

    fn hint(&mut self, response: &mut Response) {
        if let Some(advisor) = &mut self.advisor {
            let (game, page) = (self.history.game(), &mut response.page);
            let mut hint = advisor.hint(game, Clock::Wall, page);
            if let Some(OnScreen { presenter, .. }) = &self.screen {
                let next = presenter.after_partial_answer(game, &hint);
                if let Some(game) = &next {
                    page.clear();
                    hint = advisor.hint(game, Clock::Wall, page);
                }
                presenter.advise(next.as_ref().unwrap_or(game), &hint, page);
            }
            response.event(&hint);
        } else {
            say!(
                response.refuse("no_hints"),
                Refusal,
                "Este juego no tiene pistas.",
                "This game has no hints."
            );
        }
    }
}

impl<G: Wording> Question for Running<G> {
    fn text(&self, language: Language) -> Cow<'static, str> {
        self.game().question(language)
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

    fn has_hints(&self) -> bool {
        self.advisor.is_some()
    }

    fn begin(&mut self, response: &mut Response) {
        if self.policy == Policy::Terminal {
            slash::point_to_help(&mut response.page);
        }
        if self.policy == Policy::Screen && self.start == Start::Resumed {
            say!(&mut response.page, Aside, "Sigues donde lo dejaste.", "You go on where you left off.");
        }
        match self.start {
            Start::New | Start::Unseeded(_) => {
                self.game().begin(&mut narrator(self.screen.as_ref(), response))
            }
            Start::Resumed => self.game().look(&mut narrator(self.screen.as_ref(), response)),
        }
    }

    fn submit(&mut self, line: &str, response: &mut Response) -> Result<(), Report> {
        let command = if self.game().means_save(line) {
            Some(Slash::Save(None))
        } else {
            Slash::parse(line, G::COMMANDS)
        };
        if let Some(recorder) = &mut self.recorder
            && command.as_ref().is_none_or(|command| command.is_recorded(&response.page))
        {
            recorder.answer(line)?;
        }
        match command {
            None => self.answer(line, response)?,
            Some(Slash::OfTheGame(name)) => self.answer(name, response)?,
            Some(Slash::Quit) => self.quit(response),
            Some(Slash::Menu) if slash::offers_menu(&response.page) => {
                self.quit(response);
                response.wants_menu = self.left.is_some();
            }
            Some(Slash::Look) => self.game().look(&mut narrator(self.screen.as_ref(), response)),
            Some(Slash::Bag) => self.game().inventory(&mut narrator(self.screen.as_ref(), response)),
            Some(Slash::Help) => self.help(response),
            Some(Slash::Undo) => self.undo(response),
            Some(Slash::Save(path)) => self.save(path.as_deref(), response),
            Some(Slash::Hint) => self.hint(response),
            Some(Slash::Unknown | Slash::Menu) => slash::explain_unknown(response.refuse("unknown_command")),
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
        }
        if outcome != Outcome::Won {
            self.note_seed(response);
        }
        let game = self.game();
        let score = (outcome != Outcome::Quit).then(|| json!(game.score()));
        (
            Ending {
                outcome,
                id: game.ending().map(str::to_owned),
                status: self.status(),
                score,
                wants_menu: false,
            },
            stored,
        )
    }

    fn view(&mut self, language: Language) -> Option<View> {
        Some(self.screen.as_mut()?.presenter.view(self.history.game(), language))
    }

    fn route(&self, destination: Spot, language: Language) -> Vec<String> {
        self.screen
            .as_ref()
            .map(|screen| screen.presenter.route(self.game(), destination, language))
            .unwrap_or_default()
    }

    fn take_back(&mut self, answers: usize) -> Result<usize, Report> {
        let was_over = self.game().outcome().is_some();
        let undone = (0..answers).take_while(|_| self.history.undo()).count();
        (0..undone).for_each(|_| self.progress.go_back());
        match &mut self.recorder {
            // A pipe stops at the ending, so it could not follow an undo from there.
            Some(recorder) if was_over => recorder.remove(undone)?,
            Some(recorder) => (0..undone).try_for_each(|_| recorder.answer("/undo"))?,
            None => {}
        }
        Ok(undone)
    }

    fn start_over(&mut self, response: &mut Response) {
        let Some(OnScreen { presenter, first, world }) = self.screen.take() else { return };
        let mut dice = Dice::new(self.history.dice().seed().plus(1));
        let mut again = Self::new(presenter.again(&first, &mut dice), dice, Start::New, self.policy, &world);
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

fn narrator<G: Wording>(screen: Option<&OnScreen<G>>, response: &mut Response) -> impl FnMut(G::Event<'_>) {
    move |event| {
        if G::is_in_json(&event) {
            response.event(&event);
        }
        match screen {
            None => G::narrate(&event, &mut response.page),
            Some(screen) => {
                response.stops_travel |= screen.presenter.stops_travel(&event);
                screen.presenter.tell(&event, &mut response.page);
            }
        }
    }
}
