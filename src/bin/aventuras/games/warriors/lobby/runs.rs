//! Starting a run, and crediting its gains to an account.

use std::path::PathBuf;

use crate::engine::recording::Argument;
use crate::engine::{Outcome, Page};
use crate::files::Report;
use crate::games::warriors::accounts::{Owner, Store};
use crate::games::warriors::score::GuestScores;
use crate::games::warriors::{Board, Hero, Warriors};
use crate::session::{AnyGame, Host, Response};
use crate::storage::{Launcher, NewGame};

pub struct Runs {
    pub launcher: Launcher,
    /// `--map` gives this map to each run.
    pub first_map: Option<(Board, PathBuf)>,
}

impl Runs {
    pub fn start_guest(&mut self, hero: Hero, page: &Page) -> Result<Box<dyn AnyGame>, Report> {
        self.start(hero, None, GuestScores(self.launcher.policy), page)
    }

    /// The run's arguments describe the hero in full, so that a recording needs no account.
    pub fn start(
        &mut self,
        hero: Hero,
        owner: Option<Owner>,
        host: impl Host<Warriors> + 'static,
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
        game.owner = owner;
        self.launcher.start(NewGame { game, dice, arguments, scoring: None }, host, page)
    }
}

impl Host<Warriors> for Store {
    fn milestone(&mut self, game: &Warriors) -> Result<(), Report> {
        game.owner.as_ref().map_or(Ok(()), |owner| self.credit(owner, game.gains()))
    }

    fn finish(&mut self, game: &Warriors, _: Outcome, _: &mut Response) -> Result<(), Report> {
        self.milestone(game)
    }
}
