//! The main game: the bare command, and `play`.

use std::ffi::OsString;
use std::sync::Arc;

use anyhow::Result;
use clap::CommandFactory;

use super::options::{GameOptions, ScoreOptions};
use super::scorebook::{Scorebook, Setting};
use super::session::{NewGame, Session};
use super::{Cli, usage_error};
use crate::console::Host;
use crate::console::saves::SaveFile;
use crate::engine::{Game, Outcome, names};
use crate::files::Report;
use crate::games::adventure::world::WorldArgs;
use crate::games::adventure::{Adventure, score};

#[derive(Default, clap::Args)]
pub struct Args {
    #[command(flatten)]
    world: WorldArgs,
    #[command(flatten)]
    scores: ScoreOptions,
    #[command(flatten)]
    pub game: GameOptions,
}

impl Args {
    pub fn of_world(words: Vec<OsString>) -> Self {
        let mut args = Self::default();
        args.world.words = words;
        args
    }

    /// With no command, a world is the ten arguments or nothing.
    pub fn into_ten_or_none(self) -> Result<Self> {
        let (cli, count) = (Cli::command, self.world.words.len());
        let first = self.world.words.first().map(|word| word.to_string_lossy()).unwrap_or_default();
        let problem = match count {
            0 | 10 => return Ok(self),
            _ if cli().find_subcommand(&*first).is_some() => {
                format!("options come after the command: `aventuras {first} --…`")
            }
            1..=3 if first.parse::<u64>().is_err() => {
                match names::closest(&first, cli().get_subcommands().map(clap::Command::get_name)) {
                    Some(name) => format!("unknown command `{first}`; did you mean `aventuras {name}`?"),
                    None => {
                        format!("unknown command `{first}`; if it is a world, try `aventuras play {first}`")
                    }
                }
            }
            _ => format!("expected 10 arguments, but there are {count}"),
        };
        Err(usage_error(problem))
    }
}

pub fn play(args: &Args, session: &mut Session<'_>) -> Result<Outcome> {
    let dice = session.dice();
    let mut world = args.world.find(|path| session.locate(path), Some(dice.seed()))?;
    if world.score_file.is_some() && args.scores.scores.is_some() {
        return Err(usage_error("the score file is given twice: as the tenth argument and by --scores"));
    }
    let score_file = world.score_file.as_deref().or(args.scores.scores.as_deref());
    let scorebook = Scorebook::open(
        session,
        Setting { game: Adventure::NAME, label: world.label(), files: world.files() },
        score_file,
        args.scores.date,
    );
    let arguments = std::mem::take(&mut world.arguments);
    let (loaded, mut scorebook) = Report::both(world.load(), scorebook)?;
    let game = Adventure::new(Arc::new(session.heed(loaded).motor));
    score::show_earlier(&scorebook.earlier()?, session.console.page());
    session.play(NewGame { game, dice, arguments, scoring: Some(scorebook.scoring()) }, &mut scorebook)
}

pub fn resume(file: &SaveFile, options: &ScoreOptions, session: &mut Session<'_>) -> Result<Outcome> {
    Scorebook::resume::<Adventure>(file, options, session, |text| !score::ranked(text).is_empty())
}

impl Host<Adventure> for Scorebook {
    fn finish(&mut self, game: &mut Adventure, outcome: Outcome) -> Result<(), Report> {
        match outcome {
            Outcome::Won | Outcome::Lost => self.append(|date| score::line(date, game.hero())),
            Outcome::Quit => Ok(()),
        }
    }
}
