//! The bare command and `play`: loading a world, and keeping its scores.

use std::path::PathBuf;
use std::sync::Arc;

use anyhow::Result;

use super::campaign::{self, AdventureHost};
use super::{Adventure, WorldArgs, score};
use crate::engine::{Game, Language};
use crate::files::{Report, TextFile};
use crate::games::launch::{Launch, Listing, Record, Scores, scores_of};
use crate::games::usage_error;
use crate::session::{Opening, Response};
use crate::storage::{Launcher, NewGame, SaveFile, ScoreOptions, Scorebook, ScoredWorld};

#[derive(Default, clap::Args)]
pub struct Args {
    #[command(flatten)]
    pub world: WorldArgs,
    /// The score file
    #[arg(long, value_name = "FILE")]
    scores: Option<PathBuf>,
    /// Play on the full screen, and load the world again whenever it is saved. Nothing is scored or saved
    #[arg(long, conflicts_with_all = ["record", "games", "expect", "json", "plain"])]
    pub watch: bool,
}

impl Launch for Args {
    type Game = Adventure;

    const COMMAND: &'static str = "play";

    fn start(&self, mut launcher: Launcher, response: &mut Response) -> Result<Opening> {
        let dice = launcher.dice();
        let mut world = self.world.find(|path| launcher.locate(path), Some(dice.seed()))?;
        if world.score_file.is_some() && self.scores.is_some() {
            return Err(usage_error("the score file is given twice: as the tenth argument and by --scores"));
        }
        let options =
            ScoreOptions { scores: world.score_file.take().or(self.scores.clone()), date: self.world.date };
        let scored = ScoredWorld { game: Adventure::NAME, label: world.label(), files: world.files() };
        let scorebook = Scorebook::open(scored, &options, launcher.policy, response);
        let arguments = std::mem::take(&mut world.arguments);
        let (loaded, scorebook) = Report::both(world.load(), scorebook)?;
        let game = Adventure::new(Arc::new(response.with_warnings(loaded).motor));
        let own_language = game.motor().story().and_then(|story| story.language);
        response.page.language = launcher.language.or(own_language).unwrap_or(response.page.language);
        score::show_earlier(&scorebook.earlier()?, game.motor().settings.goal, &mut response.page);
        let new = NewGame { game, dice, arguments, scoring: Some(scorebook.scoring()) };
        Ok(Opening::Game(launcher.start(new, AdventureHost::from(scorebook), &response.page)?))
    }

    fn resume(file: &SaveFile, launcher: Launcher, response: &mut Response) -> Result<Opening> {
        Ok(Scorebook::resume::<_, AdventureHost>(file, launcher, response, Self::scores)?)
    }

    fn listings(language: Language) -> Vec<Listing> {
        campaign::listings(language)
    }

    fn record(listing: &Listing, language: Language) -> Option<Record> {
        campaign::record(listing, language)
    }

    fn scores(file: &TextFile) -> Scores<'_> {
        scores_of(score::ranked(file, campaign::results::goal_of(file)))
    }
}
