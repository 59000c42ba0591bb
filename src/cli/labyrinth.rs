//! `labyrinth`: the troll labyrinth.

use std::path::{Path, PathBuf};

use anyhow::Result;

use super::options::{GameOptions, ScoreOptions};
use super::scorebook::{Scorebook, world_label};
use super::session::{Argument, NewGame, Session};
use crate::console::Host;
use crate::console::saves::SaveFile;
use crate::engine::{Game, Outcome};
use crate::files::{Diagnostic, Report, TextFile};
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
    let (maze, scorebook) = match (loaded, open_scorebook(map.as_deref(), &args.scores, session)) {
        (Ok(loaded), scorebook) => (session.heed(loaded), scorebook?),
        (Err(mut report), scorebook) => {
            report.append(scorebook.err().unwrap_or_default());
            return Err(report.into());
        }
    };
    score::show_best(&scorebook.earlier()?, session.console.page());

    let mut dice = session.dice();
    let game = Labyrinth::new(maze, &mut dice);
    let arguments = map.into_iter().flat_map(|path| ["--map".into(), Argument::Path(path)]).collect();
    session
        .play(NewGame { game, dice, arguments, scoring: Some(scorebook.scoring()) }, &mut Scorer(scorebook))
}

pub fn resume(file: &SaveFile, options: &ScoreOptions, session: &mut Session<'_>) -> Result<Outcome> {
    let mut save = session.restore::<Labyrinth>(file)?;
    let holds_scores = |text: &_| !score::ranked(text).is_empty();
    let scorebook = Scorebook::resume(session, Labyrinth::NAME, save.scores.as_ref(), options, holds_scores)?;
    save.scores = Some(scorebook.scoring());
    session.resume(file, save, &mut Scorer(scorebook))
}

fn open_scorebook(
    map: Option<&Path>,
    options: &ScoreOptions,
    session: &Session<'_>,
) -> Result<Scorebook, Report> {
    let file = options.scores.as_deref().filter(|_| !session.is_replay());
    if let Some((map, file)) = map.zip(file)
        // Opening a pipe to compare it could wait for ever.
        && map.is_file()
        && file.is_file()
        && same_file::is_same_file(map, file).unwrap_or(false)
    {
        return Err(Diagnostic::error("not_scores", "the score file is the map")
            .help("name another file")
            .about(file));
    }
    let label = map.map_or_else(|| load::BUILTIN_NAME.into(), |map| world_label(map, map));
    Scorebook::open(session, Labyrinth::NAME, label, file, options.date)
}

struct Scorer(Scorebook);

impl Host<Labyrinth> for Scorer {
    fn finish(&mut self, game: &mut Labyrinth, outcome: Outcome) -> Result<(), Report> {
        match outcome {
            Outcome::Won => self.0.append(|date| score::line(date, game.bag())),
            Outcome::Lost | Outcome::Quit => Ok(()),
        }
    }
}
