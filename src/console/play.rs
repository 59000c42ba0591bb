//! The one loop that drives every turn-based game.

use std::path::Path;

use serde_json::json;

use super::saves::Saver;
use super::screen::{Close, Screen};
use super::slash::{self, Slash};
use super::{Console, Error, Host, Question, Recorder};
use crate::engine::{Outcome, Playthrough, Wording, say, trim};

/// A game at the console, from its start or its save until it ends or is left.
pub struct Sitting<G: Wording> {
    pub playthrough: Playthrough<G>,
    pub start: Start,
    pub recorder: Option<Recorder>,
    /// A replay has none, since it writes no file.
    pub saver: Option<Saver>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Start {
    New,
    Resumed,
}

impl Console<'_> {
    pub fn play<G: Wording>(
        &mut self,
        mut sitting: Sitting<G>,
        host: &mut impl Host<G>,
    ) -> Result<Outcome, Error> {
        if self.is_terminal() {
            slash::point_to_help(self.page());
        }
        match sitting.start {
            Start::New => sitting.playthrough.game().begin(&mut narrator::<G>(&mut self.screen)),
            Start::Resumed => sitting.playthrough.game().look(&mut narrator::<G>(&mut self.screen)),
        }
        let stop = self.take_turns(&mut sitting, host);
        let outcome = match stop {
            Ok(outcome) => outcome,
            // Whatever ends a game at a terminal, a hang-up too, must not lose it.
            Err(_) if self.is_terminal() => Outcome::Quit,
            Err(_) => return self.screen.flush_last().and(stop),
        };

        let finished = sitting.playthrough.commit(|game| host.finish(game, outcome)).map_err(Error::File);
        let mut recorded = Ok(());
        if outcome == Outcome::Quit {
            recorded = sitting.recorder.as_mut().map_or(Ok(()), Recorder::quit).map_err(Error::File);
            if self.is_terminal() {
                self.save(&mut sitting, None);
            } else {
                say!(self.page(), "Has dejado la partida.", "You have left the game.");
            }
        }
        let game = sitting.playthrough.game();
        let score = (outcome != Outcome::Quit).then(|| json!(game.score()));
        self.screen.close(self.last_game.insert(Close { outcome, status: json!(game.status()), score }));
        let flushed = self.screen.flush_last();
        finished.and(stop).and(recorded).and(flushed).map(|()| outcome)
    }

    fn take_turns<G: Wording, H: Host<G>>(
        &mut self,
        sitting: &mut Sitting<G>,
        host: &mut H,
    ) -> Result<Outcome, Error> {
        let (language, mut advisor) = (self.language(), sitting.playthrough.game().advisor());
        loop {
            let game = sitting.playthrough.game();
            if let Some(outcome) = game.outcome() {
                return Ok(outcome);
            }
            let describe = || (game.prompt(language), json!(game.status()));
            self.read(&Question { text: &game.question(language), is_secret: false, describe: &describe })?;

            if let Some(own) = G::COMMANDS
                .iter()
                .find(|own| crate::engine::names::is_any(&self.answer, &[own.name.es, own.name.en]))
            {
                own.name.en.clone_into(&mut self.answer);
            }
            let is_own = G::COMMANDS.iter().any(|own| own.name.en == self.answer);
            let command = if game.means_save(&self.answer) {
                Some(Slash::Save(None))
            } else {
                Slash::parse(&self.answer).filter(|_| !is_own)
            };
            if let (Some(recorder), None | Some(Slash::Undo | Slash::Unknown)) =
                (&mut sitting.recorder, &command)
            {
                recorder.answer(&self.answer)?;
            }
            match command {
                None => self.submit(&mut sitting.playthrough, host)?,
                Some(Slash::Quit) => return Ok(Outcome::Quit),
                Some(Slash::Look) => game.look(&mut narrator::<G>(&mut self.screen)),
                Some(Slash::Bag) => game.inventory(&mut narrator::<G>(&mut self.screen)),
                Some(Slash::Help) => {
                    game.help(self.page());
                    slash::list(
                        self.page(),
                        advisor
                            .as_ref()
                            .is_some_and(|advisor| advisor.is_listed(crate::engine::Medium::Pipe)),
                    );
                }
                Some(Slash::Undo) => self.undo(&mut sitting.playthrough),
                Some(Slash::Save(path)) => self.save(sitting, path.as_deref()),
                Some(Slash::Hint) => self.hint(game, advisor.as_mut()),
                Some(Slash::Unknown) => slash::explain_unknown(self.refuse("unknown_command")),
            }
        }
    }

    fn submit<G: Wording>(
        &mut self,
        playthrough: &mut Playthrough<G>,
        host: &mut impl Host<G>,
    ) -> Result<(), Error> {
        let answered = playthrough.answer(trim(&self.answer), &mut narrator::<G>(&mut self.screen));
        if let Err(refusal) = answered {
            playthrough.game().explain(&refusal, self.refuse_with(&refusal));
            if self.is_terminal() {
                slash::suggest(&self.answer, &mut self.screen.page);
            }
            return Ok(());
        }
        self.accept();
        if playthrough.game().at_milestone() {
            playthrough.commit(|game| host.milestone(game))?;
        }
        Ok(())
    }

    fn undo<G: Wording>(&mut self, playthrough: &mut Playthrough<G>) {
        if playthrough.undo() {
            self.accept();
            self.screen.event(&json!({ "type": "undone" }));
            say!(self.page(), Aside, "Has retirado tu última respuesta.", "Your last answer is taken back.");
            playthrough.game().look(&mut narrator::<G>(&mut self.screen));
        } else {
            say!(
                self.refuse("nothing_to_undo"),
                Refusal,
                "No hay nada que deshacer.",
                "There is nothing to undo."
            );
        }
    }

    fn hint<G: Wording>(&mut self, game: &G, advisor: Option<&mut Box<dyn crate::engine::Advisor<G>>>) {
        if let Some(hint) = advisor.map(|advisor| advisor.hint(game, &mut self.screen.page)) {
            self.screen.event(&hint);
        } else {
            say!(self.refuse("no_hints"), Refusal, "Este juego no tiene pistas.", "This game has no hints.");
        }
    }

    /// A save that fails costs the player nothing: the game goes on.
    fn save<G: Wording>(&mut self, sitting: &mut Sitting<G>, path: Option<&Path>) {
        let language = self.language();
        match sitting.saver.as_mut().map(|saver| saver.save(&sitting.playthrough, language, path)) {
            Some(Ok(path)) => {
                self.screen.event(&json!({ "type": "saved", "path": path.to_string_lossy() }));
                slash::tell_saved(self.page(), &path);
            }
            failure => {
                if let Some(Err(report)) = failure {
                    report.show();
                }
                let page = self.refuse("not_saved");
                say!(page, Refusal, "No se ha podido guardar la partida.", "The game could not be saved.");
            }
        }
    }
}

fn narrator<G: Wording>(screen: &mut Screen<'_>) -> impl FnMut(G::Event<'_>) {
    |event| {
        screen.event(&event);
        G::narrate(&event, &mut screen.page);
    }
}
