//! `paranoid`: the brick breaker.

use anyhow::Result;
use clap::ColorChoice;

use super::options::{LanguageOption, LookOptions};
use super::status::{Status, print};
use crate::frontends::note;
use crate::games::paranoid::command::{self, Exit, Options};
use crate::system;

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    game: Options,
    #[arg(long, value_name = "WHEN", default_value = "auto")]
    #[arg(help = "When to use colour; auto colours a terminal, unless NO_COLOR is set")]
    color: ColorChoice,
    #[command(flatten)]
    language: LanguageOption,
}

pub fn run(Args { game, color, language }: &Args) -> Result<Status> {
    let language = language.chosen()?.unwrap_or_default();
    if game.headless {
        let seed = game.seed.unwrap_or_else(system::random_seed);
        let result = command::run_headless(game, seed)?;
        if game.seed.is_none() {
            note(seed.note());
        }
        return print(format!("{result}\n"));
    }
    Ok(match command::play(game, language, LookOptions { plain: false, color: *color }.has_colour())? {
        Exit::Quit => Status::Success,
        Exit::Signal(signal) => Status::Signal(signal.0),
    })
}
