//! The `labyrinth` command: loading a map, and keeping its scores.

use std::path::PathBuf;

use anyhow::Result;

use super::words::treasure;
use super::{Labyrinth, load, score, view};
use crate::disk::home::world_label;
use crate::disk::{self, resolved};
use crate::engine::recording::Argument;
use crate::engine::save::WorldLabel;
use crate::engine::view::Row;
use crate::engine::{Game, Language, Outcome, Tone, tr};
use crate::files::{Report, TextFile};
use crate::games::launch::{Launch, Listing, Record, SCORES_SHOWN, Scores, scores_of};
use crate::session::{Host, Opening, Response};
use crate::storage::{Launcher, NewGame, SaveFile, ScoreOptions, Scorebook, ScoredWorld, scorebook};

#[derive(Default, clap::Args)]
pub struct Args {
    /// Play another map: one room a line, such as `7 a12 b6* cEXIT key`
    #[arg(long, value_name = "FILE")]
    map: Option<PathBuf>,
    #[command(flatten)]
    scores: ScoreOptions,
}

impl Launch for Args {
    type Game = Labyrinth;

    fn start(&self, mut launcher: Launcher, response: &mut Response) -> Result<Opening> {
        let map = self.map.as_deref().map(|path| launcher.locate(path));
        let file = map.as_deref().map_or_else(|| Ok(load::builtin()), disk::read);
        let loaded = file.and_then(|file| load::maze(&file));
        let label = map
            .as_deref()
            .map_or_else(|| WorldLabel(load::BUILTIN_NAME.into()), |map| world_label(&resolved(map)));
        let scored =
            ScoredWorld { game: Labyrinth::NAME, label, files: map.as_deref().into_iter().collect() };
        let (loaded, scorebook) =
            Report::both(loaded, Scorebook::open(scored, &self.scores, launcher.policy, response))?;
        score::show_best(&scorebook.earlier()?, &mut response.page);

        let mut dice = launcher.dice();
        let game = Labyrinth::new(response.with_warnings(loaded), &mut dice);
        let arguments = map.into_iter().flat_map(|path| ["--map".into(), Argument::Path(path)]).collect();
        let new = NewGame { game, dice, arguments, scoring: Some(scorebook.scoring()) };
        Ok(Opening::Game(launcher.start(new, scorebook, &response.page)?))
    }

    fn resume(file: &SaveFile, launcher: Launcher, response: &mut Response) -> Result<Opening> {
        Ok(Scorebook::resume::<Labyrinth, Scorebook>(file, launcher, response, Self::scores)?)
    }

    fn listings(language: Language) -> Vec<Listing> {
        let pitch = language
            .pick("Encuentra la salida sin que te roben el oro.", "Find the way out before trolls rob you.");
        vec![Listing::new(view::title(language), pitch, &[])]
    }

    fn record(_: &Listing, language: Language) -> Option<Record> {
        let file = scorebook::read_default(Labyrinth::NAME, load::BUILTIN_NAME)?;
        let scores = score::ranked(&file);
        let best = scores.first()?.points;
        let row = |score: &score::Score<'_>| {
            Row::new(
                Tone::Normal,
                &format!("{}  {}", score.date, treasure(score.gold, score.diamonds, language)),
                score.points,
            )
        };
        Some(Record {
            summary: tr!(language, "{best} puntos", "{best} points").into(),
            rows: scores.iter().take(SCORES_SHOWN).map(row).collect(),
        })
    }

    fn scores(file: &TextFile) -> Scores<'_> {
        scores_of(score::ranked(file))
    }
}

impl Host<Labyrinth> for Scorebook {
    fn finish(&mut self, game: &Labyrinth, outcome: Outcome, response: &mut Response) -> Result<(), Report> {
        match outcome {
            Outcome::Won => self.append(response, |date| score::line(date, game.bag())),
            Outcome::Lost | Outcome::Quit => Ok(()),
        }
    }
}
