//! The `paranoid` command: a game at a terminal, or a headless one.

use std::path::PathBuf;

use anyhow::{Context, Result};
use serde_json::{Value, json};

use super::controller::Controller;
use super::level::{FAST, Levels};
use super::live;
pub use super::live::Exit;
use super::score_file::ScoreFile;
use super::view::Palette;
use super::{Autopilot, Game, Steer};
use crate::engine::{Dice, Language, Seed};
use crate::frontends::terminal::{Mode, Signal, Surface, Terminal};
use crate::games::launch::Listing;
use crate::games::usage_error;

#[derive(clap::Args)]
pub struct Options {
    /// Play these levels, in this order; `fast` is a built-in set whose powers change the ball's speed [default: the six built in]
    #[arg(long, value_name = "FILE", num_args = 1..)]
    levels: Vec<PathBuf>,
    /// The file of the best five [default: scores/paranoid.txt in the data folder]
    #[arg(long, value_name = "FILE")]
    scores: Option<PathBuf>,
    /// Fix the dice
    #[arg(long, value_name = "N")]
    pub seed: Option<Seed>,
    /// Let an autopilot play; it enters no score
    #[arg(long)]
    demo: bool,
    /// Ring the terminal's bell at a lost life, a power and a level's end
    #[arg(long)]
    sound: bool,
    /// Run without a terminal, at full speed, and print the result as JSON
    #[arg(long)]
    pub headless: bool,
    /// How long a headless game lasts, at 60 ticks to a second of play
    #[arg(long, value_name = "N", default_value_t = 300_000, requires = "headless")]
    ticks: u64,
}

pub fn listings(language: Language) -> [Listing; 2] {
    let usual =
        language.pick("Rompe ladrillos con una pala y una bola.", "Break bricks with a paddle and a ball.");
    let fast = language
        .pick("Con poderes que aceleran y frenan la bola.", "With powers that change the ball's speed.");
    let title = language.pick("Paranoid rápido", "Fast Paranoid");
    [Listing::new("Paranoid", usual, &[]), Listing::new(title, fast, &["--levels", FAST])]
}

pub fn play(options: &Options, language: Language, has_colour: bool) -> Result<Exit> {
    let levels = load_levels(options)?;
    let scores = options.scores.as_deref().map(ScoreFile::open).transpose()?;
    if !Terminal::is_screen() {
        return Err(usage_error("paranoid needs a terminal; without one, run it with --demo --headless"));
    }
    let (scores, palette) = (scores.unwrap_or_else(ScoreFile::open_default), Palette::detect(has_colour));
    let controller = Controller::new(levels, options.seed, options.demo, scores, palette, language);
    let (exit, scores) =
        run(controller, &mut Surface::open().context("cannot use the terminal")?, options.sound);
    // The screen is restored by now, so what goes wrong here can be read.
    scores.close()?;
    Ok(exit)
}

/// Plays the levels of one of the `listings` on a surface that the caller keeps, as a menu does.
pub fn play_on(
    surface: &mut Surface,
    arguments: &[String],
    language: Language,
    has_colour: bool,
) -> Result<Exit> {
    let paths: Vec<_> = arguments.iter().skip(1).map(PathBuf::from).collect();
    let (levels, scores) = (Levels::load(&paths)?.0, ScoreFile::open_default());
    let (exit, scores) = run(
        Controller::new(levels, None, false, scores, Palette::detect(has_colour), language),
        surface,
        false,
    );
    if scores.has_failed() {
        surface
            .in_mode(Mode::Raw, |_| scores.close().unwrap_or_else(|report| crate::frontends::show(&report)));
    }
    Ok(exit)
}

fn run(mut controller: Controller, surface: &mut Surface, has_sound: bool) -> (Exit, ScoreFile) {
    let exit = surface.in_mode(Mode::RealTime, |surface| live::run(&mut controller, surface, has_sound));
    // Ctrl-C is the player's way to leave no score.
    if matches!(exit, Exit::Signal(signal) if signal != Signal::INTERRUPT) {
        controller.keep_score();
    }
    (exit, controller.scores)
}

pub fn run_headless(options: &Options, seed: Seed) -> Result<Value> {
    let mut game = Game::new(load_levels(options)?, Dice::new(seed));
    let mut autopilot = options.demo.then(|| Autopilot::new(seed));
    let mut ticks = 0;
    while ticks < options.ticks && !game.is_over() {
        game.step(autopilot.as_mut().map_or(Steer::STILL, |autopilot| autopilot.steer(&game)));
        ticks += 1;
    }
    Ok(json!({
        "ticks": ticks,
        "level": game.level(),
        "levels_cleared": game.levels_cleared,
        "lives": game.lives,
        "score": game.score,
    }))
}

fn load_levels(options: &Options) -> Result<Levels> {
    let (levels, warnings) = Levels::load(&options.levels)?;
    crate::frontends::show(&warnings);
    Ok(levels)
}
