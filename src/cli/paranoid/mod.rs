//! `paranoid`: the brick breaker, which runs in real time and so has a loop of its own.

mod arcade;
mod inbox;
mod score_file;
mod screen;

use std::io;
use std::path::PathBuf;
use std::time::{Duration, Instant};

use anyhow::{Context, Result};
use clap::ColorChoice;
use serde_json::json;

use self::arcade::Arcade;
use self::inbox::{Inbox, Message};
use self::score_file::ScoreFile;
use self::screen::Screen;
use super::options::{LanguageOption, LookOptions};
use super::status::complain;
use super::{Status, print};
use crate::engine::Seed;
use crate::games::paranoid::level::Levels;
use crate::games::paranoid::view::Palette;
use crate::games::paranoid::{Steer, TICKS_PER_SECOND};

const TICK: Duration = Duration::from_nanos(1_000_000_000 / TICKS_PER_SECOND as u64);

/// After a longer stall the game goes on from where it was, rather than race to catch up.
const LONGEST_LAG: Duration = Duration::from_millis(100);

#[derive(clap::Args)]
pub struct Args {
    /// Play these levels, in this order [default: the six built in]
    #[arg(long, value_name = "FILE", num_args = 1..)]
    levels: Vec<PathBuf>,
    /// The file of the best five [default: scores/paranoid.txt in the data folder]
    #[arg(long, value_name = "FILE")]
    scores: Option<PathBuf>,
    /// Fix the dice
    #[arg(long, value_name = "N")]
    seed: Option<Seed>,
    /// Let an autopilot play; it enters no score
    #[arg(long)]
    demo: bool,
    /// Run without a terminal, at full speed, and print the result as JSON
    #[arg(long)]
    headless: bool,
    /// How long a headless game lasts, at 60 ticks to a second of play
    #[arg(long, value_name = "N", default_value_t = 300_000, requires = "headless")]
    ticks: u64,
    #[arg(long, value_name = "WHEN", default_value = "auto")]
    #[arg(help = "When to use colour; auto colours a terminal, unless NO_COLOR is set")]
    color: ColorChoice,
    #[command(flatten)]
    language: LanguageOption,
}

pub fn run(args: &Args) -> Result<Status> {
    let language = args.language.chosen()?.unwrap_or_default();
    let (levels, warnings) = Levels::load(&args.levels)?;
    warnings.show();
    if args.headless {
        return run_headless(args, &levels);
    }
    let scores = args.scores.as_deref().map(ScoreFile::open).transpose()?;
    if !inbox::has_terminal() || variable("TERM") == "dumb" {
        complain("paranoid needs a terminal; without one, run it with --demo --headless");
        return Ok(Status::Usage);
    }
    let scores = scores.unwrap_or_else(ScoreFile::open_default);
    let mut arcade = Arcade::new(levels, args.seed, args.demo, scores, palette(args.color), language);
    let played = match play(&mut arcade) {
        Err(_) if !inbox::has_terminal() => Ok(inbox::HANG_UP),
        played => played.context("cannot use the terminal"),
    };
    // The screen is restored by now, so what goes wrong here can be read.
    arcade.close(played.as_ref().is_ok_and(|&status| status == inbox::CTRL_C))?;
    played
}

fn play(arcade: &mut Arcade) -> io::Result<Status> {
    // Signals are caught before there is anything to restore.
    let inbox = Inbox::open()?;
    let mut screen = Screen::open()?;
    inbox.read_keys();
    arcade.resize(screen.area());
    let mut next_tick = Instant::now();
    loop {
        screen.show(|buffer| arcade.draw(buffer))?;
        // A running game draws once a tick, however many keys arrive; a still one, after each.
        let was_running = arcade.is_running();
        while let Some(message) = inbox.wait(was_running.then_some(next_tick)) {
            match message {
                Message::End(status) => return Ok(status),
                Message::Resized => arcade.resize(screen.resize()?),
                Message::FocusLost => arcade.let_go(),
                Message::Key(key) if arcade.key(key).is_break() => return Ok(Status::Success),
                Message::Key(_) => {}
            }
            if !was_running || Instant::now() >= next_tick {
                break;
            }
        }
        let now = Instant::now();
        if !was_running || now > next_tick + LONGEST_LAG {
            next_tick = now;
        }
        while arcade.is_running() && next_tick <= now {
            arcade.step();
            next_tick += TICK;
        }
    }
}

fn run_headless(args: &Args, levels: &Levels) -> Result<Status> {
    let seed = args.seed.unwrap_or_else(Seed::random);
    let (mut game, mut autopilot) = arcade::new_game(levels, Some(seed), args.demo);
    let mut ticks = 0;
    while ticks < args.ticks && !game.is_over() {
        game.step(autopilot.as_mut().map_or(Steer::STILL, |autopilot| autopilot.steer(&game)));
        ticks += 1;
    }
    if args.seed.is_none() {
        super::session::note_seed(seed);
    }
    let result = json!({
        "ticks": ticks,
        "level": game.level(),
        "levels_cleared": game.levels_cleared(),
        "lives": game.lives(),
        "score": game.score(),
    });
    print(format!("{result}\n"))
}

fn palette(color: ColorChoice) -> Palette {
    match (LookOptions { plain: false, color }).has_colour() {
        true if cfg!(windows) || matches!(&*variable("COLORTERM"), "truecolor" | "24bit") => {
            Palette::TrueColour
        }
        true => Palette::Indexed,
        false => Palette::Monochrome,
    }
}

fn variable(name: &str) -> String {
    std::env::var(name).unwrap_or_default()
}
