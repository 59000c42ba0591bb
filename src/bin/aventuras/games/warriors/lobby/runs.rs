//! Starting a run, and keeping its gains and its score.

use std::path::PathBuf;

use crate::engine::recording::Argument;
use crate::engine::save::Scoring;
use crate::engine::{Outcome, Page};
use crate::files::Report;
use crate::games::warriors::accounts::{Owner, Store};
use crate::games::warriors::{Board, Hero, Warriors, score};
use crate::session::{AnyGame, Host, Policy, Response};
use crate::storage::{Launcher, NewGame, ScoreOptions, Scorebook};

pub struct Runs {
    pub launcher: Launcher,
    /// `--map` gives this map to each run.
    pub first_map: Option<(Board, PathBuf)>,
    /// A guest's save remembers the file of `--scores`.
    pub scoring: Option<Scoring>,
}

impl Runs {
    /// Gives the host of a run, which belongs to an account if there is a store.
    pub fn host(&self, store: Option<Store>) -> impl Host<Warriors> + use<> {
        Progress { store, scores: self.launcher.scores.clone(), policy: self.launcher.policy }
    }

    /// The run's arguments describe the hero in full, so that a recording needs no account.
    pub fn start(
        &mut self,
        hero: Hero,
        account: Option<(Owner, Store)>,
        page: &Page,
    ) -> Result<Box<dyn AnyGame>, Report> {
        let Hero { name, class, level, experience } = &hero;
        let [_, class] = class.names();
        let words = ["--hero", class, "--level", &level.to_string(), "--experience", &experience.to_string()];
        let mut arguments = Vec::from(words.map(Argument::from));
        // The name is joined to its option, since it may start with a dash.
        arguments.push(Argument::Word(format!("--name={name}")));
        let (board, path) = self.first_map.clone().unzip();
        arguments.extend(path.into_iter().flat_map(|path| ["--map".into(), Argument::Path(path)]));

        let mut dice = self.launcher.dice();
        let mut game = Warriors::new(hero, board, &mut dice);
        let (owner, store) = account.unzip();
        let (host, scoring) = (self.host(store), self.scoring.clone().filter(|_| owner.is_none()));
        game.owner = owner;
        self.launcher.start(NewGame { game, dice, arguments, scoring }, host, page)
    }
}

struct Progress {
    store: Option<Store>,
    scores: ScoreOptions,
    policy: Policy,
}

impl Host<Warriors> for Progress {
    fn milestone(&mut self, game: &Warriors) -> Result<(), Report> {
        let account = self.store.as_ref().zip(game.owner.as_ref());
        account.map_or(Ok(()), |(store, owner)| store.credit(owner, game.gains()))
    }

    /// An account keeps its own count, so its runs are scored only in a file that was named.
    fn finish(&mut self, game: &Warriors, outcome: Outcome, response: &mut Response) -> Result<(), Report> {
        self.milestone(game)?;
        if outcome == Outcome::Quit || (self.store.is_some() && self.scores.scores.is_none()) {
            return Ok(());
        }
        Scorebook::open(score::world(Vec::new()), &self.scores, self.policy, response)?
            .finish(game, outcome, response)
    }
}
