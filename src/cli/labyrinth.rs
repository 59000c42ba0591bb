//! `labyrinth`: the troll labyrinth.

use std::path::PathBuf;

use anyhow::Result;

use super::options::{GameOptions, ScoreOptions};
use super::scorebook::{Scorebook, Setting};
use super::session::{Argument, NewGame, Session};
use crate::console::Host;
use crate::console::saves::SaveFile;
use crate::engine::{Game, Outcome};
use crate::files::home::world_label;
use crate::files::{Report, TextFile, resolved};
use crate::games::labyrinth::{Labyrinth, load, score};

#[derive(clap::Args)]
pub struct Args {
    /// Play another map: one room a line, such as `7 a12 b6* cEXIT key`
    #[arg(long, value_name = "FILE")]
    map: Option<PathBuf>,
    #[command(flatten)]
    scores: ScoreOptions,
    #[command(flatten)]
    pub game: GameOptions,
}

pub fn play(args: &Args, session: &mut Session<'_>) -> Result<Outcome> {
    let map = args.map.as_deref().map(|path| session.locate(path));
    let file = map.as_deref().map_or_else(|| Ok(load::builtin()), TextFile::read);
    let loaded = file.and_then(|file| load::maze(&file));
    let label = map.as_deref().map_or_else(|| load::BUILTIN_NAME.into(), |map| world_label(&resolved(map)));
    let setting = Setting { game: Labyrinth::NAME, label, files: map.as_deref().into_iter().collect() };
    let scorebook = Scorebook::open(session, setting, args.scores.scores.as_deref(), args.scores.date);
    let (loaded, mut scorebook) = Report::both(loaded, scorebook)?;
    let maze = session.heed(loaded);
    score::show_best(&scorebook.earlier()?, session.console.page());

    let mut dice = session.dice();
    let game = Labyrinth::new(maze, &mut dice);
    let arguments = map.into_iter().flat_map(|path| ["--map".into(), Argument::Path(path)]).collect();
    session.play(NewGame { game, dice, arguments, scoring: Some(scorebook.scoring()) }, &mut scorebook)
}

pub fn resume(file: &SaveFile, options: &ScoreOptions, session: &mut Session<'_>) -> Result<Outcome> {
    Scorebook::resume::<Labyrinth>(file, options, session, |text| !score::ranked(text).is_empty())
}

impl Host<Labyrinth> for Scorebook {
    fn finish(&mut self, game: &mut Labyrinth, outcome: Outcome) -> Result<(), Report> {
        match outcome {
            Outcome::Won => self.append(|date| score::line(date, game.bag())),
            Outcome::Lost | Outcome::Quit => Ok(()),
        }
    }
}
