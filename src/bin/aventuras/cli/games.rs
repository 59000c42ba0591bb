//! The one list of games.

use anyhow::Result;
use clap::Subcommand;

use super::options::GameOptions;
use crate::engine::view::View;
use crate::engine::{Game, Language, Page};
use crate::files::{Diagnostic, Report, TextFile};
use crate::games::launch::{Launch, Listing, Record, Scores, scores_of};
use crate::games::{self, paranoid};
use crate::session::{AnyGame, Opening, Response};
use crate::storage::{Launcher, SaveFile};

/// Makes `GameCommand` and `GAMES` from a line for each turn-based game.
macro_rules! games {
    ($($(#[$help:meta])* $variant:ident($launch:ty),)*) => {
        #[derive(Subcommand)]
        #[command(defer = true)]
        pub enum GameCommand {
            $($(#[$help])*
            #[command(name = <$launch>::COMMAND)]
            $variant {
                #[command(flatten)]
                own: $launch,
                #[command(flatten)]
                options: GameOptions,
            },)*
        }

        impl GameCommand {
            pub fn options(&self) -> &GameOptions {
                match self { $(Self::$variant { options, .. } => options,)* }
            }

            pub fn name(&self) -> &'static str {
                match self { $(Self::$variant { .. } => <$launch as Launch>::Game::NAME,)* }
            }

            pub fn start(&self, launcher: Launcher, response: &mut Response) -> Result<Opening> {
                match self { $(Self::$variant { own, .. } => own.start(launcher, response),)* }
            }
        }

        pub const GAMES: &[GameKind] = &[$(GameKind::of::<$launch>()),*];
    };
}

games! {
    /// Play the adventure in a world: a folder, a built-in name, or the ten arguments
    #[command(after_help = "Examples:\n  aventuras play despensa --fullscreen\n  aventuras play sample --strict --expect won < win.txt")]
    Adventure(games::adventure::launch::Args),
    /// Play the dungeon RPG
    #[command(after_help = "Example:\n  aventuras warriors --hero mage")]
    Warriors(games::warriors::launch::Args),
    /// Play the troll labyrinth
    #[command(after_help = "Example:\n  aventuras labyrinth --lang en")]
    Labyrinth(games::labyrinth::launch::Args),
    /// Play a gamebook
    #[command(after_help = "Example:\n  aventuras gamebook vegalumbre")]
    Gamebook(games::gamebook::launch::Args),
}

// Each line tests the laws on the game that these arguments start.
#[cfg(test)]
crate::laws::laws! {
    sample: "play sample",
    mine: "play mina",
    tower: "play torre",
    drawn_tower: "play tests/fixtures/towers/every-tile.toml",
    every_key: "play tests/fixtures/towers/terms.toml",
    random_world: "play random",
    long_list: "play tests/fixtures/worlds/crowded",
    warriors: "warriors --hero mage",
    labyrinth: "labyrinth",
    gamebook: "gamebook vegalumbre",
}

/// What is known of a game before any of its arguments are.
pub struct GameKind {
    pub name: &'static str,
    pub command: &'static str,
    pub resume: fn(&SaveFile, Launcher, &mut Response) -> Result<Opening>,
    pub listings: fn(Language) -> Vec<Listing>,
    pub record: fn(&Listing, Language) -> Option<Record>,
    /// Gives the view that a save would open with.
    pub preview: fn(&SaveFile, Language) -> Result<View, Report>,
    pub open_whole: fn(&SaveFile, &mut Page) -> Result<Box<dyn AnyGame>>,
    scores: fn(&TextFile) -> Scores<'_>,
}

impl GameKind {
    const fn of<L: Launch>() -> Self {
        Self {
            name: L::Game::NAME,
            command: L::COMMAND,
            resume: L::resume,
            listings: L::listings,
            record: L::record,
            preview: SaveFile::preview::<L::Game>,
            open_whole: |file, page| Ok(Launcher::open_whole::<L::Game>(file, page)?),
            scores: L::scores,
        }
    }
}

/// Finds the game that a save or a recording names.
pub fn named(name: &str) -> Option<&'static GameKind> {
    GAMES.iter().find(|game| game.name == name)
}

pub fn of_save(file: &SaveFile) -> Result<&'static GameKind, Report> {
    named(file.game()).ok_or_else(|| {
        Diagnostic::error("unknown_game", format!("this save is of an unknown game, `{}`", file.game()))
            .about(file.path())
    })
}

/// A score file has no marker, so it belongs to the first game that can read a score in it.
pub fn scores_in(file: &TextFile) -> Option<(&'static str, Scores<'_>)> {
    // The brick breaker comes last, since its lines have the loosest form.
    let brick_breaker =
        std::iter::once_with(|| (paranoid::COMMAND, scores_of(paranoid::score::ranked(file))));
    GAMES.iter().map(|game| (game.name, (game.scores)(file))).chain(brick_breaker).find_map(
        |(game, mut scores)| {
            let best = scores.next()?;
            Some((game, Box::new(std::iter::once(best).chain(scores)) as Scores<'_>))
        },
    )
}
